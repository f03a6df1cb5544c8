/** One model on the test sentences that it was not trained on: each one's output, scores, rare words and cause. */
import type { CorpusSource } from '../../corpus/source';
import { corpusBleu } from '../../metrics/bleu';
import { sentenceScores } from '../../metrics/bleu-score';
import { bleuStatistics } from '../../metrics/bleu-statistics';
import { chrfStatistics, corpusChrf, scoreChrf } from '../../metrics/chrf';
import { qualitySettings } from '../../metrics/quality';
import { diagnose } from '../../neural/diagnose';
import { testSetOf, wordCounts } from '../../neural/experiments/study';
import { sortWords } from '../../neural/hard-words';
import type { ModelHandle } from '../inference/models';
import { openLearner, screen } from './backgrounds';
import { openCorpus } from './corpus';
import { writeErrorsFile } from './errors-file';
import { readTestFiles, type TestFile } from './test-files';

/** Far more than anyone labels, and few enough for the page to filter at once. */
const MAX_SENTENCES = 5000;

export interface ErrorsRequest {
  model: ModelHandle;
  width: number;
  /** The test set is in these files, or else in this corpus, or else it is the model-written one. */
  files: TestFile[];
  corpus?: CorpusSource;
  /** The address of the site, which has the shipped models' fingerprints. */
  site: string;
}

/** Gives the analysis's file. */
export async function analyzeErrors(
  { model, width, files, corpus: source, site }: ErrorsRequest,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { translator, summary, learner } = await openLearner(model, site);
  const corpus = source && (await openCorpus(source));
  const { testSet } = await readTestFiles({ models: [model], files }, async () => {
    if (corpus) return testSetOf(corpus);
    const { directionOf, writtenSet } = await import('./written-set');
    return writtenSet(directionOf(learner, summary));
  });
  const { backgrounds, unseen } = await screen([learner], testSet, corpus);
  const kept = unseen.slice(0, MAX_SENTENCES);

  const read = await Promise.all(kept.map((at) => translator.asRead(testSet.sources![at])));
  const lengths = await wordCounts(read);
  const references = kept.map((at) => testSet.references.map(({ lines }) => lines[at]));
  const diagnoses = await diagnose(translator, read, references, width, onProgress);

  const segments = diagnoses.map(({ output }, index) => ({
    candidate: output,
    references: references[index],
  }));
  const settings = qualitySettings(testSet.references[0].lines);
  const [words, characters] = [bleuStatistics(segments, settings), chrfStatistics(segments, settings)];
  const bleus = sentenceScores(words, settings);
  const sentences = kept.map((at, index) => ({
    ...diagnoses[index],
    line: at + 1,
    source: testSet.sources![at],
    length: lengths[index],
    rare: sortWords(translator.sourceTokenizer.encode(read[index]), summary).hard,
    chrf: scoreChrf(characters[index]).score,
    bleu: bleus[index],
  }));
  const file = writeErrorsFile({
    model,
    setting: { testSet: testSet.name, width, to: model.to, countsWords: summary.countsWords ?? false },
    background: backgrounds[0],
    size: testSet.lengths.length,
    chrf: corpusChrf(segments, settings, characters),
    bleu: corpusBleu(segments, settings, words),
    sentences,
  });
  return new Blob([file]);
}
