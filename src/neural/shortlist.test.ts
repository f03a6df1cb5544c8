import { expect, it } from 'vitest';
import { range, sum } from '../base/arrays';
import { makeBatch } from './batch';
import { startEngine } from './engine';
import { readModelFile, writeModelFile } from './model-file';
import { drawShares, withShortlist } from './shortlist';
import { colourData, tinySettings } from './testing/tiny-task';
import { Trainer } from './trainer';

const WORDS = 200;
const examples = range(300).map((at) => ({ source: [3], target: [4 + Math.floor(190 / (at + 1)), 3] }));
const shares = drawShares(examples, WORDS);
const batch = makeBatch(examples.slice(0, 5));

it('lists every answer once and uncorrected, and few other words', () => {
  const { words, corrections, answers } = withShortlist(batch, shares, 20, 1).shortlist;
  expect(answers.map((place) => words[place])).toEqual(batch.answers);
  expect(answers.map((place) => corrections[place])).toEqual(answers.map(() => 0));
  expect(new Set(words).size).toBe(words.length);
  expect(words.length).toBeLessThan(45);
});

it('gives the softmax’s denominator on average', () => {
  const term = (word) => Math.exp(Math.sin(word));
  const estimates = range(2000).map((seed) => {
    const { words, corrections } = withShortlist(batch, shares, 20, seed).shortlist;
    return sum(words.map((word, at) => term(word) * Math.exp(corrections[at])));
  });
  expect(sum(estimates) / 2000 / sum(range(WORDS).map(term))).toBeCloseTo(1, 1.5);
});

it('scores a small vocabulary whole', () => {
  expect(withShortlist(batch, shares, 101, 1)).toBe(batch);
  expect(withShortlist(batch, shares, 0, 1)).toBe(batch);
});

it('resumes to the same bits, and leaves the held-out loss exact', async () => {
  const engine = await startEngine('simd');
  const start = (sampledWords) =>
    Trainer.start(engine, colourData, tinySettings({}, { sampledWords, batchTokens: 16 }));
  const [sampled, whole] = [await start(2), await start(0)];
  const heldOut = async (trainer) => (await trainer.validate(colourData.train.slice(0, 5))).loss;
  expect(await heldOut(sampled)).toBe(await heldOut(whole));
  const until = (trainer, steps) => trainer.run(() => trainer.record.steps >= steps);
  await until(sampled, 3);
  const resumed = await Trainer.resume(
    engine,
    colourData,
    readModelFile(writeModelFile(await sampled.checkpoint()), 'run'),
  );
  const weights = [];
  for (const trainer of [sampled, resumed, whole]) {
    await until(trainer, 6);
    weights.push((await trainer.model()).weights);
  }
  expect(weights[1]).toEqual(weights[0]);
  expect(weights[2]).not.toEqual(weights[0]);
});
