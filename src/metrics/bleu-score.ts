/** The last step of BLEU (Papineni et al. 2002), from counts to a score: BP · exp(Σ_n λ_n ln p_n). */
import { sum } from '../base/arrays';
import {
  addedCount,
  checkWeights,
  floorMatches,
  type BleuSettings,
  type SmoothingName,
} from './bleu-settings';
import type { BleuStatistics } from './bleu-statistics';

interface Fraction {
  numerator: number;
  denominator: number;
}

export interface OrderScore {
  /** n, from 1. */
  order: number;
  matches: number;
  total: number;
  /** matches / total, from 0 to 1; 0 where the candidate has no n-gram. */
  rawPrecision: number;
  /** The fraction after smoothing. It is matches over total where smoothing changes nothing. */
  smoothed: Fraction;
  /** p_n as it enters the formula, from 0 to 1. */
  precision: number;
  /** λ_n as it enters the formula: 0 for an order that is left out, the rest summing to 1. */
  weight: number;
}

export type ZeroReason =
  | { kind: 'empty-candidate' }
  | { kind: 'empty-reference' }
  | { kind: 'too-short'; order: number }
  | { kind: 'no-match'; order: number }
  /** The candidate is so much shorter than the reference that the penalty rounds to 0. */
  | { kind: 'brevity' };

export interface BleuScore {
  /** From 0 to 100. */
  score: number;
  orders: OrderScore[];
  /** exp(Σ_n λ_n ln p_n), from 0 to 1. */
  geometricMean: number;
  brevityPenalty: number;
  candidateLength: number;
  referenceLength: number;
  /** Null unless the score is 0. */
  zeroReason: ZeroReason | null;
}

/** BP = 1 if c ≥ r*, else exp(1 − r* / c). It is 0 for an empty candidate, where the ratio is infinite. */
export function brevityPenalty(candidateLength: number, referenceLength: number): number {
  return candidateLength >= referenceLength ? 1 : Math.exp(1 - referenceLength / candidateLength);
}

function ratio(numerator: number, denominator: number): number {
  return denominator === 0 ? 0 : numerator / denominator;
}

/** Methods 1 to 3 of Chen and Cherry (2014). None of them rescues a candidate with no matching word. */
function smooth({ matches, totals }: BleuStatistics, index: number, smoothing: SmoothingName): Fraction {
  const raw = { numerator: matches[index], denominator: totals[index] };
  if (smoothing === 'none' || index === 0 || matches[0] === 0) return raw;
  if (smoothing === 'add-k') {
    return { numerator: raw.numerator + addedCount, denominator: raw.denominator + addedCount };
  }
  if (raw.numerator > 0 || raw.denominator === 0) return raw;
  // Above an order with no match, no order has one. `exp` grants them 1/2, 1/4, 1/8, … of a match.
  const numerator = smoothing === 'floor' ? floorMatches : 0.5 ** (1 + index - matches.indexOf(0));
  return { ...raw, numerator };
}

function scoreOrders(statistics: BleuStatistics, settings: BleuSettings): OrderScore[] {
  const { matches, totals } = statistics;
  const fractions = settings.weights.map((_, index) => smooth(statistics, index, settings.smoothing));
  const weights = settings.weights.map((weight, index) =>
    settings.effectiveOrder && fractions[index].denominator === 0 ? 0 : weight,
  );
  // If the effective order would leave nothing to average, every order stays and the score is 0.
  const kept = sum(weights) > 0 ? weights : settings.weights;
  return fractions.map((smoothed, index) => ({
    order: index + 1,
    matches: matches[index],
    total: totals[index],
    rawPrecision: ratio(matches[index], totals[index]),
    smoothed,
    precision: ratio(smoothed.numerator, smoothed.denominator),
    weight: kept[index] / sum(kept),
  }));
}

function zeroReason(statistics: BleuStatistics, weighted: readonly OrderScore[]): ZeroReason {
  if (statistics.candidateLength === 0) return { kind: 'empty-candidate' };
  if (statistics.matches[0] === 0) {
    return statistics.referenceLength === 0 ? { kind: 'empty-reference' } : { kind: 'no-match', order: 1 };
  }
  const failed = weighted.find(({ precision }) => precision === 0);
  if (!failed) return { kind: 'brevity' };
  return { kind: failed.total === 0 ? 'too-short' : 'no-match', order: failed.order };
}

export function scoreStatistics(statistics: BleuStatistics, settings: BleuSettings): BleuScore {
  checkWeights(settings.weights);
  const { candidateLength, referenceLength } = statistics;
  const orders = scoreOrders(statistics, settings);
  const weighted = orders.filter(({ weight }) => weight > 0);
  const geometricMean = Math.exp(sum(weighted.map(({ weight, precision }) => weight * Math.log(precision))));
  const penalty = brevityPenalty(candidateLength, referenceLength);
  const score = 100 * penalty * geometricMean;
  return {
    score,
    orders,
    geometricMean,
    brevityPenalty: penalty,
    candidateLength,
    referenceLength,
    zeroReason: score === 0 ? zeroReason(statistics, weighted) : null,
  };
}

/**
 * Each sentence's own score, from 0 to 100. One sentence often lacks a 4-gram or a match,
 * so this takes the effective order, as sacreBLEU's sentence scores do.
 */
export function sentenceScores(sentences: readonly BleuStatistics[], settings: BleuSettings): number[] {
  const forSentence = { ...settings, effectiveOrder: true };
  return sentences.map((statistics) => scoreStatistics(statistics, forSentence).score);
}
