import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createBpeCutter } from './bpe';
import { learnBpe } from './learn-bpe';

const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 1, maxLength: 7 });
const wordCounts = fc
  .array(fc.tuple(word, fc.integer({ min: 1, max: 5 })), { minLength: 1, size: 'medium' })
  .map((entries) => new Map(entries));

it('always merges a commonest pair, as a full recount finds, until none repeats @full', () => {
  const property = fc.property(wordCounts, (counts) => {
    let words = [...counts].map(([word, count]) => [[...word].join(' ##'), count]);
    const recount = () => {
      const pairs = new Map();
      for (const [text, count] of words) {
        for (const [, pair] of text.matchAll(/(?<=^| )(?=(\S+ \S+))/g))
          pairs.set(pair, (pairs.get(pair) ?? 0) + count);
      }
      return pairs;
    };
    const { merges, pieces } = learnBpe(counts, 1000, 1);
    for (const merge of merges) {
      const pairs = recount();
      expect(pairs.get(merge)).toBe(Math.max(2, ...pairs.values()));
      const pattern = new RegExp(`(?<=^| )${merge}(?= |$)`, 'g');
      words = words.map(([text, count]) => [text.replace(pattern, merge.replace(' ##', '')), count]);
    }
    expect(Math.max(1, ...recount().values())).toBe(1);
    expect(new Set(pieces)).toEqual(new Set(words.flatMap(([text]) => text.split(' '))));
    const cut = createBpeCutter(merges, (piece) => pieces.includes(piece));
    expect([...counts.keys()].map((word) => cut(word).join(' '))).toEqual(words.map(([text]) => text));
  });
  fc.assert(property, { seed: 1 });
});

it('undoes a merge that is not in the vocabulary', () => {
  const cut = createBpeCutter(['t ##e', 'te ##a'], (piece) => piece !== 'te');
  expect([cut('tea'), cut('ten')]).toEqual([['tea'], ['t', '##e', '##n']]);
});
