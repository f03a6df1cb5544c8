/** The IndexedDB database. Each write is one transaction, so an item is replaced whole or not at all. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { fromStored, readBytes, refusesBlobs, toStored, type StoredItem } from './file-bytes';
import type { Item } from './item';

interface Schema extends DBSchema {
  items: { key: string; value: StoredItem };
}

/** Migration n takes the database from version n to n + 1. Only ever append. */
const migrations: ((database: IDBPDatabase<Schema>) => void)[] = [
  (database) => database.createObjectStore('items', { keyPath: 'id' }),
];

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void (opening = undefined);
  return (opening ??= openDB<Schema>('attention-lab', migrations.length, {
    upgrade: (database, oldVersion) => migrations.slice(oldVersion).forEach((migrate) => migrate(database)),
    // A newer release, in another tab, is waiting to upgrade.
    blocking: () => void opening?.then((database) => database.close()).finally(forget),
    terminated: forget,
  }));
}

export async function readItems(): Promise<Item[]> {
  return (await (await open()).getAll('items')).map(fromStored);
}

/** Stores what `change` makes of the item with this id, with no other tab's write in between. */
export async function changeItem(
  id: string,
  change: (stored: Item | undefined) => Item | undefined,
): Promise<Item | undefined> {
  let item: Item | undefined;
  const attempt = async (): Promise<void> => {
    const { store, done } = (await open()).transaction('items', 'readwrite');
    const write = async (): Promise<void> => {
      const stored = await store.get(id);
      item = change(stored && fromStored(stored));
      if (item) await store.put(toStored(item));
    };
    await Promise.all([write(), done]);
  };
  await attempt().catch((error) => {
    if (!item || !refusesBlobs(error)) throw error;
    return readBytes(item.files).then(attempt);
  });
  return item;
}

export async function removeItem(id: string): Promise<void> {
  return (await open()).delete('items', id);
}
