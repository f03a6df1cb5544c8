/** A Transformer as a model: trained, stored, measured and traced. */
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { argmax, range, sum } from '../../base/arrays';
import { generateCorpus } from '../../corpus/generated/generate';
import { startEngine } from '../engine';
import { evaluate } from '../evaluation';
import { traceDecoder } from '../inspect/trace-decoder';
import { UNCHANGED, withDragged } from '../inspect/what-if';
import { readModelFile, writeModelFile } from '../model-file';
import { listParameters, valuesOf } from '../parameters';
import { presets } from '../presets';
import { colourData, colourPairs, tinySettings, tinyTransformer } from '../testing/tiny-task';
import { Trainer } from '../trainer';
import { Translator } from '../translator';
import { relativeError } from '../trial';
import { attentionOf, joinAttention, meanOfHeads, splitAttention } from './attention-maps';
import { choiceWithin, headWithin, labelOf } from './heads';
import { linkExamples, surveyHeads } from './survey';
import { attentionIn, traceHeads, traceOrder } from './trace';

const SENTENCE = 'rouge bleu blanc';
const stored = (model) => readModelFile(writeModelFile(model), 'stored');
const close = (actual, expected) => expect(relativeError(actual, expected)).toBeLessThan(1e-4);

let engine, model, translator, shape;
beforeAll(async () => {
  engine = await startEngine('simd');
  model = readModelFile(readFileSync('src/neural/fixtures/transformer-v3.safetensors'), 'v3');
  translator = await Translator.open(engine, model);
  ({ shape } = translator.network);
});

async function train(settings, data = colourData) {
  const trainer = await Trainer.start(engine, data, settings);
  await trainer.run(() => false);
  return trainer;
}

it('opens from its file of version 3, and translates', async () => {
  expect((await translator.translate(SENTENCE, { width: 3 })).text).toBe('red blue white');
  expect(stored(model)).toEqual(model);
});

it.each([
  ['a pre-norm Transformer with sinusoids', tinyTransformer()],
  ['a post-norm one with learned positions', tinyTransformer({ norm: 'post', positions: 'learned' })],
  ['one with rotary positions', tinyTransformer({ positions: 'rotary' })],
  ['a stacked LSTM', tinySettings({ cell: 'lstm', encoderLayers: 2, decoderLayers: 3 }, { epochs: 30 })],
])('%s learns to translate @full', async (_, settings) => {
  const { correct } = await evaluate((await train(settings)).translator, colourPairs(40, 2));
  expect(correct).toBeGreaterThan(24);
});

it('learns the generated Chinese corpus to 95% exact match @full', async () => {
  const corpus = generateCorpus('zh-en');
  const { correct } = await evaluate(
    (await train(presets['quick-transformer'], corpus)).translator,
    corpus.test,
  );
  expect(correct / corpus.test.length).toBeGreaterThan(0.95);
});

it('resumes from a checkpoint file bit for bit, and can be trained further', async () => {
  const settings = tinyTransformer({}, { epochs: 2, dropout: 0.2 });
  const broken = await Trainer.start(engine, colourData, settings);
  await broken.run(() => broken.record.steps === 5);
  const resumed = await Trainer.resume(engine, colourData, stored(await broken.checkpoint()));
  await resumed.run(() => false);
  const [whole, mended] = [await (await train(settings)).model(), await resumed.model()];
  expect([mended.weights, mended.record.heads]).toEqual([whole.weights, whole.record.heads]);

  const further = await Trainer.startFrom(engine, colourData, { name: 'origin', model });
  expect((await further.model()).weights).toEqual(model.weights);
});

