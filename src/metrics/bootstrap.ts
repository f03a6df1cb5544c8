/** How much of a score is chance: rescore test sets drawn, with replacement, from the real one (Koehn 2004). */
import { sum } from '../base/arrays';
import { Random } from '../base/random';
import { scoreStatistics } from './bleu-score';
import type { BleuSettings } from './bleu-settings';
import { sumStatistics, type BleuStatistics } from './bleu-statistics';

export interface BootstrapOptions {
  resamples?: number;
  seed?: number;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Interval {
  low: number;
  high: number;
}

export interface ResampledBleu {
  /** BLEU on the real test set, from 0 to 100. */
  score: number;
  /** BLEU on each drawn test set. */
  samples: number[];
  /** The middle 95% of the samples. */
  interval: Interval;
}

export interface PairedTest {
  /** The second system's BLEU minus the first's. */
  difference: number;
  /** The middle 95% of that difference over the drawn test sets. */
  interval: Interval;
  /** The share of drawn test sets that each system wins. Ties make up the rest. */
  wins: { first: number; second: number };
  /** As sacreBLEU's paired bootstrap defines it. */
  pValue: number;
  /** A system is better if the interval of the difference excludes 0. */
  verdict: 'first-better' | 'second-better' | 'could-be-chance' | 'too-few-sentences';
}

/** With fewer sentences the drawn sets resemble each other, and the intervals come out too narrow. */
export const fewestSentencesForVerdict = 20;

function middle95(samples: readonly number[]): Interval {
  const sorted = samples.toSorted((first, second) => first - second);
  const tail = Math.floor(sorted.length * 0.025);
  return { low: sorted[tail], high: sorted[sorted.length - 1 - tail] };
}

/** `systems` holds each system's counts for the same sentences. All are scored on the same draws. */
export function bootstrapBleu(
  systems: readonly (readonly BleuStatistics[])[],
  settings: BleuSettings,
  { resamples = 1000, seed = 1, onProgress }: BootstrapOptions = {},
): ResampledBleu[] {
  const score = (sentences: readonly BleuStatistics[], repeats?: Uint32Array): number =>
    scoreStatistics(sumStatistics(sentences, repeats), settings).score;
  const random = new Random(seed);
  const repeats = new Uint32Array(systems[0].length);
  const samples = systems.map((): number[] => []);
  for (let done = 1; done <= resamples; done++) {
    repeats.fill(0);
    for (let draw = 0; draw < repeats.length; draw++) repeats[random.integer(repeats.length)]++;
    systems.forEach((sentences, system) => samples[system].push(score(sentences, repeats)));
    if (done % 20 === 0 || done === resamples) onProgress?.(done / resamples);
  }
  return systems.map((sentences, system) => ({
    score: score(sentences),
    samples: samples[system],
    interval: middle95(samples[system]),
  }));
}

function verdict({ low, high }: Interval, sentenceCount: number): PairedTest['verdict'] {
  if (sentenceCount < fewestSentencesForVerdict) return 'too-few-sentences';
  if (low > 0) return 'second-better';
  return high < 0 ? 'first-better' : 'could-be-chance';
}

/** Compares two results of one call to `bootstrapBleu`. */
export function pairedTest(
  first: Pick<ResampledBleu, 'score' | 'samples'>,
  second: Pick<ResampledBleu, 'score' | 'samples'>,
  sentenceCount: number,
): PairedTest {
  const difference = second.score - first.score;
  const differences = second.samples.map((score, draw) => score - first.samples[draw]);
  const count = (holds: (value: number) => boolean): number => differences.filter(holds).length;
  // Centring the gaps imitates two equally good systems. A tie counts, so identical outputs give p = 1.
  const meanGap = sum(differences.map(Math.abs)) / differences.length;
  const asExtreme = count((value) => Math.abs(value) - meanGap >= Math.abs(difference));
  const interval = middle95(differences);
  return {
    difference,
    interval,
    wins: {
      first: count((value) => value < 0) / differences.length,
      second: count((value) => value > 0) / differences.length,
    },
    pValue: (asExtreme + 1) / (differences.length + 1),
    verdict: verdict(interval, sentenceCount),
  };
}
