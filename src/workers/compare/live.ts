/** Experiments and comparisons that run in this tab. */
import { loadCorpus } from '../../corpus/load';
import type { CorpusSource } from '../../corpus/source';
import type { BackendChoice } from '../../neural/backends';
import { examine, type ModelEntrant } from '../../neural/experiments/examine';
import type { Plan } from '../../neural/experiments/plan';
import { runExperiment, type ExperimentCorpus, type ExperimentProgress } from '../../neural/experiments/run';
import { testSetOf, type Study, type TestSet } from '../../neural/experiments/study';
import { presets } from '../../neural/presets';
import { trainingEngine } from '../engine';
import { openModel } from '../inference/models';
import { readTestFiles, type ComparisonRequest } from './test-files';

export interface LiveStudy extends Study {
  backend: BackendChoice;
}

async function openCorpus(source: CorpusSource): Promise<ExperimentCorpus> {
  const { corpus } = await loadCorpus(source);
  return { ...corpus, generator: source.kind === 'generated' ? source.name : undefined };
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

export async function compare(
  request: ComparisonRequest,
  onProgress: (share: number) => void,
): Promise<Study> {
  const { testSet, outputs } = await readTestFiles(request, () => corpusTestSet(request.corpus));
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
  return { testSet, trials: [await examine(testSet, [...models, ...outputs], onProgress)] };
}
