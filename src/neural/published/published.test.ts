import { memory } from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderAt } from '../../../scripts/published-folder';
import { readSafetensors, writeSafetensors } from '../../base/safetensors';
import { tokensTo } from '../../search/trace';
import { wordsOf } from '../../text/word-spans';
import { startEngine } from '../engine';
import { openModelFile, readModelFile } from '../model-file';
import { summarizeModel } from '../summary';
import { shuffleWords } from '../transformer/trace';
import { withEnd } from '../translation';
import { idsOf, Translator } from '../translator';
import { readCheckpoint } from './checkpoint';
import { convertCheckpoint, convertWeights } from './convert';
import expected from './fixtures/expected.json';
import { checkPublished } from './testing';

const FIXTURES = 'src/neural/published/fixtures';
const checkpointOf = (name, changes) => readCheckpoint(folderAt(`${FIXTURES}/${name}`, changes));
const bytesOf = (path) => readFileSync(`${FIXTURES}/${path}`);
const edited = (path, changes) => JSON.stringify({ ...JSON.parse(bytesOf(path)), ...changes });

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));
const open = async (name, precision = 'F32') =>
  Translator.open(engine, await convertWeights(await checkpointOf(name), precision));

describe.each(Object.keys(expected))('%s, against transformers', (name) => {
  const { request, ids, greedy, traces } = expected[name];

  it('gives its log probabilities, attention and gradient, from floats and from bytes', async () => {
    const [tensors, { calls }] = [memory().numTensors, engine.kernels];
    expect(await checkPublished(engine, await checkpointOf(name), request.traced[0], traces[0])).toEqual([]);
    expect(engine.kernels.calls).toBeGreaterThan(calls + 100);
    expect(memory().numTensors).toBe(tensors);
  });

  it('gives its token ids and its greedy output', async () => {
    const [checkpoint, translator] = [await checkpointOf(name), await open(name)];
    const cut = (line) =>
      idsOf(withEnd(translator.sourceTokenizer.encode(line))).map((id) => checkpoint.ids.source[id]);
    expect(request.lines.map((line) => [line, cut(line)])).toEqual(
      request.lines.map((line, at) => [line, ids[at]]),
    );
    const searches = await translator.searchAll(
      request.sentences.map((text) => translator.tokenize('source', text)),
      {},
    );
    const written = searches.map((search) =>
      tokensTo(search, search.winner).map((id) => checkpoint.ids.target[id]),
    );
    expect(written).toEqual(greedy);
  });
});

describe('a converted model', () => {
  it('is a model file that translates, says what it is and cannot be trained', async () => {
    const shares = [];
    const file = await convertCheckpoint(await checkpointOf('marian'), {
      engine,
      onProgress: (share) => shares.push(share),
    });
    const bytes = new Uint8Array(await file.arrayBuffer());
    const model = openModelFile(bytes, 'tiny');
    expect(model.tensors.get('target.embedding').dtype).toBe('I8');
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
    const { published, scripts } = summarizeModel(model);
    expect(published).toMatchObject({ licence: 'mit', source: 'fr', targets: [{ code: 'en', prefix: '' }] });
    expect(scripts).toEqual({ source: 'latin', target: 'latin' });
    expect(published.heads.heads).toHaveLength(3 * 2 * 4);
    const translator = await Translator.open(engine, model);
    expect((await translator.translate('Il joue au football dans le parc.')).text).toBe(
      'He plays football in the park.',
    );
    expect(() => readModelFile(bytes, 'tiny')).toThrow(/tiny is a published model/);

    const { tensors, metadata } = readSafetensors(bytes);
    tensors.delete('encoder.0.self.out.weight.scale');
    expect(() => openModelFile(writeSafetensors(Object.fromEntries(tensors), metadata), 'tiny')).toThrow(
      /damaged: encoder.0.self.out.weight/,
    );
  });

  it('opens from a file of version 3', async () => {
    const model = openModelFile(readFileSync('src/neural/fixtures/published-v3.safetensors'), 'tiny');
    const { text } = await (await Translator.open(engine, model)).translate('He plays football in the park.');
    expect(text).toBe('Il joue au football dans le parc.');
  });

  it('gives a sentence the same bits alone and in a batch', async () => {
    const translator = await open('marian', 'I8');
    const sources = expected.marian.request.sentences
      .slice(0, 7)
      .map((text) => translator.tokenize('source', text));
    const together = await translator.searchAll(sources, { width: 3 });
    for (const [at, source] of sources.entries())
      expect(await translator.searchAll([source], { width: 3 })).toEqual([together[at]]);
  });
});

