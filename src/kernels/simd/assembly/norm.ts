// Layer normalisation.
import { shareEnd, shareStart } from './share';
import { dot, Matrix, V } from './vectors';

export function normForward(
  out: Matrix,
  standard: Matrix,
  inverse: Matrix,
  x: Matrix,
  gain: Matrix,
  bias: Matrix,
  rms: bool,
  epsilon: f32,
): void {
  const size = x.columns;
  for (let r = shareStart(x.rows), end = shareEnd(x.rows); r < end; r++) {
    const input = x.row(r);
    const kept = standard.row(r);
    const output = out.row(r);
    let total = f32x4.splat(0);
    for (let c = 0; c < size; c += 4) total = f32x4.add(total, V.within(V.load(input, c), c, size));
    const mean = f32x4.splat(rms ? 0 : V.sum(total) / f32(size));
    for (let c = 0; c < size; c += 4) V.store(kept, c, size, f32x4.sub(V.load(input, c), mean));
    inverse.set(r, 0, 1 / Mathf.sqrt(dot(kept, kept, size) / f32(size) + epsilon));
    const factor = f32x4.splat(inverse.at(r, 0));
    for (let c = 0; c < size; c += 4) {
      const value = f32x4.mul(V.load(kept, c), factor);
      V.store(kept, c, size, value);
      const term = bias.columns ? V.load(bias.address, c) : f32x4.splat(0);
      V.store(output, c, size, V.madd(value, V.load(gain.address, c), term));
    }
  }
}

/** With g = dY × gain: dX = inverse × (g − mean(g) − standard × mean(g × standard)). */
export function normBackward(
  dX: Matrix,
  terms: Matrix,
  dY: Matrix,
  standard: Matrix,
  inverse: Matrix,
  gain: Matrix,
  accumulate: bool,
  rms: bool,
): void {
  const size = dX.columns;
  for (let r = shareStart(dX.rows), end = shareEnd(dX.rows); r < end; r++) {
    const kept = standard.row(r);
    const gainTerms = terms.row(r);
    const biasTerms = gainTerms + (size << 2);
    const output = dX.row(r);
    memory.copy(biasTerms, dY.row(r), size << 2);
    for (let c = 0; c < size; c += 4)
      V.store(gainTerms, c, size, f32x4.mul(V.load(biasTerms, c), V.load(kept, c)));
    const slope = f32x4.splat(dot(gainTerms, gain.address, size) / f32(size));
    const mean = f32x4.splat(rms ? 0 : dot(biasTerms, gain.address, size) / f32(size));
    const factor = f32x4.splat(inverse.at(r, 0));
    for (let c = 0; c < size; c += 4) {
      const g = f32x4.mul(V.load(biasTerms, c), V.load(gain.address, c));
      const value = f32x4.mul(factor, f32x4.sub(g, V.madd(V.load(kept, c), slope, mean)));
      if (accumulate) V.addTo(output, c, size, value);
      else V.store(output, c, size, value);
    }
  }
}
