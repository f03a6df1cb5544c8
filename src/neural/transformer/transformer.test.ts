import { memory } from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import { START } from '../../text/special-tokens';
import { makeBatch, UNREGULARISED } from '../batch';
import { adamAt } from '../batching';
import { startEngine } from '../engine';
import { joinRows } from '../network';
import { initialWeights, listParameters, valuesOf } from '../parameters';
import { presets } from '../presets';
import { randomExamples } from '../random-examples';
import { checkArchitecture } from '../settings';
import { describeVariant, transformerVariants } from '../testing/variants';
import { examplesOf, standardStep } from '../timing';
import { relativeError } from '../trial';
import { attentionOf } from './attention-maps';
import { KEEPS_ALL_UP_TO } from './cache';

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));

const weightsFor = (shape, seed = 1) => {
  const random = new Random(seed);
  return initialWeights(shape, seed).map((weight) => weight + 0.2 * (random.next() - 0.5));
};

async function withNetwork(shape, work, weights = weightsFor(shape)) {
  const network = engine.createNetwork(shape, weights);
  return work(network).finally(() => network.dispose());
}

/** J_t of each example's tokens, one step at a time and all examples in one batch. */
async function stepwiseLosses(network, examples, probe) {
  const encoding = await network.encode(
    examples.map(({ source }) => source),
    undefined,
    probe,
  );
  const losses = examples.map(() => []);
  let live = examples.map((_, sentence) => ({ sentence, token: START, carry: encoding.starts[sentence] }));
  for (let time = 0; live.length > 0; time++) {
    const outputs = await encoding.step(live);
    live = live.flatMap(({ sentence }, row) => {
      const { target } = examples[sentence];
      losses[sentence].push(-outputs[row].logProbabilities[target[time]]);
      return time + 1 < target.length ? { sentence, token: target[time], carry: outputs[row].carry } : [];
    });
  }
  encoding.dispose();
  return losses.flat();
}

const length = fc.integer({ min: 1, max: 9 });
const sentences = fc.record({
  lengths: fc.array(fc.tuple(length, length), { minLength: 1, maxLength: 4 }),
  seed: fc.nat(),
});
const forRandomExamples = (shape, check) =>
  withNetwork(shape, (network) =>
    fc.assert(
      fc.asyncProperty(sentences, ({ lengths, seed }) =>
        check(network, randomExamples(shape, lengths, new Random(seed)), new Random(seed)),
      ),
      { seed: 1, numRuns: 6 },
    ),
  );

describe.each(transformerVariants.map((shape) => [describeVariant(shape), shape]))('%s', (_, shape) => {
  it('decodes from its cache what it computes whole', () =>
    forRandomExamples(shape, async (network, examples) => {
      expect(
        relativeError(
          await stepwiseLosses(network, examples),
          await network.tokenLosses(makeBatch(examples)),
        ),
      ).toBeLessThan(1e-5);
    }));

  it('never lets a later token change an earlier one’s output', () =>
    forRandomExamples(shape, async (network, [example], random) => {
      const at = random.integer(example.target.length - 1);
      const other = { ...example, target: example.target.with(at, example.target[at] === 4 ? 5 : 4) };
      const [before, after] = [
        await network.tokenLosses(makeBatch([example])),
        await network.tokenLosses(makeBatch([other])),
      ];
      expect(after.slice(0, at)).toEqual(before.slice(0, at));
      expect(after[at + 1]).not.toBe(before[at + 1]);
    }));

  it('gives a sentence the same losses whatever is padded beside it', () =>
    forRandomExamples(shape, async (network, examples) => {
      const alone = await network.tokenLosses(makeBatch(examples.slice(0, 1)));
      const together = await network.tokenLosses(makeBatch(examples));
      expect(relativeError(together.slice(0, alone.length), alone)).toBeLessThan(1e-5);
    }));

  it('without positions only permutes its encoder’s states when the source is shuffled, and with them does more', () =>
    withNetwork(shape, async (network) => {
      const example = { source: [4, 9, 7, 12, 5, 3], target: [6, 8, 5, 3] };
      const order = [3, 0, 5, 4, 1, 2];
      const shuffled = { ...example, source: order.map((at) => example.source[at]) };
      const change = async (probe) => {
        const encoding = await network.encode([example.source, shuffled.source], undefined, probe);
        const [own, moved] = [await encoding.states(0), await encoding.states(1)];
        encoding.dispose();
        const joined = (rows) => joinRows(rows, shape.embeddingSize);
        return [
          relativeError(joined(moved), joined(order.map((at) => own[at]))),
          relativeError(
            await stepwiseLosses(network, [shuffled], probe),
            await stepwiseLosses(network, [example], probe),
          ),
        ];
      };
      expect(Math.max(...(await change({ unordered: true })))).toBeLessThan(1e-5);
      expect((await change({})).map((error) => error < 1e-5)).toEqual([
        shape.positions === 'none',
        shape.positions === 'none',
      ]);
    }));
});

