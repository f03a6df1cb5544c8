import { expect, it } from 'vitest';
import { attentionLinks, joinSubwords, wordsOfPieces } from './attention-links';
import { linksOf } from './test-corpus';

// The first word of each side has two pieces, and each side ends in END.
const attention = {
  sourceWordOf: [0, 0, 1, null],
  targetWordOf: [0, 0, 1, null],
  weights: [
    [0.25, 0.25, 0.375, 0.125],
    [0.5, 0.25, 0.25, 0],
    [0, 0.125, 0.25, 0.625],
    [1, 0, 0, 0],
  ],
};

it('sums over source pieces and averages over target pieces', () => {
  expect(joinSubwords(attention)).toEqual({
    step: 'writing',
    weights: [
      [0.625, 0.3125],
      [0.125, 0.25],
    ],
  });
});

it('can read the step after each piece', () => {
  expect(joinSubwords(attention, 'reading')).toEqual({
    step: 'reading',
    weights: [
      [0.4375, 0.25],
      [1, 0],
    ],
  });
});

it('links each target word to a real source word, or to none below the threshold', () => {
  expect(attentionLinks(joinSubwords(attention))).toEqual(linksOf('0-0 1-1'));
  expect(attentionLinks(joinSubwords(attention), 0.3)).toEqual(linksOf('0-0'));
  expect(attentionLinks(joinSubwords({ ...attention, sourceWordOf: [null, null, null, null] }))).toEqual([]);
});

it.each([
  [
    ['mr', '.', 'spea', 'ker', ''],
    ['Mr.', 'Speaker'],
    [0, 0, 1, 1, null],
  ],
  [
    ['坐', '火车', '?'],
    ['坐火车', '？'],
    [0, 0, 1],
  ],
  [
    ['4', '␣', 'm'],
    ['4', '␣', 'm'],
    [0, null, 2],
  ],
  [
    ['may', '1987'],
    ['m', 'a', 'y', '␣', '1', '9', '8', '7'],
    [0, 4],
  ],
])('finds the word in which each of %j starts', (pieces, words, owners) => {
  expect(wordsOfPieces(pieces, words)).toEqual(owners);
});
