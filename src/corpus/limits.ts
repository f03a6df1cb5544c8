/** The limits on a corpus. Each is checked before the work that it bounds. */
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';

const MAX_MEGABYTES = 200;
const MAX_ROWS = 2_000_000;
export const MAX_COLUMNS = 100;
export const MAX_SENTENCE_CHARACTERS = 10_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1e6) throw new InputError(messages.corpus.tooLarge(MAX_MEGABYTES));
}

/** Takes `File`s too, so that it can be called before their bytes are read. */
export function checkFiles(files: readonly { size: number }[]): void {
  if (files.length < 1 || files.length > 2)
    throw new InputError(messages.corpus.wrongFileCount(files.length));
  checkSize(sum(files.map((file) => file.size)));
}

export function checkRowCount(rows: number, name: string): void {
  if (rows > MAX_ROWS) throw new InputError(messages.corpus.tooManyRows(name, MAX_ROWS));
}

/** Counts rows by a global pattern that marks each one, which is far quicker than building them. */
export function checkRowMarks(text: string, mark: RegExp, name: string): void {
  for (let rows = 1; mark.test(text); rows++) checkRowCount(rows, name);
}

export function checkLineCount(text: string, name: string): void {
  checkRowMarks(text, /[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g, name);
}
