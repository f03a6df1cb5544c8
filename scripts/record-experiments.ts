/** Records the Compare page's experiments, all or those named: npx tsx scripts/record-experiments.ts [beam.zh-en ...] */
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { startSimdEngine } from '../src/cli/simd-engine';
import { generateCorpus } from '../src/corpus/generated/generate';
import { experiments } from '../src/neural/experiments/plan';
import { recordingId, recordingKeys, recordingPath, toRecording } from '../src/neural/experiments/recording';
import { runExperiment } from '../src/neural/experiments/run';

const asked = z.array(z.enum(recordingKeys.map(recordingId))).parse(process.argv.slice(2));
const engine = await startSimdEngine();

for (const key of recordingKeys) {
  if (asked.length > 0 && !asked.includes(recordingId(key))) continue;
  const plan = experiments[key.name];
  const corpus = { ...generateCorpus(key.corpus), generator: key.corpus };
  const before = process.cpuUsage();
  const study = await runExperiment(engine, corpus, plan, () => {});
  const { user, system } = process.cpuUsage(before);
  const cpuSeconds = Math.round((user + system) / 1e6);
  const recording = toRecording(study, { plan, corpus: key.corpus, cpuSeconds });
  writeFileSync(`public/${recordingPath(key)}`, `${JSON.stringify(recording)}\n`);

  console.log(`${recordingId(key)}: ${cpuSeconds} s of CPU. BLEU with each seed:`);
  study.trials[0].systems.forEach((system, index) => {
    const scores = study.trials.map(({ comparison }) => comparison.systems[index].bleu.score.toFixed(1));
    console.log(`  ${system.name}: ${scores.join(', ')}`);
  });
}
