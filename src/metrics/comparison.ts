/** The whole report on two or more systems that translated one test set. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { corpusBleu, type BleuResult } from './bleu';
import { sentenceScores } from './bleu-score';
import type { BleuSettings } from './bleu-settings';
import { bleuStatistics } from './bleu-statistics';
import {
  bootstrapBleu,
  pairedTest,
  type BootstrapOptions,
  type Interval,
  type PairedTest,
} from './bootstrap';
import {
  accuracyByFrequency,
  bleuByLength,
  wordFrequencies,
  type FrequencyBucket,
  type LengthBucket,
} from './buckets';
import { corpusChrf, type ChrfResult } from './chrf';
import {
  matchedNgrams,
  ngramAdvantages,
  sentenceAdvantages,
  type NgramAdvantage,
  type SentenceAdvantage,
} from './differences';
import { alignLines, toSegments, type NamedLines } from './segments';

export interface ComparisonInput {
  systems: readonly NamedLines[];
  references: readonly NamedLines[];
  /** One for each sentence, in whatever unit the caller counts. */
  sourceLengths: readonly number[];
  /** The least length of each bucket. By default the buckets hold about equally many sentences. */
  lengthStarts?: readonly number[];
  /** From `wordFrequencies` on the training targets. By default the first reference stands in for them. */
  frequencies?: ReadonlyMap<string, number>;
  settings: BleuSettings;
  /** How the words of `frequencies` were cut and cased, if not by `settings`. */
  wordSettings?: BleuSettings;
}

export interface SystemReport {
  name: string;
  bleu: BleuResult;
  /** The 95% confidence interval of its BLEU. */
  interval: Interval;
  chrf: ChrfResult;
  /** BLEU for each sentence, from 0 to 100. */
  sentenceScores: number[];
}

/** One system of a pair, with what it does better than the other. */
export interface PairSide {
  /** An index into the report's `systems`. */
  system: number;
  ngrams: NgramAdvantage[];
  sentences: SentenceAdvantage[];
}

export interface PairReport {
  first: PairSide;
  second: PairSide;
  test: PairedTest;
}

export interface Comparison {
  sentenceCount: number;
  systems: SystemReport[];
  /** Every pair once: (0, 1), (0, 2), (1, 2), … */
  pairs: PairReport[];
  byLength: LengthBucket[];
  byFrequency: FrequencyBucket[];
  frequencySource: 'training' | 'reference';
}

const listLength = 10;

export function compareSystems(input: ComparisonInput, options: BootstrapOptions = {}): Comparison {
  const { systems, references, sourceLengths, settings, wordSettings = settings } = input;
  if (systems.length < 2) throw new InputError(messages.metrics.tooFewSystems);
  const aligned = alignLines([...references, ...systems]);
  const alignedReferences = aligned.slice(0, references.length);
  const segments = aligned.slice(references.length).map((system) => toSegments(system, alignedReferences));
  const sentenceCount = segments[0].length;
  if (sourceLengths.length !== sentenceCount) {
    const { unequalLines, source } = messages.metrics;
    throw new InputError(unequalLines(source, sourceLengths.length, references[0].name, sentenceCount));
  }

  // Each system is one stage of the progress, and the bootstrap is the last.
  const progress = (stages: number): void => options.onProgress?.(stages / (systems.length + 1));
  const scored = segments.map((own, system) => {
    const statistics = bleuStatistics(own, settings);
    const report = {
      name: systems[system].name,
      bleu: corpusBleu(own, settings, statistics),
      chrf: corpusChrf(own, settings),
      sentenceScores: sentenceScores(statistics, settings),
    };
    const matched = matchedNgrams(own, settings);
    progress(system + 1);
    return { statistics, report, matched };
  });
  const statistics = scored.map((system) => system.statistics);
  const resampled = bootstrapBleu(statistics, settings, {
    ...options,
    onProgress: (share) => progress(systems.length + share),
  });

  const side = (system: number, rival: number): PairSide => ({
    system,
    ngrams: ngramAdvantages(scored[system].matched, scored[rival].matched, listLength),
    sentences: sentenceAdvantages(
      scored[system].report.sentenceScores,
      scored[rival].report.sentenceScores,
      listLength,
    ),
  });
  const frequencies = input.frequencies ?? wordFrequencies(references[0].lines, wordSettings);
  return {
    sentenceCount,
    systems: scored.map(({ report }, system) => ({ ...report, interval: resampled[system].interval })),
    pairs: range(systems.length).flatMap((second) =>
      range(second).map((first) => ({
        first: side(first, second),
        second: side(second, first),
        test: pairedTest(resampled[first], resampled[second], sentenceCount),
      })),
    ),
    byLength: bleuByLength(statistics, sourceLengths, settings, input.lengthStarts),
    byFrequency: accuracyByFrequency(segments, frequencies, wordSettings),
    frequencySource: input.frequencies ? 'training' : 'reference',
  };
}
