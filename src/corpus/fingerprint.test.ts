import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fingerprintOf, hashSentences, holds, joinHashes, overlapOf } from './fingerprint';
import { generateCorpus } from './generated/generate';
import { generatedNames } from './generated/names';

it.each([
  ['It’s  a CAFÉ!', "it's a cafe\u0301"],
  ['Tu viens ?', 'tu viens?'],
  ['這隻貓喜歡喝茶，對嗎？', '这只 猫 喜欢 喝茶, 对吗'],
])('takes %s for %s', async (one, other) => {
  expect(await hashSentences([one])).toEqual(await hashSentences([other]));
});

it('keeps the hashes that files hold', async () => {
  expect(await hashSentences(['green tea', '1/12/1987', '11/2/1987'])).toMatchInlineSnapshot(`
    [
      -1612894405,
      -1745146554,
      -174005457,
    ]
  `);
});

it('answers as a plain set does', () => {
  const numbers = fc.array(fc.integer({ min: -9, max: 9 }));
  const property = fc.property(numbers, numbers, fc.integer({ min: -10, max: 10 }), (one, other, asked) => {
    expect(holds(joinHashes(one, other), asked)).toBe([...one, ...other].includes(asked));
    const [first, second] = [new Set(one), new Set(other)];
    const shared = [...first].filter((hash) => second.has(hash)).length;
    expect(overlapOf(joinHashes(one), joinHashes(other))).toBe(
      shared && shared / Math.min(first.size, second.size),
    );
  });
  fc.assert(property, { seed: 1 });
});

it.each(generatedNames)('holds all the training sentences of %s, and none of its test set', async (name) => {
  const { train, test } = generateCorpus(name);
  const set = await fingerprintOf(train);
  const seen = async (pairs) =>
    (await hashSentences(pairs.map(({ source }) => source))).filter((hash) => holds(set, hash)).length;
  expect([await seen(train), await seen(test)]).toEqual([train.length, 0]);
});
