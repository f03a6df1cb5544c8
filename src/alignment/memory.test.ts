import { expect, it } from 'vitest';
import { Random } from '../base/random';
import { range } from '../base/arrays';
import { indexBitext } from './bitext';
import { estimateSize, roomLeft } from './memory';

/** Words follow Zipf's law, as in real text. */
function zipfCorpus(pairs, length) {
  const random = new Random(3);
  const sentence = () => range(length).map(() => `w${Math.floor(20_000 ** (random.integer(1e6) / 1e6))}`);
  return range(pairs).map(() => ({ sourceWords: sentence(), targetWords: sentence() }));
}

it('counts the word pairs of a small corpus exactly', () => {
  const pairs = zipfCorpus(50, 6);
  expect(estimateSize(50, (index) => pairs[index]).slots).toBe(indexBitext(pairs).wordPairs.targets.length);
});

it('errs a little on the high side for a corpus that it only samples @full', () => {
  const pairs = zipfCorpus(12_000, 8);
  const asked = new Set();
  const { slots } = estimateSize(pairs.length, (index) => (asked.add(index), pairs[index]));
  const ratio = slots / indexBitext(pairs).wordPairs.targets.length;
  expect(asked.size).toBe(2000);
  expect(ratio).toBeGreaterThan(0.95);
  expect(ratio).toBeLessThan(1.3);
});

it('refuses what would not fit, from a few pairs, and states the limit @full', () => {
  let asked = 0;
  const words = () => range(400).map((at) => `${asked} ${at}`);
  const size = estimateSize(5000, () => (asked++, { sourceWords: words(), targetWords: words() }));
  expect(asked).toBeLessThan(5);
  expect(size.slots / (5000 * 400 * 400)).toBeCloseTo(1);
  expect(() => roomLeft(size, 2e9)).toThrow(
    /would need about [\d,]+ MB, and the limit on this device is 2,000 MB/,
  );
  expect(roomLeft({ slots: 1, bytes: 300 }, 1000)).toBe(700);
});

it('stays finite when every pair is skipped', () => {
  expect(estimateSize(3, () => ({ sourceWords: [], targetWords: ['a'] })).slots).toBe(0);
});
