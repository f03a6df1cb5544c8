/** A saved system, as a page names it to a worker. */
import { isShippedSystem } from '../../statistical/shipped';
import { readShippedSystem } from '../../statistical/shipped-file';
import type { System } from '../../statistical/system';
import { readSystemFile } from '../../statistical/system-file';
import { modelBytes } from '../inference/model-bytes';

export interface SavedSystem {
  id: string;
  name: string;
  /** A shipped or bundled system's address, or a system file. */
  file: string | Blob;
}

export async function readSavedSystem({ id, name, file }: SavedSystem): Promise<System> {
  const read = async (from: SavedSystem['file']): Promise<Uint8Array> =>
    new Uint8Array(await (await modelBytes({ name, file: from })).arrayBuffer());
  if (!isShippedSystem(id)) return readSystemFile(await read(file), name);
  // All its files are in one folder under the root of the site.
  return readShippedSystem(id, (path) => read(new URL(`../${path}`, file as string).href));
}
