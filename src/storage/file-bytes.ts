/** A private window of Safari cannot put a Blob in IndexedDB. There a file is stored as its bytes. */
import type { Item } from './item';

interface FileBytes extends FilePropertyBag {
  name: string;
  bytes: ArrayBuffer;
}

export type StoredItem = Omit<Item, 'files'> & { files: (File | FileBytes)[] };

/** Known beforehand, since a transaction cannot wait for a file to be read. */
const bytesOf = new WeakMap<File, ArrayBuffer>();

export const refusesBlobs = (error: unknown): boolean => (error as Error | null)?.name === 'UnknownError';

/** From now on these files are stored as bytes. */
export async function readBytes(files: File[]): Promise<void> {
  for (const file of files) if (!bytesOf.has(file)) bytesOf.set(file, await file.arrayBuffer());
}

export function toStored(item: Item): StoredItem {
  const files = item.files.map((file) => {
    const bytes = bytesOf.get(file);
    return bytes ? { name: file.name, type: file.type, lastModified: file.lastModified, bytes } : file;
  });
  return { ...item, files };
}

export function fromStored(item: StoredItem): Item {
  const files = item.files.map((stored) => {
    if (stored instanceof Blob) return stored;
    const file = new File([stored.bytes], stored.name, stored);
    bytesOf.set(file, stored.bytes);
    return file;
  });
  return { ...item, files };
}
