import { beforeAll, describe, expect, it, vi } from 'vitest';
import { argmax, range } from '../base/arrays';
import { Random } from '../base/random';
import { generateCorpus } from '../corpus/generated/generate';
import { tagWindow, WINDOW } from '../statistical/hiero/tags';
import { makeBatch, UNREGULARISED } from './batch';
import { startEngine } from './engine';
import { tagSentence, translateWithTags } from './inspect/edit-tags';
import { traceForcing } from './inspect/forcing';
import { traceGradient } from './inspect/gradient';
import { traceDecoder } from './inspect/trace-decoder';
import { UNCHANGED } from './inspect/what-if';
import { learnRules } from './learned-rules';
import { readModelFile, writeModelFile } from './model-file';
import { initialWeights, listParameters, valuesOf } from './parameters';
import { sizesOf } from './recurrent/parameters';
import { randomExamples } from './random-examples';
import { reportSearch } from './search-report';
import { summarizeModel } from './summary';
import { embeddedTags, TAG_SEQUENCES, tagDigits } from './tag-code';
import { colourData, tinySettings } from './testing/tiny-task';
import { fusedVariants } from './testing/variants';
import { Trainer } from './trainer';
import { Translator } from './translator';

const corpus = generateCorpus('fr-en', { trainSize: 120 });
const data = { ...corpus, dev: corpus.dev.slice(0, 4) };
const toTheEnd = () => false;
const tagsOf = ({ tags }) =>
  tagDigits(tags)
    .map((digit) => embeddedTags[digit - 1] ?? '-')
    .join('');

/** The source vocabulary is small enough to cut most words. */
const settingsFor = (architecture, training = {}) => ({
  ...tinySettings(architecture, { epochs: 2, batchTokens: 200, ...training }),
  sourceTokenizer: { kind: 'bpe', vocabularySize: 120 },
});

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));

it('makes a tag a tenth as wide as a word', () => {
  const sizes = [500, 64, 128, 2].map((embeddingSize) => sizesOf({ ...fusedVariants[3], embeddingSize }));
  expect(sizes.map(({ tag }) => tag)).toEqual([50, 6, 13, 1]);
  expect(sizes[0]).toMatchObject({ sourceWord: 750, targetWord: 750 });
  expect(TAG_SEQUENCES).toBe(WINDOW);
});

it('takes nothing from masked sequences', async () => {
  const shape = fusedVariants[0];
  const examples = randomExamples(shape, [[3, 3]], new Random(1));
  const lossesWith = (code, tagEmbedding) => {
    const weights = initialWeights(shape, 1);
    valuesOf(weights, listParameters(shape).at(-1)).fill(tagEmbedding);
    return engine
      .createNetwork(shape, weights)
      .tokenLosses(makeBatch([{ ...examples[0], tags: [code, 0, 0, 0] }]));
  };
  expect(await lossesWith(0, 1)).toEqual(await lossesWith(0, -1));
  expect(await lossesWith(1, 1)).not.toEqual(await lossesWith(1, -1));
});

it('sends the second loss to the tags and their projection, and nothing to attention', async () => {
  const shape = fusedVariants[4];
  const batch = makeBatch(randomExamples(shape, [[4, 3], [2, 5]], new Random(1))); // prettier-ignore
  const parameters = listParameters(shape);
  const [before, after] = await Promise.all(
    [0, 0.5].map((projection) => {
      const weights = initialWeights(shape, 1);
      valuesOf(weights, parameters.at(-1)).fill(projection);
      const network = engine.createNetwork(shape, weights);
      void network.backpropagate(batch, UNREGULARISED);
      return network.readGradient();
    }),
  );
  const changed = parameters.filter((each) => `${valuesOf(before, each)}` !== `${valuesOf(after, each)}`);
  expect(changed.map(({ name }) => name)).toEqual(['source.tags', 'target.tags', 'tags.projection']);
});

it('refuses dual-side fusion with no attention, before it learns a grammar', async () => {
  const onProgress = vi.fn();
  const settings = settingsFor({ rules: 'dual', attention: 'none' });
  await expect(Trainer.start(engine, data, settings, { onProgress })).rejects.toThrow('needs attention');
  expect(onProgress).not.toHaveBeenCalled();
});

