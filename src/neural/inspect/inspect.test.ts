import { beforeAll, describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { END, START } from '../../text/special-tokens';
import { learnTokenizer } from '../../text/tokenizer';
import { makeBatch } from '../batch';
import { startEngine } from '../engine';
import { initialWeights, listParameters } from '../parameters';
import { describeVariant, variants } from '../testing/variants';
import { idsOf, Translator } from '../translator';
import { queryIndex, writtenAt } from './decoder-trace';
import { traceForcing } from './forcing';
import { traceGradient } from './gradient';
import { innerValuesOf } from '../recurrent/inner-values';
import { traceDecoder } from './trace-decoder';
import { UNCHANGED } from './what-if';

const SENTENCE = 'c a d b';
const close = (values, digits = 4) => [...values].map((value) => expect.closeTo(value, digits));
let engine, tokenizer;

beforeAll(async () => {
  engine = await startEngine('simd');
  tokenizer = await learnTokenizer(['a b c d e f g h'], { kind: 'words', vocabularySize: 50 });
});

/** Random weights, with END made unlikely so that there are steps to look at. */
function translatorFor(variant, adjust = () => {}) {
  const shape = { ...variant, sourceVocabulary: tokenizer.size, targetVocabulary: tokenizer.size };
  const weights = initialWeights(shape, 5);
  const offsetOf = (name) => listParameters(shape).find((parameter) => parameter.name === name).offset;
  weights[offsetOf('output.bias') + END] = -3;
  adjust(weights, offsetOf);
  return new Translator(engine.createNetwork(shape, weights), tokenizer, tokenizer);
}

const lossesOf = ({ network }, source, target) =>
  network.tokenLosses(makeBatch([{ source: idsOf(source), target: idsOf(target) }]));
const mixed = (weights, states) =>
  range(states[0].length).map((at) => sum(states.map((h, j) => weights[j] * h[at])));

describe.each(variants.map((variant) => [describeVariant(variant), variant]))('%s @full', (_, variant) => {
  it('traces the greedy translation when nothing is changed', async () => {
    const translator = translatorFor(variant);
    const trace = await traceDecoder(translator, SENTENCE, UNCHANGED);
    const { source, target, weights, text } = await translator.translate(SENTENCE);
    expect(trace).toMatchObject({ source, target, weights, text });
    expect(target.map((_, step) => -Math.log(writtenAt(trace, step).probability))).toEqual(
      close(await lossesOf(translator, source, target)),
    );
  });

  if (variant.attention === 'none') return;
  it('has scores that are sums of their products, and contexts that are Σ α h, under a what-if', async () => {
    const translator = translatorFor(variant);
    const whatIf = {
      ...UNCHANGED,
      masked: [1],
      temperature: 0.5,
      dragged: [{ step: 1, position: 3, weight: 0.9 }],
    };
    const { steps, weights, encoderStates, decoderStates } = await traceDecoder(translator, SENTENCE, whatIf);
    const { factorScore } = await innerValuesOf(translator.network, translator.network.shape);
    expect(weights[1][3]).toBeCloseTo(0.9);
    steps.slice(0, 3).forEach(({ scores, scoreFactors, context }, step) => {
      const query = decoderStates[queryIndex(variant, step)];
      const factors = encoderStates.map((h) => factorScore(query, h, variant.hiddenSize));
      expect(factors.map((pairs) => sum(pairs.map(([left, right]) => left * right)))).toEqual(close(scores));
      expect(scoreFactors).toEqual(factors.map((pairs) => pairs.slice(0, 2)));
      expect(weights[step][1]).toBe(0);
      expect(mixed(weights[step], encoderStates)).toEqual(close(context));
    });
  });
});

it('traces the embeddings of the source, and of the token fed at each step', async () => {
  const [variant] = variants;
  // Each row of a table holds its token's id, the target's with a minus.
  const translator = translatorFor(variant, (weights, offsetOf) => {
    for (const at of range(tokenizer.size * variant.embeddingSize)) {
      const id = Math.floor(at / variant.embeddingSize);
      weights[offsetOf('source.embedding') + at] = id;
      weights[offsetOf('target.embedding') + at] = -id;
    }
  });
  const trace = await traceDecoder(translator, SENTENCE, { ...UNCHANGED, prefix: 'h g' });
  const row = (value) => new Float32Array(variant.embeddingSize).fill(value);
  expect(trace.embeddings).toEqual(idsOf(trace.source).map(row));
  expect(trace.steps.map(({ embedding }) => embedding)).toEqual(
    [START, ...idsOf(trace.target).slice(0, -1)].map((id) => row(-id)),
  );
});

const some = variants
  .filter((_, index) => index % 7 === 0)
  .map((variant) => [describeVariant(variant), variant]);

it.each(some)('has the gradient that finite differences give: %s @full', async (_, variant) => {
  const { source, target, norms, loss } = await traceGradient(translatorFor(variant), SENTENCE, 2);
  const lossWith = async (index, nudge) => {
    const nudged = translatorFor(
      variant,
      (weights, offsetOf) => (weights[offsetOf('source.embedding') + index] += nudge),
    );
    const losses = await lossesOf(nudged, source, target);
    nudged.network.dispose();
    return losses[2];
  };
  expect(loss).toBeCloseTo(await lossWith(0, 0), 5);
  // No token occurs twice, so a row of the embedding table is one position.
  for (const [position, { id }] of source.entries()) {
    const slopes = [];
    for (const index of range(variant.embeddingSize).map((at) => id * variant.embeddingSize + at))
      slopes.push(((await lossWith(index, 0.01)) - (await lossWith(index, -0.01))) / 0.02);
    expect(norms[position]).toBeCloseTo(Math.hypot(...slopes), 3);
  }
});

it.each(some)('scores a reference as training does, and as running free does: %s', async (_, variant) => {
  const translator = translatorFor(variant);
  const { reference, forced, free } = await traceForcing(translator, SENTENCE, 'h zzz g');
  const { source, target } = await translator.translate(SENTENCE);
  const trained = await lossesOf(translator, source, reference);
  expect(forced.losses).toEqual(close(trained));
  expect(forced.mean).toBeCloseTo(sum(trained) / 4, 4);
  expect(free.guesses).toEqual(target);
  for (const [step, wanted] of reference.entries())
    expect(free.losses[step]).toBeCloseTo(
      (await lossesOf(translator, source, [...target.slice(0, step), wanted]))[step],
      4,
    );
});

describe('given words', () => {
  const run = (changes) =>
    traceDecoder(translatorFor(variants.at(-1)), SENTENCE, { ...UNCHANGED, ...changes });
  const given = ({ target, steps }) => target.filter((_, step) => steps[step].forced).map(({ text }) => text);

  it('start the translation, with an unknown word spelled as typed', async () => {
    expect(given(await run({ prefix: 'H zebra g' }))).toEqual(['h', 'zebra', 'g']);
  });

  it('cut the prefix at a chosen word, and END ends the run', async () => {
    const [{ id }] = tokenizer.encode('a');
    expect(given(await run({ prefix: 'h g f', chosen: [{ step: 1, token: id }] }))).toEqual(['h', 'a']);
    expect((await run({ chosen: [{ step: 0, token: END }] })).steps).toHaveLength(1);
  });

  it('are ignored when the model has no such token, and refused past the limit', async () => {
    expect(
      given(
        await run({
          chosen: [
            { step: 0, token: 999 },
            { step: 1, token: 0 },
          ],
        }),
      ),
    ).toEqual([]);
    await expect(run({ prefix: 'a '.repeat(201) })).rejects.toThrow('the limit is 200');
  });
});
