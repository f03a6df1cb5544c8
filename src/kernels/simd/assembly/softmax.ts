import { shareEnd, shareStart } from './share';
import { exponentiate, largest, Matrix, rescale } from './vectors';

export function logSoftmax(logits: Matrix): void {
  const words = logits.columns;
  for (let r = shareStart(logits.rows), end = shareEnd(logits.rows); r < end; r++) {
    const row = logits.row(r);
    const shift = largest(row, words);
    rescale(row, 1, -shift - Mathf.log(exponentiate(0, row, shift, words)), words);
  }
}

export function crossEntropy(
  logits: Matrix,
  losses: Matrix,
  targets: Matrix,
  smoothing: f32,
  scale: f32,
): void {
  const words = logits.columns;
  for (let r = shareStart(logits.rows), end = shareEnd(logits.rows); r < end; r++) {
    const row = logits.row(r);
    const target = i32(targets.at(r, 0));
    const shift = largest(row, words);
    const gap = shift - logits.at(r, target);
    const total = exponentiate(row, row, shift, words);
    losses.set(r, 0, gap + Mathf.log(total));
    rescale(row, scale / total, (-scale * smoothing) / f32(words), words);
    logits.set(r, target, logits.at(r, target) - scale * (1 - smoothing));
  }
}
