import { expect, it } from 'vitest';
import { judgeLinks, scoreLinks } from './aer';

const reference = {
  sure: [
    [0, 0],
    [1, 1],
    [2, 2],
  ],
  possible: [[1, 2]],
};
const links = [
  [0, 0],
  [1, 1],
  [1, 2],
  [2, 0],
];

it('sorts links by what the reference says of them', () => {
  expect(judgeLinks(links, reference)).toEqual({
    sure: [
      [0, 0],
      [1, 1],
    ],
    possible: [[1, 2]],
    wrong: [[2, 0]],
    missed: [[2, 2]],
  });
});

it('counts sure links as possible too, and a repeated link once', () => {
  expect(scoreLinks([[...links, [0, 0]]], [reference])).toEqual({
    proposed: 4,
    sure: 3,
    sureFound: 2,
    possibleFound: 3,
    precision: 75,
    recall: expect.closeTo(200 / 3, 9),
    aer: expect.closeTo(100 * (1 - 5 / 7), 9),
  });
});

it('sums counts over the corpus before it divides', () => {
  const perfect = { sure: [[0, 0]], possible: [] };
  expect(scoreLinks([links, perfect.sure], [reference, perfect]).aer).toBeCloseTo(100 * (1 - 7 / 9), 9);
});

it('never gives NaN', () => {
  expect(scoreLinks([[]], [reference])).toMatchObject({ precision: 100, recall: 0, aer: 100 });
  expect(scoreLinks([], [])).toMatchObject({ precision: 100, recall: 100, aer: 0 });
});

it('refuses unequal numbers of pairs', () => {
  expect(() => scoreLinks([links, links], [reference])).toThrow(
    'links for 2 pairs but gold links for 1 pair',
  );
});
