/** Text with one row a line: tabs, commas, semicolons or `|||` between the cells. */
import { splitLines } from '../../text/lines';
import { MAX_COLUMNS } from '../limits';
import type { Row, Table } from './table';

const separators = { tabs: '\t', commas: ',', semicolons: ';', bars: '|||' };
export type DelimitedFormat = keyof typeof separators;

type Rows = Pick<Table, 'rows' | 'lineCount'>;

/** A cell as it was written, and its content if it was quoted. */
type CellWatcher = (written: string, quoted: string | undefined) => void;

function splitPlain(text: string, separator: string): Rows {
  const lines = splitLines(text);
  const rows: Row[] = [];
  lines.forEach((line, index) => {
    const cells = line.split(separator, MAX_COLUMNS).map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line: index + 1, cells });
  });
  return { rows, lineCount: lines.length };
}

/**
 * RFC 4180, but spaces may surround a quoted cell, and a quote that does not close at the end of a cell is
 * ordinary text. A strict parser would let one stray quote swallow the rest of the file.
 */
export function splitQuoted(text: string, separator: string, watch?: CellWatcher): Rows {
  const cell = new RegExp(
    `(?: *"([^"]*(?:""[^"]*){0,5000})" *|[^${separator}\r\n]*)([${separator}]|\r\n?|\n|$)`,
    'y',
  );
  const rows: Row[] = [];
  let line = 0;
  while (cell.lastIndex < text.length) {
    const row: Row = { line: ++line, cells: [] };
    for (let end = separator; end === separator;) {
      const [whole, quoted, ending] = cell.exec(text)!;
      const written = whole.slice(0, whole.length - (end = ending).length);
      watch?.(written, quoted);
      line += quoted?.match(/\r\n?|\n/g)?.length ?? 0;
      if (row.cells.length < MAX_COLUMNS) row.cells.push((quoted?.replaceAll('""', '"') ?? written).trim());
    }
    if (row.cells.some(Boolean)) rows.push(row);
  }
  return { rows, lineCount: line };
}

/** A quote in the middle of a cell that does not begin with one. */
const BARE_QUOTE = /(?:^|[\t\r\n]) *[^"\s][^"\t\r\n]*"[^"\t\r\n]*"[^"\t\r\n]/;

/**
 * Between tabs a quote is ordinary text, as in Tatoeba, unless the whole file is quoted as a spreadsheet does
 * it: only whole cells, and either one that needs it, or every cell, or every cell that has a comma.
 */
function splitTabs(text: string): Rows {
  if (!text.includes('"') || BARE_QUOTE.test(text)) return splitPlain(text, '\t');
  const seen = { stray: false, needed: false, quoted: 0, bare: 0, quotedCommas: 0, bareCommas: 0 };
  const table = splitQuoted(text, '\t', (written, quoted) => {
    if (quoted === undefined) {
      seen.stray ||= written.includes('"');
      if (!/\p{L}/u.test(written)) return;
      seen.bare++;
      if (written.includes(',')) seen.bareCommas++;
    } else {
      seen.stray ||= quoted.includes('\t') && /[\r\n]/.test(quoted);
      seen.needed ||= /""|[\t\r\n]/.test(quoted);
      seen.quoted++;
      if (quoted.includes(',')) seen.quotedCommas++;
    }
  });
  const swallowsRow = table.rows.some(({ cells }) => cells.length === 1 && cells[0].includes('\t'));
  const isRule = (seen.quoted > 2 && !seen.bare) || (seen.quotedCommas > 2 && !seen.bareCommas);
  return !seen.stray && !swallowsRow && (seen.needed || isRule) ? table : splitPlain(text, '\t');
}

export function splitRows(text: string, format: DelimitedFormat): Rows {
  if (format === 'tabs') return splitTabs(text);
  return (format === 'bars' ? splitPlain : splitQuoted)(text, separators[format]);
}
