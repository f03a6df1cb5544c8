/** The table t(generated word | given word) of one direction: its look-up, its counts and its M step. */
import type { IndexedPair } from './bitext';
import { normalise, scratch, type Grid } from './model';
import type { Direction } from './settings';
import { orient } from './word-pairs';

export interface Lexicon<Values = Float32Array> {
  /** By slot. */
  words: Values;
  /** t(word | NULL), by generated word. */
  fromNull: Values;
}

export type LexiconCounts = Lexicon<Float64Array>;

/** Added to every look-up, so that no sentence is impossible. */
const LEAST_PROBABILITY = 1e-30;
const DIRICHLET_PRIOR = 0.01;

export function uniformLexicon(slots: number, generatedWords: number): Lexicon {
  const uniform = (length: number): Float32Array => new Float32Array(length).fill(1 / generatedWords);
  return { words: uniform(slots), fromNull: uniform(generatedWords) };
}

/**
 * How many cells of a grid lie between one source word and the next, and between one target word and the next.
 * Walking the slots in their own order keeps each run of look-ups within one row of the table.
 */
function gridSteps(
  { source, target }: IndexedPair,
  direction: Direction,
): { bySource: number; byTarget: number } {
  return direction === 'forward'
    ? { bySource: 1, byTarget: source.length + 1 }
    : { bySource: target.length + 1, byTarget: 1 };
}

const gridScratch = {
  forward: { t: scratch(), posterior: scratch() },
  reverse: { t: scratch(), posterior: scratch() },
};

/** The pair's grid, valid until the next one of this direction. What the table lacks is left as NaN. */
export function gridOf(pair: IndexedPair, direction: Direction, { words, fromNull }: Lexicon): Grid {
  const { source, target, slots } = pair;
  const { given, generated } = orient(direction, source, target);
  const { bySource, byTarget } = gridSteps(pair, direction);
  const width = given.length + 1;
  const t = gridScratch[direction].t(generated.length * width);
  for (let j = 0; j < generated.length; j++) t[j * width] = fromNull[generated[j]] + LEAST_PROBABILITY;
  for (let first = 1, at = 0; at < slots.length; first += bySource) {
    for (let cell = first, end = at + target.length; at < end; at++, cell += byTarget) {
      t[cell] = words[slots[at]] + LEAST_PROBABILITY;
    }
  }
  return { given, generated, t, posterior: gridScratch[direction].posterior(t.length) };
}

export function countLinks(pair: IndexedPair, direction: Direction, grid: Grid, counts: LexiconCounts): void {
  const { given, generated, posterior } = grid;
  const { bySource, byTarget } = gridSteps(pair, direction);
  const { target, slots } = pair;
  const { words, fromNull } = counts;
  for (let j = 0; j < generated.length; j++) fromNull[generated[j]] += posterior[j * (given.length + 1)];
  for (let first = 1, at = 0; at < slots.length; first += bySource) {
    for (let cell = first, end = at + target.length; at < end; at++, cell += byTarget) {
      words[slots[at]] += posterior[cell];
    }
  }
}

/** Sums values by the group of each. */
export function sumBy(values: Float64Array, groups: Int32Array, groupCount: number): Float64Array {
  const totals = new Float64Array(groupCount);
  for (let at = 0; at < values.length; at++) totals[groups[at]] += values[at];
  return totals;
}

/** The given and the generated word of every slot, and the number of given words. */
export interface SlotWords {
  given: Int32Array;
  generated: Int32Array;
  givenWords: number;
}

function nullFrequencies(counts: LexiconCounts): Float32Array {
  const fromNull = counts.fromNull.slice();
  normalise(fromNull);
  return new Float32Array(fromNull);
}

/** Plain EM: t(f | e) = c(e, f) / Σ_f′ c(e, f′). */
export function relativeFrequencies(counts: LexiconCounts, { given, givenWords }: SlotWords): Lexicon {
  const totals = sumBy(counts.words, given, givenWords);
  const words = new Float32Array(given.length);
  for (let slot = 0; slot < words.length; slot++)
    words[slot] = counts.words[slot] / (totals[given[slot]] || 1);
  return { words, fromNull: nullFrequencies(counts) };
}

/** exp ψ(x), to five digits: ψ(x) = ψ(x + 1) − 1/x leads up to where the asymptotic series is accurate. */
export function expDigamma(x: number): number {
  const z = x + 2.5;
  const inverse = 1 / z;
  const series = z + inverse * (1 / 24 - (37 / 5760) * inverse * inverse);
  // 1/x + 1/(x + 1) + 1/(x + 2), over one denominator.
  return series * Math.exp(-(3 * x * (x + 2) + 2) / (x * (x + 1) * (x + 2)));
}

/** Variational Bayes: t = exp(ψ(c + α) − ψ(Σ(c + α))). It takes about half a count from every word pair. */
export function variationalBayes(counts: LexiconCounts, { given, givenWords }: SlotWords): Lexicon {
  const estimate = (values: Float64Array, groups: Int32Array, groupCount: number): Float32Array => {
    const totals = new Float64Array(groupCount);
    for (let at = 0; at < values.length; at++) totals[groups[at]] += values[at] + DIRICHLET_PRIOR;
    const scales = totals.map((total) => 1 / expDigamma(total));
    const t = new Float32Array(values.length);
    for (let at = 0; at < t.length; at++)
      t[at] = expDigamma(values[at] + DIRICHLET_PRIOR) * scales[groups[at]];
    return t;
  };
  return {
    words: estimate(counts.words, given, givenWords),
    fromNull: estimate(counts.fromNull, new Int32Array(counts.fromNull.length), 1),
  };
}
