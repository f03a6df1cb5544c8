/** What a figure shows, as tables. They are its alternative for screen readers, and its CSV and JSON. */
import type { Cell } from '../base/csv';

export interface FigureTable {
  /** Tells apart the tables of one figure. */
  title?: string;
  columns: readonly string[];
  /** Numbers stay numbers, unrounded. The first cell names its row. */
  rows: readonly (readonly Cell[])[];
}

/** Called only when the user asks for the numbers. */
export type FigureNumbers = () => FigureTable | FigureTable[];
