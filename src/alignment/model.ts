/**
 * What the six models share. In the symbols of Brown et al. (1993), l given words e₁ … e_l and NULL (i = 0)
 * generate m words, and an alignment holds an i for each generated word j (0-based here).
 */

/** One sentence pair, seen in one direction. */
export interface Grid {
  given: Int32Array;
  generated: Int32Array;
  /** t(word j | word i) at [j × (l + 1) + i]. */
  t: Float64Array;
  /** P(j links to i | the pair), laid out like `t`. The E step writes it. */
  posterior: Float64Array;
}

export const TABLE_NAMES = ['positions', 'jumps', 'fertility', 'insertion', 'distortion'] as const;

/** One direction's parameters besides t. A table that the model does not use is empty. */
export type Tables = Record<(typeof TABLE_NAMES)[number], Float32Array>;

/** Expected counts, laid out like the tables. */
export type Counts = Record<keyof Tables | 'jumpChances', Float64Array>;

export interface Model {
  /** The tables that this model adds, before it has seen any data. */
  start(givenWords: number, refined: boolean): Partial<Tables>;
  /** Counts one alignment. A model that has this begins from the best alignments of the stage before. */
  countAlignment?(grid: Grid, alignment: Int32Array, counts: Counts): void;
  /** The E step: writes the posterior, adds to the counts, and returns ln P(generated words | given words). */
  expect(grid: Grid, tables: Tables, counts?: Counts): number;
  /** The M step for the tables that this model adds. */
  maximise(counts: Counts, tables: Tables): Partial<Tables>;
  bestAlignment(grid: Grid, tables: Tables): Int32Array;
}

export function emptyTables(): Tables {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, new Float32Array()])) as Tables;
}

export function zeroCounts(tables: Tables): Counts {
  const counts = Object.fromEntries(TABLE_NAMES.map((name) => [name, new Float64Array(tables[name].length)]));
  return { ...counts, jumpChances: new Float64Array(tables.jumps.length) } as Counts;
}

/** A source of work arrays, each valid until the next is asked for. They are not cleared. */
export function scratch(): (length: number) => Float64Array {
  let buffer = new Float64Array();
  return (length) => {
    if (length > buffer.length) buffer = new Float64Array(length);
    return buffer.subarray(0, length);
  };
}

/** Scales values[start … end) to sum to 1, unless all are 0, and returns their former sum. */
export function normalise(values: Float32Array | Float64Array, start = 0, end = values.length): number {
  let total = 0;
  for (let at = start; at < end; at++) total += values[at];
  if (total > 0) for (let at = start; at < end; at++) values[at] /= total;
  return total;
}
