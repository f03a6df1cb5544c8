// Kernels that move, add or map whole rows.
import { shareEnd, shareStart } from './share';
import { addScaled, clear, Matrix, V } from './vectors';

/** out (+)= dropout(x), for row number `r`. The hash is the one in dropout.ts. */
function moveRow(
  out: usize,
  x: usize,
  r: i32,
  columns: i32,
  add: bool,
  seed: i32,
  threshold: i32,
  scale: f32,
): void {
  const golden = i32x4.splat(0x9e3779b9);
  const scales = f32x4.splat(scale);
  for (let c = 0; c < columns; c += 4) {
    let value = f32x4.mul(V.load(x, c), scales);
    if (threshold) {
      const index = i32x4.add(i32x4.splat(r * columns + c), i32x4(0, 1, 2, 3));
      let bits = i32x4.add(i32x4.splat(seed), i32x4.mul(index, golden));
      bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x85ebca6b));
      bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), i32x4.splat(0xc2b2ae35));
      bits = i32x4.shr_u(v128.xor(bits, i32x4.shr_u(bits, 16)), 8);
      value = v128.and(value, i32x4.ge_s(bits, i32x4.splat(threshold)));
    }
    if (add) V.addTo(out, c, columns, value);
    else V.store(out, c, columns, value);
  }
}

export function zero(out: Matrix): void {
  for (let r = shareStart(out.rows), end = shareEnd(out.rows); r < end; r++) clear(out.row(r), out.columns);
}

export function copy(out: Matrix, x: Matrix, accumulate: bool, seed: i32, threshold: i32, scale: f32): void {
  for (let r = shareStart(out.rows), end = shareEnd(out.rows); r < end; r++)
    moveRow(out.row(r), x.row(r), r, out.columns, accumulate, seed, threshold, scale);
}

export function gather(
  out: Matrix,
  table: Matrix,
  ids: Matrix,
  accumulate: bool,
  seed: i32,
  threshold: i32,
  scale: f32,
): void {
  for (let r = shareStart(out.rows), end = shareEnd(out.rows); r < end; r++) {
    moveRow(out.row(r), table.row(i32(ids.at(r, 0))), r, out.columns, accumulate, seed, threshold, scale);
  }
}

export function scatter(table: Matrix, x: Matrix, ids: Matrix, seed: i32, threshold: i32, scale: f32): void {
  // Each row of the table belongs to one thread.
  const first = shareStart(table.rows);
  const end = shareEnd(table.rows);
  for (let r = 0; r < x.rows; r++) {
    const id = i32(ids.at(r, 0));
    if (id >= first && id < end) moveRow(table.row(id), x.row(r), r, x.columns, true, seed, threshold, scale);
  }
}

export function sumRows(out: Matrix, x: Matrix): void {
  const first = shareStart(x.columns, 16);
  const columns = shareEnd(x.columns, 16) - first;
  const totals = out.address + (first << 2);
  const stride = x.strideBytes;
  let r = 0;
  for (; r + 4 <= x.rows; r += 4) {
    const row = x.row(r) + (first << 2);
    for (let c = 0; c < columns; c += 4) {
      const two = f32x4.add(f32x4.add(V.load(totals, c), V.load(row, c)), V.load(row + stride, c));
      V.store(
        totals,
        c,
        columns,
        f32x4.add(f32x4.add(two, V.load(row + 2 * stride, c)), V.load(row + 3 * stride, c)),
      );
    }
  }
  for (; r < x.rows; r++) addScaled(totals, x.row(r) + (first << 2), 1, columns);
}

export function tanhForward(x: Matrix): void {
  const columns = x.columns;
  for (let r = shareStart(x.rows), end = shareEnd(x.rows); r < end; r++) {
    const row = x.row(r);
    for (let c = 0; c < columns; c += 4) V.store(row, c, columns, V.tanh(V.load(row, c)));
  }
}

export function tanhBackward(dY: Matrix, y: Matrix): void {
  const columns = y.columns;
  for (let r = shareStart(y.rows), end = shareEnd(y.rows); r < end; r++) {
    const row = dY.row(r);
    for (let c = 0; c < columns; c += 4)
      V.store(row, c, columns, V.throughTanh(V.load(row, c), V.load(y.row(r), c)));
  }
}

export function reluForward(x: Matrix): void {
  const columns = x.columns;
  const zeros = f32x4.splat(0);
  for (let r = shareStart(x.rows), end = shareEnd(x.rows); r < end; r++) {
    const row = x.row(r);
    for (let c = 0; c < columns; c += 4) V.store(row, c, columns, f32x4.pmax(V.load(row, c), zeros));
  }
}

export function reluBackward(dY: Matrix, y: Matrix): void {
  const columns = y.columns;
  const zeros = f32x4.splat(0);
  for (let r = shareStart(y.rows), end = shareEnd(y.rows); r < end; r++) {
    const row = dY.row(r);
    const values = y.row(r);
    for (let c = 0; c < columns; c += 4)
      V.store(row, c, columns, v128.and(V.load(row, c), f32x4.gt(V.load(values, c), zeros)));
  }
}

export function rotate(x: Matrix, table: Matrix, ids: Matrix, back: bool): void {
  const half = x.columns / 2;
  for (let r = shareStart(x.rows), end = shareEnd(x.rows); r < end; r++) {
    const first = x.row(r);
    const second = first + (half << 2);
    const angles = table.row(i32(ids.at(r, 0)));
    for (let c = 0; c < half; c += 4) {
      const sine = back ? f32x4.neg(V.load(angles, c)) : V.load(angles, c);
      const cosine = V.load(angles, half + c);
      const a = V.load(first, c);
      const b = V.load(second, c);
      V.store(first, c, half, f32x4.sub(f32x4.mul(a, cosine), f32x4.mul(b, sine)));
      V.store(second, c, half, V.madd(a, sine, f32x4.mul(b, cosine)));
    }
  }
}
