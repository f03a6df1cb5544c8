/** A score as terms that a reader can add up. */
import { range, sum } from '../../base/arrays';
import type { Features } from '../../statistical/word/lattice';

const HUNDREDTHS = 100;

/** To two decimals, so that they add up to their sum at two decimals. Those nearest to halfway give way. */
export function roundedTerms(terms: readonly number[]): number[] {
  const exact = terms.map((term) => term * HUNDREDTHS);
  const rounded = exact.map(Math.round);
  const missing = Math.round(Number(sum(terms).toFixed(2)) * HUNDREDTHS) - sum(rounded);
  const way = Math.sign(missing);
  const slack = (at: number): number => way * (exact[at] - rounded[at]);
  const yielding = range(terms.length).sort((a, b) => slack(b) - slack(a));
  for (const at of yielding.slice(0, Math.abs(missing))) rounded[at] += way;
  return rounded.map((value) => value / HUNDREDTHS);
}

/** The weighted terms of ln P(x | y) by its best alignment, that of ln P(y), and all the others. */
export function channelTerms(features: Features, weights: Features): number[] {
  const groups = [['channel', 'jumps'], ['language'], ['direct', 'inserted', 'dropped', 'length']] as const;
  return groups.map((names) => sum(names.map((name) => weights[name] * features[name])));
}
