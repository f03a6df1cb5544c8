/** Files and standard input, with errors that name the file. */
import { randomUUID } from 'node:crypto';
import { readFile, rename, stat, unlink, writeFile } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../base/input-error';
import { readSentences } from '../corpus/formats/sentences';
import type { PairFile } from '../corpus/formats/table';
import { cli } from '../messages/en/cli';
import { decodeText, splitLines } from '../text/lines';

/** Where downloaded models and the compiled matmul are kept. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME || (process.platform === 'win32' && LOCALAPPDATA) || usual, 'attention-lab');
}

export function reasonOf(error: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
}

export async function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error: Error) => {
    throw new InputError(cli.cannotRead(path, reasonOf(error)));
  });
}

export async function readLines(path: string): Promise<string[]> {
  return splitLines(decodeText(await readBytes(path), path));
}

export async function readInput(): Promise<PairFile> {
  return { name: cli.standardInput, bytes: await buffer(process.stdin) };
}

/** Plain lines, or the sources of a WMT test set. */
export async function readInputLines(): Promise<string[]> {
  return (await readSentences(await readInput(), 'source'))[0].lines;
}

/** Runs `write` on a file beside `path`, which is gone afterwards whatever happens. */
async function withPartial(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await write(partial);
  } catch (error) {
    throw new InputError(cli.cannotWrite(path, reasonOf(error as Error)));
  } finally {
    await unlink(partial).catch(() => {});
  }
}

/** Tries what `replaceFile` will need for a file of this size, and leaves any file at `path` as it is. */
export function checkWritable(path: string, size = 1): Promise<void> {
  return withPartial(path, async (partial) => {
    // A rename replaces any file, but no folder. Writing to one gets the system's own reason.
    if ((await stat(path).catch(() => undefined))?.isDirectory()) await writeFile(path, '');
    // Only real bytes meet a full disk or a quota.
    await writeFile(partial, new Uint8Array(size));
  });
}

/** A crash while writing leaves the old file whole. */
export function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  return withPartial(path, async (partial) => {
    await writeFile(partial, bytes);
    await rename(partial, path);
  });
}

/** For the result of long work: if it cannot be written to `path`, the error names a temporary copy. */
export async function saveResult(path: string, bytes: Uint8Array): Promise<void> {
  await replaceFile(path, bytes).catch(async (error: Error) => {
    const spare = join(tmpdir(), `${randomUUID().slice(0, 8)}-${basename(path)}`);
    await replaceFile(spare, bytes).catch(() => Promise.reject(error));
    throw new InputError(`${error.message} ${cli.savedElsewhere(spare)}`);
  });
}
