// Four floats at a time. A load may run past the end of a row; stores and sums stop at it.

/** Filled in by the backend before each call. */
@unmanaged
export class Matrix {
  address: usize;
  rows: i32;
  columns: i32;
  strideBytes: i32;

  @inline row(index: i32): usize {
    return this.address + index * this.strideBytes;
  }

  @inline at(row: i32, column: i32): f32 {
    return load<f32>(this.row(row) + (column << 2));
  }

  @inline set(row: i32, column: i32, value: f32): void {
    store<f32>(this.row(row) + (column << 2), value);
  }
}

// V8 rebuilds a vector constant from integers at every use, even inside a loop. A load is one instruction.
const ONE = memory.data<f32>([1]);
const TWO = memory.data<f32>([2]);
const LEAST_EXPONENT = memory.data<f32>([-40]);
const GREATEST_EXPONENT = memory.data<f32>([40]);
/** Adding 1.5 × 2²³ rounds to an integer, which then sits in the low bits. */
const ROUNDER = memory.data<f32>([12582912]);
const LOG2_E = memory.data<f32>([Mathf.LOG2E]);
const MINUS_LN_2 = memory.data<f32>([-Mathf.LN2]);
/** 1/n! for n from 2 to 6. */
const SERIES = memory.data<f32>([0.5, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720]);

/** Static, because AssemblyScript's `@inline` is valid TypeScript only on a method. */
export class V {
  @inline static load(row: usize, column: i32): v128 {
    return v128.load(row + (column << 2));
  }

  @inline static store(row: usize, column: i32, columns: i32, value: v128): void {
    const address = row + (column << 2);
    const left = columns - column;
    if (left >= 4) {
      v128.store(address, value);
    } else {
      v128.store32_lane(address, value, 0);
      if (left > 1) v128.store32_lane(address, value, 1, 4);
      if (left > 2) v128.store32_lane(address, value, 2, 8);
    }
  }

  @inline static addTo(row: usize, column: i32, columns: i32, value: v128): void {
    V.store(row, column, columns, f32x4.add(V.load(row, column), value));
  }

  /** Replaces the lanes past the end of a row. */
  @inline static within(value: v128, column: i32, columns: i32, filler: f32 = 0): v128 {
    if (columns - column >= 4) return value;
    return v128.bitselect(
      value,
      f32x4.splat(filler),
      i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(columns - column)),
    );
  }

  @inline static sum(value: v128): f32 {
    const pairs = f32x4.add(value, f32x4.shuffle(value, value, 2, 3, 0, 1));
    return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
  }

  /** a b + c */
  @inline static madd(a: v128, b: v128, c: v128): v128 {
    if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, c);
    return f32x4.add(f32x4.mul(a, b), c);
  }

  @inline static oneMinus(x: v128): v128 {
    return f32x4.sub(v128.load32_splat(ONE), x);
  }

  /** e^x = 2^n e^r with |r| ≤ ln 2 / 2. Clamped, as products of tinier values are denormal and slow. */
  @inline static exp(x: v128): v128 {
    const clamped = f32x4.pmin(
      f32x4.pmax(x, v128.load32_splat(LEAST_EXPONENT)),
      v128.load32_splat(GREATEST_EXPONENT),
    );
    const one = v128.load32_splat(ONE);
    const rounder = v128.load32_splat(ROUNDER);
    const shifted = V.madd(clamped, v128.load32_splat(LOG2_E), rounder);
    const r = V.madd(f32x4.sub(shifted, rounder), v128.load32_splat(MINUS_LN_2), clamped);
    let series = V.madd(r, v128.load32_splat(SERIES, 16), v128.load32_splat(SERIES, 12));
    series = V.madd(series, r, v128.load32_splat(SERIES, 8));
    series = V.madd(series, r, v128.load32_splat(SERIES, 4));
    series = V.madd(series, r, v128.load32_splat(SERIES));
    series = V.madd(V.madd(series, r, one), r, one);
    return i32x4.add(series, i32x4.shl(shifted, 23));
  }

  @inline static sigmoid(x: v128): v128 {
    return f32x4.div(v128.load32_splat(ONE), f32x4.add(v128.load32_splat(ONE), V.exp(f32x4.neg(x))));
  }

  @inline static tanh(x: v128): v128 {
    return V.oneMinus(
      f32x4.div(v128.load32_splat(TWO), f32x4.add(v128.load32_splat(ONE), V.exp(f32x4.add(x, x)))),
    );
  }

  /** The gradient before y = sigmoid(x). */
  @inline static throughSigmoid(dY: v128, y: v128): v128 {
    return f32x4.mul(dY, f32x4.mul(y, V.oneMinus(y)));
  }

  /** The gradient before y = tanh(x). */
  @inline static throughTanh(dY: v128, y: v128): v128 {
    return f32x4.mul(dY, V.oneMinus(f32x4.mul(y, y)));
  }
}

export function dot(a: usize, b: usize, columns: i32): f32 {
  let total = f32x4.splat(0);
  for (let c = 0; c < columns; c += 4) {
    total = f32x4.add(total, V.within(f32x4.mul(V.load(a, c), V.load(b, c)), c, columns));
  }
  return V.sum(total);
}

/** out += factor × x */
export function addScaled(out: usize, x: usize, factor: f32, columns: i32): void {
  const factors = f32x4.splat(factor);
  for (let c = 0; c < columns; c += 4)
    V.store(out, c, columns, V.madd(factors, V.load(x, c), V.load(out, c)));
}

export function clear(row: usize, columns: i32): void {
  memory.fill(row, 0, columns << 2);
}

export function largest(row: usize, columns: i32): f32 {
  let best = f32x4.splat(-Infinity);
  let c = 0;
  for (; c + 16 <= columns; c += 16) {
    const four = f32x4.pmax(
      f32x4.pmax(V.load(row, c), V.load(row, c + 4)),
      f32x4.pmax(V.load(row, c + 8), V.load(row, c + 12)),
    );
    best = f32x4.pmax(best, four);
  }
  for (; c < columns; c += 4) best = f32x4.pmax(best, V.within(V.load(row, c), c, columns, -Infinity));
  best = f32x4.pmax(best, f32x4.shuffle(best, best, 2, 3, 0, 1));
  return max(f32x4.extract_lane(best, 0), f32x4.extract_lane(best, 1));
}

/** Returns Σ e^(x − shift), and writes the terms to `out` unless that is 0. */
export function exponentiate(out: usize, x: usize, shift: f32, columns: i32): f32 {
  const shifts = f32x4.splat(shift);
  let total = f32x4.splat(0);
  for (let c = 0; c < columns; c += 4) {
    const term = V.exp(f32x4.sub(V.load(x, c), shifts));
    if (out) V.store(out, c, columns, term);
    total = f32x4.add(total, V.within(term, c, columns));
  }
  return V.sum(total);
}

/** row = factor × row + term */
export function rescale(row: usize, factor: f32, term: f32, columns: i32): void {
  const factors = f32x4.splat(factor);
  const terms = f32x4.splat(term);
  for (let c = 0; c < columns; c += 4) V.store(row, c, columns, V.madd(V.load(row, c), factors, terms));
}
