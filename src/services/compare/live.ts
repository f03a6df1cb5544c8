/** Experiments and comparisons that run in this tab. */
import { loadCorpus } from '../../corpus/load';
import { generatorOf, type CorpusSource } from '../../corpus/source';
import type { BackendChoice } from '../../neural/backends';
import { examine, type ModelEntrant } from '../../neural/experiments/examine';
import type { Plan } from '../../neural/experiments/plan';
import { runExperiment, type ExperimentCorpus, type ExperimentProgress } from '../../neural/experiments/run';
import { testSetOf, type Study, type System, type TestSet } from '../../neural/experiments/study';
import { presets } from '../../neural/presets';
import { translateLines, type SystemProgress } from '../../statistical/system';
import { trainingEngine } from '../engine';
import { openModel } from '../inference/models';
import { openChosenSystem } from '../systems/chosen';
import { readTestFiles, type ComparisonRequest } from './test-files';

export interface LiveStudy extends Study {
  backend: BackendChoice;
}

async function openCorpus(source: CorpusSource): Promise<ExperimentCorpus> {
  const { corpus } = await loadCorpus(source);
  return { ...corpus, generator: generatorOf(source) };
}

export async function corpusTestSet(source: CorpusSource): Promise<TestSet> {
  const corpus = await openCorpus(source);
  return testSetOf(corpus, corpus.generator);
}

/** All of an experiment's runs use one backend, so that only their settings differ. It is chosen on this. */
const TYPICAL_RUN = {
  shape: { ...presets.quick.architecture, sourceVocabulary: 300, targetVocabulary: 300 },
  batchTokens: presets.quick.training.batchTokens,
};

export async function run(
  source: CorpusSource,
  plan: Plan,
  onProgress: (progress: ExperimentProgress) => void,
): Promise<LiveStudy> {
  const [engine, corpus] = await Promise.all([trainingEngine(TYPICAL_RUN), openCorpus(source)]);
  return { ...(await runExperiment(engine, corpus, plan, onProgress)), backend: engine.choice };
}

/** Of a statistical system's time, beside translating the test set. */
const TRAINING_SHARE = 0.8;

export interface ComparisonProgress {
  done: number;
  /** The statistical system that is being trained on the spot, if one is. */
  training?: { name: string; stage: SystemProgress['stage'] };
}

export async function compare(
  request: ComparisonRequest,
  onProgress: (progress: ComparisonProgress) => void,
): Promise<Study> {
  const { testSet, outputs } = await readTestFiles(request, () => corpusTestSet(request.corpus));
  const { systems: chosen = [] } = request;
  // Each statistical system is one stage of the progress, and all the rest is the last.
  const systems: System[] = [];
  const done = (share: number): number => (systems.length + share) / (chosen.length + 1);
  for (const choice of chosen) {
    const { name } = choice;
    const { translator } = await openChosenSystem(choice, ({ stage, fraction }) =>
      onProgress({ done: done(TRAINING_SHARE * fraction), training: { name, stage } }),
    );
    const lines = translateLines(translator, testSet.sources!, (share) =>
      onProgress({ done: done(TRAINING_SHARE + (1 - TRAINING_SHARE) * share) }),
    );
    systems.push({ name, lines, statistical: true });
  }
  const models: ModelEntrant[] = [];
  for (const model of request.models) {
    const { translator, summary } = await openModel(model);
    models.push({
      name: model.name,
      translator,
      width: request.width,
      validations: summary.record.validations,
    });
  }
  const entrants = [...models, ...systems, ...outputs];
  return {
    testSet,
    trials: [await examine(testSet, entrants, (share) => onProgress({ done: done(share) }))],
  };
}
