/**
 * The HMM's transitions. From position k, P(next link is i) ∝ weight(i − k) among the positions that exist.
 * Jumps wider than NEAR share one weight a side, which makes a step cost l × NEAR and not l².
 */
import { normalise, scratch, type Counts } from './model';
import { ABSENT } from './word-pairs';

export const NEAR = 7;
/** A row of weights: far to the left, −NEAR … NEAR, far to the right. */
export const BUCKETS = 2 * NEAR + 3;
export const FAR_RIGHT = BUCKETS - 1;
/** The bucket of width 0. */
export const STAY = NEAR + 1;
export const NULL_PROBABILITY = 0.2;

/** Row 0 is for the first link and row 1 for later ones. Any further rows belong to the most frequent words. */
export const FIRST_ROW = 0;
const SHARED_ROW = 1;
const WORD_ROWS = 500;
/** How many jumps' worth of the shared row a word's own row starts with. */
const SHARED_STRENGTH = 30;
const LEAST_WEIGHT = 1e-9;

export function startJumps(givenWords: number, refined: boolean): Float32Array {
  const rows = SHARED_ROW + 1 + (refined ? Math.min(givenWords, WORD_ROWS) : 0);
  return new Float32Array(rows * BUCKETS).fill(1 / BUCKETS);
}

/** The row for jumps that leave this given word. */
export function jumpRow(jumps: Float32Array, word: number): number {
  const own = SHARED_ROW + 1 + word;
  return word !== ABSENT && own * BUCKETS < jumps.length ? own : SHARED_ROW;
}

function rowStart(jumps: Float32Array, given: Int32Array, k: number): number {
  return BUCKETS * (k === 0 ? FIRST_ROW : jumpRow(jumps, given[k - 1]));
}

/** How many of the positions 1 … l lie in this bucket, seen from k. */
function destinations(bucket: number, k: number, l: number): number {
  const i = k + bucket - STAY;
  if (bucket === 0) return Math.max(0, i);
  if (bucket === FAR_RIGHT) return Math.max(0, l - i + 1);
  return i >= 1 && i <= l ? 1 : 0;
}

function reachableWeight(jumps: Float32Array, row: number, k: number, l: number): number {
  let total = 0;
  for (let bucket = 0; bucket < BUCKETS; bucket++)
    if (destinations(bucket, k, l)) total += jumps[row + bucket];
  return total;
}

const stepScratch = scratch();

/** The probability of going from k = 0 … l to one position of a bucket, at [k × BUCKETS + bucket]. */
export function stepProbabilities(jumps: Float32Array, given: Int32Array): Float64Array {
  const l = given.length;
  const steps = stepScratch((l + 1) * BUCKETS).fill(0);
  for (let k = 0; k <= l; k++) {
    const row = rowStart(jumps, given, k);
    const scale = (1 - NULL_PROBABILITY) / reachableWeight(jumps, row, k, l);
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      const count = destinations(bucket, k, l);
      if (count) steps[k * BUCKETS + bucket] = (scale * jumps[row + bucket]) / count;
    }
  }
  return steps;
}

/** Adds a pair's expected jumps, laid out like its step probabilities, and the chances that each width had. */
export function countJumps(
  taken: Float64Array,
  jumps: Float32Array,
  given: Int32Array,
  counts: Counts,
): void {
  const l = given.length;
  for (let k = 0; k <= l; k++) {
    const row = rowStart(jumps, given, k);
    let departures = 0;
    for (let bucket = 0; bucket < BUCKETS; bucket++) departures += taken[k * BUCKETS + bucket];
    const chance = departures / reachableWeight(jumps, row, k, l);
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      counts.jumps[row + bucket] += taken[k * BUCKETS + bucket];
      if (destinations(bucket, k, l)) counts.jumpChances[row + bucket] += chance;
    }
  }
}

/**
 * weight = jumps taken / chances to take them. Relative frequencies would ignore that a sentence's ends rule
 * some widths out, and can lower the likelihood. This is a minorise-maximise step, which cannot.
 */
export function maximiseJumps({ jumps: taken, jumpChances }: Counts, before: Float32Array): Float32Array {
  const jumps = new Float32Array(before.length);
  const estimate = (at: number, count: number, chances: number): void => {
    jumps[at] = Math.max(LEAST_WEIGHT, chances > 0 ? count / chances : before[at]);
  };
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    estimate(bucket, taken[bucket], jumpChances[bucket]);
    const shared = SHARED_ROW * BUCKETS + bucket;
    let count = 0;
    let chances = 0;
    for (let at = shared; at < jumps.length; at += BUCKETS) {
      count += taken[at];
      chances += jumpChances[at];
    }
    estimate(shared, count, chances);
    for (let at = shared + BUCKETS; at < jumps.length; at += BUCKETS) {
      estimate(at, taken[at] + SHARED_STRENGTH * jumps[shared], jumpChances[at] + SHARED_STRENGTH);
    }
  }
  for (let start = 0; start < jumps.length; start += BUCKETS) normalise(jumps, start, start + BUCKETS);
  return jumps;
}