describe('the survey', () => {
  const examples = [
    { source: [4, 5, 6, 3], target: [4, 5, 6, 3], links: [[0, 0], [2, 1]] }, // prettier-ignore
    { source: [7, 3], target: [8, 7, 3], links: [[0, 1]] }, // prettier-ignore
  ];

  it('equals a count over each sentence alone', async () => {
    const survey = await surveyHeads(translator.network, shape, examples);
    const [first, second] = await Promise.all(
      examples.map(async (example) => (await attentionOf(translator.network, shape, [example]))[0]),
    );
    const share = (hits) => Math.round((1000 * sum(hits.map(Number))) / hits.length) / 1000;
    for (const { kind, layer, head, shares } of survey.heads) {
      const [a, b] = [first, second].map((attention) => attention[kind][layer][head].map(argmax));
      if (kind === 'cross')
        expect([shares.link, shares.readLink]).toEqual([
          share([a[0] === 0, a[1] === 2, b[1] === 0]),
          share([a[1] === 0, a[2] === 2, b[2] === 0]),
        ]);
      if (kind === 'encoder')
        expect([shares.next, shares.end]).toEqual([
          share([a[0] === 1, a[1] === 2, a[2] === 3, b[0] === 1]),
          share([...a.map((at) => at === 3), ...b.map((at) => at === 1)]),
        ]);
      if (kind === 'decoder')
        expect(shares.previous).toBe(share([a[1] === 0, a[2] === 1, a[3] === 2, b[1] === 0, b[2] === 1]));
    }
    expect(survey.heads).toHaveLength(3 * 2 * shape.heads);
  });

  it('links each colour to its translation', () => {
    const ids = (side, text) => translator.tokenize(side, text).map(({ id }) => id);
    const linked = linkExamples(
      colourData.train.map(({ source, target }) => ({
        source: ids('source', source),
        target: ids('target', target),
      })),
    );
    const links = linked.flatMap((example) => example.links);
    expect(links.length).toBeGreaterThan(150);
    expect(links.filter(([from, to]) => from === to).length / links.length).toBeGreaterThan(0.98);
  });

  it('decides the layer and the head to open on, and gives way to a choice that the model has', () => {
    const heads = [0.2, 0.9, 0.6, 0.1].map((link, at) => ({
      kind: 'cross',
      layer: at >> 1,
      head: at & 1,
      shares: { link },
    }));
    const survey = { sentences: 1, heads, layers: [0.3, 0.5] };
    expect(
      [{}, { layer: 0, head: 1 }, { layer: 7, head: 7 }].map((choice) => choiceWithin(shape, choice, survey)),
    ).toEqual([{ layer: 1 }, { layer: 0, head: 1 }, { layer: 1 }]);
    expect([{}, { layer: 1 }].map((choice) => headWithin(shape, 'cross', choice, survey))).toMatchObject([
      { layer: 0, head: 1 },
      { layer: 1, head: 0 },
    ]);
    expect([labelOf({ next: 0.34, end: 0.2 }), labelOf({ next: 0.1, end: 0.33 })]).toMatchObject([
      { place: 'next', isHabit: true },
      { place: 'end', isHabit: false },
    ]);
  });
});

it('shows in its maps the head that is chosen, or the mean of a layer', async () => {
  const map = await translator.showing({ layer: 1 }).translate(SENTENCE);
  const attention = await attentionIn(translator, map);
  const flat = (rows) => rows.flatMap((row) => [...row]);
  close(flat(map.weights), flat(meanOfHeads(attention.cross[1])));
  close(
    flat((await translator.showing({ layer: 0, head: 1 }).translate(SENTENCE)).weights),
    flat(attention.cross[0][1]),
  );
  expect(splitAttention(joinAttention(attention), shape, map)).toEqual(attention);
});

it('ends its lens in what it writes, and cannot translate with no head across', async () => {
  const { lens, target, text } = await traceHeads(translator, SENTENCE, []);
  expect(lens.at(-1).map(({ token }) => token)).toEqual(target.map(({ id }) => id));
  expect(lens[0].map(({ probability }) => probability)).not.toEqual(
    lens[1].map(({ probability }) => probability),
  );
  const off = range(4).map((at) => ({ kind: 'cross', layer: at >> 1, head: at & 1 }));
  const [blind, other] = [
    await traceHeads(translator, SENTENCE, off),
    await traceHeads(translator, 'noir vert vert', off),
  ];
  expect([blind.ownText, blind.text]).toEqual([text, other.text]);
});

