/** If training, the grammar or a plan changes, record again: npx tsx scripts/record-experiments.ts */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generateCorpus } from '../../corpus/generated/generate';
import { END } from '../../text/special-tokens';
import { startEngine } from '../engine';
import { experiments } from './plan';
import { fromRecording, recordingId, recordingKeys, recordingPath, recordingSchema } from './recording';
import { stagesOf, startRun } from './run';
import { shownSentences, testSetOf } from './study';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const recordingOf = (key) => recordingSchema.parse(JSON.parse(read(`public/${recordingPath(key)}`)));
const corpora = Object.fromEntries(
  ['zh-en', 'reversal'].map((generator) => [generator, { ...generateCorpus(generator), generator }]),
);
const bare = (text) => text.toLowerCase().replaceAll(' ', '');

describe.each(recordingKeys)('the recording of $name on $corpus', (key) => {
  const study = fromRecording(recordingOf(key));
  const plan = experiments[key.name];

  it('is of the present plan and test set', async () => {
    expect(study.plan).toEqual(plan);
    expect({ ...study.testSet, spans: undefined }).toEqual(await testSetOf(corpora[key.corpus], key.corpus));
    expect(study.trials).toHaveLength(plan.seeds);
  });

  it('has the attention behind each output that the report shows', () => {
    for (const { systems, comparison } of study.trials) {
      systems.forEach(({ lines, model }, system) => {
        expect(new Set(model.maps.keys())).toEqual(shownSentences(comparison, system));
        for (const [sentence, { target }] of model.maps) {
          const written = target.filter(({ id }) => id !== END).map(({ text }) => text);
          expect(bare(written.join(''))).toBe(bare(lines[sentence]));
        }
      });
    }
  });

  it('has its results in the docs', () => {
    const results = study.trials[0].systems.map((system, index) => {
      const scores = study.trials.map(({ comparison }) => comparison.systems[index].bleu.score.toFixed(1));
      return `${system.name} ${scores.join('/')}`;
    });
    expect(read('docs/results.md').replace(/ +/g, ' ')).toContain(
      `| \`${recordingId(key)}\` | ${plan.epochs} | ${study.cpuSeconds} s | ${results.join('; ')} |`,
    );
  });
});

it.each([
  { name: 'beam', corpus: 'zh-en' },
  { name: 'bottleneck', corpus: 'reversal' },
])('trains $name on $corpus today as its recording begins @full', async (key) => {
  const { plan, trials } = recordingOf(key);
  const corpus = corpora[key.corpus];
  const trainer = await startRun(await startEngine('simd'), corpus, plan.variants[0], { ...plan, seed: 1 });
  const stages = stagesOf(trainer, corpus);
  await stages.next();
  await stages.next();
  expect(trainer.record.validations).toHaveLength(2);
  trainer.record.validations.forEach(({ step, loss }, index) => {
    const recorded = trials[0][0].validations[index];
    expect(step).toBe(recorded.step);
    // Processors round differently, and the difference grows with each step.
    expect(loss).toBeCloseTo(recorded.loss, step === 0 ? 4 : 1);
  });
});
