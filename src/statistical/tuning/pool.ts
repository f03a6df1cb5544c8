/** The candidates that tuning has met so far, with all that BLEU needs to know of each. */
import { brevityPenalty } from '../../metrics/bleu-score';
import type { BleuSettings } from '../../metrics/bleu-settings';
import { countSegment } from '../../metrics/bleu-statistics';

/** One entry of an n-best list. Its model score is weights · features. */
export interface Candidate {
  text: string;
  features: readonly number[];
}

/** One sentence's candidates. */
export interface CandidateList {
  /** [candidates × features] */
  features: number[];
  /** For each candidate c, r*, then the matches and the total of each order. */
  counts: number[][];
}

/** Corpus BLEU from summed counts, with sacreBLEU's `exp` smoothing. The line search calls it at every crossing. */
export function bleuOfCounts(counts: ArrayLike<number>): number {
  if (counts[2] === 0) return 0;
  let logSum = 0;
  let granted = 1;
  for (let at = 2; at < counts.length; at += 2) {
    if (counts[at + 1] === 0) return 0;
    logSum += Math.log((counts[at] || (granted /= 2)) / counts[at + 1]);
  }
  return 100 * brevityPenalty(counts[0], counts[1]) * Math.exp(logSum / (counts.length / 2 - 1));
}

export function sumCounts(chosen: readonly (readonly number[])[]): Float64Array {
  const total = new Float64Array(chosen[0].length);
  for (const counts of chosen) for (let at = 0; at < total.length; at++) total[at] += counts[at];
  return total;
}

export class Pool {
  readonly lists: CandidateList[];
  private readonly met: Map<string, { counts: number[]; variants: Set<string> }>[];

  constructor(
    private readonly references: readonly string[],
    private readonly settings: BleuSettings,
  ) {
    this.lists = references.map(() => ({ features: [], counts: [] }));
    this.met = references.map(() => new Map());
  }

  get size(): number {
    return this.lists.reduce((size, list) => size + list.counts.length, 0);
  }

  /** Adds the candidate unless it is there with the same features. Returns its counts. */
  add(sentence: number, { text, features }: Candidate): number[] {
    let entry = this.met[sentence].get(text);
    if (!entry) {
      entry = { counts: this.count(sentence, text), variants: new Set() };
      this.met[sentence].set(text, entry);
    }
    const variant = features.map((value) => Math.round(value * 1e3)).join();
    if (!entry.variants.has(variant)) {
      entry.variants.add(variant);
      this.lists[sentence].features.push(...features);
      this.lists[sentence].counts.push(entry.counts);
    }
    return entry.counts;
  }

  private count(sentence: number, candidate: string): number[] {
    const segment = { candidate, references: [this.references[sentence]] };
    const { candidateLength, referenceLength, matches, totals } = countSegment(
      segment,
      this.settings,
    ).statistics;
    return [candidateLength, referenceLength, ...matches.flatMap((count, order) => [count, totals[order]])];
  }
}
