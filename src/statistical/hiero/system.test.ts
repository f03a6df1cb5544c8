import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { readSafetensors, writeSafetensors } from '../../base/safetensors';
import { generateCorpus } from '../../corpus/generated/generate';
import { corpusBleu } from '../../metrics/bleu';
import { corpusSettings } from '../../metrics/bleu-settings';
import { learnTokenizer } from '../../text/tokenizer';
import { rulesInOrder } from './derivation';
import { openHiero, type Hiero, type HieroData, type TaggedSentence } from './hiero';
import { hieroFromTensors, hieroToTensors } from './stored';
import { trainHiero, trainHieroWithTags } from './system';

const whole = generateCorpus('fr-en', { trainSize: 400 });
const short = (pairs: typeof whole.train) => pairs.filter(({ source }) => source.length < 45);
const lonely = { source: 'Zorg blip.', target: 'Glorp bleep.' };
const corpus = { train: short(whole.train), dev: short(whole.dev) };
const test = short(whole.test).slice(0, 60);

function reopen(data: HieroData, change = (metadata: Record<string, string>) => metadata) {
  const { tensors, metadata } = hieroToTensors(data);
  return hieroFromTensors(readSafetensors(writeSafetensors(tensors, change(metadata))), 'my.file');
}

describe('a Hiero system', () => {
  let system: Hiero;
  const stages = new Set<string>();
  beforeAll(async () => {
    const options = { tuningRounds: 2, tuningSentences: 20, beam: 10 };
    const data = await trainHiero(corpus, options, ({ stage }) => stages.add(stage));
    system = await openHiero(data);
  });

  it('learns to translate, with rules that have gaps', () => {
    const segments = test.map(({ source, target }) => ({
      candidate: system.translate(source),
      references: [target],
    }));
    expect(corpusBleu(segments, corpusSettings).score).toBeGreaterThan(60);
    expect(test.some(({ source }) => system.tag(source).showsGap)).toBe(true);
    expect([...stages]).toEqual(['aligning', 'extracting', 'tuning']);
  });

  it('lists different translations, whose scores follow from their features', () => {
    const list = system.nBest(test[0].source, 10);
    expect(new Set(list.map(({ text }) => text)).size).toBe(10);
    for (const { features, score } of list) {
      expect(sum(features.map((value, at) => value * system.data.weights[at]))).toBeCloseTo(score, 8);
    }
  });

  it('passes unknown words through as typed', () => {
    const [{ text, derivation }] = system.nBest('__proto__ 猫 McQuux', 1);
    expect(text).toContain('猫 McQuux');
    expect(rulesInOrder(derivation!).at(-1)).toMatchObject({ kind: 'unknown', target: ['McQuux'] });
  });

  it("tags the words of the network's tokeniser, and final punctuation O", async () => {
    const tokenizer = await learnTokenizer(
      corpus.train.map((pair) => pair.source),
      { kind: 'bpe', vocabularySize: 100 },
    );
    for (const { source } of test) {
      const { rows } = system.tag(source);
      expect(rows.length).toBeGreaterThan(0);
      for (const row of rows)
        expect([row.length - 1, row.at(-1)]).toEqual([tokenizer.encode(source).at(-1)!.word, 'O']);
    }
  });

  it('takes empty, wordless and long sentences', () => {
    expect(['', '?'].map((text) => [system.translate(text), system.tag(text).rows])).toEqual([
      ['', []],
      ['?', []],
    ]);
    const long = range(40)
      .map((at) => test[at].source.slice(0, -1))
      .join(' ');
    expect(system.tag(long).rows[0].length).toBeGreaterThan(200);
    expect(() => system.translate('a '.repeat(501))).toThrow('500 words');
    expect(system.tag('a '.repeat(501)).rows).toEqual([]);
  });

  it('tags a training sentence without its own rules, or those of its twin', async () => {
    const train = [lonely, { source: 'Zorg.', target: 'Glorp.' }, lonely, { source: '', target: 'Nothing.' }];
    const { data, tags } = await trainHieroWithTags({ train, dev: [] });
    const written = ({ rows }: TaggedSentence) => rows.map((row) => row.join(''));
    expect(written((await openHiero(data)).tag(lonely.source))).toEqual(['TTO']);
    expect(tags.map(written)).toEqual([['TXO', 'OTO'], ['TO'], ['TXO', 'OTO'], []]);
  });

  it('trains on one pair with no dev set', async () => {
    const tiny = await openHiero(await trainHiero({ train: [{ source: 'chat', target: 'cat' }], dev: [] }));
    expect(tiny.translate('chat')).toBe('cat');
  });

  it('is stored whole @full', () => {
    expect(reopen(system.data)).toEqual(system.data);
  });

  it('opens format version 1', async () => {
    const file = readFileSync(new URL('fixtures/version-1.safetensors', import.meta.url));
    const old = await openHiero(hieroFromTensors(readSafetensors(file), 'old'));
    expect(old.translate('Le chien noir.')).toBe('The black dog.');
  });

  it('opens format version 2', async () => {
    const file = readFileSync(new URL('fixtures/version-2.safetensors', import.meta.url));
    const saved = await openHiero(hieroFromTensors(readSafetensors(file), 'saved'));
    expect(saved.translate('area')).toBe('„m²“');
  });

  it('refuses a damaged or newer file', () => {
    const { data } = system;
    const { targetSymbols, counts } = data.grammar;
    const faults = [
      { targetSymbols: targetSymbols.with(0, 60_000) },
      { targetSymbols: targetSymbols.with(0, -2) },
      { counts: counts.slice(1) },
    ];
    for (const fault of faults)
      expect(() => reopen({ ...data, grammar: { ...data.grammar, ...fault } })).toThrow('my.file is damaged');
    expect(() => reopen({ ...data, weights: [1] })).toThrow('my.file is damaged');
    expect(() => reopen(data, () => ({}))).toThrow('my.file is damaged');
    expect(() => reopen(data, () => ({ hiero: '{"version":3}' }))).toThrow('version 3');
  });
});
