/** The statistical systems that ship with the app, that the site bundles or that the library holds, and which one a page's link names. */
import { create } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import { english } from '../messages';
import { shippedSystems, systemPaths } from '../statistical/shipped';
import records from '../statistical/shipped.json' with { type: 'json' };
import {
  systemKinds,
  systemSummarySchema,
  type SystemKind,
  type SystemSummary,
} from '../statistical/system-summary';
import type { Item } from '../storage/item';
import type { SavedSystem } from '../services/systems/saved';
import { withBundled, type Listed } from './bundled';
import { saveItem, useLibrary } from './library';
import { libraryWorker } from './library-worker';
import { useLinked } from './link';
import { rulesLink } from './links/rules';
import { statisticalLink } from './links/statistical';

/** A worker opens it with `readSavedSystem`. */
export type StoredSystem = SavedSystem & SystemSummary;

export function shippedSystem(kind: SystemKind): StoredSystem {
  const id = shippedSystems[kind];
  const file = new URL(systemPaths[id], document.baseURI).href;
  return { id, kind, file, name: english.ui.model.shippedSystems[id], record: records[id] };
}

const shipped = systemKinds.map(shippedSystem);

export function storedSystem({ id, kind, name, files, details }: Listed): StoredSystem | undefined {
  const summary = kind === 'system' ? systemSummarySchema.safeParse(details).data : undefined;
  return summary && { id, name, file: files[0], ...summary };
}

/** The shipped ones, and then the oldest first. A system keeps its identity until it is renamed, so that pages do not redo their work. */
export const useSystems = create<StoredSystem[]>(() => []);

function follow({ items }: { items: Item[] }): void {
  const before = useSystems.getState();
  const known = (item: Listed): StoredSystem | undefined =>
    before.find(
      ({ id, name, file }) => id === item.id && name === item.name && typeof file === typeof item.files[0],
    );
  const others = withBundled('system', items.toReversed()).flatMap(
    (item) => known(item) ?? storedSystem(item) ?? [],
  );
  const systems = [...shipped, ...others];
  if (!shallow(systems, before)) useSystems.setState(systems, true);
}
follow(useLibrary.getState());
useLibrary.subscribe(follow);

/** The saved system that the link's `system` names. With none, or the name of its kind, the page trains its own. */
export function useSavedSystem(kind: SystemKind): { saved?: StoredSystem; missing: boolean } {
  const id = useLinked(statisticalLink, 'system');
  const saved = useSystems((systems) => systems.find((each) => each.id === id && each.kind === kind));
  return { saved, missing: id !== undefined && id !== kind && !saved };
}

/** Checks a system's file, without keeping it. */
export async function checkSystem(file: File): Promise<StoredSystem> {
  const item = await libraryWorker.call((api) => api.readSystem(file));
  return storedSystem({ ...item, savedAt: 0, revision: '' })!;
}

export async function saveSystem({ name, file, kind, record }: StoredSystem): Promise<StoredSystem> {
  const files = [new File([file], 'system.safetensors')];
  return storedSystem(await saveItem({ kind: 'system', name, files, details: { kind, record } }))!;
}

export async function addSystem(file: File): Promise<StoredSystem> {
  return saveSystem(await checkSystem(file));
}

/** What a newly trained system is saved as. Stored names are in English, whoever made them. */
export function systemName({ kind, record }: SystemSummary): string {
  return `${english.systems.kinds[kind]}, ${record.corpus.name}`;
}

/** Opens a system on its own page and its own example sentence. */
export function linkToSystem({ id, kind, record }: StoredSystem): string {
  const changes = { system: id, sentence: record.example?.source, word: undefined };
  return kind === 'word' ? statisticalLink.to(changes) : rulesLink.to(changes);
}
