import { InputError } from '../../base/input-error';
import { messages } from '../../messages';

/** From 2 GiB to 256 MiB. A browser sets aside the whole maximum at once, and iOS may refuse a large one. */
const MAXIMUM_PAGES = [2 ** 15, 2 ** 14, 2 ** 13, 2 ** 12];

/** The largest memory that the browser grants. It is shared only if that is wanted and can be had at some size. */
export function createMemory(wantShared: boolean): { memory: WebAssembly.Memory; shared: boolean } {
  // WebKit can be cross-origin isolated and still have no SharedArrayBuffer.
  const canShare = wantShared && typeof SharedArrayBuffer !== 'undefined';
  for (const shared of canShare ? [true, false] : [false]) {
    for (const maximum of MAXIMUM_PAGES) {
      try {
        return { memory: new WebAssembly.Memory({ initial: 1, maximum, shared }), shared };
      } catch {
        continue;
      }
    }
  }
  throw new InputError(messages.neural.noMemory);
}
