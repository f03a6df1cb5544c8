import { memory } from '@tensorflow/tfjs-core';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { range, sum } from '../base/arrays';
import { bucketByLength, epochBatches, learningRateAt } from './batching';
import { startEngine } from './engine';
import { evaluate } from './evaluation';
import { readModelFile, writeModelFile } from './model-file';
import { colourData, colourPairs, tinySettings } from './testing/tiny-task';
import { describeVariant, variants } from './testing/variants';
import { Trainer } from './trainer';

const toTheEnd = () => false;
const heldOut = colourPairs(40, 2);

async function train(engine, settings, data = colourData) {
  const trainer = await Trainer.start(engine, data, settings);
  await trainer.run(toTheEnd);
  return trainer;
}

describe('on SIMD', () => {
  let engine;
  beforeAll(async () => void (engine = await startEngine('simd')));

  it.each(variants.map((shape) => [describeVariant(shape), shape]))(
    'learns to translate: %s @full',
    async (_, shape) => {
      const short = (pairs) => pairs.filter(({ source }) => source.split(' ').length < 3);
      const settings = tinySettings(shape, { epochs: 25, learningRate: 0.015 });
      const { translator } = await train(engine, settings, { ...colourData, train: short(colourData.train) });
      // Without reading the source, the loss is over 1.1 and few outputs are right.
      const { loss, correct } = await evaluate(translator, short(heldOut));
      expect(loss).toBeLessThan(0.45);
      expect(correct).toBeGreaterThan(short(heldOut).length / 2);
      translator.network.dispose();
    },
  );

  it('gives the same run for the same seed, and another for another', async () => {
    const weights = async (seed) =>
      (await (await train(engine, tinySettings({}, { epochs: 2, dropout: 0.2, seed }))).model()).weights;
    expect(await weights(5)).toEqual(await weights(5));
    expect(await weights(5)).not.toEqual(await weights(6));
  });

  it('resumes from a checkpoint file bit for bit, whatever was validated on the way', async () => {
    const settings = tinySettings({ cell: 'lstm' }, { epochs: 3, dropout: 0.2, labelSmoothing: 0.1 });
    const broken = await Trainer.start(engine, colourData, settings);
    await broken.run(() => broken.record.steps === 15);
    await broken.validate(heldOut);
    const checkpoint = readModelFile(writeModelFile(await broken.checkpoint()), 'checkpoint');
    const resumed = await Trainer.resume(engine, colourData, checkpoint);
    await resumed.run(toTheEnd);
    expect((await resumed.model()).weights).toEqual((await (await train(engine, settings)).model()).weights);
    await expect(Trainer.resume(engine, { ...colourData, train: heldOut }, checkpoint)).rejects.toThrow(
      'other training sentences',
    );
  });

  it('stops allocating once it has met every shape', async () => {
    const trainer = await Trainer.start(engine, colourData, tinySettings());
    const round = async () => {
      await trainer.run(() => trainer.record.steps % (2 * trainer.record.stepsPerEpoch) === 0);
      await trainer.validate(heldOut);
      return memory().numTensors;
    };
    expect(await round()).toBe(await round());
  });

  it('skips and counts pairs of over 100 tokens', async () => {
    const pair = (words) => ({ source: 'rouge '.repeat(words), target: 'red' });
    const start = (train) => Trainer.start(engine, { ...colourData, train }, tinySettings());
    expect((await start([pair(100), pair(101), pair(2)])).record.corpus).toMatchObject({
      pairs: 2,
      skipped: 1,
    });
    await expect(start([pair(101)])).rejects.toThrow('nothing to train on');
  });

  it('keeps the weights and says so when the gradient is not finite', async () => {
    const checkpoint = await (await Trainer.start(engine, colourData, tinySettings())).checkpoint();
    checkpoint.weights.fill(NaN, -20);
    const trainer = await Trainer.resume(engine, colourData, checkpoint);
    await expect(trainer.validate(heldOut)).rejects.toThrow('learning rate below 0.02');
    await expect(trainer.checkpoint()).rejects.toThrow('learning rate below 0.02');
    await expect(trainer.run(toTheEnd)).rejects.toThrow('learning rate below 0.02');
    expect((await trainer.model()).weights).toEqual(checkpoint.weights);
  });
});

it('follows the same path on the reference as on SIMD @full', async () => {
  const losses = async (backend) => {
    const trainer = await Trainer.start(
      await startEngine(backend),
      colourData,
      tinySettings({}, { epochs: 1, dropout: 0.1 }),
    );
    return (await trainer.run(toTheEnd)).map(({ loss }) => loss);
  };
  const expected = await losses('reference');
  expect(await losses('simd')).toEqual(expected.map((loss) => expect.closeTo(loss, 3)));
  expect(expected.at(-1)).toBeLessThan(expected[0]);
});

describe('batches', () => {
  const lengths = fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40 })), {
    minLength: 1,
  });
  const toExamples = (pairs) =>
    pairs.map(([source, target]) => ({ source: range(source), target: range(target) }));

  it('hold every example once, within the token budget, and are as many in every epoch', () => {
    const property = fc.property(lengths, fc.integer({ min: 16, max: 200 }), (pairs, batchTokens) => {
      const examples = toExamples(pairs);
      const batches = epochBatches(examples, { seed: 1, batchTokens }, 3);
      expect(new Set(batches.flat()).size).toBe(examples.length);
      expect(sum(batches.map(({ length }) => length))).toBe(examples.length);
      expect(batches).toHaveLength(bucketByLength(examples, batchTokens).length);
      for (const batch of batches.filter(({ length }) => length > 1)) {
        expect(
          batch.length * Math.max(...batch.flatMap(({ source, target }) => [source.length, target.length])),
        ).toBeLessThanOrEqual(batchTokens);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('warm the rate up, hold it, and decay it', () => {
    const rates = (schedule) =>
      [0, 19, 499, 750, 999].map((step) => learningRateAt({ learningRate: 1, schedule }, step, 1000));
    expect(rates('decay')).toEqual([0.05, 1, 1, 0.5, expect.closeTo(0.002, 6)]);
    expect(rates('constant')).toEqual([1, 1, 1, 1, 1]);
  });
});
