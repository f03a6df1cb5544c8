import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '../../base/arrays';
import { BOOK_SENTENCE, bookSystem } from '../../statistical/word/book';
import { channelTerms, roundedTerms } from './terms';

it('rounds terms so that they add up as written, each by less than a hundredth', () => {
  const terms = fc.array(
    fc.integer({ min: -3e6, max: 3e6 }).map((value) => value / 99_991),
    { maxLength: 7 },
  );
  const property = fc.property(terms, (exact) => {
    const shown = roundedTerms(exact);
    expect(sum(shown)).toBeCloseTo(Number(sum(exact).toFixed(2)), 9);
    shown.forEach((value, at) => expect(Math.abs(value - exact[at])).toBeLessThan(0.01));
  });
  fc.assert(property, { seed: 1 });
  expect(roundedTerms([0.004, 0.003, 0, 0.002])).toEqual([0.01, 0, 0, 0]);
});

it('splits a score into three terms with nothing left over', async () => {
  const system = await bookSystem();
  const weights = {
    channel: 0.7,
    jumps: 0.3,
    direct: 0.5,
    inserted: -1,
    dropped: -2,
    language: 0.9,
    length: 0.4,
  };
  for (const { features, score } of system.nBest(system.lattice(BOOK_SENTENCE), 5, { weights }))
    expect(sum(channelTerms(features, weights))).toBeCloseTo(score, 9);
});
