/** Two items are twins if they hold the same, whatever their names, ids and dates. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Contents } from './item';

/** A large file is hashed a slice at a time, so that the page stays alive. */
const SLICE_BYTES = 1 << 20;
const digests = new WeakMap<File, string>();

async function digestOf(file: File): Promise<string> {
  if (!digests.has(file)) {
    const hash = sha256.create();
    for (let at = 0; at < file.size; at += SLICE_BYTES)
      hash.update(new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer()));
    digests.set(file, bytesToHex(hash.digest()));
  }
  return digests.get(file)!;
}

const withSortedKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** All but the bytes. The details of a system or an aligner only repeat its file. */
function outline({ kind, files, details, needs }: Contents): string {
  const own = kind === 'system' || kind === 'aligner' ? undefined : details;
  return JSON.stringify([kind, files.map(({ size }) => size), own, needs], withSortedKeys);
}

/** The same in every browser, so a link that names it works for whoever has the file. */
export async function contentId(contents: Contents): Promise<string> {
  const parts = [outline(contents), ...(await Promise.all(contents.files.map(digestOf)))];
  return bytesToHex(sha256(utf8ToBytes(parts.join()))).slice(0, 16);
}

export async function findTwin<Held extends Contents>(
  contents: Contents,
  among: Held[],
): Promise<Held | undefined> {
  const own = outline(contents);
  for (const other of among)
    if (
      other.kind === contents.kind &&
      outline(other) === own &&
      (await contentId(other)) === (await contentId(contents))
    )
      return other;
  return undefined;
}
