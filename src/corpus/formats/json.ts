/** JSON Lines, or one JSON array. Each field that holds text is a column. */
import { english } from '../../messages';
import { splitLines } from '../../text/lines';
import { checkLineCount, checkRowCount } from '../limits';
import { NamedColumns, type Row, type Table } from './table';

const MAX_DEPTH = 3;
const SAMPLE_RECORDS = 20;

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const isRecord = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A nested field is named by its path, but Hugging Face's `translation.en` is plain `en`. */
function fieldsOf(record: object, prefix = '', depth = 1): [name: string, value: string][] {
  return Object.entries(record).flatMap(([key, value]) => {
    const field = prefix + (Array.isArray(record) ? Number(key) + 1 : key);
    if (!isRecord(value)) return [[field, String(value ?? '')]];
    return depth < MAX_DEPTH ? fieldsOf(value, field === 'translation' ? '' : `${field}.`, depth + 1) : [];
  });
}

export function readJson(text: string, name: string): Table {
  const columns = new NamedColumns();
  const rows: Row[] = [];

  function addRow(record: unknown, index: number): void {
    const row: Row = { line: index + 1, cells: [] };
    if (isRecord(record)) for (const [field, value] of fieldsOf(record)) columns.put(row.cells, field, value);
    else row.fault = english.corpus.skipped.notJson;
    rows.push(row);
  }

  /** The fullest of the first records sets the order of the columns, so that a missing field swaps nothing. */
  function seedColumns(records: unknown[]): void {
    const fullest = records
      .filter(isRecord)
      .map((record) => fieldsOf(record))
      .sort((a, b) => b.length - a.length)[0];
    for (const [field] of fullest ?? []) columns.put([], field, '');
  }

  const whole = text.trimStart().startsWith('[') ? parse(text) : undefined;
  if (Array.isArray(whole) && whole.some(isRecord)) {
    checkRowCount(whole.length, name);
    seedColumns(whole.slice(0, SAMPLE_RECORDS));
    whole.forEach(addRow);
    return { name, format: 'json', rows, names: columns.names };
  }
  checkLineCount(text, name);
  const lines = splitLines(text);
  seedColumns(lines.slice(0, SAMPLE_RECORDS).map(parse));
  lines.forEach((line, index) => line.trim() && addRow(parse(line), index));
  return { name, format: 'json', rows, names: columns.names, lineCount: lines.length };
}
