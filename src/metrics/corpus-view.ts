/** A report cut down to what a page shows at once, so that a large corpus never leaves its worker. */
import { range } from '../base/arrays';
import type { BleuStatistics } from './bleu-statistics';
import type { CorpusReport } from './corpus-report';
import type { Segment } from './segments';

export interface CorpusOverview extends Omit<CorpusReport, 'sentences'> {
  size: number;
  /** How many sentences score from 0 to under 10, from 10 to under 20, and so on. The last band includes 100. */
  bands: number[];
  /** Sentences that have n-grams of some weighted order, but no match among them. */
  unmatched: number;
  /** Sentences shorter than their closest reference. */
  short: number;
}

export const sortKeys = ['line', 'length', 'bleu', 'chrf'] as const;
export type SortKey = (typeof sortKeys)[number];

export interface RowQuery {
  sort: SortKey;
  descending: boolean;
  first: number;
  count: number;
}

export interface SentenceRow extends Segment {
  /** From 1. */
  line: number;
  bleu: number;
  chrf: number;
  counts: BleuStatistics;
}

const bandCount = 10;

export function overviewOf({ sentences, ...whole }: CorpusReport): CorpusOverview {
  const bands = range(bandCount).fill(0);
  for (const score of sentences.bleu) bands[Math.min(bandCount - 1, Math.floor((score * bandCount) / 100))]++;
  const lacksMatch = ({ matches, totals }: BleuStatistics): boolean =>
    whole.bleu.orders.some(({ weight }, index) => weight > 0 && totals[index] > 0 && matches[index] === 0);
  return {
    ...whole,
    size: sentences.counts.length,
    bands,
    unmatched: sentences.counts.filter(lacksMatch).length,
    short: sentences.counts.filter((counts) => counts.candidateLength < counts.referenceLength).length,
  };
}

/** Ties keep the order of the file, in either direction. */
export function sentenceRows(
  segments: readonly Segment[],
  { sentences: { bleu, chrf, counts } }: CorpusReport,
  { sort, descending, first, count }: RowQuery,
): SentenceRow[] {
  const lines = range(segments.length);
  const values = { line: lines, length: counts.map(({ candidateLength }) => candidateLength), bleu, chrf }[
    sort
  ];
  const sign = descending ? -1 : 1;
  return lines
    .toSorted((one, other) => sign * (values[one] - values[other]))
    .slice(first, first + count)
    .map((index) => ({
      ...segments[index],
      line: index + 1,
      bleu: bleu[index],
      chrf: chrf[index],
      counts: counts[index],
    }));
}
