/** Two files that match sentence by sentence: plain lines, lines that begin with an id, or WMT's markup. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { splitLines } from '../../text/lines';
import { checkLineCount } from '../limits';
import { isFirstVersion, type ReadOptions, type TextFormat } from '../options';
import { splitRows } from './delimited';
import { declaredFormat, recognize } from './recognize';
import { inOrderOf, type Sentences } from './sentences';
import { IDENTIFIER, widthOf, type Row, type Table } from './table';

interface TextFile {
  name: string;
  text: string;
}

/** Sentences may well have a comma each, so only its name makes one of two files a CSV. */
function tableFormat({ name, text }: TextFile): TextFormat | undefined {
  const format = recognize(text, '');
  return (format === 'commas' || format === 'semicolons') && !/\.csv$/i.test(name) ? undefined : format;
}

/** A table of two columns, whose first has a different id on every row. A heading may stand above them. */
function numberedSentences(file: TextFile): Sentences | undefined {
  const format =
    tableFormat(file) ?? (/\.csv$/i.test(file.name) ? recognize(file.text, file.name) : undefined);
  if (format !== 'tabs' && format !== 'commas' && format !== 'semicolons') return undefined;
  const { rows, lineCount } = splitRows(file.text, format);
  const isNumbered = (row: Row, index: number): boolean =>
    widthOf(row) <= 2 && (IDENTIFIER.test(row.cells[0]) || (index === 0 && rows.length > 1));
  if (!rows.every(isNumbered)) return undefined;
  const [ids, lines] = [0, 1].map((column) => {
    const cells = new Array<string>(lineCount!).fill('');
    for (const row of rows) cells[row.line - 1] = row.cells[column] ?? '';
    return cells;
  });
  if (!IDENTIFIER.test(rows[0].cells[0])) ids[rows[0].line - 1] = 'id';
  // Ids that repeat, such as a document's, cannot tell sentences apart.
  return { name: file.name, lines, ids: new Set(ids.filter(Boolean)).size === rows.length ? ids : undefined };
}

/** Undefined unless the file is one side of a text, with more in it than its sentences. */
async function markedSentences(file: TextFile): Promise<Sentences | undefined> {
  const format = declaredFormat(file.text);
  if (format !== 'wmt') return numberedSentences(file);
  const texts = (await import('./wmt')).readWmtTexts(file.text, file.name);
  // Beside another file, one that repeats the source is there for its translation.
  return { ...(texts.find(({ role }) => role !== 'source') ?? texts[0]), name: file.name };
}

export async function readParallel(files: readonly TextFile[], options: ReadOptions): Promise<Table> {
  const [first, second] = files.map(({ name }) => name);
  for (const { name, text } of files) checkLineCount(text, name);
  const marked = isFirstVersion(options) ? [] : await Promise.all(files.map(markedSentences));
  if (files.every((file, index) => !marked[index] && tableFormat(file)))
    throw new InputError(messages.corpus.twoTables(first, second));

  const [leader, follower] = files.map(
    ({ name, text }, index) => marked[index] ?? { name, lines: splitLines(text).map((line) => line.trim()) },
  );
  const [sources, targets] = [leader.lines, inOrderOf(leader, follower).lines];
  // Blank lines at the end of the longer file are harmless.
  const lineCount = Math.min(sources.length, targets.length);
  if ([sources, targets].some((lines) => lines.findLastIndex(Boolean) >= lineCount))
    throw new InputError(messages.corpus.unequalLines(first, sources.length, second, targets.length));
  const rows = sources
    .map((source, index): Row => ({ line: index + 1, cells: [source, targets[index]] }))
    .filter(({ cells }) => cells.some(Boolean));
  return { name: `${first} + ${second}`, format: 'parallel', rows, lineCount, names: [first, second] };
}
