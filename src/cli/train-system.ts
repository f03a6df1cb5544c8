/** `attention-lab train --system word|hiero` */
import { messages } from '../messages';
import { cli } from '../messages/en/cli';
import type { TrainingData } from '../neural/training-data';
import { trainSystem } from '../statistical/system';
import { writeSystemFile } from '../statistical/system-file';
import type { SystemKind } from '../statistical/system-summary';
import { saveResult } from './files';
import { stageReporter } from './stage-reporter';

export async function trainStatistical(
  kind: SystemKind,
  { dev = [], ...data }: TrainingData,
  { out, seed }: { out: string; seed?: number },
): Promise<void> {
  const text = cli.train;
  if (dev.length === 0) console.error(text.untuned);
  const report = stageReporter();
  const system = await trainSystem(
    kind,
    { ...data, dev },
    {
      seed,
      onProgress: ({ stage, fraction }) => report(messages.systems.stages[stage], fraction),
    },
  );
  await saveResult(out, writeSystemFile(system));
  const { corpus, devBleu } = system.record;
  console.error(text.learned(corpus.pairs, data.train.length - corpus.pairs, devBleu));
  console.error(text.saved(out));
}
