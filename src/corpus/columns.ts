/** Finds the sentence and its translation among the columns of a tab-separated file. */
import { InputError } from '../base/input-error';
import { messages } from '../messages';

/** One line's trimmed cells, with no empty ones at the end. A blank line has none. */
export type Row = string[];

export interface Layout {
  source: number;
  target: number;
  /** Columns that hold sentence numbers. */
  ids: number[];
  width: number;
}

const SAMPLE_ROWS = 1000;
const NUMBER = /^\p{Nd}[\p{Nd}.,\s]*$/u;
const CREDIT = /CC[- ](BY|0)|CC0|Attribution|tatoeba\.org/i;
const QUOTED = /^"[^"]*(?:""[^"]*)*"$/;

/**
 * A quote is ordinary text, unless the whole file is quoted as a spreadsheet does it: only whole cells, with
 * inner quotes doubled, or every cell, or every cell that has a comma.
 */
function quotedBySpreadsheet(rows: readonly Row[]): boolean {
  if (!rows.every((row) => row.every((cell) => !cell.includes('"') || QUOTED.test(cell)))) return false;
  const cells = rows.flat().filter((cell) => cell !== '' && !NUMBER.test(cell));
  const allQuoted = (some: string[]) => some.length > 2 && some.every((cell) => cell.startsWith('"'));
  return (
    cells.some((cell) => cell.slice(1, -1).includes('""')) ||
    allQuoted(cells) ||
    allQuoted(cells.filter((cell) => cell.includes(',')))
  );
}

function unquote(cell: string): string {
  return cell.startsWith('"') ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}

/** A spreadsheet quotes a cell that has a line break. The second half moves up, and leaves its line blank. */
function mendBrokenCells(lines: readonly string[]): string[] {
  const mended = [...lines];
  for (let index = 1; index < lines.length; index++) {
    const [first, second] = [mended[index - 1], mended[index]];
    if (first.includes('\t') && second.includes('\t')) continue;
    if (/(^|\t)"[^"\t]+$/.test(first) && /^[^"\t]+"(\t|$)/.test(second)) {
      mended[index - 1] = `${first.replace(/"(?=[^"]*$)/, '')} ${second.replace('"', '')}`;
      mended[index] = '';
    }
  }
  return mended;
}

export function splitRows(lines: readonly string[]): Row[] {
  let rows = mendBrokenCells(lines).map((line) => line.split('\t').map((cell) => cell.trim()));
  if (quotedBySpreadsheet(rows)) rows = rows.map((row) => row.map(unquote));
  for (const row of rows) while (row.at(-1) === '') row.pop();
  // A table may begin in a spreadsheet's second or third column.
  const margin = rows.reduce(
    (least, row) => (row.length ? Math.min(least, row.findIndex(Boolean)) : least),
    Infinity,
  );
  return margin > 0 ? rows.map((row) => row.slice(margin)) : rows;
}

/** The layout of most rows, so that a title or a damaged line does not decide it. */
export function findLayout(rows: readonly Row[], name: string): Layout {
  const filled = rows.filter((row) => row.length > 0).slice(0, SAMPLE_ROWS);
  const sample = filled.filter((row) => row.length > 1);
  // A few stray tabs do not make a table.
  if (sample.length * 10 <= filled.length) throw new InputError(messages.corpus.noTabs(name));

  const width = sample.map((row) => row.length).sort((a, b) => a - b)[(sample.length - 1) >> 1];
  const mostly = (column: number, pattern: RegExp) =>
    sample.filter((row) => pattern.test(row[column] ?? '')).length * 2 >= sample.length;
  if (width === 2 || (width === 3 && mostly(2, CREDIT))) return { source: 0, target: 1, ids: [], width };
  if (width === 4 && mostly(0, NUMBER) && mostly(2, NUMBER))
    return { source: 1, target: 3, ids: [0, 2], width };
  const line = rows.findIndex((row) => row.length === width) + 1;
  throw new InputError(messages.corpus.unclearColumns(name, line, width));
}

/** Why the row does not fit the layout, if it does not. */
export function rowFault(row: Row, layout: Layout): string | undefined {
  // Credit may follow any pair: some files give it on a few rows only.
  const credited = layout.ids.length === 0 && row.length === 3 && CREDIT.test(row[2]);
  if (row.length > layout.width && !credited) return messages.corpus.skipped.extraColumns;
  if (layout.ids.length > 0 && !layout.ids.some((column) => NUMBER.test(row[column] ?? '')))
    return messages.corpus.skipped.noIds;
  return undefined;
}
