/** A saved system, as a page names it to a worker. */
import type { System } from '../../statistical/system';
import { readSystemFile } from '../../statistical/system-file';
import { modelBytes } from '../inference/model-bytes';

export interface SavedSystem {
  id: string;
  name: string;
  /** A bundled system's address, or a system file. */
  file: string | Blob;
}

export async function readSavedSystem(saved: Omit<SavedSystem, 'id'>): Promise<System> {
  return readSystemFile(new Uint8Array(await (await modelBytes(saved)).arrayBuffer()), saved.name);
}
