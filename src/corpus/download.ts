/** Fetches an offered corpus and checks it. The hash is in JavaScript, as plain http has no `crypto.subtle`. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { sum } from '../base/arrays';
import { download } from '../base/download';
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
  const altered = new InputError(messages.corpus.download.altered(wanted.name));
  const hash = sha256.create();
  let size = 0;
  const file = await download(new URL(wanted.address, site), messages.loading.failed(wanted.name), (part) => {
    if ((size += part.length) > wanted.size) throw altered;
    hash.update(part);
    onBytes(part.length);
  });
  if (bytesToHex(hash.digest()) !== wanted.sha256) throw altered;
  return new File([file], wanted.name);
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
