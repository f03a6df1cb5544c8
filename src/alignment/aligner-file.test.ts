import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSafetensors, writeSafetensors } from '../base/safetensors';
import { loadWordSplitter } from '../text/words';
import { alignPair } from './aligner';
import { openAligner, saveAligner } from './aligner-file';
import { gloss } from './inspect';
import { MODEL_NAMES } from './settings';
import { pairsOf, PETS, trained } from './test-corpus';

const fixture = readFileSync(new URL('fixtures/pets-v1.aligner', import.meta.url));

function edited(edit) {
  const { tensors, metadata } = readSafetensors(fixture);
  const parts = Object.fromEntries(tensors);
  edit(parts, metadata);
  return writeSafetensors(parts, metadata);
}

it.each(MODEL_NAMES)('opens a saved %s aligner as it was', (model) => {
  const pairs = [...PETS, ...pairsOf('__proto__ "𠀀" ||| \\ é')];
  const aligner = {
    ...trained(model, pairs, { iterations: 1, directions: ['reverse'] }),
    splitter: 'words',
    credit: 'Us',
    trainedOn: { name: 'Pets', pairs: 3, checksum: 7, example: { source: 'a', target: 'un' } },
  };
  const opened = openAligner(saveAligner(aligner), 'a');
  expect({ ...opened, reverse: opened.reverse.lexicon }).toEqual({
    ...aligner,
    reverse: aligner.reverse.lexicon,
  });
  // Comparing bytes is far quicker than comparing the large tables number by number.
  for (const [name, table] of Object.entries(aligner.reverse.tables)) {
    expect(Buffer.from(opened.reverse.tables[name].buffer).equals(Buffer.from(table.buffer))).toBe(true);
  }
});

it('opens a file of version 1', () => {
  expect(alignPair(openAligner(fixture, 'a'), pairsOf('a black cat ||| un chat noir')[0])).toEqual([
    [0, 0],
    [1, 2],
    [2, 1],
  ]);
});

it.each([
  ['is cut short', fixture.subarray(0, 100)],
  ['is cut short', fixture.subarray(0, -1)],
  ['is not an Attention Lab aligner', new Uint8Array()],
  ['is not an Attention Lab aligner', new TextEncoder().encode('<!doctype html><title>Not found</title>')],
  ['is not an Attention Lab aligner', writeSafetensors({}, { format: 'pt' })],
  ['is in version 2', edited((_, metadata) => (metadata.version = '2'))],
  ['is damaged: its part "model"', edited((_, metadata) => (metadata.model = 'ibm9'))],
  ['is damaged: its part "forward.jumps"', edited((parts) => delete parts['forward.jumps'])],
  ['is damaged: its part "targets"', edited((parts) => (parts.targets.values[0] = 99))],
  ['is damaged: its part "rowStarts"', edited((parts) => (parts.rowStarts.values[1] = 999))],
  ['is damaged: its part "reverse.words"', edited((parts) => (parts['reverse.words'].values[0] = NaN))],
  ['is damaged: its part "source.words"', edited((parts) => (parts['source.words'].values[0] = 0))],
])('says that a file %s', (cause, bytes) => {
  expect(() => openAligner(bytes, 'my.aligner')).toThrow(`my.aligner ${cause}`);
});

describe('the shipped aligner', () => {
  const bytes = readFileSync('public/models/zh-en.aligner');
  const aligner = openAligner(bytes, 'zh-en.aligner');

  it('is small, and names its data and its splitter', () => {
    expect(bytes.length).toBeLessThan(1_000_000);
    expect(aligner).toMatchObject({ splitter: 'chinese-words', credit: expect.stringContaining('Tatoeba') });
  });

  it('links across a change of order', async () => {
    const split = await loadWordSplitter(true);
    const links = alignPair(aligner, {
      sourceWords: split('我对你感到满意'),
      targetWords: split('I am satisfied with you'),
    });
    expect(links.filter(([source]) => source !== 3)).toEqual([
      [0, 0],
      [1, 3],
      [2, 4],
      [4, 2],
    ]);
  });

  it('glosses known words, but not particles or words seen once or never', () => {
    expect(['我', '满意', '猫'].map((word) => gloss(aligner, word))).toEqual(['i', 'satisfied', 'cat']);
    const seenOnce = aligner.wordPairs.source.words.at(-1);
    for (const word of ['了', seenOnce, '犰狳', '__proto__']) expect(gloss(aligner, word)).toBeUndefined();
  });
});
