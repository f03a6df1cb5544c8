/** Fetches an offered corpus and checks it. The hash is in JavaScript, as plain http has no `crypto.subtle`. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { admit } from './admit';
import { checkFiles } from './limits';
import { originOf, type Offer } from './offers';
import type { OwnFiles } from './source';

async function fetchFile(
  wanted: Offer['files'][number],
  site: string,
  onBytes: (count: number) => void,
): Promise<File> {
  const text = messages.corpus.download;
  const unreachable = (): never => {
    throw new InputError(text.unreachable(wanted.name));
  };
  const response = await fetch(new URL(wanted.address, site)).catch(unreachable);
  if (!response.ok || !response.body) throw new InputError(text.refused(wanted.name, response.status));
  const reader = response.body.getReader();
  const hash = sha256.create();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  while (size <= wanted.size) {
    const { value: part } = await reader.read().catch(unreachable);
    if (!part) break;
    hash.update(part);
    parts.push(part);
    size += part.length;
    onBytes(part.length);
  }
  await reader.cancel();
  if (bytesToHex(hash.digest()) !== wanted.sha256) throw new InputError(text.altered(wanted.name));
  return new File(parts, wanted.name);
}

/** `onProgress` hears the share that has arrived. */
export async function downloadCorpus(
  offer: Offer,
  site: string,
  onProgress: (done: number) => void,
): Promise<OwnFiles> {
  checkFiles(offer.files);
  const total = sum(offer.files.map(({ size }) => size));
  let arrived = 0;
  const files = await Promise.all(
    offer.files.map((file) => fetchFile(file, site, (count) => onProgress((arrived += count) / total))),
  );
  const { name, swapped } = offer;
  const options = { ...offer.options, origin: originOf(offer) };
  if (offer.pairs) return { kind: 'files', name, files, swapped: Boolean(swapped), options };
  return admit(files, { name, swapped, options });
}
