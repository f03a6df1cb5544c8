import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { startEngine } from './engine';
import { readModelFile, writeModelFile } from './model-file';
import { colourPairs } from './testing/tiny-task';
import { Trainer } from './trainer';

const model = readModelFile(readFileSync(new URL('fixtures/model-v1.safetensors', import.meta.url)), 'v1');
model.record.corpus.credit = 'A painter';
const origin = { name: 'first', model };
/** In this dialect, vert is red. */
const dialect = {
  name: 'dialect',
  generated: false,
  train: colourPairs(300, 3).map(({ source, target }) => ({
    source,
    target: target.replaceAll('green', 'red'),
  })),
};

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));

it('starts as the model that it came from, at a lower rate, and learns the new data', async () => {
  const trainer = await Trainer.startFrom(engine, dialect, origin);
  const { weights, sourceTokenizer, targetTokenizer } = model;
  expect(await trainer.model()).toMatchObject({ weights, sourceTokenizer, targetTokenizer });
  expect(trainer.settings.architecture).toEqual(model.settings.architecture);
  expect(trainer.settings.training.learningRate).toBeCloseTo(model.settings.training.learningRate / 5);
  expect(await trainer.translator.translateAll(['vert', 'noir'])).toEqual(['green', 'black']);
  await trainer.run(() => false);
  expect(await trainer.translator.translateAll(['vert', 'noir'])).toEqual(['red', 'black']);
});

it('resumes to the same bits, and names every model that it came from', async () => {
  const [whole, broken] = [
    await Trainer.startFrom(engine, dialect, origin),
    await Trainer.startFrom(engine, dialect, origin),
  ];
  await whole.run(() => whole.record.steps === 6);
  await broken.run(() => broken.record.steps === 3);
  const resumed = await Trainer.resume(
    engine,
    dialect,
    readModelFile(writeModelFile(await broken.checkpoint()), ''),
  );
  await resumed.run(() => resumed.record.steps === 6);
  const second = await resumed.model();
  expect(second.weights).toEqual((await whole.model()).weights);

  const third = await Trainer.startFrom(engine, dialect, { name: 'second', model: second });
  expect(third.settings.training.learningRate).toBe(second.settings.training.learningRate);
  expect(third.record.origins).toEqual([
    { model: 'second', corpus: 'dialect', steps: 6 },
    { model: 'first', corpus: 'colours', credit: 'A painter', steps: model.record.steps },
  ]);
});

it('counts the running words that its vocabularies can spell', async () => {
  const train = [{ source: 'vert 紫 vert noir', target: 'green quiz' }];
  const { record } = await Trainer.startFrom(engine, { ...dialect, train }, origin);
  expect(record.corpus.coverage).toEqual({ source: 0.75, target: 0.5 });
});
