import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { parseNumber } from './parse-number';
import type { Tokenization } from './tokenizers';

export const smoothingNames = ['none', 'floor', 'add-k', 'exp'] as const;
export type SmoothingName = (typeof smoothingNames)[number];

export interface BleuSettings extends Tokenization {
  /** λ_1, λ_2, …: one for each n-gram order, never for a reference. */
  weights: readonly number[];
  smoothing: SmoothingName;
  /** Leave out the orders that the candidate is too short to have, and share their weight among the rest. */
  effectiveOrder: boolean;
}

/** The matches that `floor` grants to an order with none. */
export const floorMatches = 0.1;
/** What `add-k` adds to the matches and to the total of every order above the first. */
export const addedCount = 1;

export const highestOrder = 8;
/** Lets 0.33, 0.33, 0.33 stand for thirds. */
const weightSumTolerance = 0.0101;

/** sacreBLEU's defaults for a corpus. */
export const corpusSettings: BleuSettings = {
  tokenizer: '13a',
  lowercase: false,
  weights: [0.25, 0.25, 0.25, 0.25],
  smoothing: 'exp',
  effectiveOrder: false,
};

/** sacreBLEU's defaults for one sentence. */
export const sentenceSettings: BleuSettings = { ...corpusSettings, effectiveOrder: true };

/** What a student can work out on paper: BP · √(p_1 p_2). */
export const byHandSettings: BleuSettings = {
  ...corpusSettings,
  weights: [0.5, 0.5, 0, 0],
  smoothing: 'none',
};

export function checkWeights(weights: readonly number[]): void {
  if (weights.length > highestOrder) {
    throw new InputError(messages.metrics.tooManyWeights(weights.length, highestOrder));
  }
  const bad = weights.findIndex((weight) => !(weight >= 0));
  if (bad >= 0) throw new InputError(messages.metrics.badWeight(bad + 1, String(weights[bad])));
  const total = sum(weights);
  if (Math.abs(total - 1) > weightSumTolerance) throw new InputError(messages.metrics.weightSum(total));
}

/** Weights from what was typed for each order, such as 0.5 or 1/3. */
export function parseWeights(texts: readonly string[]): number[] {
  const weights = texts.map((text, index) => {
    const weight = parseNumber(text);
    if (weight === null) throw new InputError(messages.metrics.badWeight(index + 1, text));
    return weight;
  });
  checkWeights(weights);
  return weights;
}

/** sacreBLEU's signature for the same settings, with a `weights` field where they are not the usual four. */
export function bleuSignature(settings: BleuSettings, referenceCount: number): string {
  const { weights, smoothing } = settings;
  const constant = { none: null, floor: floorMatches, 'add-k': addedCount, exp: null }[smoothing];
  const usualWeights = weights.join() === corpusSettings.weights.join();
  return [
    `nrefs:${referenceCount}`,
    `case:${settings.lowercase ? 'lc' : 'mixed'}`,
    `eff:${settings.effectiveOrder ? 'yes' : 'no'}`,
    `tok:${settings.tokenizer}`,
    `smooth:${smoothing}${constant === null ? '' : `[${constant.toFixed(2)}]`}`,
    ...(usualWeights ? [] : [`weights:${weights.map((weight) => Number(weight.toFixed(4))).join()}`]),
    'version:2.6.0',
  ].join('|');
}
