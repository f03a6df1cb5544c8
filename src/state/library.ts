/** The one owner of what the user made. Whatever the browser will not store is kept in memory. */
import { useMemo } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { messages } from '../messages';
import type { ArchivedItem } from '../storage/archive';
import { changeItem, readDeleted, readItems, removeItem } from '../storage/database';
import { randomId, type Contents, type Deleted, type Item, type ItemKind } from '../storage/item';
import { isBundled, withBundled, type Listed } from './bundled';
import { offerUndo } from './undo';

export type { Contents };

export interface Library {
  /** Newest first. */
  items: Item[];
  deleted: Deleted[];
  /** The ids of those that exist only in this tab. */
  unsaved: string[];
  /** False until the database has answered, and an item that is not listed may yet be there. */
  isRead: boolean;
  problem?: 'full' | 'unavailable' | 'newer';
}

export const useLibrary = create<Library>(() => ({ items: [], deleted: [], unsaved: [], isRead: false }));
const { getState, setState } = useLibrary;

export const findItem = (id: string | undefined): Item | undefined =>
  getState().items.find((item) => item.id === id);

/** Undefined for an id that this browser never held, as one in a link from elsewhere. */
export const findDeleted = (id: string | undefined): Deleted | undefined =>
  getState().deleted.find((item) => item.id === id);

export const useItem = (id: string | undefined): Item | undefined => useLibrary(() => findItem(id));
/** What the site bundles is still there when the library's copy has gone. */
export const useDeleted = (id: string | undefined): Deleted | undefined =>
  useLibrary(() => (isBundled(id) ? undefined : findDeleted(id)));

export function useItems(kind: ItemKind): Item[] {
  const items = useLibrary((library) => library.items);
  return useMemo(() => items.filter((item) => item.kind === kind), [items, kind]);
}

/** With those that the site bundles. The list keeps its identity when anything else is saved. */
export const useListed = (kind: ItemKind): Listed[] =>
  useLibrary(useShallow(({ items }) => withBundled(kind, items)));

/** Hears of each deletion, in this tab or another. */
export function onDeleted(listener: (item: Item) => void): () => void {
  return useLibrary.subscribe((_, before) =>
    before.items.filter(({ id }) => findDeleted(id)).forEach((item) => listener(item)),
  );
}

/** The page waits this long for the database before it draws. */
const PATIENCE_MS = 3000;
const RETRY_MS = { first: 500, longest: 30_000 };

let otherTabs: BroadcastChannel | undefined;
let lastTurn: Promise<unknown> = Promise.resolve();
/** Shown already, and waiting their turn to be written. */
const queued = new Set<Item>();
/** The revision that this tab last saw in the database, for each item whose later saves were refused. */
const lastStored = new Map<string, string>();
let askedToPersist = false;

/** Reads and writes go one at a time, so that each sees what the last has done. */
function inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
  const turn = lastTurn.then(task);
  lastTurn = turn.catch(() => {});
  return turn;
}

export const whenWritten = (): Promise<unknown> => lastTurn;

function noteProblem({ name }: Error): void {
  setState({
    problem: name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'unavailable',
  });
}

const newestFirst = (items: Item[]): Item[] => items.toSorted((a, b) => b.savedAt - a.savedAt);
const isQueued = (id: string): boolean => [...queued].some((item) => item.id === id);

function show(item: Item): void {
  setState(({ items, deleted }) => ({
    items: newestFirst([item, ...items.filter(({ id }) => id !== item.id)]),
    deleted: deleted.filter(({ id }) => id !== item.id),
  }));
}

/** An unchanged item keeps its identity, so that pages do not redo their work. */
async function refresh(): Promise<void> {
  const [stored, deleted] = await Promise.all([readItems(), readDeleted()]);
  const isDeleted = (id?: string): boolean => deleted.some((item) => item.id === id);
  const known = (item: Item): Item => {
    const held = findItem(item.id);
    return held?.revision === item.revision && held.name === item.name ? held : item;
  };
  const { items, unsaved } = getState();
  const inMemory = items.filter(({ id }) => unsaved.includes(id) || (isQueued(id) && !isDeleted(id)));
  const isInMemory = ({ id }: { id: string }): boolean => inMemory.some((item) => item.id === id);
  setState({
    items: newestFirst([...stored.filter((item) => !isInMemory(item)).map(known), ...inMemory]),
    deleted: deleted.filter((item) => !isInMemory(item)),
    isRead: true,
    ...(unsaved.length === 0 && { problem: undefined }),
  });
}

