import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding.js';
import { InputError } from '../base/input-error';
import { messages } from '../messages';

/** A byte order mark overrules `encoding`. `name` is the file's, for the error. */
export function decodeText(bytes: Uint8Array, name: string, encoding = 'utf-8'): string {
  const used = getBOMEncoding(bytes) ?? encoding;
  const lineAt = (text: string, fault: string): number =>
    splitLines(text.slice(0, text.indexOf(fault) + 1)).length;
  let text;
  try {
    text = new TextDecoder(used, { fatal: true }).decode(bytes);
  } catch {
    const line = lineAt(legacyHookDecode(bytes, used), '\uFFFD');
    throw new InputError(messages.text.undecodable(name, used.toUpperCase(), line));
  }
  // No text has a NUL, but UTF-16 read as anything else does.
  if (text.includes('\0'))
    throw new InputError(messages.text.hasNul(name, used.toUpperCase(), lineAt(text, '\0')));
  return text;
}

/** Only CR and LF end a line; U+2028 and U+0085 do not. A final newline adds no empty line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
