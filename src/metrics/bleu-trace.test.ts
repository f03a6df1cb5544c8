import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byHandSettings, sentenceSettings } from './bleu-settings';
import { traceBleu } from './bleu-trace';

test('a repeated word is clipped at its largest count in one reference', () => {
  const trace = traceBleu(
    { candidate: 'go go go home', references: ['go away now', 'we go and go on'] },
    byHandSettings,
  );
  expect(trace.orders[0].ngrams[0]).toEqual({
    tokens: ['go'],
    positions: [0, 1, 2],
    count: 3,
    referencePositions: [[0], [1, 3]],
    largestReferenceCount: 2,
    clippedCount: 2,
    supplyingReference: 1,
  });
  expect(trace.orders[0].occurrences).toEqual([
    { position: 0, ngram: 0, status: 'matched', partner: { reference: 1, position: 1 } },
    { position: 1, ngram: 0, status: 'matched', partner: { reference: 1, position: 3 } },
    { position: 2, ngram: 0, status: 'clipped', partner: null },
    { position: 3, ngram: 1, status: 'missed', partner: null },
  ]);
});

test('of two references equally close in length, the shorter is chosen', () => {
  const trace = traceBleu({ candidate: 'a b c', references: ['a b c d', 'a b', 'a'] }, byHandSettings);
  expect(trace).toMatchObject({ closestReference: 1, referenceLength: 2, brevityPenalty: 1 });
});

test('smoothing shows its fractions beside the raw ones', () => {
  const fractions = (smoothing) =>
    traceBleu(
      { candidate: 'come here now', references: ['come now here'] },
      { ...sentenceSettings, smoothing },
    )
      .orders.map(({ smoothed }) => `${smoothed.numerator}/${smoothed.denominator}`)
      .join(' ');
  expect(fractions('none')).toBe('3/3 0/2 0/1 0/0');
  expect(fractions('floor')).toBe('3/3 0.1/2 0.1/1 0/0');
  expect(fractions('add-k')).toBe('3/3 1/3 1/2 1/1');
  expect(fractions('exp')).toBe('3/3 0.5/2 0.25/1 0/0');
});

test('the working agrees with a brute-force search and adds up to the score @full', () => {
  const sentence = fc
    .array(fc.constantFrom('a', 'b', 'c'), { maxLength: 10 })
    .map((words) => words.join(' '));
  const find = (tokens, ngram) =>
    [...tokens.keys()].filter((start) => ngram.every((token, offset) => tokens[start + offset] === token));
  const property = fc.property(
    sentence,
    fc.array(sentence, { minLength: 1, maxLength: 3 }),
    (candidate, references) => {
      const trace = traceBleu({ candidate, references }, sentenceSettings);
      for (const { ngrams, occurrences, matches, total } of trace.orders) {
        for (const ngram of ngrams) {
          const found = trace.references.map((tokens) => find(tokens, ngram.tokens));
          expect(ngram.positions).toEqual(find(trace.candidate, ngram.tokens));
          expect(ngram.referencePositions).toEqual(found);
          expect(ngram.clippedCount).toBe(
            Math.min(ngram.count, Math.max(...found.map(({ length }) => length))),
          );
        }
        const matched = occurrences.filter(({ status }) => status === 'matched');
        expect(occurrences.map(({ position }) => position)).toEqual([...new Array(total).keys()]);
        expect(new Set(matched.map(({ partner }) => JSON.stringify(partner))).size).toBe(matches);
        for (const { ngram, partner } of matched) {
          expect(ngrams[ngram].referencePositions[partner.reference]).toContain(partner.position);
        }
      }
      const product = trace.orders.reduce((value, { precision, weight }) => value * precision ** weight, 1);
      expect(trace.score).toBeCloseTo(100 * trace.brevityPenalty * product, 9);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});
