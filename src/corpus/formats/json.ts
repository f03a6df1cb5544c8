/** JSON Lines, or one JSON array. Each field that holds text is a column. */
import { messages } from '../../messages';
import { splitLines } from '../../text/lines';
import { checkLineCount, checkRowCount } from '../limits';
import { NamedColumns, type Row, type Table } from './table';

const MAX_DEPTH = 3;

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null;

export function readJson(text: string, name: string): Table {
  const columns = new NamedColumns();
  const rows: Row[] = [];

  /** A nested field is named by its path, but Hugging Face's `translation.en` is plain `en`. */
  function addFields(cells: string[], record: object, prefix: string, depth: number): void {
    for (const [key, value] of Object.entries(record)) {
      const field = prefix + (Array.isArray(record) ? Number(key) + 1 : key);
      if (!isRecord(value)) columns.put(cells, field, String(value ?? ''));
      else if (depth < MAX_DEPTH)
        addFields(cells, value, field === 'translation' ? '' : `${field}.`, depth + 1);
    }
  }

  function addRow(record: unknown, index: number): void {
    const row: Row = { line: index + 1, cells: [] };
    if (isRecord(record)) addFields(row.cells, record, '', 1);
    else row.fault = messages.corpus.skipped.notJson;
    rows.push(row);
  }

  const whole = text.trimStart().startsWith('[') ? parse(text) : undefined;
  if (Array.isArray(whole) && whole.some(isRecord)) {
    checkRowCount(whole.length, name);
    whole.forEach(addRow);
    return { name, format: 'json', rows, names: columns.names };
  }
  checkLineCount(text, name);
  const lines = splitLines(text);
  lines.forEach((line, index) => line.trim() && addRow(parse(line), index));
  return { name, format: 'json', rows, names: columns.names, lineCount: lines.length };
}
