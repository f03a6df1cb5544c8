import { expect, test } from 'vitest';
import { range } from '../base/arrays';
import { corpusSettings } from './bleu-settings';
import { wordFrequencies } from './buckets';
import { compareSystems } from './comparison';

const references = ['the cat sat down', 'the dog ran off', 'a newt swam up the creek'];
const steady = ['the cat sat down', 'the dog ran off', 'a cat cat up the the'];
const bold = ['the the sat down', 'the dog ran off', 'a newt swam up the creek'];

function compare(outputs, { copies = 1, ...input } = {}, options = { resamples: 200 }) {
  const repeat = (items) => range(copies).flatMap(() => items);
  return compareSystems(
    {
      systems: outputs.map((lines, index) => ({ name: `system ${index}`, lines: repeat(lines) })),
      references: [{ name: 'the reference', lines: repeat(references) }],
      sourceLengths: repeat([3, 4, 9]),
      settings: corpusSettings,
      ...input,
    },
    options,
  );
}

test('identical systems do not differ', () => {
  const [pair] = compare([steady, steady], { copies: 10 }).pairs;
  expect(pair.test).toEqual({
    difference: 0,
    interval: { low: 0, high: 0 },
    wins: { first: 0, second: 0 },
    pValue: 1,
    verdict: 'could-be-chance',
  });
  expect(pair.first).toEqual({ system: 0, ngrams: [], sentences: [] });
});

test('a clear gap gets a verdict in either direction, but not from three sentences', () => {
  const { pairs } = compare([steady, references, bold], { copies: 20 });
  expect(pairs.map(({ first, second, test }) => [first.system, second.system, test.verdict])).toEqual([
    [0, 1, 'second-better'],
    [0, 2, 'second-better'],
    [1, 2, 'first-better'],
  ]);
  expect(pairs[0].test).toMatchObject({ wins: { first: 0, second: 1 }, pValue: 1 / 201 });
  expect(compare([steady, references]).pairs[0].test.verdict).toBe('too-few-sentences');
});

test('the seed fixes the intervals, and they narrow as the test set grows @full', () => {
  const interval = (copies, seed) =>
    compare([steady, bold], { copies }, { seed, resamples: 200 }).systems[0].interval;
  const width = ({ low, high }) => high - low;
  expect(interval(40, 1)).toEqual(interval(40, 1));
  expect(interval(40, 1)).not.toEqual(interval(40, 2));
  expect(width(interval(40, 1))).toBeLessThan(width(interval(4, 1)) / 2);
});

test('length buckets are scored as corpora, and empty ones are left out', () => {
  const { byLength } = compare([steady, bold], { lengthStarts: [1, 5, 8] });
  expect(byLength).toMatchObject([
    { from: 1, to: 4, sentenceCount: 2 },
    { from: 8, to: 9, sentenceCount: 1 },
  ]);
  const pooled = 100 * ((7 / 8) * (4 / 6) * (2 / 4) * (1 / 2)) ** 0.25;
  expect(byLength[0].scores).toEqual([100, expect.closeTo(pooled, 9)]);
  expect(byLength[1].scores[1]).toBe(100);
});

test('the default length buckets share the sentences evenly', () => {
  const { byLength } = compare([steady, bold], { copies: 20, sourceLengths: range(60).reverse() });
  expect(byLength.map(({ from, to, sentenceCount }) => [from, to, sentenceCount])).toEqual(
    range(6).map((index) => [10 * index, 10 * index + 9, 10]),
  );
});

test('word accuracy is a clipped F-measure for each training frequency', () => {
  const training = ['the the the the the', 'cat sat down dog ran off a up'];
  const report = compare([steady, bold], { frequencies: wordFrequencies(training, corpusSettings) });
  expect(report.frequencySource).toBe('training');
  expect(report.byFrequency.map(({ from, to, accuracies }) => [from, to, accuracies[0]])).toEqual([
    [0, 0, { matches: 0, outputWords: 0, referenceWords: 3, fMeasure: 0 }],
    [1, 1, { matches: 8, outputWords: 10, referenceWords: 8, fMeasure: 16 / 18 }],
    [5, 9, { matches: 3, outputWords: 4, referenceWords: 3, fMeasure: 6 / 7 }],
  ]);
  expect(compare([steady, bold]).frequencySource).toBe('reference');
});

test('each side lists the n-grams and sentences that it does better', () => {
  const [{ first, second }] = compare([steady, bold]).pairs;
  expect(first.ngrams.map(({ ngram }) => ngram)).toEqual([
    'cat',
    'the cat',
    'cat sat',
    'the cat sat',
    'cat sat down',
    'the cat sat down',
  ]);
  expect(second.ngrams[0]).toEqual({ ngram: 'newt', matches: 1, rivalMatches: 0 });
  expect(first.sentences).toMatchObject([{ sentence: 0, score: 100 }]);
  expect(second.sentences).toMatchObject([{ sentence: 2, score: 100 }]);
});

test('progress rises to 1', () => {
  const shares = [];
  compare([steady, bold], {}, { resamples: 30, onProgress: (share) => shares.push(share) });
  expect(shares).toEqual([1 / 3, 2 / 3, expect.closeTo(8 / 9), 1]);
});

test('bad input is refused with its cause', () => {
  expect(() => compare([steady])).toThrow('at least two systems');
  expect(() => compare([steady, bold.slice(1)])).toThrow('the reference has 3 lines, but system 1 has 2');
  expect(() => compare([steady, bold], { sourceLengths: [1] })).toThrow('The source has 1 line,');
});
