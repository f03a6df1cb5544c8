/** If training or a plan changes, record again: npx tsx scripts/record-real-experiments.ts */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { realLines } from '../../alignment/hansards';
import { realDataFolder } from '../../corpus/real-data';
import { startEngine } from '../engine';
import {
  fromRealRecording,
  realPlanOf,
  realRecordingSchema,
  realSeries,
  toRealRecording,
} from './real-recording';
import { fromRecording, recordingId, recordingPath, recordingSchema } from './recording';
import { stagesOf, startRun } from './run';
import { wordCounts } from './study';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const recordingOf = (key) => realRecordingSchema.parse(JSON.parse(read(`public/${recordingPath(key)}`)));
const pairsOf = (corpus, part) => {
  const [sources, targets] = [corpus.split('-')[1], 'en'].map((side) =>
    realLines(`${corpus}/${part}.${side}`),
  );
  return sources.map((source, line) => ({ source, target: targets[line] }));
};

it.each([true, false])('keeps a study’s numbers and none of its text, with lowercase %s', (lowercase) => {
  const recording = recordingSchema.parse(JSON.parse(read('public/recorded/bottleneck.zh-en.json')));
  const whole = fromRecording({ ...recording, trials: recording.trials.slice(0, 1) }, { lowercase });
  const file = JSON.stringify(
    toRealRecording(whole, { plan: whole.plan, corpus: 'tatoeba-zh-en', pairs: 1 }),
  );
  const numbersOf = ({ systems, comparison: { pairs, byLength, byFrequency, ...rest } }) => ({
    ...{ byLength, byFrequency, tests: pairs.map(({ test }) => test) },
    scores: rest.systems.map(({ bleu, interval, chrf }) => ({ bleu, interval, chrf })),
    curves: systems.map(({ model }) => model.validations),
  });
  const opened = fromRealRecording(realRecordingSchema.parse(JSON.parse(file)), { lowercase });
  expect(opened.trials.map(numbersOf)).toEqual(whole.trials.map(numbersOf));
  expect(opened.testSet.name).toBe('Tatoeba Chinese → English');
  expect(file).not.toMatch(/\p{Script=Han}|\b(the|is|bought)\b/u);
});

const keys = realSeries.flatMap((series) => series.names.map((name) => ({ ...series, name })));

describe.each(keys)('the recording of $name on $corpus', (key) => {
  const recording = recordingOf(key);

  it('is of the present plan, and has its results in the docs', () => {
    const { plan, trials } = fromRealRecording(recording);
    expect(plan).toEqual(realPlanOf(key.name, key));
    const results = trials[0].systems.map(({ name }, index) => {
      const scores = trials.map(({ comparison }) => comparison.systems[index].bleu.score.toFixed(1));
      return `${name} ${scores.join('/')}`;
    });
    expect(read('docs/results.md').replace(/ +/g, ' ')).toContain(
      `| \`${recordingId(key)}\` | ${plan.epochs} | ${results.join('; ')} |`,
    );
  });

  it.skipIf(!realDataFolder)('is of the present test set (needs ATTENTION_LAB_DATA)', async () => {
    expect(recording.lengths).toEqual(
      await wordCounts(pairsOf(key.corpus, 'test').map(({ source }) => source)),
    );
  });
});

it.skipIf(!realDataFolder)(
  'starts a run today as its recording does (needs ATTENTION_LAB_DATA)',
  async () => {
    const { plan, corpus, pairs, trials } = recordingOf(keys[0]);
    const [train, dev] = ['train', 'dev'].map((part) => pairsOf(corpus, part));
    const text = { name: corpus, generated: false, preset: keys[0].preset, train, dev, test: [] };
    const trainer = await startRun(await startEngine('simd'), text, plan.variants[1], { ...plan, seed: 2 });
    await stagesOf(trainer, text).next();
    const { validations } = trials[1].models[1];
    expect([train.length, trainer.totalSteps]).toEqual([pairs, validations.at(-1).step]);
    expect(trainer.record.validations[0].loss).toBeCloseTo(validations[0].loss, 4);
  },
);
