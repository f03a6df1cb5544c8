/** An experiment that runs in this tab. */
import type { CorpusSource } from '../../corpus/source';
import type { BackendChoice } from '../../neural/backends';
import type { Plan } from '../../neural/experiments/plan';
import { writeReportFile } from '../../neural/experiments/report-file';
import { runExperiment, type ExperimentProgress } from '../../neural/experiments/run';
import { presets } from '../../neural/presets';
import { trainingEngine } from '../engine';
import { openCorpus } from './corpus';

/** All of an experiment's runs use one backend, so that only their settings differ. It is chosen on this. */
const TYPICAL_RUN = {
  shape: { ...presets.quick.architecture, sourceVocabulary: 300, targetVocabulary: 300 },
  batchTokens: presets.quick.training.batchTokens,
};
const LEAST_SHARE_FOR_ESTIMATE = 0.03;

export type TimedProgress = ExperimentProgress & { secondsLeft?: number };

const secondsSince = (time: number): number => (performance.now() - time) / 1000;

export async function run(
  source: CorpusSource,
  plan: Plan,
  onProgress: (progress: TimedProgress) => void,
): Promise<{ file: Blob; backend: BackendChoice; seconds: number }> {
  const started = performance.now();
  let firstReport: number | undefined;
  const [engine, corpus] = await Promise.all([trainingEngine(TYPICAL_RUN), openCorpus(source)]);
  const study = await runExperiment(engine, corpus, plan, (progress) => {
    const { done, rules } = progress;
    // Timed from the first report of training, since starting up says nothing of the speed.
    const seconds = rules ? 0 : secondsSince((firstReport ??= performance.now()));
    const secondsLeft = done > LEAST_SHARE_FOR_ESTIMATE ? (seconds * (1 - done)) / done : undefined;
    onProgress({ ...progress, secondsLeft });
  });
  return {
    file: new Blob([writeReportFile(study)]),
    backend: engine.choice,
    seconds: secondsSince(started),
  };
}
