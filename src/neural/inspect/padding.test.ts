import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderAt } from '../../../scripts/published-folder';
import { sum } from '../../base/arrays';
import { END, PAD, START } from '../../text/special-tokens';
import { learnTokenizer } from '../../text/tokenizer';
import { wordsOf } from '../../text/word-spans';
import { makeBatch, pad } from '../batch';
import { startEngine } from '../engine';
import cases from '../fixtures/padding.json';
import { initialWeights } from '../parameters';
import { readCheckpoint } from '../published/checkpoint';
import { convertWeights } from '../published/convert';
import { hasAttention } from '../settings';
import { colourPairs } from '../testing/tiny-task';
import {
  describeVariant,
  fusedVariants,
  stackedVariants,
  transformerVariants,
  variants,
} from '../testing/variants';
import { idsOf, tagsOf, Translator } from '../translator';
import { tracePadding } from './padding';

const SENTENCE = 'rouge vert';
const mates = ['noir', 'bleu blanc noir vert rouge bleu bleu'];
const flat = (rows) => rows.flatMap((row) => [...row]);
const near = (values) => values.map((value) => expect.closeTo(value, 4));
const tagger = { tagTokens: (_, tokens) => tokens.map((token, at) => ({ ...token, tags: 1 + (at % 3) })) };

let tokenizers;
beforeAll(async () => {
  const learn = (side) =>
    learnTokenizer(
      colourPairs(50).map((pair) => pair[side]),
      { kind: 'words', vocabularySize: 20 },
      side,
    );
  tokenizers = await Promise.all(['source', 'target'].map(learn));
});

async function translatorOf(variant, backend = 'simd') {
  const shape = { ...variant, sourceVocabulary: tokenizers[0].size, targetVocabulary: tokenizers[1].size };
  const network = (await startEngine(backend)).createNetwork(shape, initialWeights(shape, 3));
  return new Translator(network, ...tokenizers, shape.rules === 'none' ? undefined : tagger);
}

const shapes = [
  ...variants.filter((_, index) => index % 11 === 1),
  ...[fusedVariants[0], stackedVariants[1]],
  ...transformerVariants.filter((_, index) => index % 3 !== 1),
];

describe.each(shapes.map((shape) => [describeVariant(shape), shape]))('%s', (_, shape) => {
  it('gives a masked batch the numbers of the sentence alone', async () => {
    const { alone, masked, batch } = await tracePadding(await translatorOf(shape), SENTENCE, { mates });
    expect(batch.map((row) => row.filter(({ id }) => id === PAD).length)).toEqual([5, 6, 0]);
    expect(masked.target).toEqual(alone.target);
    expect(masked.logProbability).toBeCloseTo(alone.logProbability, 4);
    const zeros = hasAttention(shape) ? [0, 0, 0, 0, 0] : [];
    expect(flat(masked.weights)).toEqual(near(alone.weights.flatMap((row) => [...row, ...zeros])));
    expect(masked.onPadding).toBe(hasAttention(shape) ? 0 : undefined);
  });

  it('equals the reference equations under a mask of all ones @full', async () => {
    const translator = await translatorOf(shape);
    const { alone, unmasked } = await tracePadding(translator, SENTENCE, { mates });
    expect(unmasked.logProbability).not.toBeCloseTo(alone.logProbability, 4);
    const sources = [SENTENCE, ...mates].map((text) => translator.tokenize('source', text));
    const target = idsOf(unmasked.target);
    const { network } = await translatorOf(shape, 'reference');

    const batch = makeBatch(
      sources.map((source) => ({ source: idsOf(source), tags: tagsOf(source), target })),
    );
    batch.source.mask.fill(1);
    batch.source.lengths.fill(batch.source.steps);
    const losses = [...(await network.tokenLosses(batch))].slice(0, target.length);
    expect(unmasked.logProbability).toBeCloseTo(-sum(losses), 3);

    const firstRow = (rows) => [...pad(rows).ids].filter((_, at) => at % rows.length === 0);
    const tags = translator.tagger && [firstRow(sources.map(tagsOf))];
    const encoding = await network.encode([firstRow(sources.map(idsOf))], tags);
    const rows = [];
    let [carry] = encoding.starts;
    for (const token of [START, ...target.slice(0, -1)]) {
      const [step] = await encoding.step([{ sentence: 0, token, carry }]);
      rows.push([...step.weights]);
      carry = step.carry;
    }
    expect(flat(unmasked.weights)).toEqual(near(rows.flat()));
    if (hasAttention(shape))
      expect(unmasked.onPadding).toBeCloseTo(sum(rows.flatMap((row) => row.slice(3))) / rows.length, 4);
  });
});

it.each(Object.keys(cases))('%s equals transformers, with the mask and with all ones', async (name) => {
  const { sentences, ids } = cases[name];
  const checkpoint = await readCheckpoint(folderAt(`src/neural/published/fixtures/${name}`));
  const opened = await Translator.open(await startEngine('simd'), await convertWeights(checkpoint, 'F32'));
  const trace = await tracePadding(opened.showing({ layer: 1 }), sentences[0], { mates: sentences.slice(1) });
  expect(trace.batch.map((row) => row.map(({ id }) => checkpoint.ids.source[id]))).toEqual(ids);
  for (const run of ['masked', 'unmasked']) {
    const { target, weights, logProbability } = cases[name][run];
    expect(trace[run].target.map(({ id }) => checkpoint.ids.target[id])).toEqual(target);
    expect(flat(trace[run].weights)).toEqual(near(weights));
    expect(trace[run].logProbability).toBeCloseTo(logProbability, 3);
  }
  expect(trace.unmasked.onPadding).toBeGreaterThan(0);
});

it('makes a batch of any width, whose rows end in END and then only PAD', async () => {
  const translator = await translatorOf(variants[7]);
  const sentence = fc.array(fc.constantFrom('rouge', 'bleu', 'noir'), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      sentence,
      fc.array(sentence, { maxLength: 3 }),
      fc.integer({ min: 2, max: 15 }),
      async (own, others, width) => {
        const batching = { mates: others.map((words) => words.join(' ')), width };
        const { batch, alone, unmasked } = await tracePadding(translator, own.join(' '), batching);
        expect(batch[0].slice(0, own.length + 1)).toEqual(alone.source);
        expect(batch.some((row) => row.at(-1).id === END)).toBe(true);
        for (const row of batch) {
          const end = row.findIndex(({ id }) => id === END);
          expect(row).toHaveLength(Math.max(width, own.length + 1));
          expect(row.map(({ id }) => id === PAD)).toEqual(row.map((_, at) => at > end));
          expect(wordsOf(row)).toHaveLength(end);
        }
        if (width <= own.length + 1) expect(unmasked.logProbability).toBeCloseTo(alone.logProbability, 4);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

it('refuses a batch of too many sentences', async () => {
  const tracing = tracePadding(await translatorOf(variants[0]), SENTENCE, { mates: Array(8).fill('noir') });
  await expect(tracing).rejects.toThrow('8 other sentences, and this view takes at most 7');
});
