/** Minimum Bayes risk: of several samples, the one with the best mean chrF against the others. */
import { argmax, sum } from '../base/arrays';
import { sentenceChrf } from '../metrics/chrf';

export interface Drawn {
  text: string;
  /** How many of the samples it is. */
  draws: number;
}

export interface RiskTrace {
  /** [candidate][the one that stands in for a reference], from 0 to 100. It is not symmetric. */
  chrf: number[][];
  /** Laid out like `chrf`: how many of a candidate's other samples each is. Its own copies count, and it does not. */
  weights: number[][];
  means: number[];
  /** The earlier one wins a tie. */
  winner: number;
}

/** It takes at least two samples. `pause` comes before each row, and may throw. */
export async function minimumRisk(drawn: readonly Drawn[], pause?: () => Promise<void>): Promise<RiskTrace> {
  const chrf: number[][] = [];
  for (const { text: candidate } of drawn) {
    await pause?.();
    chrf.push(drawn.map(({ text }) => sentenceChrf(candidate, text, { lowercase: false })));
  }
  const weights = drawn.map((_, row) => drawn.map(({ draws }, column) => draws - Number(column === row)));
  const means = chrf.map(
    (scores, row) => sum(scores.map((score, column) => weights[row][column] * score)) / sum(weights[row]),
  );
  return { chrf, weights, means, winner: argmax(means) };
}
