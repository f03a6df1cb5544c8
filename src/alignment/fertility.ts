/** How many words each given word produces in Models 3 and 4, and how many NULL inserts. */
import { normalise } from './model';
import { MAX_SENTENCE_WORDS } from './settings';

/** A row holds n(0 | e) … n(9 | e). Row 0 is over all words, and serves unseen ones; word e has row e + 1. */
export const FERTILITIES = 10;
/** How many occurrences' worth of row 0 a word's own row starts with. */
const SHARED_STRENGTH = 100;
/** Counts added for p₀ and p₁. NULL's words pay no distortion, so in a small corpus it would soon take over. */
const INSERTION_PRIOR = [100, 1];
/**
 * The logarithm charged for each word too many. Its exponential is 0, yet it is finite, so that hill-climbing
 * can find its way out of an impossible alignment.
 */
const IMPOSSIBLE = -1000;

const LOG_FACTORIALS = new Float64Array(MAX_SENTENCE_WORDS + 1);
for (let n = 2; n <= MAX_SENTENCE_WORDS; n++) LOG_FACTORIALS[n] = LOG_FACTORIALS[n - 1] + Math.log(n);

export const logFactorial = (n: number): number => LOG_FACTORIALS[n];

export const fertilityEntry = (word: number, fertility: number): number =>
  (word + 1) * FERTILITIES + Math.min(fertility, FERTILITIES - 1);

/** ln n(φ | e). */
export function logFertility(table: Float32Array, word: number, fertility: number): number {
  return (
    Math.log(table[fertilityEntry(word, fertility)]) + IMPOSSIBLE * Math.max(0, fertility + 1 - FERTILITIES)
  );
}

/** ln [C(m − φ₀, φ₀) p₀^(m − 2φ₀) p₁^φ₀]: after each real word, NULL inserts one more with probability p₁. */
export function logInsertion(insertion: Float32Array, inserted: number, m: number): number {
  const alone = m - 2 * inserted;
  if (alone < 0) return IMPOSSIBLE * -alone;
  const choices = logFactorial(m - inserted) - logFactorial(inserted) - logFactorial(alone);
  return choices + alone * Math.log(insertion[0]) + inserted * Math.log(insertion[1]);
}

/** Whether any alignment of these lengths has a probability above 0. */
export function canGenerate(l: number, m: number): boolean {
  return m <= 2 * l * (FERTILITIES - 1);
}

export function maximiseFertility(counts: Float64Array): Float32Array {
  const shared = Float64Array.from({ length: FERTILITIES }, (_, fertility) => 4 ** -fertility);
  counts.forEach((count, entry) => (shared[entry % FERTILITIES] += count));
  normalise(shared);
  const table = Float32Array.from(
    counts,
    (count, entry) => count + SHARED_STRENGTH * shared[entry % FERTILITIES],
  );
  for (let start = 0; start < table.length; start += FERTILITIES)
    normalise(table, start, start + FERTILITIES);
  return table;
}

/** [p₀, p₁]. */
export function maximiseInsertion(counts: Float64Array): Float32Array {
  const insertion = Float32Array.from(counts, (count, entry) => count + INSERTION_PRIOR[entry]);
  normalise(insertion);
  return insertion;
}
