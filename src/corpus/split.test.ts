import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../base/arrays';
import { swapSides } from './read-pairs';
import { splitCorpus } from './split';

const make = (count, pair = (i) => [i, i]) =>
  range(count)
    .map(pair)
    .map(([source, target]) => ({ source: `s${source}`, target: `t${target}` }));
const sizes = ({ train, dev, test }) => [train.length, dev.length, test.length];
const sentences = (pairs) => new Set(pairs.flatMap((pair) => [pair.source, pair.target]));

function expectNoLeak({ train, dev, test }) {
  const parts = [train, dev, test].map(sentences);
  expect(new Set(parts.flatMap((part) => [...part])).size).toBe(
    parts[0].size + parts[1].size + parts[2].size,
  );
}

it.each([
  [10, [8, 1, 1]],
  [200, [180, 10, 10]],
  [30_000, [28_500, 500, 1000]],
])('divides %i pairs', (count, expected) => expect(sizes(splitCorpus('', make(count)))).toEqual(expected));

it('shares no sentence, and is the same whichever side is the source', () => {
  const extra = fc.array(fc.tuple(fc.nat(150), fc.nat(150)), { maxLength: 200, size: 'max' });
  const property = fc.property(extra, (links) => {
    const pairs = [...make(100), ...make(links.length, (i) => links[i])];
    const corpus = splitCorpus('', pairs);
    const swapped = splitCorpus('', swapSides(pairs));
    expectNoLeak(corpus);
    for (const part of ['train', 'dev', 'test']) expect(swapSides(swapped[part])).toEqual(corpus[part]);
  });
  fc.assert(property, { seed: 1 });
});

it('treats respellings as one sentence', () => {
  const pairs = range(400).flatMap((i) => [
    { source: `C’est ${i} ?`, target: `a${i}` },
    { source: `c'est ${i}？`, target: `b${i}` },
  ]);
  const { train, test } = splitCorpus('', pairs);
  const trained = new Set(train.map((pair) => pair.target.slice(1)));
  expect(test).toHaveLength(40);
  expect(test.filter((pair) => trained.has(pair.target.slice(1)))).toEqual([]);
});

it('cuts held-out pairs out of one connected chain', () => {
  const corpus = splitCorpus(
    '',
    make(1000, (i) => [i >> 1, (i + 1) >> 1]),
  );
  expectNoLeak(corpus);
  expect(corpus.train.length).toBeGreaterThanOrEqual(700);
  expect(sizes(corpus).slice(1)).toEqual([50, 50]);
});

it('says why it cannot split', () => {
  expect(() =>
    splitCorpus(
      '',
      make(90, (i) => [i % 9, i % 9]),
    ),
  ).toThrow(/at least 10 .* has 9/);
  expect(() =>
    splitCorpus(
      '',
      make(90, (i) => [i, 0]),
    ),
  ).toThrow(/same few sentences/);
});
