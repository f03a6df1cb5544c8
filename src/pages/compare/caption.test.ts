import { expect, it } from 'vitest';
import { range } from '../../base/arrays';
import { judge } from '../../neural/experiments/study';
import { captionOf, verdictText } from './caption';
import { openingPair } from './selection';

const lines = range(40).map((index) => `we saw ${index} green birds there`);
const lengths = lines.map((_, index) => (index < 20 ? 3 : 9));
const testSet = { name: 'test', references: [{ name: 'reference', lines }], lengths };
const wrongFrom = (start) => lines.map((line, index) => (index < start ? line : 'no no no no no no'));

/** Each seed gives the first wrong sentence of A and of B. */
function caption(...seeds) {
  const trials = seeds.map((starts) =>
    judge(
      testSet,
      starts.map((start, system) => ({ name: 'ABC'[system], lines: wrongFrom(start) })),
    ),
  );
  return captionOf({
    study: { testSet, trials },
    seed: 1,
    trial: trials[0],
    pair: openingPair(trials[0]),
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

it('names the highest scorer, wherever it stands and whichever pair is chosen', () => {
  expect(caption([20, 40, 30])).toMatch(/^“B” scores highest, at BLEU 100.0. “B” leads “A” by/);
  expect(caption([20, 40, 39])).toMatch(
    /^“B” scores highest, at BLEU 100.0, though its lead over “C” could be chance./,
  );
  expect(caption([20, 40, 40])).toMatch(/^“B” and “C” share the highest BLEU, 100.0. “C” leads “A”/);
  expect(caption([30, 40, 20])).toMatch(/^“B” leads “A”/);
});

it.each([
  [{ atHome: true }, 'only “B” was trained on this corpus.'],
  [{ group: 1 }, 'they were trained on different corpora.'],
  [
    { foreign: { side: 'source', known: 0.02 } },
    '“B” knows 2% of the words of these sources, which seem to be in another language.',
  ],
])('gives no verdict where training decides it (%#)', (difference, reason) => {
  const background = { atHome: false, group: 0 };
  const trial = judge(testSet, [
    { name: 'A', lines, background },
    { name: 'B', lines: wrongFrom(20), background: { ...background, ...difference } },
  ]);
  expect(captionOf({ study: { testSet, trials: [trial] }, trial, pair: openingPair(trial) })).toBe(
    `There is no verdict on “A” (BLEU 100.0) against “B” (50.0): ${reason}`,
  );
});

it.each([
  ['could-be-chance', 0.03, /could turn the result. p is below 0.05 all the same, since/],
  ['could-be-chance', 0.2, /could turn the result.$/],
  ['too-few-sentences', 0.01, /p comes out too small/],
  ['first-better', 0.001, /hardly explains it.$/],
  ['first-better', 0.06, /is not below 0.05/],
])('explains p beside the verdict %s only if it seems to disagree (%d)', (verdict, pValue, words) => {
  expect(verdictText({ verdict, pValue })).toMatch(words);
});
