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

it('sets any setting of the schema, whether or not the preset names it', () => {
  const set = ['sourceTokenizer.spellsNames=true', 'architecture.heads=2', 'architecture.norm=post'];
  expect(chooseSettings({ preset: 'transformer', set })).toMatchObject({
    sourceTokenizer: { spellsNames: true },
    architecture: { heads: 2, norm: 'post' },
  });
});

it.each([
  ['architecture.heads=2', 'names no setting'],
  ['training.spellsNames=true', 'names no setting'],
  ['constructor.name=x', 'names no setting'],
  ['training.constructor=1', 'names no setting'],
  ['dropout=0', 'names no setting'],
  ['architecture.family=transformer', 'by a preset'],
  ['training.dropout=', 'training.dropout is invalid'],
  ['training.dropout=true', 'training.dropout is invalid'],
  ['training.unitTags=1', 'training.unitTags is invalid'],
  ['targetTokenizer.spellsNames=yes', 'targetTokenizer.spellsNames is invalid'],
])('refuses --set %s', (assignment, reason) => {
  expect(() => chooseSettings({ set: [assignment] })).toThrow(reason);
});

it('takes a switch that is absent for one that is off, in resuming and in training further', () => {
  const [off, on] = [false, true].map((value) => ({ set: [`sourceTokenizer.spellsNames=${value}`] }));
  const model = { settings: presets.quick, record: {} };
  expect(chooseSettings(off, presets.quick)).toMatchObject(presets.quick);
  expect(chooseSettings(off, undefined, model).architecture).toEqual(presets.quick.architecture);
  expect(chooseSettings({ preset: 'quick' }, chooseSettings({ preset: 'quick', ...off }))).toEqual(
    presets.quick,
  );
  expect(() => chooseSettings(on, presets.quick)).toThrow('other settings');
  expect(() => chooseSettings(on, undefined, model)).toThrow('only training settings');
});
