/** Hands one or two unpacked files to the reader of their format. The readers of markup are fetched on demand. */
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { decodeText, unifyLineEnds } from '../../text/lines';
import { ChoiceNeeded } from '../choice-needed';
import { checkLineCount } from '../limits';
import { encodings, isFirstVersion, type ReadOptions } from '../options';
import { splitRows } from './delimited';
import { readJson } from './json';
import { readParallel } from './parallel';
import { declaredFormat, recognize } from './recognize';
import type { Table } from './table';
import type { Unpacked } from './unpack';

/** No choice of encoding makes text of these. */
const FOREIGN = /\.(xls|doc|pdf|rtf|tar|tgz|bz2|xz|zst|7z|rar|parquet|arrow|png|jpe?g|safetensors)$/i;
const XML_ENCODING = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)/;

/** If the file declares another encoding than the one that failed, the refusal names it. */
function refusalOf({ name, bytes }: Unpacked, fault: Error, used = 'utf-8'): InputError {
  const text = messages.corpus;
  if (FOREIGN.test(name)) return new InputError(text.foreignFile(name));
  const label = XML_ENCODING.exec(String.fromCharCode(...bytes.subarray(0, 200)))?.[1];
  // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
  if (!label || /^utf-?16/i.test(label) || normalizeEncoding(label) === used)
    return new ChoiceNeeded('encoding', fault.message);
  const declared = encodings.find((encoding) => encoding === normalizeEncoding(label));
  const message = `${fault.message} ${text.declaresEncoding(label)}`;
  return declared ? new ChoiceNeeded('encoding', message, declared) : new InputError(message);
}

/** Its lines end in LF alone. */
function textOf(file: Unpacked, options: ReadOptions): string {
  let text;
  try {
    text = decodeText(file.bytes, file.name, options.encoding);
  } catch (error) {
    throw refusalOf(file, error as Error, options.encoding);
  }
  if (text.trim() === '') throw new InputError(messages.corpus.emptyFile(file.name));
  return isFirstVersion(options) ? text.replace(/\r\n?/g, '\n') : unifyLineEnds(text);
}

export async function readTable(files: readonly Unpacked[], options: ReadOptions): Promise<Table> {
  if (files.length === 2) {
    if (files.some(({ workbook }) => workbook))
      throw new InputError(messages.corpus.twoTables(files[0].name, files[1].name));
    return readParallel(
      files.map((file) => ({ name: file.name, text: textOf(file, options) })),
      options,
    );
  }
  const [{ name, workbook }] = files;
  if (workbook) return (await import('./xlsx')).readWorkbook(workbook, name, options.sheet);

  const text = textOf(files[0], options);
  const format =
    options.format ?? (isFirstVersion(options) ? undefined : declaredFormat(text)) ?? recognize(text, name);
  if (!format) throw new ChoiceNeeded('format', messages.corpus.noSeparator(name));
  if (format === 'tmx') return (await import('./tmx')).readTmx(text, name, options);
  if (format === 'xliff') return (await import('./xliff')).readXliff(text, name);
  if (format === 'wmt') return (await import('./wmt')).readWmt(text, name);
  if (format === 'json') return readJson(text, name);
  checkLineCount(text, name);
  if (format === 'anki') return (await import('./anki')).readAnki(text, name);
  return { name, format, ...splitRows(text, format) };
}
