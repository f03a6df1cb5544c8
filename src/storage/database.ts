/** The IndexedDB database. Each write is one transaction, so an item is replaced whole or not at all. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { fromStored, readBytes, refusesBlobs, toStored, type StoredItem } from './file-bytes';
import type { Deleted, Item } from './item';

interface Schema extends DBSchema {
  items: { key: string; value: StoredItem };
  deleted: { key: string; value: Deleted };
}

/** Migration n takes the database from version n to n + 1. Only ever append. */
const migrations: ((database: IDBPDatabase<Schema>) => void)[] = [
  (database) => database.createObjectStore('items', { keyPath: 'id' }),
  (database) => database.createObjectStore('deleted', { keyPath: 'id' }),
];

/** Some browsers never answer a request to open, and do answer the next. */
const STALL_MS = 5000;

let opening: Promise<IDBPDatabase<Schema>> | undefined;
const forget = (): void => void (opening = undefined);

async function connect(): Promise<IDBPDatabase<Schema>> {
  const request = openDB<Schema>('attention-lab', migrations.length, {
    upgrade: (database, oldVersion) => migrations.slice(oldVersion).forEach((migrate) => migrate(database)),
    // A newer release, in another tab, is waiting to upgrade.
    blocking: () => void request.then((database) => database.close()).finally(forget),
    terminated: forget,
  });
  const stall = new Promise<never>((_, reject) => setTimeout(() => reject(new Error('Stalled')), STALL_MS));
  return Promise.race([request, stall]);
}

function open(): Promise<IDBPDatabase<Schema>> {
  if (!opening) (opening = connect()).catch(forget);
  return opening;
}

export async function readDeleted(): Promise<Deleted[]> {
  return (await open()).getAll('deleted');
}

export async function readItems(): Promise<Item[]> {
  return (await (await open()).getAll('items')).map(fromStored);
}

/** Stores what `change` makes of the item with this id, with no other tab's write in between. */
export async function changeItem(
  id: string,
  change: (stored: Item | undefined, deletedIds: string[]) => Item | undefined,
): Promise<Item | undefined> {
  let item: Item | undefined;
  const attempt = async (): Promise<void> => {
    const transaction = (await open()).transaction(['items', 'deleted'], 'readwrite');
    const [items, deleted] = [transaction.objectStore('items'), transaction.objectStore('deleted')];
    const write = async (): Promise<void> => {
      const stored = await items.get(id);
      item = change(stored && fromStored(stored), await deleted.getAllKeys());
      if (!item) return;
      await items.put(toStored(item));
      await deleted.delete(item.id);
    };
    await Promise.all([write(), transaction.done]);
  };
  await attempt().catch((error) => {
    if (!item || !refusesBlobs(error)) throw error;
    return readBytes(item.files).then(attempt);
  });
  return item;
}

export async function removeItem(id: string): Promise<void> {
  const transaction = (await open()).transaction(['items', 'deleted'], 'readwrite');
  const move = async (): Promise<void> => {
    const item = await transaction.objectStore('items').get(id);
    if (!item) return;
    await transaction.objectStore('items').delete(id);
    await transaction.objectStore('deleted').put({ id, kind: item.kind, name: item.name });
  };
  await Promise.all([move(), transaction.done]);
}
