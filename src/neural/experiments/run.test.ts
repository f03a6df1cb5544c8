import { beforeAll, expect, it } from 'vitest';
import { generateCorpus } from '../../corpus/generated/generate';
import { qualityBleu } from '../../metrics/quality';
import { startEngine } from '../engine';
import { examine } from './examine';
import { usualVariant, variantNames } from './plan';
import { fromRecording, recordingSchema, toRecording } from './recording';
import { runExperiment, startRun } from './run';
import { testSetOf } from './study';

const whole = generateCorpus('fr-en', { trainSize: 200 });
const corpus = { ...whole, generator: 'fr-en', dev: whole.dev.slice(0, 4), test: whole.test.slice(0, 24) };
const small = { ...usualVariant, size: 'half' };
const plan = {
  variants: [small, { ...small, width: '4' }, { ...small, attention: 'none' }],
  epochs: 3,
  seeds: 2,
};
const progress = [];
let engine, study;

beforeAll(async () => {
  engine = await startEngine('simd');
  study = await runExperiment(engine, corpus, plan, (report) => progress.push(report));
});

it('names each variant by what sets it apart', () => {
  expect(variantNames(plan.variants.slice(0, 2))).toEqual(['Greedy', 'Beam 4']);
  expect(variantNames(plan.variants)[2]).toBe('No attention · Greedy');
});

it('trains once for all beam widths, and anew for each seed', () => {
  const [[greedy, beam, none], [again]] = study.trials.map(({ systems }) =>
    systems.map(({ model }) => model),
  );
  expect(beam.validations).toBe(greedy.validations);
  expect(none.parameters).toBeLessThan(greedy.parameters);
  expect(none.validations.map(({ step }) => step)).toEqual(greedy.validations.map(({ step }) => step));
  expect(again.validations[0].loss).not.toBe(greedy.validations[0].loss);
  expect(study.trials[0].systems[1].lines).not.toEqual(study.trials[0].systems[0].lines);
});

it('reports progress that rises to 1', () => {
  const shares = progress.map(({ done }) => done);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toEqual({ seed: 2, training: undefined, done: 1 });
});

it('scores with the one measure of quality', () => {
  const { systems, comparison } = study.trials[1];
  const references = corpus.test.map(({ target }) => target);
  expect(comparison.systems.map(({ bleu }) => bleu.score)).toEqual(
    systems.map(({ lines }) => qualityBleu(lines, references)),
  );
});

it('shows a run on less data as many pairs as a run on all', async () => {
  for (const [data, pairs] of Object.entries({ 2: 4, 10: 20, 25: 50, 100: 200 })) {
    const { record, settings } = await startRun(engine, corpus, { ...small, data }, { epochs: 3, seed: 1 });
    expect([record.corpus.pairs, pairs * settings.training.epochs]).toEqual([pairs, 600]);
  }
});

it('gives words and BPE one vocabulary size, which cannot hold all the words', async () => {
  const sizes = [];
  for (const vocabulary of ['words', 'bpe', 'full']) {
    const { translator } = await startRun(engine, corpus, { ...small, vocabulary }, { epochs: 1, seed: 1 });
    sizes.push(translator.targetTokenizer.size);
  }
  expect(sizes.slice(0, 2)).toEqual([120, 120]);
  expect(sizes[2]).toBeGreaterThan(200);
});

it('gives the same report after a recording is written and read', () => {
  const text = JSON.stringify(toRecording(study, { plan, corpus: 'fr-en', cpuSeconds: 1 }));
  const { trials } = fromRecording(recordingSchema.parse(JSON.parse(text)));
  expect(trials.map(({ comparison }) => comparison)).toEqual(
    study.trials.map(({ comparison }) => comparison),
  );
  const [before, after] = [study.trials, trials].map(
    ([{ systems }]) => [...systems[0].model.maps.values()][0],
  );
  expect(after.target).toEqual(before.target);
  after.weights[0].forEach((weight, column) => expect(weight).toBeCloseTo(before.weights[0][column], 2));
});

it('compares a model with a file, and draws no heatmap of a blank or overlong source', async () => {
  const { translator } = await startRun(engine, corpus, small, { epochs: 1, seed: 1 });
  const test = ['', 'chat '.repeat(201), 'Le chat dort.'].map((source) => ({
    source,
    target: 'The cat sleeps.',
  }));
  const file = { name: 'right.txt', lines: test.map(({ target }) => target) };
  const model = { name: 'untrained', translator, width: 1, validations: [] };
  const { systems } = await examine(await testSetOf({ ...corpus, test }), [model, file], () => {});
  expect([...systems[0].model.maps.keys()]).toEqual([2]);
  expect(systems[1]).toEqual(file);
});
