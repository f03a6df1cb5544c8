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

/** An old Mac's text has LF only inside a spreadsheet's quoted cells, or where an editor has added a last one. */
function endsLinesWithReturn(text: string): boolean {
  if (!text.includes('\n')) return true;
  const body = text.replace(/(?<=^|[\t,;\r])"[^"\r]*(?:""[^"\r]*){0,100}"(?=[\t,;\r]|$)/g, 'x').trimEnd();
  return !body.includes('\n') && body.indexOf('\r') !== body.lastIndexOf('\r');
}

/** Ends every line with LF alone. In a text whose lines end in LF or CRLF, any other CR is white space. */
export function unifyLineEnds(text: string): string {
  if (!text.includes('\r')) return text;
  const joined = text.replace(/\r{1,2}\n/g, '\n');
  if (!joined.includes('\r')) return joined;
  return endsLinesWithReturn(joined) ? joined.replaceAll('\r', '\n') : joined.replace(/ ?\r+ ?/g, ' ');
}

/** U+2028 and U+0085 do not end a line. A final newline adds no empty line. */
export function splitLines(text: string): string[] {
  const lines = unifyLineEnds(text).split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
