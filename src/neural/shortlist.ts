/** A sampled softmax: a training step scores the batch's own words and a sample of the rest (Jean et al. 2015). */
import { deriveSeed, Random } from '../base/random';
import type { Batch, Example } from './batch';

/** Flattens the counts, so that rare words are met too. */
const POWER = 0.5;

/** Each word's share of the draws. */
export function drawShares(examples: readonly Example[], vocabulary: number): Float64Array {
  const counts = new Float64Array(vocabulary).fill(1);
  for (const { target } of examples) for (const word of target) counts[word]++;
  const weights = counts.map((count) => count ** POWER);
  const total = weights.reduce((all, weight) => all + weight);
  return weights.map((weight) => weight / total);
}

/**
 * A word outside the batch is drawn with a chance π of `size` times its share, and then counts 1 / π times. So the
 * softmax's denominator is right on average. A vocabulary that this would not halve is scored whole.
 */
export function withShortlist(batch: Batch, shares: Float64Array, size: number, seed: number): Batch {
  if (size === 0 || 2 * size > shares.length) return batch;
  const random = new Random(deriveSeed(seed, size));
  const places = new Map([...new Set(batch.answers)].map((word, place) => [word, place]));
  const words = [...places.keys()];
  const corrections = words.map(() => 0);
  shares.forEach((share, word) => {
    const chance = Math.min(1, size * share);
    if (places.has(word) || random.next() >= chance) return;
    words.push(word);
    corrections.push(-Math.log(chance));
  });
  return {
    ...batch,
    shortlist: { words, corrections, answers: batch.answers.map((word) => places.get(word)!) },
  };
}
