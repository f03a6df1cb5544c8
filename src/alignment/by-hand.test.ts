import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '../base/arrays';
import { traceByHand } from './by-hand';
import { pairsOf, randomCorpus } from './test-corpus';

it('shows the first iteration of two one-word pairs', () => {
  const { rows, columns, iterations, skipped } = traceByHand(
    pairsOf('cat ||| mao', 'bird |||', 'dog ||| gou'),
    1,
  );
  expect([rows, columns, skipped]).toEqual([
    [null, 'cat', 'dog'],
    ['mao', 'gou'],
    [{ index: 1, reason: 'empty' }],
  ]);
  expect(iterations).toHaveLength(1);
  expect(iterations[0]).toMatchObject({
    before: [
      [0.5, 0.5],
      [0.5, 0.5],
      [0.5, 0.5],
    ],
    counts: [
      [0.5, 0.5],
      [0.5, 0],
      [0, 0.5],
    ],
    rowTotals: [1, 0.5, 0.5],
    after: [
      [0.5, 0.5],
      [1, 0],
      [0, 1],
    ],
    logLikelihood: expect.closeTo(Math.log(0.25), 9),
  });
  expect(iterations[0].countTerms[2][1]).toEqual([{ pair: 2, source: 0, target: 0, posterior: 0.5 }]);
});

it('gives for every number a sum that comes to it', () => {
  const property = fc.property(randomCorpus(4, 4), (sentences) => {
    const { rows, columns, iterations } = traceByHand(sentences, 3);
    iterations.forEach((step, index) => {
      if (index > 0) expect(step.before).toEqual(iterations[index - 1].after);
      expect(step.logLikelihood).toBeCloseTo(sum(step.pairs.map((pair) => pair.logLikelihood)), 9);
      for (const { pair, words, logLikelihood } of step.pairs) {
        const { sourceWords, targetWords } = sentences[pair];
        expect(logLikelihood).toBeCloseTo(
          sum(words.map(({ total }) => Math.log(total / (sourceWords.length + 1)))),
          9,
        );
        words.forEach(({ t, total, posteriors }, j) =>
          [null, ...sourceWords].forEach((word, i) => {
            expect(t[i]).toBeCloseTo(step.before[rows.indexOf(word)][columns.indexOf(targetWords[j])], 6);
            expect(posteriors[i]).toBeCloseTo(t[i] / total, 9);
          }),
        );
      }
      step.counts.forEach((counts, row) =>
        counts.forEach((count, column) => {
          expect(count).toBeCloseTo(sum(step.countTerms[row][column].map((term) => term.posterior)), 9);
          expect(step.after[row][column]).toBeCloseTo(count / step.rowTotals[row], 6);
        }),
      );
    });
  });
  fc.assert(property, { seed: 5, numRuns: 20 });
});

it('refuses a corpus too large to follow', () => {
  expect(() => traceByHand(pairsOf(`${'a '.repeat(11)}||| x`), 1)).toThrow(
    'at most 8 pairs of at most 10 words',
  );
});
