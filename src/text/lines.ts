import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../base/input-error';
import { messages } from '../messages';

/** A byte order mark overrules `encoding`. `name` is the file's, for the error. */
export function decodeText(bytes: Uint8Array, name: string, encoding = 'utf-8'): string {
  const used = getBOMEncoding(bytes) ?? encoding;
  const refusal = (text: string): InputError => {
    const line = splitLines(text.slice(0, text.search(/[\0\uFFFD]/) + 1)).length;
    return new InputError(messages.text.undecodable(name, used.toUpperCase(), line));
  };
  let text;
  try {
    text = new TextDecoder(used, { fatal: true }).decode(bytes);
  } catch {
    throw refusal(legacyHookDecode(bytes, used));
  }
  // No text has a NUL, but UTF-16 read as anything else does.
  if (text.includes('\0')) throw refusal(text);
  return text;
}

/** Only CR and LF end a line; U+2028 and U+0085 do not. A final newline adds no empty line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
