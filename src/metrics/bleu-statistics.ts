/** The first two steps of BLEU: count each sentence, then sum the counts. */
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import type { BleuSettings } from './bleu-settings';
import { clippedCounts, countNgrams, type NgramCounts } from './ngrams';
import type { Segment } from './segments';
import { tokenize } from './tokenizers';

/** All that BLEU needs to know of a sentence or a corpus. Index 0 of each list is order 1. */
export interface BleuStatistics {
  /** c */
  candidateLength: number;
  /** r*, summed over the sentences of a corpus. */
  referenceLength: number;
  /** Clipped matches: the numerator of p_n. */
  matches: number[];
  /** The candidate's n-grams: the denominator of p_n. */
  totals: number[];
}

export interface CountedSegment {
  candidate: string[];
  references: string[][];
  /** The index of the reference whose length is r*. */
  closestReference: number;
  orders: NgramCounts[];
  statistics: BleuStatistics;
}

/** The reference closest in length to the candidate; the shorter on a tie. */
function closestInLength(length: number, references: readonly string[][]): number {
  let best = 0;
  references.forEach((tokens, index) => {
    const nearer = Math.abs(references[best].length - length) - Math.abs(tokens.length - length);
    if (nearer > 0 || (nearer === 0 && tokens.length < references[best].length)) best = index;
  });
  return best;
}

export function countSegment(segment: Segment, settings: BleuSettings): CountedSegment {
  if (segment.references.length === 0) throw new InputError(messages.metrics.noReference);
  const candidate = tokenize(segment.candidate, settings);
  const references = segment.references.map((reference) => tokenize(reference, settings));
  const closestReference = closestInLength(candidate.length, references);
  const orders = countNgrams(candidate, references, settings.weights.length);
  const statistics = {
    candidateLength: candidate.length,
    referenceLength: references[closestReference].length,
    matches: orders.map((counts) => sum(clippedCounts(counts))),
    totals: orders.map((counts) => counts.candidate.ids.length),
  };
  return { candidate, references, closestReference, orders, statistics };
}

/** Sentences are counted independently, so a worker may take them in chunks and report its progress. */
export function bleuStatistics(segments: readonly Segment[], settings: BleuSettings): BleuStatistics[] {
  return segments.map((segment) => countSegment(segment, settings).statistics);
}

/** The sum over one or more sentences. `repeats` says how often each counts, for the bootstrap. */
export function sumStatistics(sentences: readonly BleuStatistics[], repeats?: Uint32Array): BleuStatistics {
  const zeros = sentences[0].totals.map(() => 0);
  const corpus = { candidateLength: 0, referenceLength: 0, matches: [...zeros], totals: [...zeros] };
  for (let index = 0; index < sentences.length; index++) {
    const sentence = sentences[index];
    const times = repeats ? repeats[index] : 1;
    corpus.candidateLength += times * sentence.candidateLength;
    corpus.referenceLength += times * sentence.referenceLength;
    for (let order = 0; order < zeros.length; order++) {
      corpus.matches[order] += times * sentence.matches[order];
      corpus.totals[order] += times * sentence.totals[order];
    }
  }
  return corpus;
}
