import { beforeAll, describe, expect, it } from 'vitest';
import { startEngine } from './engine';
import { learnRules } from './learned-rules';
import { shapeOf } from './model';
import { readModelFile, writeModelFile } from './model-file';
import { splitRows } from './network';
import { countParameters, listParameters, valuesOf } from './parameters';
import { trainingSchema } from './settings';
import { colourData, colourPairs, tinySettings } from './testing/tiny-task';
import { fusedVariants } from './testing/variants';
import { Trainer } from './trainer';
import { withHeldTags } from './unit-tags';

const data = { ...colourData, train: colourPairs(40) };
const toTheEnd = () => false;

/** Tags of size 3, as those of size 1 could only change sign. */
function settingsFor(training, rules = 'dual') {
  const settings = tinySettings({ rules }, { epochs: 2, weightDecay: 0.1, ...training });
  return { ...settings, architecture: { ...settings.architecture, embeddingSize: 27 } };
}

function rowsOf(model, name) {
  const table = listParameters(shapeOf(model)).find((parameter) => parameter.name === name);
  return splitRows(valuesOf(model.weights, table), table.rows);
}

function expectUnitLengths(model) {
  for (const row of rowsOf(model, 'target.tags')) expect(Math.hypot(...row)).toBeCloseTo(1, 5);
  for (const row of rowsOf(model, 'source.tags')) expect(Math.hypot(...row)).toBeCloseTo(5 ** -0.5, 5);
}

it('is off in settings that were stored without it', () => {
  expect(trainingSchema.parse({ ...tinySettings().training, unitTags: undefined }).unitTags).toBe(false);
});

it('leaves a row of zeros as it is', () => {
  const zeros = new Float32Array(countParameters(fusedVariants[4]));
  expect(withHeldTags(fusedVariants[4], { unitTags: true }, zeros)).toEqual(zeros);
});

describe('in a run @full', () => {
  let engine, rules;
  const start = (...settings) => Trainer.start(engine, data, settingsFor(...settings), { rules });
  beforeAll(async () => void (rules = await learnRules(data)));

  describe.each(['reference', 'simd'])('on %s', (backend) => {
    beforeAll(async () => void (engine = await startEngine(backend)));

    it.each(['adam', 'muon'])('holds the lengths by %s, and resumes to the same bits', async (optimizer) => {
      const trainer = await start({ optimizer, unitTags: true });
      const first = await trainer.model();
      expectUnitLengths(first);
      await trainer.run(() => trainer.record.steps === 3);
      const checkpoint = readModelFile(writeModelFile(await trainer.checkpoint()), 'checkpoint');
      expectUnitLengths(checkpoint);
      expect(await trainer.run(toTheEnd)).not.toHaveLength(0);
      const last = await trainer.model();
      expectUnitLengths(last);
      for (const name of ['source.tags', 'target.tags'])
        expect(rowsOf(last, name).at(-1)[0]).not.toBeCloseTo(rowsOf(first, name).at(-1)[0], 4);

      const resumed = await Trainer.resume(engine, data, checkpoint);
      await resumed.run(toTheEnd);
      expect((await resumed.model()).weights).toEqual(last.weights);
    });
  });

  describe('beside a run without it', () => {
    beforeAll(async () => void (engine = await startEngine('simd')));

    it('keeps the vectors that would shrink', async () => {
      const free = await (await start({ epochs: 8 })).run(toTheEnd);
      expect(free.at(-1).tags.targetNorm).toBeLessThan(0.7 * free[0].tags.targetNorm);
      const held = await (await start({ epochs: 8, unitTags: true })).run(toTheEnd);
      for (const { tags } of held) expect(tags.targetNorm).toBeCloseTo(1, 5);
      expect(held.at(-1).loss).toBeLessThan(held[0].loss / 2);
    });

    it('scales the tags of a model that is trained further, and leaves that model alone', async () => {
      const model = await (await start({})).model();
      const before = model.weights.slice();
      const training = { ...model.settings.training, unitTags: true };
      const further = await Trainer.startFrom(engine, data, { name: 'free', model }, training, { rules });
      expectUnitLengths(await further.model());
      expect(model.weights).toEqual(before);
    });

    it.each(['none', 'single'])('changes nothing with the rules %s', async (sides) => {
      const weightsWith = async (unitTags) => {
        const trainer = await start({ unitTags }, sides);
        await trainer.run(toTheEnd);
        return (await trainer.model()).weights;
      };
      expect(await weightsWith(true)).toEqual(await weightsWith(false));
    });
  });
});
