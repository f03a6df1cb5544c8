/** Files and standard input, with errors that name the file. */
import { readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { decodeText, splitLines } from '../text/lines';

export function reasonOf(error: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

export async function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error: Error) => {
    throw new InputError(messages.cli.cannotRead(path, reasonOf(error)));
  });
}

export async function readLines(path: string): Promise<string[]> {
  return splitLines(decodeText(await readBytes(path), path));
}

export async function readInputLines(): Promise<string[]> {
  return splitLines(decodeText(await buffer(process.stdin), messages.cli.standardInput));
}

const partialOf = (path: string): string => `${path}.partial`;

/** Tries what `replaceFile` will need, and leaves any file at `path` as it is. */
export async function checkWritable(path: string): Promise<void> {
  try {
    // A rename replaces any file, but no folder. Writing to one gets the system's own reason.
    if ((await stat(path).catch(() => undefined))?.isDirectory()) await writeFile(path, '');
    await writeFile(partialOf(path), '');
    await rm(partialOf(path));
  } catch (error) {
    throw new InputError(messages.cli.cannotWrite(path, reasonOf(error as Error)));
  }
}

/** A crash while writing leaves the old file whole. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const partial = partialOf(path);
  try {
    await writeFile(partial, bytes);
    await rename(partial, path);
  } catch (error) {
    throw new InputError(messages.cli.cannotWrite(path, reasonOf(error as Error)));
  }
}
