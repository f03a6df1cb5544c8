/**
 * Records the Compare page's experiments on real text, all or those that share their runs with one that is named:
 *   ATTENTION_LAB_DATA=… npx tsx scripts/record-real-experiments.ts [bottleneck.tatoeba-zh-en ...]
 * What the models wrote stays in the cache, so a second run trains nothing again.
 */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { startSimdEngine } from '../src/cli/simd-engine';
import { checksumOf } from '../src/corpus/checksum';
import { identityOf } from '../src/neural/experiments/plan';
import {
  realPlanOf,
  realRecordingKeys,
  realSeries,
  toRealRecording,
} from '../src/neural/experiments/real-recording';
import { recordingId, recordingPath } from '../src/neural/experiments/recording';
import { readReportFile, writeReportFile } from '../src/neural/experiments/report-file';
import { runExperiment } from '../src/neural/experiments/run';
import { realPairs } from './shipped/training-text';

const CACHE = 'node_modules/.cache/experiments';

const asked = z.array(z.enum(realRecordingKeys.map(recordingId))).parse(process.argv.slice(2));
const engine = await startSimdEngine(1, true);
mkdirSync(CACHE, { recursive: true });

for (const series of realSeries) {
  const { corpus, names, preset } = series;
  if (asked.length > 0 && !names.some((name) => asked.includes(recordingId({ name, corpus })))) continue;
  const direction = { source: z.enum(['zh', 'fr']).parse(corpus.split('-')[1]), target: 'en' } as const;
  const [train, dev, test] = ['train', 'dev', 'test'].map((part) => realPairs(direction, part));
  const plans = names.map((name) => realPlanOf(name, series));

  const variants = new Map(plans.flatMap((plan) => plan.variants).map((each) => [identityOf(each), each]));
  const whole = { ...plans[0], variants: [...variants.values()] };
  const path = `${CACHE}/${corpus}-${checksumOf([...train, { source: JSON.stringify(whole), target: preset }])}.json`;
  if (!existsSync(path)) {
    let last = '';
    const text = { name: corpus, generated: false, preset, train, dev, test };
    const study = await runExperiment(engine, text, whole, ({ done }) => {
      const line = `${corpus}: ${Math.floor(100 * done)}%`;
      if (line !== last) console.error((last = line));
    });
    writeFileSync(path, writeReportFile(study));
  }
  const { testSet, trials } = readReportFile(readFileSync(path, 'utf8'), path);

  plans.forEach((plan, index) => {
    const places = plan.variants.map((variant) => [...variants.keys()].indexOf(identityOf(variant)));
    const own = trials.map(({ systems }) => ({ systems: places.map((place) => systems[place]) }));
    const recording = toRealRecording({ testSet, trials: own }, { plan, corpus, pairs: train.length });
    writeFileSync(
      `public/${recordingPath({ name: names[index], corpus })}`,
      `${JSON.stringify(recording)}\n`,
    );
  });
}
