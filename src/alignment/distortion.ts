/** Where Models 3 and 4 put the generated words, which is all that tells the two apart. */
import { NONE, type Cepts } from './cepts';
import { diagonalPrior, forEachLengths, LENGTH_TABLE_SIZE, lengthBlock } from './length-table';
import { normalise } from './model';
import { MAX_SENTENCE_WORDS } from './settings';

export interface Distortion {
  tableSize: number;
  /** Whether a word's translations may be placed in any order, so that φ! stories give one alignment. */
  anyOrder: boolean;
  /** The part of a table, or of its counts, that serves these lengths. */
  part<T extends Float32Array | Float64Array>(table: T, l: number, m: number): T;
  /** That part's probabilities. */
  probabilities(table: Float32Array, l: number, m: number): Float32Array | Float64Array;
  /** The entry in that part for word j, which is linked to a given word. */
  entry(cepts: Cepts, j: number): number;
  maximise(counts: Float64Array): Float32Array;
}

/** Most pairs of lengths are rare, so each row starts with this many words spread by the diagonal prior. */
const DIAGONAL_STRENGTH = 10;

/** Model 3: d(j | i, l, m). */
export const absoluteDistortion: Distortion = {
  tableSize: LENGTH_TABLE_SIZE,
  anyOrder: true,
  part: lengthBlock,
  probabilities(table, l, m) {
    const block = lengthBlock(table, l, m);
    return block.length > 0 ? block : diagonalPrior(l, m, 0);
  },
  entry: ({ alignment }, j) => (alignment[j] - 1) * (alignment.length + 1) + j + 1,
  maximise(counts) {
    const table = Float32Array.from(counts);
    forEachLengths((l, m) => {
      const block = lengthBlock(table, l, m);
      diagonalPrior(l, m, 0).forEach((share, cell) => (block[cell] += DIAGONAL_STRENGTH * share));
      for (let i = 0; i < l; i++) normalise(block, i * (m + 1), (i + 1) * (m + 1));
    });
    return table;
  },
};

const WIDEST = MAX_SENTENCE_WORDS;

/** Model 4's table holds d₁ for the offsets −WIDEST … WIDEST, and then d>1 for the gaps 1 … WIDEST. */
export const headEntry = (offset: number): number => WIDEST + offset;
export const tailEntry = (gap: number): number => 2 * WIDEST + gap;

/**
 * Model 4, without word classes. A word's first translation is placed from the centre of the cept before, and
 * each other from the translation before it.
 */
export const relativeDistortion: Distortion = {
  tableSize: tailEntry(WIDEST) + 1,
  anyOrder: false,
  part: (table) => table,
  probabilities: (table) => table,
  entry(cepts, j) {
    const i = cepts.alignment[j];
    const before = cepts.wordBefore(i, j);
    return before === NONE ? headEntry(j + 1 - cepts.centreBefore(i)) : tailEntry(j - before);
  },
  maximise(counts) {
    // A pseudo-count that falls with the distance keeps every placement possible.
    const table = Float32Array.from(counts, (count, entry) => {
      const distance = entry < tailEntry(1) ? Math.abs(entry - headEntry(1)) : entry - tailEntry(1);
      return count + 1 / (1 + distance) ** 2;
    });
    normalise(table, 0, tailEntry(1));
    normalise(table, tailEntry(1));
    return table;
  },
};
