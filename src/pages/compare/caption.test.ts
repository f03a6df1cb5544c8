import { expect, it } from 'vitest';
import { range } from '../../base/arrays';
import { judge } from '../../neural/experiments/study';
import { captionOf } from './caption';

const lines = range(40).map((index) => `we saw ${index} green birds there`);
const lengths = lines.map((_, index) => (index < 20 ? 3 : 9));
const testSet = { name: 'test', references: [{ name: 'reference', lines }], lengths };
const wrongFrom = (start) => lines.map((line, index) => (index < start ? line : 'no no no no no no'));

/** Each seed gives the first wrong sentence of A and of B. */
function caption(...seeds) {
  const trials = seeds.map((starts) =>
    judge(
      testSet,
      starts.map((start, system) => ({ name: 'AB'[system], lines: wrongFrom(start) })),
    ),
  );
  return captionOf({
    study: { testSet, trials },
    seed: 1,
    trial: trials[0],
    pair: trials[0].comparison.pairs[0],
  });
}

it('names the leader, whichever comes first, and where it gains', () => {
  const rest =
    'by BLEU 100.0 to 50.0. Its margin is 0.0 on sentences of 3–8 words, and +100.0 on those of 9.';
  expect(caption([40, 20])).toBe(`“A” leads “B” ${rest}`);
  expect(caption([20, 40])).toBe(`“B” leads “A” ${rest}`);
});

it('says when a lead could be chance, or there is none', () => {
  expect(caption([40, 39])).toContain('100.0 to 97.5, which could be chance.');
  expect(caption([20, 20])).toBe('“A” and “B” tie, at BLEU 50.0.');
});

it('says whether the other seeds agree', () => {
  expect(caption([40, 20], [30, 20])).toMatch(/It leads with both seeds\.$/);
  expect(caption([40, 20], [20, 30], [20, 20])).toMatch(/only 1 of 3 seeds\.$/);
});
