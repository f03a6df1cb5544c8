// The activations of published models. Each is x P(x), for a P that rises from 0 to 1.
import { shareEnd, shareStart } from './share';
import { Matrix, V } from './vectors';

// As `activations` in signatures.ts numbers them.
const RELU = 0;
const SWISH = 1;
const GELU = 2;

/** 1 − Φ(|x|) over the density at x, by Abramowitz and Stegun's 26.2.17. */
function normalTail(x: v128): v128 {
  const t = f32x4.div(f32x4.splat(1), V.madd(f32x4.abs(x), f32x4.splat(0.2316419), f32x4.splat(1)));
  let series = V.madd(t, f32x4.splat(1.330274429), f32x4.splat(-1.821255978));
  series = V.madd(t, series, f32x4.splat(1.781477937));
  series = V.madd(t, series, f32x4.splat(-0.356563782));
  return f32x4.mul(t, V.madd(t, series, f32x4.splat(0.31938153)));
}

export function activate(values: Matrix, slopes: Matrix, kind: i32): void {
  const columns = values.columns;
  for (let r = shareStart(values.rows), end = shareEnd(values.rows); r < end; r++) {
    for (let c = 0; c < columns; c += 4) {
      const x = V.load(values.row(r), c);
      const square = f32x4.mul(x, x);
      const isPositive = f32x4.gt(x, f32x4.splat(0));
      let p: v128;
      let dP: v128;
      if (kind === RELU) {
        p = v128.and(f32x4.splat(1), isPositive);
        dP = f32x4.splat(0);
      } else if (kind === SWISH) {
        p = V.sigmoid(x);
        dP = f32x4.mul(p, V.oneMinus(p));
      } else if (kind === GELU) {
        dP = f32x4.mul(V.exp(f32x4.mul(square, f32x4.splat(-0.5))), f32x4.splat(0.39894228));
        const tail = f32x4.mul(dP, normalTail(x));
        p = v128.bitselect(V.oneMinus(tail), tail, isPositive);
      } else {
        // (1 + tanh(√(2/π) (x + 0.044715 x³))) / 2, as a sigmoid.
        p = V.sigmoid(f32x4.mul(x, V.madd(square, f32x4.splat(0.07135482), f32x4.splat(1.5957691))));
        dP = V.throughSigmoid(V.madd(square, f32x4.splat(0.21406445), f32x4.splat(1.5957691)), p);
      }
      V.store(values.row(r), c, columns, f32x4.mul(x, p));
      V.store(slopes.row(r), c, columns, V.madd(x, dP, p));
    }
  }
}

export function multiply(out: Matrix, a: Matrix, b: Matrix): void {
  const columns = out.columns;
  for (let r = shareStart(out.rows), end = shareEnd(out.rows); r < end; r++) {
    for (let c = 0; c < columns; c += 4)
      V.store(out.row(r), c, columns, f32x4.mul(V.load(a.row(r), c), V.load(b.row(r), c)));
  }
}