describe('with a learned grammar @full', () => {
  const stages = new Set();
  const settings = settingsFor({ rules: 'dual' }, { dropout: 0.1, wordDropout: 0.1 });
  let trainer, steps, model, translator, sentence;

  beforeAll(async () => {
    trainer = await Trainer.start(engine, data, settings, { onProgress: ({ stage }) => stages.add(stage) });
    steps = await trainer.run(toTheEnd);
    await trainer.validate(data.dev);
    model = readModelFile(writeModelFile(await trainer.model()), 'model');
    translator = await Translator.open(engine, model);
    sentence = corpus.test.find(({ source }) => tagSentence(translator, source).rows.length > 1).source;
  });

  it('reports its stages, both losses and the norms', () => {
    expect([...stages]).toEqual(['aligning', 'extracting', 'tuning', 'tagging']);
    expect(steps.at(-1).loss).toBeLessThan(steps[0].loss);
    expect(steps.at(-1).tags.loss).toBeLessThan(steps[0].tags.loss / 2);
    // Each target vector starts with a length near 1.
    expect(steps[0].tags.targetNorm).toBeCloseTo(1, 0);
    const [{ tags, trainingTags }] = model.record.validations;
    expect(tags.loss).toBeLessThan(trainingTags.loss);
    expect(tags.sourceNorm).toBeGreaterThan(0);
    expect(summarizeModel(model).fused).toBe(true);
  });

  it('translates from its file as the run does, one sentence at a time or many', async () => {
    const sources = corpus.test.slice(0, 6).map(({ source }) => source);
    const texts = await trainer.translator.translateAll(sources);
    for (const [index, source] of sources.entries())
      expect((await translator.translate(source)).text).toBe(texts[index]);
    expect((await translator.translate(sentence)).weights).toEqual(
      (await trainer.translator.translate(sentence)).weights,
    );
    expect(model.trainingTags).toBeUndefined();
    expect(await translator.translateAll(['', '?', 'zzz '.repeat(600)])).toHaveLength(3);
  });

  it('gives every piece its word’s tags, and END an O in each sequence', () => {
    const { words, rows } = tagSentence(translator, sentence);
    const window = tagWindow(rows, words.length);
    const tokens = translator.tokenize('source', sentence);
    expect(tokens.length).toBeGreaterThan(words.length + 1);
    const column = (word) =>
      range(5).map((slot) => (window.mask[slot] ? (window.rows[slot][word] ?? 'O') : '-'));
    expect(tokens.map(tagsOf)).toEqual(tokens.map(({ word }) => column(word).join('')));
  });

  it('spreads tags over characters too', async () => {
    const characters = { ...settings, sourceTokenizer: { kind: 'characters', vocabularySize: 100 } };
    const other = await Trainer.start(engine, data, characters, { rules: trainer.rules });
    const text = 'le chat dort.';
    const tokens = other.translator.tagger.tagTokens(text, other.translator.tokenize('source', text), [
      [...'TXTO'],
    ]);
    expect(tokens.map((token) => tagsOf(token)[0]).join('')).toBe('TTOXXXXOTTTTOO');
  });

  it('measures r_x at the position that it attends to most', async () => {
    const { source, target, weights } = await translator.attendTo(sentence, 'the');
    const ids = (tokens) => tokens.map(({ id }) => id);
    const batch = makeBatch([
      { source: ids(source), target: ids(target), tags: source.map(({ tags }) => tags) },
    ]);
    await translator.network.tokenLosses(batch);
    const table = valuesOf(model.weights, listParameters(translator.network.shape).at(-3));
    // A tag has size 1 here.
    const attended = tagDigits(source[argmax(weights[0])].tags).map((digit) => table[digit - 1] ?? 0);
    expect((await translator.network.readTagTerms(batch))[1]).toBeCloseTo(Math.hypot(...attended) ** 2, 6);
  });

  it('shares its rules, and resumes with no tagging, to the same bits', async () => {
    const onProgress = vi.fn();
    const broken = await Trainer.start(engine, data, settings, {
      rules: structuredClone(trainer.rules),
      onProgress,
    });
    await broken.run(() => broken.record.steps === 3);
    const checkpoint = readModelFile(writeModelFile(await broken.checkpoint()), 'checkpoint');
    const resumed = await Trainer.resume(engine, data, checkpoint);
    await resumed.run(toTheEnd);
    expect((await resumed.model()).weights).toEqual(model.weights);
    expect(onProgress).not.toHaveBeenCalled();
    await expect(Trainer.start(engine, colourData, settings, { rules: trainer.rules })).rejects.toThrow(
      'other training',
    );
    await expect(Trainer.resume(engine, data, { ...checkpoint, trainingTags: undefined })).rejects.toThrow(
      'no rule tags',
    );
  });

  it('learns from the tags of its training sentences', async () => {
    const rules = { ...trainer.rules, trainingTags: trainer.rules.trainingTags.map(() => 0) };
    const untagged = await Trainer.start(engine, data, settings, { rules });
    const [{ loss, tags }] = await untagged.run(() => true);
    expect(tags.sourceNorm).toBe(0);
    expect(loss).not.toBe(steps[0].loss);
  });

  it('keeps its grammar when trained further, and tags the new data with it', async () => {
    const more = { ...data, train: corpus.test.slice(0, 10) };
    const further = await Trainer.startFrom(engine, more, { name: 'fused', model });
    expect((await further.model()).grammar).toEqual(model.grammar);
    expect(further.rules).toEqual(await learnRules(more, undefined, model.grammar));
    expect((await further.run(toTheEnd))[0].tags.sourceNorm).toBeGreaterThan(0);
  });

  it('follows edited tags', async () => {
    const { words, rows } = tagSentence(translator, sentence);
    const own = await translator.translate(sentence);
    const under = async (edited) => (await translateWithTags(translator, sentence, edited)).weights;
    expect(await under(undefined)).toEqual(own.weights);
    expect(await under(rows.slice(tagWindow(rows, words.length).first).slice(0, 5))).toEqual(own.weights);
    expect(await under(rows.with(0, rows[0].with(0, rows[0][0] === 'X' ? 'T' : 'X')))).not.toEqual(
      own.weights,
    );
    for (const bad of [[['X']], [words.map(() => 'Y')], range(6).map(() => rows[0])])
      await expect(under(bad)).rejects.toThrow('at most 5 tag sequences');
    const plain = await Trainer.start(engine, colourData, tinySettings());
    expect(() => tagSentence(plain.translator, 'vert')).toThrow('reads no rule tags');
  });

  it('can be searched and inspected', async () => {
    const { text, source, weights } = await translator.translate(sentence);
    expect((await reportSearch(translator, sentence, { width: 2 })).greedyText).toBe(text);
    expect((await traceDecoder(translator, sentence, UNCHANGED)).weights).toEqual(weights);
    expect((await traceForcing(translator, sentence, 'The cat.')).forced.mean).toBeGreaterThan(0);
    const { norms } = await traceGradient(translator, sentence, 0);
    expect(norms.filter((norm) => norm > 0)).toHaveLength(source.length);
  });
});
