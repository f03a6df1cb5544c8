/** Records the Compare page's experiments, all or those named: npx tsx scripts/record-experiments.ts [NAME...] */
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { startSimdEngine } from '../src/cli/simd-engine';
import { generateCorpus } from '../src/corpus/generated/generate';
import { experimentNames, experiments } from '../src/neural/experiments/plan';
import { RECORDED_CORPUS, recordingPath, toRecording } from '../src/neural/experiments/recording';
import { runExperiment } from '../src/neural/experiments/run';

const asked = z.array(z.enum(experimentNames)).parse(process.argv.slice(2));
const engine = await startSimdEngine();
const corpus = { ...generateCorpus(RECORDED_CORPUS), generator: RECORDED_CORPUS };

for (const name of asked.length ? asked : experimentNames) {
  const plan = experiments[name];
  const before = process.cpuUsage();
  const study = await runExperiment(engine, corpus, plan, () => {});
  const { user, system } = process.cpuUsage(before);
  const cpuSeconds = Math.round((user + system) / 1e6);
  const recording = toRecording(study, { plan, corpus: RECORDED_CORPUS, cpuSeconds });
  writeFileSync(`public/${recordingPath(name)}`, `${JSON.stringify(recording)}\n`);

  console.log(`${name}: ${cpuSeconds} s of CPU. BLEU with each seed:`);
  study.trials[0].systems.forEach((system, index) => {
    const scores = study.trials.map(({ comparison }) => comparison.systems[index].bleu.score.toFixed(1));
    console.log(`  ${system.name}: ${scores.join(', ')}`);
  });
}
