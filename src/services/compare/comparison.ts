/** Compares models, statistical systems and files of outputs on the test sentences that none was trained on. */
import { examine, type ModelEntrant } from '../../neural/experiments/examine';
import { writeReportFile } from '../../neural/experiments/report-file';
import { keepSentences, testSetOf, type Outputs, type System } from '../../neural/experiments/study';
import { translateLines, type SystemProgress } from '../../statistical/system';
import { openChosenSystem } from '../systems/chosen';
import { openLearner, screen, statisticalLearner, type Learner } from './backgrounds';
import { openCorpus } from './corpus';
import { readTestFiles, type ComparisonRequest } from './test-files';

/** Of a statistical system's time, beside translating the test set. */
const TRAINING_SHARE = 0.8;

export interface ComparisonProgress {
  done: number;
  /** The statistical system that is being trained on the spot, if one is. */
  training?: { name: string; stage: SystemProgress['stage'] };
}

async function translateUnseen(
  request: ComparisonRequest,
  onProgress: (progress: ComparisonProgress) => void,
): Promise<Outputs> {
  const { models, systems: chosen = [], files, width, written, site } = request;
  const ownTestSet = files.some(({ role }) => role === 'reference');
  const corpus = ownTestSet || written ? undefined : await openCorpus(request.corpus);
  const { testSet: whole, outputs } = await readTestFiles(request, async () =>
    corpus ? testSetOf(corpus, corpus.generator) : (await import('./written-set')).writtenSet(written!),
  );
  // Each statistical system is one stage of the progress, and all the rest is the last.
  const done = (stages: number): number => stages / (chosen.length + 1);

  const learners: Learner[] = [];
  const neural: Omit<ModelEntrant, 'background'>[] = [];
  for (const model of models) {
    const { translator, summary, learner } = await openLearner(model, site);
    learners.push(learner);
    neural.push({ name: model.name, translator, width, validations: summary.record?.validations ?? [] });
  }
  const statistical = [];
  for (const [index, choice] of chosen.entries()) {
    const { name } = choice;
    const system = await openChosenSystem(choice, ({ stage, fraction }) =>
      onProgress({ done: done(TRAINING_SHARE * (index + fraction)), training: { name, stage } }),
    );
    learners.push(statisticalLearner(name, system, system.translator));
    statistical.push({ name, translator: system.translator });
  }

  const { backgrounds, unseen } = await screen(learners, whole, corpus);
  const testSet = keepSentences(whole, unseen);
  const translated = statistical.map(({ name, translator }, index): System => {
    const lines = translateLines(translator, testSet.sources!, (share) =>
      onProgress({ done: done(TRAINING_SHARE * chosen.length + (1 - TRAINING_SHARE) * (index + share)) }),
    );
    return { name, lines, statistical: true };
  });
  // A model reads a test source as it does a typed one.
  for (const entrant of neural)
    entrant.sources = await Promise.all(testSet.sources!.map((text) => entrant.translator.asRead(text)));
  const entrants = [
    ...[...neural, ...translated].map((entrant, index) => ({ ...entrant, background: backgrounds[index] })),
    ...outputs.map(({ name, lines }) => ({ name, lines: unseen.map((at) => lines[at]) })),
  ];
  // Only a model needs a first scoring, which picks the sentences whose attention is kept.
  if (models.length === 0) return { testSet, trials: [{ systems: entrants as System[] }] };
  const report = (share: number): void => onProgress({ done: done(chosen.length + share) });
  return { testSet, trials: [await examine(testSet, entrants, report)] };
}

/** Gives the report's file. */
export async function compare(...given: Parameters<typeof translateUnseen>): Promise<Blob> {
  return new Blob([writeReportFile(await translateUnseen(...given))]);
}
