import { expect, it } from 'vitest';
import { presets } from '../neural/presets';
import { chooseSettings } from './train-settings';

const forPairs = (pairs, flags = {}) => chooseSettings(flags, undefined, undefined, pairs);

it.each([
  [10, 30, 0.25, 4000],
  [6_122, 11, 0.25, 4000],
  [6_123, 10, 0.1, 4000],
  [108_000, 3, 0.1, 4000],
  [108_001, 2, 0, 5000],
  [2_000_000, 1, 0, 5000],
])('fits the default to %i pairs', (pairs, epochs, dropout, vocabularySize) => {
  expect(forPairs(pairs)).toMatchObject({
    training: { epochs, dropout },
    targetTokenizer: { vocabularySize },
  });
});

it('is the standard preset as written for the Chinese pairs, and keeps what the flags choose', () => {
  expect(forPairs(27_349)).toEqual(presets.standard);
  expect(forPairs(10, { epochs: 2, set: ['training.dropout=0'] }).training).toMatchObject({
    epochs: 2,
    dropout: 0,
  });
  expect(forPairs(10, { preset: 'classic' })).toEqual(presets.classic);
});

it('resumes under --preset standard whichever settings had that name', () => {
  for (const resumed of [presets.classic, forPairs(100)])
    expect(chooseSettings({ preset: 'standard' }, resumed, undefined, 100)).toEqual(resumed);
});
