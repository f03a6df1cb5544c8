/** One system's output in full: its BLEU and chrF, and each sentence's beside them. */
import { chunks, sum } from '../base/arrays';
import { corpusBleu, type BleuResult } from './bleu';
import { sentenceScores } from './bleu-score';
import type { BleuSettings } from './bleu-settings';
import { bleuStatistics, type BleuStatistics } from './bleu-statistics';
import { chrfStatistics, corpusChrf, scoreChrf, type ChrfCounts, type ChrfResult } from './chrf';
import type { Segment } from './segments';

export interface CorpusReport {
  bleu: BleuResult;
  chrf: ChrfResult;
  /** One list a column, in the order of the segments. Scores run from 0 to 100. */
  sentences: { bleu: number[]; chrf: number[]; counts: BleuStatistics[] };
  /** Not corpus BLEU, which sums the counts first and so gives a long sentence more say than a short one. */
  meanSentenceBleu: number;
}

const chunkSize = 2000;

/** `onProgress` is called after each chunk of sentences with the share that is done, from 0 to 1. */
export function reportCorpus(
  segments: readonly Segment[],
  settings: BleuSettings,
  onProgress?: (share: number) => void,
): CorpusReport {
  const bleuCounts: BleuStatistics[] = [];
  const chrfCounts: ChrfCounts[][] = [];
  for (const chunk of chunks(segments, chunkSize)) {
    bleuCounts.push(...bleuStatistics(chunk, settings));
    chrfCounts.push(...chrfStatistics(chunk, settings));
    onProgress?.(bleuCounts.length / segments.length);
  }
  const scores = sentenceScores(bleuCounts, settings);
  return {
    bleu: corpusBleu(segments, settings, bleuCounts),
    chrf: corpusChrf(segments, settings, chrfCounts),
    sentences: {
      bleu: scores,
      chrf: chrfCounts.map((counts) => scoreChrf(counts).score),
      counts: bleuCounts,
    },
    meanSentenceBleu: sum(scores) / scores.length,
  };
}
