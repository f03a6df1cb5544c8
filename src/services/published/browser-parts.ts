/** Unfinished downloads, in a database of their own. Plain http has no other storage, and the library stays small. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { DownloadError } from '../../base/download';
import { publishedText } from '../../messages/published';
import { refusesBlobs } from '../../storage/file-bytes';
import type { Held, Parts } from './weights';

export interface Unfinished extends Held {
  name: string;
}

interface Schema extends DBSchema {
  downloads: { key: string; value: Unfinished };
  /** By name and first byte. */
  parts: { key: [string, number]; value: Blob | ArrayBuffer };
}

const STORES = ['downloads', 'parts'] as const;

/** Each use has its own connection, so none is left to block the clearing of the site's data. */
async function withDatabase<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>('attention-lab-downloads', 1, {
      upgrade(created) {
        created.createObjectStore('downloads', { keyPath: 'name' });
        created.createObjectStore('parts');
      },
    });
    return await work(database);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const text = publishedText().faults;
    throw new DownloadError(error.name === 'QuotaExceededError' ? text.storageFull : text.storageRefused);
  } finally {
    database?.close();
  }
}

export const unfinishedDownloads = (): Promise<Unfinished[]> =>
  withDatabase((database) => database.getAll('downloads'));

export function browserParts(name: string): Parts {
  const own = IDBKeyRange.bound([name, 0], [name, Infinity]);
  const replace = (download?: Unfinished): Promise<void> =>
    withDatabase(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite');
      const downloads = transaction.objectStore('downloads');
      await Promise.all([
        transaction.objectStore('parts').delete(own),
        download ? downloads.put(download) : downloads.delete(name),
        transaction.done,
      ]);
    });

  async function put(
    database: IDBPDatabase<Schema>,
    at: number,
    size: number,
    part: Blob | ArrayBuffer,
  ): Promise<void> {
    const transaction = database.transaction(STORES, 'readwrite');
    const write = async (): Promise<void> => {
      const download = await transaction.objectStore('downloads').get(name);
      if (download?.bytes !== at) throw new DownloadError(publishedText().faults.elsewhere(name));
      await transaction.objectStore('parts').put(part, [name, at]);
      await transaction.objectStore('downloads').put({ ...download, bytes: at + size });
    };
    await Promise.all([write(), transaction.done]);
  }

  return {
    held: () => withDatabase((database) => database.get('downloads', name)),
    begin: (facts) => replace({ ...facts, name, bytes: 0 }),
    append: (at, part) =>
      withDatabase((database) =>
        put(database, at, part.size, part).catch(async (error) => {
          if (!refusesBlobs(error)) throw error;
          return put(database, at, part.size, await part.arrayBuffer());
        }),
      ),
    whole: () => withDatabase(async (database) => new Blob(await database.getAll('parts', own))),
    discard: () => replace(),
  };
}
