/** How a family describes its parameters. */
import type { NetworkShape } from '../settings';

export const NORM_EPSILON = 1e-5;

export interface Layout {
  rows: number;
  /** A part that the model lacks has none. */
  columns: number;
  /** Every value starts at a constant, or else at random, for a sum over this many inputs. */
  start: { constant: number } | { inputs: number };
  /** It maps one state to another, and is no table or vector. */
  isLayer?: true;
}

/** In the order of the flat array, which also decides each one's random numbers. */
export type Layouts = Record<string, Layout>;

/** Layers compute x W, so a weight is [inputs, outputs]. */
export const weight = (rows: number, columns: number): Layout => ({
  rows,
  columns,
  start: { inputs: rows },
  isLayer: true,
});

/** One vector a row. */
export const table = (rows: number, columns: number, inputs = columns): Layout => ({
  rows,
  columns,
  start: { inputs },
});

export const bias = (columns: number, constant = 0): Layout => ({ rows: 1, columns, start: { constant } });

export function within(scope: string, layouts: Layouts): Layouts {
  return Object.fromEntries(Object.entries(layouts).map(([name, layout]) => [`${scope}.${name}`, layout]));
}

export function outputLayouts({ targetVocabulary, tiedOutput, embeddingSize }: NetworkShape): Layouts {
  return {
    'output.embedding': table(targetVocabulary, tiedOutput ? 0 : embeddingSize),
    'output.bias': bias(targetVocabulary),
  };
}

/** The table whose rows score the target words. */
export function outputTable({ tiedOutput }: NetworkShape): string {
  return tiedOutput ? 'target.embedding' : 'output.embedding';
}
