/** If one of these fails after retraining, run `train-systems.ts` and `record-scores.ts` of `scripts/shipped` again. */
import { SITE } from '../../../scripts/site-in-node';
import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { findPython } from '../../../scripts/programs';
import * as scores from '../../../scripts/shipped/scores';
import { realDataFolder, realDataPath } from '../../corpus/real-data';
import { systemPaths } from '../../statistical/shipped';
import records from '../../statistical/shipped.json';
import { tatoebaPairs } from '../../statistical/tatoeba';
import { GENERATIONS } from '../story/generations';
import recorded from './recorded.json';
import { readSavedSystem } from './saved';

it('was recorded from the files that ship', () => {
  expect(recorded.files).toEqual(scores.describeFiles());
});

it('bears out what the Story page says of the training data', () => {
  const { dictionary, channel, hiero, rnn, attention, transformer } = recorded.generations;
  expect([dictionary.pairs, rnn.pairs]).toEqual([channel.pairs, attention.pairs]);
  expect(hiero.pairs).toBeGreaterThan(channel.pairs);
  expect(hiero.pairs / attention.pairs).toBeCloseTo(1, 3);
  expect(transformer.pairs).toBeGreaterThan(attention.pairs);
});

it.each(Object.keys(records))('lists %s as its file has it @full', async (id) => {
  const { data, record } = await readSavedSystem({ id, name: id, file: SITE + systemPaths[id] });
  const { pairs, tuning } = data.training ?? data;
  expect(records[id]).toEqual(record);
  expect([record.corpus.pairs, record.devBleu]).toEqual([pairs, Math.max(...tuning)]);
});

describe.skipIf(!realDataFolder)('on Tatoeba (needs ATTENTION_LAB_DATA)', () => {
  it.each(GENERATIONS)('%s has seen no test sentence, and has the recorded data and size', async (name) => {
    const { fingerprint, ...background } = await scores.backgroundOf(name);
    expect({ ...recorded.generations[name], bleu: undefined }).toEqual(background);
    expect(await scores.countSeen(fingerprint, tatoebaPairs('test'))).toBe(0);
    expect(await scores.countSeen(fingerprint, tatoebaPairs('train').slice(0, 200))).toBeGreaterThan(190);
    // A system's weights are tuned on these, so Compare must count them as seen.
    if (!background.parameters) expect(await scores.countSeen(fingerprint, tatoebaPairs('dev'))).toBe(500);
  });

  it('gives the word-based system its recorded scores', async () => {
    const rounded = (value) => JSON.stringify(value, (_, each) => each?.toFixed?.(6) ?? each);
    expect(rounded(await scores.scoreWordSystem(tatoebaPairs('test')))).toBe(rounded(recorded.words));
  });

  // A network's near ties can fall the other way on another processor.
  it.each([
    ['hiero', 6],
    ['attention', 0],
  ])('gives %s its recorded BLEU, as sacreBLEU does where it is installed', async (name, digits) => {
    const test = tatoebaPairs('test');
    const outputs = await scores.outputsOf(name, test, SITE);
    const bleu = scores.bleuOn(test, outputs);
    expect(bleu).toBeCloseTo(recorded.generations[name].bleu, digits);
    expect([test.length, scores.signatureOn(test)]).toEqual([recorded.sentences, recorded.signature]);
    if (!findPython()) return;
    const command = ['-m', 'sacrebleu', realDataPath('tatoeba-zh-en/test.en'), '-lc', '-w', '6'];
    const theirs = JSON.parse(execFileSync(findPython(), command, { input: `${outputs.join('\n')}\n` }));
    expect(theirs.score).toBeCloseTo(bleu, 5);
    expect(theirs.signature.split('|version')[0]).toBe(recorded.signature.split('|version')[0]);
  });
});