describe('the what-ifs equal a change of weights', () => {
  const shape = { ...transformerVariants[0], encoderLayers: 2, decoderLayers: 2 };
  const size = shape.embeddingSize;
  const examples = randomExamples(shape, [[5, 4], [2, 6]], new Random(3)); // prettier-ignore

  async function expectSame(probe, change) {
    const weights = weightsFor(shape);
    for (const parameter of listParameters(shape)) change(parameter, valuesOf(weights, parameter));
    const expected = await withNetwork(shape, (network) => network.tokenLosses(makeBatch(examples)), weights);
    const [probed, plain] = await withNetwork(shape, async (network) => [
      await stepwiseLosses(network, examples, probe),
      await stepwiseLosses(network, examples),
    ]);
    expect(relativeError(probed, expected)).toBeLessThan(1e-5);
    expect(relativeError(plain, expected)).toBeGreaterThan(1e-3);
  }

  it.each([
    ['cross', 'decoder.1.cross'],
    ['encoder', 'encoder.1.self'],
    ['decoder', 'decoder.1.self'],
  ])('a %s head that is off has no rows in the output matrix', (kind, path) => {
    const share = (size * size) / shape.heads;
    return expectSame(
      { off: [{ kind, layer: 1, head: 1 }] },
      ({ name }, values) => name === `${path}.out.weight` && values.fill(0, share, 2 * share),
    );
  });

  it('leaving out √d multiplies every query by it', () =>
    expectSame({ unscaled: true }, ({ name, columns }, values) => {
      if (/\.query/.test(name))
        values.forEach(
          (value, at) => at % columns < size && (values[at] = value * Math.sqrt(size / shape.heads)),
        );
    }));

  it('and each head’s rows are the same in a batch as alone, sum to 1, and look at no later token', () =>
    withNetwork(shape, async (network) => {
      const [, second] = await attentionOf(network, shape, examples);
      const [alone] = await attentionOf(network, shape, examples.slice(1));
      for (const kind of ['cross', 'encoder', 'decoder']) {
        const [rows, own] = [second[kind].flat(2), alone[kind].flat(2)];
        expect(rows).toHaveLength(2 * shape.heads * (kind === 'encoder' ? 3 : 7));
        rows.forEach((row, at) => expect(relativeError(row, own[at])).toBeLessThan(1e-5));
        for (const row of rows) expect(row.reduce((a, b) => a + b)).toBeCloseTo(1, 5);
      }
      for (const matrix of second.decoder.flat())
        matrix.forEach((row, at) => expect(row.slice(at + 1).some(Boolean)).toBe(false));
    }));
});

it('keeps its cache small through a long depth-first search, and still gives the same numbers', () =>
  withNetwork(transformerVariants[0], async (network) => {
    const tensors = memory().numTensors;
    const encoding = await network.encode([[4, 5, 3]]);
    const step = async (carry, token, rows = 1) =>
      (await encoding.step(range(rows).map(() => ({ sentence: 0, token, carry }))))[0];
    const root = await step(encoding.starts[0], START);
    const branch = await step(root.carry, 6);
    const expected = (await step(branch.carry, 7)).logProbabilities;
    const abandoned = await step(root.carry, 8);
    for (let taken = 0; taken < 3 * KEEPS_ALL_UP_TO; taken += 256) await step(branch.carry, 9, 256);
    expect((await step(branch.carry, 7)).logProbabilities).toEqual(expected);
    await expect(step(abandoned.carry, 7)).rejects.toThrow('let go');
    encoding.dispose();
    // Its buffers are gone, and only the network's own have been added.
    const after = memory().numTensors;
    (await network.encode([[4, 5, 3]])).dispose();
    expect([after > tensors, memory().numTensors]).toEqual([true, after]);
  }));

it('takes the standard step in at most 200 kernel calls', () => {
  const { shape } = standardStep(128, 'transformer');
  return withNetwork(shape, async (network) => {
    const step = () =>
      Promise.all([
        network.backpropagate(makeBatch(examplesOf({ shape, batchTokens: 20 })), UNREGULARISED),
        network.update(adamAt(0, 0.001, 1)),
      ]);
    await step();
    const { calls } = engine.kernels;
    await step();
    expect(engine.kernels.calls - calls).toBeGreaterThan(100);
    expect(engine.kernels.calls - calls).toBeLessThanOrEqual(200);
  });
});

it.each([
  [{ rules: 'single' }, 'Only an RNN can read rule tags'],
  [{ heads: 3 }, '3 does not divide the size 128'],
  [{ positions: 'rotary', embeddingSize: 12 }, 'each head has 3'],
])('refuses %o, and says why', (settings, reason) => {
  expect(() => checkArchitecture({ ...presets.transformer.architecture, ...settings })).toThrow(reason);
});
