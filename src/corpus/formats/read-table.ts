/** Hands one or two unpacked files to the reader of their format. The XML readers are fetched on demand. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { decodeText, splitLines } from '../../text/lines';
import { ChoiceNeeded } from '../choice-needed';
import { checkLineCount } from '../limits';
import type { ReadOptions } from '../options';
import { splitRows } from './delimited';
import { readJson } from './json';
import { recognize } from './recognize';
import type { Row, Table } from './table';
import type { Unpacked } from './unpack';

/** No choice of encoding makes text of these. */
const FOREIGN = /\.(xls|doc|pdf|rtf|tar|tgz|bz2|xz|zst|7z|rar|parquet|arrow|png|jpe?g|safetensors)$/i;

function textOf({ name, bytes }: Unpacked, { encoding }: ReadOptions): string {
  let text;
  try {
    text = decodeText(bytes, name, encoding);
  } catch (error) {
    if (FOREIGN.test(name)) throw new InputError(messages.corpus.foreignFile(name));
    throw new ChoiceNeeded('encoding', (error as Error).message);
  }
  if (text.trim() === '') throw new InputError(messages.corpus.emptyFile(name));
  return text;
}

function readParallel(files: readonly Unpacked[], options: ReadOptions): Table {
  const [first, second] = files.map(({ name }) => name);
  const twoTables = new InputError(messages.corpus.twoTables(first, second));
  if (files.some(({ workbook }) => workbook)) throw twoTables;
  const texts = files.map((file) => textOf(file, options));
  // Sentences may well have a comma each, so only its name makes one of two files a CSV.
  const isTable = ({ name }: Unpacked, index: number): boolean => {
    const format = recognize(texts[index], '');
    return format === 'commas' || format === 'semicolons' ? /\.csv$/i.test(name) : format !== undefined;
  };
  if (files.every(isTable)) throw twoTables;

  const [sources, targets] = texts.map((text, index) => {
    checkLineCount(text, files[index].name);
    return splitLines(text).map((line) => line.trim());
  });
  // Blank lines at the end of the longer file are harmless.
  const lineCount = Math.min(sources.length, targets.length);
  if ([sources, targets].some((lines) => lines.findLastIndex(Boolean) >= lineCount))
    throw new InputError(messages.corpus.unequalLines(first, sources.length, second, targets.length));
  const rows = sources
    .map((source, index): Row => ({ line: index + 1, cells: [source, targets[index]] }))
    .filter(({ cells }) => cells.some(Boolean));
  return { name: `${first} + ${second}`, format: 'parallel', rows, lineCount, names: [first, second] };
}

export async function readTable(files: readonly Unpacked[], options: ReadOptions): Promise<Table> {
  if (files.length === 2) return readParallel(files, options);
  const [{ name, workbook }] = files;
  if (workbook) return (await import('./xlsx')).readWorkbook(workbook, name, options.sheet);

  const text = textOf(files[0], options);
  const format = options.format ?? recognize(text, name);
  if (!format) throw new ChoiceNeeded('format', messages.corpus.noSeparator(name));
  if (format === 'tmx') return (await import('./tmx')).readTmx(text, name);
  if (format === 'json') return readJson(text, name);
  checkLineCount(text, name);
  return { name, format, ...splitRows(text, format) };
}
