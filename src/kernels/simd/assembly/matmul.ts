// out = A B in 4×8 register tiles, over copies of A and B packed in the order that the tiles read them.
// Each output sums over k in the same order whatever the number of rows, so batching never changes a result.
import { parts, shareEnd, shareStart } from './share';
import { Matrix, V } from './vectors';

// A block of A stays in the second-level cache, and a panel of B in the first.
const BLOCK_DEPTH = 256;
const BLOCK_ROWS = 128;
export let packedA: usize = 0;

/** Each thread packs A into a block of its own. */
export function scratchBytes(): i32 {
  return BLOCK_DEPTH * BLOCK_ROWS * 4;
}

export function panelColumns(): i32 {
  return 8;
}

export function setScratch(address: usize): void {
  packedA = address;
}

/** Packs four rows of x from (row, start), as `depth` groups of four that lie `step` bytes apart. */
function packRows(out: usize, step: i32, x: Matrix, row: i32, start: i32, depth: i32): void {
  const last = x.rows - 1;
  const row0 = x.row(min(row, last)) + (start << 2);
  const row1 = x.row(min(row + 1, last)) + (start << 2);
  const row2 = x.row(min(row + 2, last)) + (start << 2);
  const row3 = x.row(min(row + 3, last)) + (start << 2);
  for (let k = 0; k < depth; k += 4, out += 4 * step) {
    const a = V.load(row0, k), b = V.load(row1, k), c = V.load(row2, k), d = V.load(row3, k); // prettier-ignore
    const abLow = f32x4.shuffle(a, b, 0, 4, 1, 5);
    const cdLow = f32x4.shuffle(c, d, 0, 4, 1, 5);
    const abHigh = f32x4.shuffle(a, b, 2, 6, 3, 7);
    const cdHigh = f32x4.shuffle(c, d, 2, 6, 3, 7);
    v128.store(out, f32x4.shuffle(abLow, cdLow, 0, 1, 4, 5));
    if (k + 1 < depth) v128.store(out + step, f32x4.shuffle(abLow, cdLow, 2, 3, 6, 7));
    if (k + 2 < depth) v128.store(out + 2 * step, f32x4.shuffle(abHigh, cdHigh, 0, 1, 4, 5));
    if (k + 3 < depth) v128.store(out + 3 * step, f32x4.shuffle(abHigh, cdHigh, 2, 3, 6, 7));
  }
}

/** Writes B as [panel of 8 columns][k][8]. */
export function packB(out: usize, b: Matrix, transposed: bool): void {
  const depth = transposed ? b.columns : b.rows;
  const columns = transposed ? b.rows : b.columns;
  const firstColumn = shareStart(columns, 8);
  const endColumn = shareEnd(columns, 8);
  if (transposed) {
    for (let n = firstColumn; n < endColumn; n += 8) {
      const panel = out + ((n * depth) << 2);
      packRows(panel, 32, b, n, 0, depth);
      packRows(panel + 16, 32, b, n + 4, 0, depth);
    }
    return;
  }
  for (let first = 0; first < depth; first += 8) {
    const end = min(first + 8, depth);
    for (let n = firstColumn; n < endColumn; n += 8) {
      for (let k = first; k < end; k++) {
        const to = out + ((n * depth) << 2) + (k << 5);
        v128.store(to, V.within(V.load(b.row(k), n), n, columns));
        v128.store(to, V.within(V.load(b.row(k), n + 4), n + 4, columns), 16);
      }
    }
  }
}

/** Writes a block of A as [panel of 4 rows][k][4]. */
function packA(a: Matrix, transposed: bool, first: i32, rows: i32, start: i32, depth: i32): void {
  if (!transposed) {
    for (let m = 0; m < rows; m += 4) packRows(packedA + ((m * depth) << 2), 16, a, first + m, start, depth);
    return;
  }
  for (let group = 0; group < depth; group += 8) {
    const end = min(group + 8, depth);
    for (let m = 0; m < rows; m += 4) {
      for (let k = group; k < end; k++) {
        const four = V.within(V.load(a.row(start + k), first + m), m, rows);
        v128.store(packedA + ((m * depth) << 2) + (k << 4), four);
      }
    }
  }
}

