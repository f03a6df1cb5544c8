// Kernels that read 8-bit weights where they lie. Rows of A are rounded to 16 bits, so that one instruction makes
// eight products, and their sums are exact: batching never changes a result.
import { packedA, scratchBytes } from './matmul';
import { shareEnd, shareStart } from './share';
import { Matrix, V } from './vectors';

const BLOCK_ROWS = 32;
// The thread's scratch holds a tile's sums as [row][2], the size of one unit in each row, and the rounded rows.
const UNITS = 32;
const ROUNDED = 256;

/** Writes a row as 16-bit integers, padded with zeros to a multiple of eight, and returns the size of one unit. */
function roundRow(out: usize, row: usize, depth: i32): f32 {
  let sizes = f32x4.splat(1e-30);
  for (let k = 0; k < depth; k += 4) sizes = f32x4.pmax(f32x4.abs(V.load(row, k)), sizes);
  sizes = f32x4.pmax(sizes, f32x4.shuffle(sizes, sizes, 2, 3, 0, 1));
  // A lane sums a quarter of the products, and must not overflow.
  const units = min(32767, i32.MAX_VALUE / (32 * (depth + 8)));
  const unit = max(f32x4.extract_lane(sizes, 0), f32x4.extract_lane(sizes, 1)) / f32(units);
  const factor = f32x4.splat(1 / unit);
  // Adding 1.5 × 2²³ rounds to an integer, which then sits in the low bits.
  const rounder = f32x4.splat(12582912);
  for (let k = 0; k < depth; k += 8) {
    const low = i32x4.sub(V.madd(V.load(row, k), factor, rounder), rounder);
    const high =
      k + 4 < depth ? i32x4.sub(V.madd(V.load(row, k + 4), factor, rounder), rounder) : i32x4.splat(0);
    v128.store(out + (k << 1), i16x8.narrow_i32x4_s(low, high));
  }
  return unit;
}

class Sums {
  @inline static add(sums: v128, x: v128, weights: v128): v128 {
    return i32x4.add(sums, i32x4.dot_i16x8_s(x, weights));
  }

  /** The sum of each vector's lanes. */
  @inline static of(a: v128, b: v128, c: v128, d: v128): v128 {
    return Sums.pairs(
      Sums.pairs(f32x4.convert_i32x4_s(a), f32x4.convert_i32x4_s(b)),
      Sums.pairs(f32x4.convert_i32x4_s(c), f32x4.convert_i32x4_s(d)),
    );
  }

  @inline static pairs(a: v128, b: v128): v128 {
    return f32x4.add(f32x4.shuffle(a, b, 0, 2, 4, 6), f32x4.shuffle(a, b, 1, 3, 5, 7));
  }
}

// prettier-ignore
function twoRows(a: usize, stride: i32, b: usize, nextB: i32, depth: i32): void {
  let left0 = i32x4.splat(0), right0 = left0, left1 = left0, right1 = left0;
  for (const end = b + depth; b < end; a += 16, b += 8) {
    const left = v128.load8x8_s(b), right = v128.load8x8_s(b + nextB);
    let x = v128.load(a);
    left0 = Sums.add(left0, x, left); right0 = Sums.add(right0, x, right);
    x = v128.load(a + stride);
    left1 = Sums.add(left1, x, left); right1 = Sums.add(right1, x, right);
  }
  v128.store(packedA, Sums.of(left0, right0, left1, right1));
}

// prettier-ignore
function fourRows(a: usize, stride: i32, b: usize, nextB: i32, depth: i32): void {
  let left0 = i32x4.splat(0), right0 = left0, left1 = left0, right1 = left0;
  let left2 = left0, right2 = left0, left3 = left0, right3 = left0;
  const two = 2 * stride, three = 3 * stride;
  for (const end = b + depth; b < end; a += 16, b += 8) {
    const left = v128.load8x8_s(b), right = v128.load8x8_s(b + nextB);
    let x = v128.load(a);
    left0 = Sums.add(left0, x, left); right0 = Sums.add(right0, x, right);
    x = v128.load(a + stride);
    left1 = Sums.add(left1, x, left); right1 = Sums.add(right1, x, right);
    x = v128.load(a + two);
    left2 = Sums.add(left2, x, left); right2 = Sums.add(right2, x, right);
    x = v128.load(a + three);
    left3 = Sums.add(left3, x, left); right3 = Sums.add(right3, x, right);
  }
  v128.store(packedA, Sums.of(left0, right0, left1, right1));
  v128.store(packedA, Sums.of(left2, right2, left3, right3), 16);
}

export function matmulBytes(
  out: Matrix,
  a: Matrix,
  bytes: Matrix,
  scales: Matrix,
  bias: Matrix,
  accumulate: bool,
): void {
  const depth = a.columns;
  const stride = ((depth + 7) & ~7) << 1;
  // Whole tiles fit, since a tile may read rows that nothing has written.
  const blockRows = min(BLOCK_ROWS, (scratchBytes() - ROUNDED) / stride) & ~3;
  const rounded = packedA + ROUNDED;
  const endColumn = shareEnd(out.columns, 16);
  for (let first = 0; first < a.rows; first += blockRows) {
    const rows = min(blockRows, a.rows - first);
    for (let m = 0; m < rows; m++)
      store<f32>(packedA + (m << 2), roundRow(rounded + m * stride, a.row(first + m), depth), UNITS);
    for (let n = shareStart(out.columns, 16); n < endColumn; n += 2) {
      const columns = min(2, endColumn - n);
      const nextB = (columns - 1) * bytes.strideBytes;
      const factors = v128.load64_zero(scales.address + (n << 2));
      const terms = bias.columns ? v128.load64_zero(bias.address + (n << 2)) : f32x4.splat(0);
      for (let m = 0; m < rows; m += 4) {
        if (rows - m > 2) fourRows(rounded + m * stride, stride, bytes.row(n), nextB, depth);
        else twoRows(rounded + m * stride, stride, bytes.row(n), nextB, depth);
        for (let r = m, end = min(m + 4, rows); r < end; r++) {
          const sums = f32x4.mul(v128.load64_zero(packedA + ((r - m) << 3)), factors);
          let value = V.madd(sums, v128.load32_splat(packedA + (r << 2), UNITS), terms);
          const at = out.row(first + r) + (n << 2);
          if (accumulate) value = f32x4.add(value, v128.load64_zero(at));
          V.store(at, 0, columns, value);
        }
      }
    }
  }
}

export function gatherBytes(out: Matrix, table: Matrix, scales: Matrix, ids: Matrix, scale: f32): void {
  for (let r = shareStart(out.rows), end = shareEnd(out.rows); r < end; r++) {
    const id = ids.columns ? i32(ids.at(r, 0)) : r;
    const factor = f32x4.splat(scale * scales.at(0, id));
    for (let c = 0; c < out.columns; c += 4) {
      const four = i32x4.extend_low_i16x8_s(v128.load8x8_s(table.row(id) + c));
      v128.store(out.row(r) + (c << 2), f32x4.mul(f32x4.convert_i32x4_s(four), factor));
    }
  }
}