/** For when the database has come within reach, or has room again. */
async function storeUnsaved(): Promise<void> {
  for (const item of getState().items.toReversed())
    if (getState().unsaved.includes(item.id)) await store(item);
}

async function read(then: () => Promise<void>, waitMs = RETRY_MS.first): Promise<void> {
  try {
    await inTurn(refresh);
    await inTurn(storeUnsaved);
    await then();
  } catch (error) {
    noteProblem(error as Error);
    setTimeout(() => void read(then, Math.min(2 * waitMs, RETRY_MS.longest)), waitMs);
  }
}

/** Reads the library, and follows what other tabs do to it. `onceRead` may add to it. */
export function openLibrary(onceRead = async (): Promise<void> => {}): Promise<void> {
  otherTabs = new BroadcastChannel('attention-lab');
  otherTabs.onmessage = () => void inTurn(refresh).catch(noteProblem);
  return Promise.race([read(onceRead), new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** `name`, numbered if an item of this kind has it already. */
function freeName({ kind, name }: Contents): string {
  const taken = new Set(getState().items.flatMap((item) => (item.kind === kind ? [item.name] : [])));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = messages.ui.model.numbered(name, number);
  return free;
}

/**
 * `replaces` is the revision that the database should hold, or `any`. If it holds another, ours becomes a new
 * item, so that two tabs never damage each other's work. Only an item that replaces nothing undoes a deletion.
 */
async function store(item: Item, replaces?: string): Promise<Item> {
  const { id, needs } = item;
  const expected = replaces === 'any' ? replaces : (lastStored.get(id) ?? replaces);
  const lifelines = [needs, expected && id];
  if (lifelines.some(findDeleted)) return item;
  let saved: Item | undefined = item;
  let isStored = true;
  try {
    saved = await changeItem(id, (stored, deletedIds) => {
      if (deletedIds.some((gone) => lifelines.includes(gone))) return undefined;
      const isOurs = !stored || expected === 'any' || stored.revision === expected;
      return isOurs ? item : { ...item, id: randomId(), name: freeName(item) };
    });
    lastStored.delete(id);
  } catch (error) {
    if (expected) lastStored.set(id, expected);
    noteProblem(error as Error);
    isStored = false;
  }
  const unsaved = [...getState().unsaved.filter((other) => other !== id), ...(isStored ? [] : [id])];
  setState({ unsaved, ...(unsaved.length === 0 && { problem: undefined }) });
  if (saved && !isQueued(id)) show(saved);
  if (!isStored) return item;
  if (!saved || !getState().isRead) await refresh().catch(noteProblem);
  otherTabs?.postMessage(null);
  if (!askedToPersist) void navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return saved ?? item;
}

const stamped = (contents: Contents, id: string, name: string, savedAt = Date.now()): Item => ({
  ...contents,
  ...{ id, name, savedAt, revision: randomId() },
});

/** Stores an item unless its twin is here. It takes the id that it asks for, if that is free. */
async function add(contents: Contents, { id, savedAt }: Partial<Item> = {}): Promise<Item> {
  const { contentId, findTwin } = await import('../storage/identity');
  const twin = await findTwin(contents, getState().items);
  if (twin) return twin;
  const wanted = id ?? (await contentId(contents));
  return store(stamped(contents, findItem(wanted) ? randomId() : wanted, freeName(contents), savedAt));
}

/**
 * Adds an item or gives its twin, or else replaces `earlier` and keeps its name. Once that, or what it needs, has
 * been deleted, nothing is stored. If the browser refuses, see `problem`.
 */
export function saveItem(contents: Contents, earlier?: Pick<Item, 'id' | 'revision'>): Promise<Item> {
  return inTurn(() => {
    const id = earlier?.id ?? randomId();
    const item = stamped(contents, id, findItem(id)?.name ?? freeName(contents));
    // Two runs that begin alike are still two. With no network the twins' code may be out of reach.
    if (earlier || contents.kind === 'run') return store(item, earlier?.revision);
    return add(contents).catch(() => store(item));
  });
}

/** As `saveItem`, for something that has the same id everywhere, whatever its bytes. */
export function saveItemAs(id: string, contents: Contents): Promise<Item> {
  return inTurn(() => add(contents, { id }));
}

/** For something small that is edited in place. It shows at once, and the last write wins. */
export function putItem(contents: Contents, id = randomId()): Item {
  const item = stamped(contents, id, contents.name);
  if ([id, item.needs].some(findDeleted)) return item;
  queued.add(item);
  show(item);
  void inTurn(async () => {
    queued.delete(item);
    if (!isQueued(id)) await store(item, 'any');
  });
  return item;
}

/** Items from an export keep their ids and dates. Gives how many were not here already. */
export function importItems(items: ArchivedItem[]): Promise<number> {
  return inTurn(async () => {
    const before = getState().items.length;
    const ids = new Map<string | undefined, string>();
    for (const item of items.toSorted((a, b) => Number(Boolean(a.needs)) - Number(Boolean(b.needs)))) {
      const { id, savedAt, ...contents } = item;
      const needs = ids.get(item.needs) ?? item.needs;
      const address = item.needs ? item.address?.replaceAll(item.needs, needs!) : item.address;
      // A corpus's files never change, so one with other options still serves.
      const known = item.kind === 'corpus' && findItem(id)?.kind === 'corpus' ? findItem(id) : undefined;
      ids.set(
        id,
        (known ?? (await add({ ...contents, needs, address }, { id: id || undefined, savedAt }))).id,
      );
    }
    return getState().items.length - before;
  });
}

export function renameItem({ id }: Item, name: string): Promise<void> {
  return inTurn(async () => {
    if (!getState().unsaved.includes(id))
      await changeItem(id, (stored) => stored && { ...stored, name }).catch(noteProblem);
    if (findItem(id)) show({ ...findItem(id)!, name });
    otherTabs?.postMessage(null);
  });
}

/** A file that was read from the database may go with its record. */
async function inMemory(item: Item): Promise<Item> {
  const copy = async (file: File): Promise<File> => new File([await file.arrayBuffer()], file.name, file);
  return { ...item, files: await Promise.all(item.files.map((file) => copy(file).catch(() => file))) };
}

export const dependantsOf = ({ id }: Item): Item[] => getState().items.filter(({ needs }) => needs === id);

/** Gives what puts them back. Call it in turn. */
async function remove(items: Item[]): Promise<() => Promise<void>> {
  const doomed = await Promise.all(items.map(inMemory));
  for (const each of doomed.toReversed()) await removeItem(each.id).catch(noteProblem);
  const isSpared = (other: string): boolean => !doomed.some((each) => each.id === other);
  doomed.forEach((each) => lastStored.delete(each.id));
  setState(({ items, deleted, unsaved }) => ({
    items: items.filter((each) => isSpared(each.id)),
    deleted: [...deleted, ...doomed.map(({ id, kind, name }) => ({ id, kind, name }))],
    unsaved: unsaved.filter(isSpared),
  }));
  otherTabs?.postMessage(null);
  void inTurn(storeUnsaved);
  return () =>
    inTurn(async () => {
      for (const each of doomed) if (!findItem(each.id)) await store(each);
    });
}

/** Deletes an item and all that needs it, and offers Undo. */
export function deleteItem({ id }: Item): Promise<void> {
  return inTurn(async () => {
    const item = findItem(id);
    if (!item) return;
    const dependants = dependantsOf(item);
    offerUndo(
      () => messages.library.deleted(messages.ui.storedName(item.name), dependants.length),
      await remove([item, ...dependants]),
    );
  });
}

/** Deletes every item of these kinds, and gives what puts them back. */
export function deleteKinds(kinds: ItemKind[]): Promise<() => Promise<void>> {
  return inTurn(() => remove(getState().items.filter(({ kind }) => kinds.includes(kind))));
}