class Tile {
  @inline static storeRow(row: usize, columns: i32, left: v128, right: v128, add: bool): void {
    if (add) {
      left = f32x4.add(left, V.load(row, 0));
      right = f32x4.add(right, V.load(row, 4));
    }
    V.store(row, 0, columns, left);
    if (columns > 4) V.store(row, 4, columns, right);
  }
}

// prettier-ignore
function tile(out: usize, stride: i32, rows: i32, columns: i32, a: usize, b: usize, depth: i32, bias: usize, add: bool): void {
  let left0 = bias ? V.load(bias, 0) : f32x4.splat(0);
  let right0 = bias ? V.load(bias, 4) : f32x4.splat(0);
  let left1 = left0, left2 = left0, left3 = left0, right1 = right0, right2 = right0, right3 = right0;
  const end = a + (depth << 4);
  do {
    const left = v128.load(b), right = v128.load(b, 16);
    let x = v128.load32_splat(a);
    left0 = V.madd(x, left, left0); right0 = V.madd(x, right, right0);
    x = v128.load32_splat(a, 4);
    left1 = V.madd(x, left, left1); right1 = V.madd(x, right, right1);
    x = v128.load32_splat(a, 8);
    left2 = V.madd(x, left, left2); right2 = V.madd(x, right, right2);
    x = v128.load32_splat(a, 12);
    left3 = V.madd(x, left, left3); right3 = V.madd(x, right, right3);
    a += 16;
    b += 32;
  } while (a < end);
  if (rows >= 4 && columns >= 8) {
    Tile.storeRow(out, 8, left0, right0, add);
    Tile.storeRow(out + stride, 8, left1, right1, add);
    Tile.storeRow(out + 2 * stride, 8, left2, right2, add);
    Tile.storeRow(out + 3 * stride, 8, left3, right3, add);
    return;
  }
  Tile.storeRow(out, columns, left0, right0, add);
  if (rows > 1) Tile.storeRow(out + stride, columns, left1, right1, add);
  if (rows > 2) Tile.storeRow(out + 2 * stride, columns, left2, right2, add);
  if (rows > 3) Tile.storeRow(out + 3 * stride, columns, left3, right3, add);
}

export function matmul(
  out: Matrix,
  a: Matrix,
  packedB: usize,
  bias: Matrix,
  transposeA: bool,
  accumulate: bool,
): void {
  const fullDepth = transposeA ? a.rows : a.columns;
  const columns = out.columns;
  const stride = out.strideBytes;
  // By rows where there are enough, since threads that split the columns must each pack all of A.
  const byRows = out.rows >= 8 * parts;
  const endRow = byRows ? shareEnd(out.rows, 4) : out.rows;
  const firstColumn = byRows ? 0 : shareStart(columns, 8);
  const endColumn = byRows ? columns : shareEnd(columns, 8);
  for (let first = byRows ? shareStart(out.rows, 4) : 0; first < endRow; first += BLOCK_ROWS) {
    const rows = min(BLOCK_ROWS, endRow - first);
    for (let start = 0; start < fullDepth; start += BLOCK_DEPTH) {
      const depth = min(BLOCK_DEPTH, fullDepth - start);
      const add = accumulate || start > 0;
      packA(a, transposeA, first, rows, start, depth);
      for (let n = firstColumn; n < endColumn; n += 8) {
        const panel = packedB + ((n * fullDepth) << 2) + (start << 5);
        const biasAt = bias.columns && start === 0 ? bias.address + (n << 2) : 0;
        for (let m = 0; m < rows; m += 4) {
          const corner = out.row(first + m) + (n << 2);
          tile(
            corner,
            stride,
            rows - m,
            columns - n,
            packedA + ((m * depth) << 2),
            panel,
            depth,
            biasAt,
            add,
          );
        }
      }
    }
  }
}
