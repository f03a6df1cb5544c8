/** A file inside a link, as Python's `urlsafe_b64encode(zlib.compress(…))` writes it. */
import { unzlibSync } from 'fflate';
import { InputError } from '../base/input-error';
import { messages } from '../messages';

/** Browsers take a link of a megabyte or two, and weights shrink about fivefold. */
const MOST_BYTES = 20e6;

export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = messages.outside.faults;
  let bytes;
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    // It stops filling this buffer at its end, so a short link cannot take all the memory.
    const out = new Uint8Array(MOST_BYTES + 1);
    bytes = unzlibSync(
      Uint8Array.from(binary, (byte) => byte.charCodeAt(0)),
      { out },
    );
  } catch {
    throw new InputError(text.damagedLink);
  }
  if (bytes.length > MOST_BYTES) throw new InputError(text.largeLink(MOST_BYTES / 1e6));
  return bytes.slice();
}
