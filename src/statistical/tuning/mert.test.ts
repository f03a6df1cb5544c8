import { describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { Random } from '../../base/random';
import { corpusBleu } from '../../metrics/bleu';
import { corpusSettings } from '../../metrics/bleu-settings';
import { lineSearch } from './line-search';
import { tuneWeights } from './mert';
import { Pool, type Candidate } from './pool';

/** Spoiled copies of each reference. Feature 0 hints at the damage, 1 is the length, 2 is noise. */
function problem(seed: number) {
  const random = new Random(seed);
  const references = range(8).map(() =>
    range(7)
      .map(() => `w${random.integer(30)}`)
      .join(' '),
  );
  const lists = references.map((reference) =>
    range(8).map((): Candidate => {
      const words = reference
        .split(' ')
        .slice(random.integer(3))
        .map((word) => (random.next() < 0.25 ? 'x' : word));
      const damage = words.filter((word) => word === 'x').length;
      return { text: words.join(' '), features: [random.next() - damage, words.length, 3 * random.next()] };
    }),
  );
  const rank = (weights: readonly number[]) => {
    const score = ({ features }: Candidate) => sum(features.map((value, at) => value * weights[at]));
    return lists.map((list) => list.toSorted((a, b) => score(b) - score(a)));
  };
  const scores = new Map<string, number>();
  const bleuAt = (weights: readonly number[]) => {
    const segments = rank(weights).map(([{ text }], at) => ({
      candidate: text,
      references: [references[at]],
    }));
    const key = segments.map(({ candidate }) => candidate).join();
    if (!scores.has(key)) scores.set(key, corpusBleu(segments, corpusSettings).score);
    return scores.get(key)!;
  };
  return { references, lists, rank, bleuAt };
}

describe('MERT', () => {
  it.each(range(5))('finds a step that no point of a grid beats (seed %i)', (seed) => {
    const { references, lists, bleuAt } = problem(seed);
    const pool = new Pool(references, corpusSettings);
    lists.forEach((list, sentence) => list.forEach((candidate) => pool.add(sentence, candidate)));
    const weights = [0.1, -0.3, 0.6];
    const direction = seed % 2 ? [0, 1, 0] : [0.5, 0.3, -0.2];
    const along = (step: number) => bleuAt(weights.map((weight, at) => weight + step * direction[at]));
    const { step, bleu } = lineSearch(pool.lists, weights, direction);
    expect(along(step)).toBeCloseTo(bleu, 9);
    expect(bleu + 1e-9).toBeGreaterThanOrEqual(Math.max(...range(400).map((at) => along(at / 40 - 5))));
  });

  it('climbs from bad weights to the best of a grid, from short lists, the same way each time', () => {
    const { references, rank, bleuAt } = problem(7);
    const decode = (weights: readonly number[]) => rank(weights).map((list) => list.slice(0, 4));
    const task = { start: [-1, -1, 1], references, decode, rounds: 8, seed: 1 };
    const tuning = tuneWeights(task);
    const ticks = [-1, -0.5, 0.01, 0.5, 1];
    const grid = ticks.flatMap((a) => ticks.flatMap((b) => ticks.map((c) => bleuAt([a, b, c]))));
    expect(tuning.rounds[0].bleu).toBeCloseTo(bleuAt(task.start), 9);
    const best = Math.max(...tuning.rounds.map(({ bleu }) => bleu));
    expect(best).toBeCloseTo(bleuAt(tuning.weights), 9);
    expect(best + 1e-9).toBeGreaterThanOrEqual(Math.max(...grid));
    expect(tuneWeights(task)).toEqual(tuning);
  });

  it('keeps the start when there is nothing to tune on', () => {
    const task = { start: [1, 2], rounds: 3, seed: 1 };
    expect(tuneWeights({ ...task, references: [], decode: () => [] }).weights).toEqual([1, 2]);
    expect(tuneWeights({ ...task, references: ['a b'], decode: () => [[]] }).weights).toEqual([1, 2]);
  });
});
