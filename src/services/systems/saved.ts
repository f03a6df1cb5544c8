/** A saved system, as a page names it to a worker. */
import type { System } from '../../statistical/system';
import { readSystemFile } from '../../statistical/system-file';

export interface SavedSystem {
  id: string;
  name: string;
  file: Blob;
}

export async function readSavedSystem({ name, file }: Omit<SavedSystem, 'id'>): Promise<System> {
  return readSystemFile(new Uint8Array(await file.arrayBuffer()), name);
}
