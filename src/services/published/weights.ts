/** The download of a model's one large file, which is kept as it arrives, so that it can be taken up again. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { DownloadError } from '../../base/download';
import { publishedText } from '../../messages/published';
import type { FileFacts, HubModel } from './hub';

/** A download that was begun, and how many of its bytes are here. */
export interface Held extends FileFacts {
  bytes: number;
}

/** Where one model's download is kept: a database in a page, and a folder for the command. */
export interface Parts {
  held(): Promise<Held | undefined>;
  /** Replaces whatever is held. */
  begin(facts: FileFacts): Promise<void>;
  /** Fails unless just `at` bytes are held, as they are not if another tab or process is at the same download. */
  append(at: number, part: Blob): Promise<void>;
  whole(): Promise<Blob>;
  discard(): Promise<void>;
}

export interface Progress {
  stage: 'reading' | 'downloading' | 'checking' | 'converting' | 'saving';
  /** From 0 to 1, within the stage. */
  share?: number;
  /** Of the whole download. */
  bytes?: number;
}

/** A cancelled download loses at most this much. */
export const PART_BYTES = 1 << 21;

/** A file with nothing to know it by counts as changed. */
function isSameFile(one: FileFacts, other: FileFacts): boolean {
  if (one.file !== other.file || one.size !== other.size) return false;
  if (one.sha256 && other.sha256) return one.sha256 === other.sha256;
  return one.tag !== undefined && one.tag === other.tag;
}

/** How many bytes need not be fetched again. */
export async function bytesHeld(parts: Parts, facts: FileFacts): Promise<number> {
  const held = await parts.held();
  return held && isSameFile(held, facts) && held.bytes <= facts.size ? held.bytes : 0;
}

async function hashOf(file: Blob, report: (progress: Progress) => void): Promise<string> {
  const hash = sha256.create();
  for (let at = 0; at < file.size; at += PART_BYTES) {
    report({ stage: 'checking', share: at / file.size });
    hash.update(new Uint8Array(await file.slice(at, at + PART_BYTES).arrayBuffer()));
  }
  return bytesToHex(hash.digest());
}

/** The whole file, checked. What arrived before a fault stays in `parts`, unless it is damaged. */
export async function fetchWeights(
  model: HubModel,
  facts: FileFacts,
  parts: Parts,
  report: (progress: Progress) => void,
): Promise<Blob> {
  const text = publishedText().faults;
  const { size } = facts;
  const damaged = async (cause: keyof typeof text.damage): Promise<never> => {
    await parts.discard();
    throw new DownloadError(text.damaged(model.name, text.damage[cause]));
  };
  let kept = await bytesHeld(parts, facts);
  const tell = (bytes: number): void => report({ stage: 'downloading', share: bytes / size, bytes: size });
  tell(kept);

  if (kept < size)
    await model.stream(facts.file, kept, async ({ status, headers }, next) => {
      if (status !== 206) kept = 0;
      // A mirror on another host may keep this header from a page.
      const range = headers.get('Content-Range');
      if (range && range !== `bytes ${kept}-${size - 1}/${size}`) await damaged('size');
      if (kept === 0) await parts.begin(facts);

      let [waiting, arrived] = [[] as Uint8Array<ArrayBuffer>[], kept];
      const keep = async (): Promise<void> => {
        const part = new Blob(waiting);
        waiting = [];
        if (part.size > 0) await parts.append(kept, part);
        tell((kept += part.size));
      };
      const keepAndFail = async (error: Error): Promise<never> => keep().then(() => Promise.reject(error));
      for (let part; (part = await next().catch(keepAndFail));) {
        if ((arrived += part.length) > size) await damaged('size');
        waiting.push(part);
        if (arrived - kept >= PART_BYTES) await keep();
      }
      await keep();
      if (kept < size) throw new DownloadError(text.cutShort(model.name, kept, size));
    });

  const file = await parts.whole();
  if (file.size !== size) await damaged('size');
  if (facts.sha256 && (await hashOf(file, report)) !== facts.sha256) await damaged('hash');
  return file;
}