describe('the target language', () => {
  const promptOf = (translator, text) =>
    wordsOf(translator.tokenize('source', text).filter(({ prompt }) => prompt))
      .map((word) => word.text)
      .join(' ');

  it('is asked for by a prompt, which is not added to one that was typed', async () => {
    const translator = await open('t5');
    expect(promptOf(translator, 'He sleeps.')).toBe('translate English to French :');
    const german = translator.into('deu');
    expect(german.tokenize('source', 'He sleeps.')).toEqual(
      translator.tokenize('source', 'translate English to German: He sleeps.'),
    );
    expect(() => translator.into('ro')).toThrow('This model does not write “ro”. Choose from fr, de.');
    expect(await translator.translateAll(['', ' '])).toEqual(['', '']);
  });

  it('is a token in Marian, where the one that the tokeniser names comes first', async () => {
    const translator = await open('marian-several');
    expect(translator.tokenize('source', 'Il dort.')[0]).toMatchObject({ text: '>>eng<<', prompt: true });
    expect(translator.into('de').tokenize('source', 'Il dort.')[0].text).toBe('>>deu<<');
  });

  it('stays first when the words are shuffled', async () => {
    const source = (await open('t5')).tokenize('source', 'He plays football in the park.');
    const { length } = source.filter(({ prompt }) => prompt);
    expect(shuffleWords(source, 1).slice(0, length)).toEqual(source.slice(0, length));
    expect(idsOf(shuffleWords(source, 1))).not.toEqual(idsOf(source));
  });
});

it('cuts words as the aligners do, and numbers them without gaps whatever is typed', async () => {
  const { sourceTokenizer } = await open('marian');
  const words = wordsOf(sourceTokenizer.encode("L'ingénieur n'aime pas ce pull.")).map(({ text }) => text);
  expect(words).toEqual(["L'", 'ingénieur', "n'", 'aime', 'pas', 'ce', 'pull', '.']);
  const texts = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(...expected.marian.request.lines));
  fc.assert(
    fc.property(
      texts,
      (text) => !Array.from(wordsOf(withEnd(sourceTokenizer.encode(text)))).includes(undefined),
    ),
    { seed: 1 },
  );
});

describe('a checkpoint that cannot be used', () => {
  const weights = bytesOf('marian/model.safetensors');
  const [bare, zipped] = ['marian-several', 't5-gated'].map((name) => bytesOf(`${name}/pytorch_model.bin`));
  const calling = Buffer.from(
    bare.toString('latin1').replace('collections\nOrderedDict', 'subprocess\ncheck_output'),
    'latin1',
  );
  it.each([
    ['marian', { 'config.json': undefined }, 'marian has no config.json'],
    ['marian', { 'config.json': '<html>Sign in' }, 'The config.json of marian is damaged'],
    ['marian', { 'config.json': '{"model_type":"bert"}' }, 'is a “bert” model, and only Marian and T5'],
    [
      'marian',
      { 'config.json': edited('marian/config.json', { activation_function: 'mish' }) },
      'no value for activation_function',
    ],
    [
      'marian',
      { 'config.json': edited('marian/config.json', { vocab_size: 50 }) },
      'The vocabulary of marian does not fit',
    ],
    [
      'marian',
      { 'config.json': edited('marian/config.json', { encoder_layers: 3 }) },
      'encoder.layers.2.self_attn_layer_norm.weight is missing',
    ],
    ['marian', { 'target.spm': undefined }, 'marian has no target.spm'],
    ['marian', { 'source.spm': 'version https://git-lfs' }, 'The source.spm of marian is damaged'],
    ['marian', { 'model.safetensors': undefined }, 'has neither model.safetensors nor pytorch_model.bin'],
    [
      'marian',
      { 'model.safetensors': weights.subarray(0, -4) },
      'The model.safetensors of marian is damaged',
    ],
    [
      'marian',
      { 'model.safetensors': Buffer.from(weights).fill(255, weights.length - 4) },
      'The model.safetensors of marian is damaged',
    ],
    [
      'marian-several',
      { 'pytorch_model.bin': bare.subarray(0, -4) },
      'The pytorch_model.bin of marian-several is damaged',
    ],
    ['marian-several', { 'pytorch_model.bin': calling }, 'holds subprocess.check_output, and only plain'],
    [
      't5-gated',
      { 'pytorch_model.bin': zipped.subarray(0, 5000) },
      'The pytorch_model.bin of t5-gated is damaged',
    ],
    [
      't5',
      { 'tokenizer.json': edited('t5/tokenizer.json', { model: { vocab: { a: 1 } } }) },
      'is not a plain unigram',
    ],
  ])('is refused by name: %s %#', async (name, changes, message) => {
    const converting = checkpointOf(name, changes).then((checkpoint) => convertWeights(checkpoint, 'I8'));
    await expect(converting).rejects.toThrow(message);
  });
});
