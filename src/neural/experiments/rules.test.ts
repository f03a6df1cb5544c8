import { beforeAll, expect, it } from 'vitest';
import { generateCorpus } from '../../corpus/generated/generate';
import { startEngine } from '../engine';
import { experiments } from './plan';
import { fromRecording, recordingSchema, toRecording } from './recording';
import { runExperiment } from './run';

const whole = generateCorpus('fr-en', { trainSize: 100 });
const corpus = { ...whole, generator: 'fr-en', dev: whole.dev.slice(0, 2), test: whole.test.slice(0, 8) };
const variants = experiments.rules.variants.map((variant) => ({ ...variant, size: 'half' }));
const plan = { variants, epochs: 1, seeds: 2 };
const progress = [];
let study;

beforeAll(async () => {
  study = await runExperiment(await startEngine('simd'), corpus, plan, (report) => progress.push(report));
});

it('learns the grammar once, before any run @full', () => {
  const learning = progress.map(({ rules }) => rules !== undefined);
  expect(learning.lastIndexOf(true) + 1).toBe(learning.indexOf(false));
  expect(progress.filter(({ rules }) => rules?.stage === 'extracting' && rules.fraction === 0)).toHaveLength(
    1,
  );
});

it('gives the three variants equal steps, and only the last a second loss @full', () => {
  const [none, single, dual] = study.trials[1].systems.map(({ model }) => model);
  const steps = ({ validations }) => validations.map(({ step }) => step);
  expect([single, dual].map(steps)).toEqual([none, none].map(steps));
  expect(none.parameters).toBeLessThan(single.parameters);
  expect([none, single, dual].map(({ validations }) => validations.at(-1).tags?.loss > 0)).toEqual([
    false,
    false,
    true,
  ]);
});

it('keeps the spans and the second loss in a recording @full', () => {
  const text = JSON.stringify(toRecording(study, { plan, corpus: 'fr-en', cpuSeconds: 1 }));
  const again = fromRecording(recordingSchema.parse(JSON.parse(text)));
  const kept = ({ testSet, trials }) => [
    testSet.spans,
    trials.map(({ underX, systems }) => [
      underX,
      systems.map(({ spans, model }) => [spans, model.validations]),
    ]),
  ];
  expect(study.trials[0].underX).toHaveLength(3);
  expect(kept(again)).toEqual(kept(study));
});
