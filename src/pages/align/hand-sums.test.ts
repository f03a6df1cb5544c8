import fc from 'fast-check';
import { expect, it } from 'vitest';
import { traceByHand } from '../../alignment/by-hand';
import { range, sum } from '../../base/arrays';
import { sumOf } from './hand-sums';

const sentence = (words) => fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 3 });
const corpus = fc.array(
  fc.record({ sourceWords: sentence(['a', 'b', '__proto__']), targetWords: sentence(['x', 'y', 'z']) }),
  { minLength: 1, maxLength: 3 },
);
const total = (terms) => sum(terms.map(({ value, form }) => (form === 'log' ? Math.log(value) : value)));

it('explains every number by terms that really make it', () => {
  fc.assert(
    fc.property(corpus, fc.nat(2), (sentences, iteration) => {
      const trace = traceByHand(sentences, 3);
      const cells = trace.rows.flatMap((_, row) => trace.columns.map((_, column) => `${row}.${column}`));
      const links = sentences.flatMap(({ sourceWords, targetWords }, pair) =>
        targetWords.flatMap((_, target) =>
          range(sourceWords.length + 1).map((source) => `link.${pair}.${target}.${source}`),
        ),
      );
      const tables = ['before', 'count', 'total', 'after'].flatMap((kind) =>
        cells.map((cell) => `${kind}.${cell}`),
      );
      for (const id of ['likelihood', ...links, ...tables]) {
        const { above, below, value } = sumOf({ sentences, trace, iteration }, id);
        expect(total(above) / (below ? total(below) : 1), id).toBeCloseTo(value, 5);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

it.each(['', 'after', 'after.9.9', 'link.0.0', 'link.5.0.0', 'other.0.0', 'count.x.-1'])(
  'has no sum for "%s"',
  (id) => {
    const sentences = [{ sourceWords: ['a'], targetWords: ['x'] }];
    expect(sumOf({ sentences, trace: traceByHand(sentences, 1), iteration: 0 }, id)).toBeUndefined();
  },
);
