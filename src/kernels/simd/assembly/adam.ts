import { shareEnd, shareStart } from './share';
import { clear, dot, Matrix, rescale, V } from './vectors';

export function sumSquares(out: Matrix, x: Matrix): void {
  for (let r = shareStart(x.rows), end = shareEnd(x.rows); r < end; r++)
    out.set(r, 0, dot(x.row(r), x.row(r), x.columns));
}

/** A rare word's moments decay for thousands of steps; as denormals they would slow the whole pass. */
function flushTiny(x: v128, least: f32): v128 {
  return v128.and(x, f32x4.gt(f32x4.abs(x), f32x4.splat(least)));
}

export function adam(
  weights: Matrix,
  first: Matrix,
  second: Matrix,
  gradient: Matrix,
  squaredNorm: Matrix,
  clip: f32,
  beta1: f32,
  beta2: f32,
  stepSize: f32,
  epsilon: f32,
  decay: f32,
): void {
  const norm = sqrt(squaredNorm.at(0, 0));
  if (!isFinite(norm)) return;
  const shrink = f32x4.splat(norm > clip ? clip / norm : 1);
  const columns = weights.columns;
  for (let r = shareStart(weights.rows), end = shareEnd(weights.rows); r < end; r++) {
    const weightRow = weights.row(r);
    const firstRow = first.row(r);
    const secondRow = second.row(r);
    const gradientRow = gradient.row(r);
    for (let c = 0; c < columns; c += 4) {
      const g = flushTiny(f32x4.mul(V.load(gradientRow, c), shrink), 1e-15);
      const m = V.madd(f32x4.splat(beta1), f32x4.sub(V.load(firstRow, c), g), g);
      const square = f32x4.mul(g, g);
      const v = V.madd(f32x4.splat(beta2), f32x4.sub(V.load(secondRow, c), square), square);
      const direction = f32x4.div(m, f32x4.add(f32x4.sqrt(v), f32x4.splat(epsilon)));
      V.store(firstRow, c, columns, flushTiny(m, 1e-25));
      V.store(secondRow, c, columns, flushTiny(v, 1e-33));
      const decayed = f32x4.mul(V.load(weightRow, c), f32x4.splat(1 - decay));
      V.store(weightRow, c, columns, V.madd(f32x4.splat(-stepSize), direction, decayed));
    }
  }
}

export function startRoot(
  gram: Matrix,
  root: Matrix,
  rowSquares: Matrix,
  squaredNorm: Matrix,
  least: f32,
): void {
  let total = least;
  for (let r = 0; r < gram.rows; r++) total += rowSquares.at(r, 0);
  const inverse: f32 = 1 / sqrt(total);
  for (let r = shareStart(gram.rows), end = shareEnd(gram.rows); r < end; r++) {
    rescale(gram.row(r), inverse, 0, gram.columns);
    clear(root.row(r), root.columns);
    if (isFinite(squaredNorm.at(0, 0))) root.set(r, r, sqrt(inverse));
  }
}
