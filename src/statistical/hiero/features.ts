/** A derivation's score is Σ weight × feature. Probabilities enter as natural logarithms, the others as counts. */
import type { ScoredRule } from './grammar';

/** Where tuning starts. `gaps` counts the rules that have one, and `rarity` sums 1 / (pairs that gave the rule). */
const START = {
  forward: 0.8,
  reverse: 0.6,
  lexicalForward: 0.1,
  lexicalReverse: 0.2,
  rules: -0.5,
  gaps: -0.5,
  rarity: -2.5,
  glue: -0.5,
  words: 1.2,
  unknown: -3,
  languageModel: 1,
};

export type FeatureName = keyof typeof START;
export const FEATURE_NAMES = Object.keys(START) as FeatureName[];
export const START_WEIGHTS: readonly number[] = Object.values(START);
export const LANGUAGE_MODEL = FEATURE_NAMES.indexOf('languageModel');

export function featureVector(values: Partial<Record<FeatureName, number>>): number[] {
  return FEATURE_NAMES.map((name) => values[name] ?? 0);
}

export function ruleFeatures({ target, costs, count }: ScoredRule): number[] {
  const words = target.filter((symbol) => symbol >= 0).length;
  return featureVector({
    forward: -costs[0],
    reverse: -costs[1],
    lexicalForward: -costs[2],
    lexicalReverse: -costs[3],
    rules: 1,
    gaps: Number(words < target.length),
    rarity: 1 / count,
    words,
  });
}
