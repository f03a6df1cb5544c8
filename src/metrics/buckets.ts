/** Where a system does well: by the length of the source, and by how often training showed it a word. */
import { range } from '../base/arrays';
import { addCount } from '../text/counts';
import { scoreStatistics } from './bleu-score';
import type { BleuSettings } from './bleu-settings';
import { countSegment, sumStatistics, type BleuStatistics } from './bleu-statistics';
import { clippedCounts } from './ngrams';
import type { Segment } from './segments';
import { tokenize, type Tokenization } from './tokenizers';

/** Whole numbers from `from` to `to`, both included. The last bucket of frequencies has no end. */
export interface Bucket {
  from: number;
  to: number | null;
}

export interface LengthBucket extends Bucket {
  sentenceCount: number;
  /** Each system's corpus BLEU on these sentences. */
  scores: number[];
}

export interface WordAccuracy {
  /** Words that the output and the reference of the same sentence share, clipped. */
  matches: number;
  outputWords: number;
  referenceWords: number;
  /** The harmonic mean of precision and recall, from 0 to 1; null if neither side has such a word. */
  fMeasure: number | null;
}

export interface FrequencyBucket extends Bucket {
  /** One for each system. */
  accuracies: WordAccuracy[];
}

const mostLengthBuckets = 6;
const frequencyStarts = [0, 1, 2, 5, 10, 100, 1000];

/** At most six buckets of about equally many sentences, so that none rests on a few stray lengths. */
function lengthStarts(lengths: readonly number[]): number[] {
  const sorted = lengths.toSorted((first, second) => first - second);
  const quantile = (step: number): number => sorted[Math.floor((step * sorted.length) / mostLengthBuckets)];
  return [...new Set(range(mostLengthBuckets).map(quantile))];
}

/** `starts` are the buckets' least lengths, in rising order. A bucket with no sentence is left out. */
export function bleuByLength(
  systems: readonly (readonly BleuStatistics[])[],
  sourceLengths: readonly number[],
  settings: BleuSettings,
  starts: readonly number[] = lengthStarts(sourceLengths),
): LengthBucket[] {
  const longest = sourceLengths.reduce((first, second) => Math.max(first, second));
  return starts.flatMap((from, index) => {
    const to = index + 1 < starts.length ? starts[index + 1] - 1 : longest;
    const members = range(sourceLengths.length).filter(
      (sentence) => sourceLengths[sentence] >= from && sourceLengths[sentence] <= to,
    );
    if (members.length === 0) return [];
    const scores = systems.map(
      (sentences) =>
        scoreStatistics(sumStatistics(members.map((member) => sentences[member])), settings).score,
    );
    return [{ from, to, sentenceCount: members.length, scores }];
  });
}

/** How often each word occurs in the target side of a training set, split as BLEU splits it. */
export function wordFrequencies(
  sentences: readonly string[],
  tokenization: Tokenization,
): Map<string, number> {
  const frequencies = new Map<string, number>();
  for (const sentence of sentences) {
    for (const word of tokenize(sentence, tokenization)) addCount(frequencies, word);
  }
  return frequencies;
}

function wordAccuracies(
  segments: readonly Segment[],
  frequencies: ReadonlyMap<string, number>,
  settings: BleuSettings,
): WordAccuracy[] {
  const tallies = frequencyStarts.map(() => ({ matches: 0, outputWords: 0, referenceWords: 0 }));
  const tallyOf = (word: string): (typeof tallies)[number] => {
    const frequency = frequencies.get(word) ?? 0;
    return tallies[frequencyStarts.findLastIndex((start) => start <= frequency)];
  };
  const unigramsOnly = { ...settings, weights: [1] };
  for (const segment of segments) {
    // Recall needs one definite set of words to find, so only the first reference counts.
    const counted = countSegment({ ...segment, references: segment.references.slice(0, 1) }, unigramsOnly);
    const unclaimed = clippedCounts(counted.orders[0]);
    counted.candidate.forEach((word, position) => {
      const tally = tallyOf(word);
      tally.outputWords++;
      if (unclaimed[counted.orders[0].candidate.ids[position]]-- > 0) tally.matches++;
    });
    for (const word of counted.references[0]) tallyOf(word).referenceWords++;
  }
  return tallies.map((tally) => {
    const words = tally.outputWords + tally.referenceWords;
    return { ...tally, fMeasure: words === 0 ? null : (2 * tally.matches) / words };
  });
}

/** A bucket is left out if no system and no reference has a word in it. */
export function accuracyByFrequency(
  systems: readonly (readonly Segment[])[],
  frequencies: ReadonlyMap<string, number>,
  settings: BleuSettings,
): FrequencyBucket[] {
  const bySystem = systems.map((segments) => wordAccuracies(segments, frequencies, settings));
  return frequencyStarts
    .map((from, index) => ({
      from,
      to: index + 1 < frequencyStarts.length ? frequencyStarts[index + 1] - 1 : null,
      accuracies: bySystem.map((accuracies) => accuracies[index]),
    }))
    .filter(({ accuracies }) => accuracies.some(({ fMeasure }) => fMeasure !== null));
}
