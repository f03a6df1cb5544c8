import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { InputError } from '../base/input-error';
import { messages } from '../messages';

/** UTF-8, or the encoding that a byte order mark names. `name` is the file's, for the error. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const text = legacyHookDecode(bytes, 'utf-8');
  const damaged = text.search(/[\0\uFFFD]/);
  if (damaged >= 0) {
    throw new InputError(messages.text.notUnicode(name, splitLines(text.slice(0, damaged + 1)).length));
  }
  return text;
}

/** Only CR and LF end a line; U+2028 and U+0085 do not. A final newline adds no empty line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
