import { expect, test } from 'vitest';
import { traceBleu } from './bleu-trace';
import { bleuPresets } from './presets';

const traces = ({ candidates, references, settings }) =>
  candidates.map((candidate) => traceBleu({ candidate, references }, settings));

test('clipping: every word is in a reference, yet half are clipped', () => {
  const [repeated, sound] = traces(bleuPresets.clipping);
  const statuses = repeated.orders[0].occurrences.map(({ status }) => status);
  expect(statuses).toEqual(['matched', 'matched', 'matched', 'clipped', 'clipped', 'clipped']);
  expect(repeated.score).toBeLessThan(sound.score);
});

test('brevity: perfect precisions lose to a fuller sentence', () => {
  const [short, full] = traces(bleuPresets.brevity);
  expect(short.geometricMean).toBe(1);
  expect(short.score).toBeLessThan(full.score);
});

test('paraphrase: the opposite meaning scores more than twice as much', () => {
  const [paraphrase, opposite] = traces(bleuPresets.paraphrase);
  expect(paraphrase.score).toBeGreaterThan(0);
  expect(opposite.score).toBeGreaterThan(2 * paraphrase.score);
});

test('flip: the winner changes when the second reference goes', () => {
  const { flip } = bleuPresets;
  const [first, second] = traces(flip);
  const [firstAlone, secondAlone] = traces({ ...flip, references: flip.references.slice(0, 1) });
  expect(first.score).toBeGreaterThan(second.score);
  expect(firstAlone.score).toBeGreaterThan(0);
  expect(firstAlone.score).toBeLessThan(secondAlone.score);
});
