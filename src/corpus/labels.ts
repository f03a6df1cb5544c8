/** Columns that say something about a pair, such as its language, topic or address, and are no part of it. */
import type { Row } from './formats/table';
import { endsSentence, isFamiliarCode } from './headings';

const ADDRESS = /^(https?:\/\/|www\.)\S+$/;
/** Sentences are at least this many times as varied as labels. */
const VARIETY = 3;

const filledIn = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column]).filter(Boolean);

/**
 * Those of `columns` that hold labels. A word list repeats short words too, so where the table has only two
 * columns (`isWide` is false), it takes both familiar language codes and repeats.
 */
export function findLabels(rows: readonly Row[], columns: readonly number[], isWide: boolean): number[] {
  const mostVaried = Math.max(...columns.map((column) => new Set(filledIn(rows, column)).size));
  return columns.filter((column) => {
    const cells = filledIn(rows, column);
    const variety = new Set(cells).size;
    const repeats = variety * 2 <= cells.length && variety < mostVaried;
    const most = (test: (cell: string) => boolean): boolean => cells.filter(test).length * 2 > cells.length;
    if (most((cell) => ADDRESS.test(cell))) return true;
    if (!isWide) return repeats && most(isFamiliarCode);
    const isWord = (cell: string): boolean => !/\s/.test(cell) && !endsSentence(cell);
    return most(isFamiliarCode) || (repeats && variety * VARIETY <= mostVaried && most(isWord));
  });
}

/** The same rows, less each cell that the next rows repeat, or follow with other language codes: it is no heading. */
export function withoutLabelCells(rows: readonly Row[]): Row[] {
  return rows.map(({ line, cells }, index) => {
    const next = rows.slice(index + 1, index + 4);
    const isLabel = (cell: string, column: number): boolean =>
      next.length > 0 &&
      next.every(({ cells }) => cells[column] === cell || [cell, cells[column] ?? ''].every(isFamiliarCode));
    return { line, cells: cells.map((cell, column) => (isLabel(cell, column) ? '' : cell)) };
  });
}