it('translates a shuffled source in its new order, and both orders alike without positions', async () => {
  const { on, off } = await traceOrder(translator, SENTENCE, 1);
  const english = { rouge: 'red', bleu: 'blue', blanc: 'white' };
  const words = on.shuffled.source.slice(0, -1).map(({ text }) => text);
  expect(words.join(' ')).not.toBe(SENTENCE);
  expect(on.shuffled.text).toBe(words.map((word) => english[word]).join(' '));
  expect(off.shuffled.text).toBe(off.typed.text);
});

describe.each(['cross', 'decoder'])('the step of a %s head', (kind) => {
  const head = { kind, layer: 1, head: 1 };
  const parameter = (name) =>
    valuesOf(
      model.weights,
      listParameters(shape).find((each) => each.name === name),
    );
  const affine = (x, name) =>
    parameter(`${name}.bias`).map(
      (bias, column, { length }) =>
        bias + sum(x.map((value, row) => value * parameter(`${name}.weight`)[row * length + column])),
    );

  it('holds numbers that follow from each other and from the weights', async () => {
    const { steps, looked } = await traceDecoder(translator, SENTENCE, UNCHANGED, head);
    const { input, query, scores, weights, context, attention, feedForward } = steps[2];
    const seen = looked.slice(0, scores.length);
    expect(seen).toHaveLength(kind === 'cross' ? 4 : 3);
    close(
      query,
      affine(input, kind === 'cross' ? 'decoder.1.cross.query' : 'decoder.1.self.queryKeyValue').slice(8, 16),
    );
    close(
      scores,
      seen.map(({ key }) => sum(key.map((value, at) => value * query[at])) / Math.sqrt(8)),
    );
    close(
      weights,
      scores.map((score) => Math.exp(score) / sum(scores.map(Math.exp))),
    );
    close(
      context,
      context.map((_, at) => sum(seen.map(({ value }, j) => weights[j] * value[at]))),
    );
    for (const { before, branch, after } of [attention, feedForward])
      close(
        after,
        before.map((value, at) => value + branch[at]),
      );
    close(feedForward.branch, affine(feedForward.hidden, 'decoder.1.feedForward.out'));
    close(steps[2].position.slice(0, 1), [Math.sin(2)]);
  });
});

describe('what if', () => {
  const head = { kind: 'cross', layer: 1, head: 0 };
  const trace = (whatIf, through = head) =>
    traceDecoder(translator, SENTENCE, { ...UNCHANGED, ...whatIf }, through);

  it('a weight is dragged in one head, and in no other', async () => {
    const whatIf = withDragged(UNCHANGED, 1, 3, 0.9, { layer: 1, head: 0 });
    const other = { ...head, head: 1 };
    const [dragged, own] = [await trace(whatIf), await trace({})];
    expect(dragged.weights[1][3]).toBeCloseTo(0.9, 5);
    expect(dragged.steps[1].ownWeights).toEqual(own.weights[1]);
    expect(dragged.steps[1].last).not.toEqual(own.steps[1].last);
    expect((await trace(whatIf, other)).weights[1]).toEqual((await trace({}, other)).weights[1]);
  });

  it('a word is masked in every head', async () => {
    for (const at of range(4)) {
      const { weights } = await trace({ masked: [1] }, { kind: 'cross', layer: at >> 1, head: at & 1 });
      for (const row of weights) expect([row[1], sum(row)]).toEqual([0, expect.closeTo(1, 5)]);
    }
  });

  it('√d is left out', async () => {
    const [{ query, scores }] = (await trace({ unscaled: true })).steps;
    const { looked } = await trace({ unscaled: true });
    close(
      scores,
      looked.map(({ key }) => sum(key.map((value, at) => value * query[at]))),
    );
  });
});
