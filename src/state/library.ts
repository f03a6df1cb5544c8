/** The user's corpora, models, aligners and runs. Whatever the browser will not store is kept in memory. */
import { useMemo } from 'react';
import { create } from 'zustand';
import { messages } from '../messages';
import { changeItem, readItems, removeItem } from '../storage/database';
import { randomId, type Item, type ItemKind } from '../storage/item';

export interface Library {
  /** Newest first. */
  items: Item[];
  /** The ids of those that exist only in this tab. */
  unsaved: string[];
  problem?: 'full' | 'unavailable' | 'newer';
}

export const useLibrary = create<Library>(() => ({ items: [], unsaved: [] }));
const { getState, setState } = useLibrary;

let otherTabs: BroadcastChannel | undefined;

function noteProblem({ name }: Error): void {
  setState({
    problem: name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'unavailable',
  });
}

const newestFirst = (items: Item[]): Item[] => items.toSorted((a, b) => b.savedAt - a.savedAt);

function show(item: Item, isSaved: boolean): void {
  setState(({ items, unsaved }) => ({
    items: newestFirst([item, ...items.filter(({ id }) => id !== item.id)]),
    unsaved: [...unsaved.filter((id) => id !== item.id), ...(isSaved ? [] : [item.id])],
  }));
  if (!isSaved) return;
  if (getState().unsaved.length === 0) setState({ problem: undefined });
  otherTabs?.postMessage(null);
}

/** An unchanged item keeps its identity, so that pages do not redo their work. */
async function refresh(): Promise<void> {
  const stored = await readItems();
  setState(({ items, unsaved }) => {
    const known = (item: Item): Item =>
      items.find(
        ({ id, revision, name }) => id === item.id && revision === item.revision && name === item.name,
      ) ?? item;
    const inMemory = items.filter(({ id }) => unsaved.includes(id));
    return {
      items: newestFirst([...stored.filter(({ id }) => !unsaved.includes(id)).map(known), ...inMemory]),
    };
  });
}

/** Reads the library, and follows what other tabs do to it. */
export async function openLibrary(): Promise<void> {
  otherTabs = new BroadcastChannel('attention-lab');
  otherTabs.onmessage = () => void refresh().catch(noteProblem);
  await refresh().catch(noteProblem);
}

export function findItem(id: string | undefined): Item | undefined {
  return getState().items.find((item) => item.id === id);
}

export function useItems(kind: ItemKind): Item[] {
  const items = useLibrary((library) => library.items);
  return useMemo(() => items.filter((item) => item.kind === kind), [items, kind]);
}

export type Contents = Pick<Item, 'kind' | 'name' | 'files' | 'details' | 'needs'>;

/** `name`, numbered if an item of this kind has it already. */
function freeName({ kind, name }: Contents): string {
  const taken = new Set(getState().items.flatMap((item) => (item.kind === kind ? [item.name] : [])));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = messages.ui.model.numbered(name, number);
  return free;
}

/** The revision that this tab last saw in the database, for each item whose later saves were refused. */
const lastStored = new Map<string, string>();

/**
 * Adds an item, or replaces `earlier` and keeps its name. If another tab has replaced it meanwhile, ours
 * becomes a new item, so that neither damages the other's. Never rejects: see `problem`.
 */
export async function saveItem(contents: Contents, earlier?: Pick<Item, 'id' | 'revision'>): Promise<Item> {
  const id = earlier?.id ?? randomId();
  const name = findItem(id)?.name ?? freeName(contents);
  const item: Item = { ...contents, id, name, savedAt: Date.now(), revision: randomId() };
  const expected = lastStored.get(id) ?? earlier?.revision;
  try {
    const saved = await changeItem(id, (stored) =>
      stored && stored.revision !== expected ? { ...item, id: randomId(), name: freeName(item) } : item,
    );
    lastStored.delete(id);
    show(saved!, true);
    return saved!;
  } catch (error) {
    if (expected) lastStored.set(id, expected);
    noteProblem(error as Error);
    show(item, false);
    return item;
  }
}

export async function renameItem(item: Item, name: string): Promise<void> {
  const isSaved = !getState().unsaved.includes(item.id);
  if (isSaved) await changeItem(item.id, (stored) => stored && { ...stored, name }).catch(noteProblem);
  show({ ...(findItem(item.id) ?? item), name }, isSaved);
}

export async function deleteItem({ id }: Item): Promise<void> {
  await removeItem(id).catch(noteProblem);
  setState(({ items, unsaved }) => ({
    items: items.filter((item) => item.id !== id),
    unsaved: unsaved.filter((other) => other !== id),
  }));
  otherTabs?.postMessage(null);
}
