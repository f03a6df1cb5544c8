/**
 * What one deployment keeps in the browser: a cache of files named by content, which builds share, and the
 * list of each build. Pages write it, and the service worker reads it.
 */
import { isAsset, LIST_PATH, type SiteFile, type SiteList } from './offline-list';

/** The site's folder, which holds both the page and the service worker. It keeps deployments apart. */
export const ROOT = new URL('./', location.href).href;
const NAME = `attention-lab 1 ${ROOT}`;

const LIST_PATIENCE_MS = 30_000;

const LISTS = `${ROOT}?list=`;
const CLIENTS = `${ROOT}?client=`;
const COPY = `${ROOT}?copy`;

/** The build that opens when the host cannot be reached. It is named only once it is whole. */
export interface Copy {
  build: string;
  /** Whether the user asked for the optional files, so that an update saves them too. */
  everything: boolean;
}

export const openCache = (): Promise<Cache> => caches.open(NAME);
export const keyOf = ({ path, sha256 }: SiteFile): string =>
  new URL(isAsset(path) ? path : `${path}?sha256=${sha256}`, ROOT).href;

export async function storedKeys(): Promise<string[]> {
  return (await (await openCache()).keys()).map(({ url }) => url);
}

export const stored = (key: string): Promise<Response | undefined> => caches.match(key, { cacheName: NAME });
const read = async <Value>(key: string): Promise<Value | undefined> => (await stored(key))?.json();
const write = async (key: string, value: unknown): Promise<void> =>
  (await openCache()).put(key, new Response(JSON.stringify(value)));

export const readCopy = (): Promise<Copy | undefined> => read(COPY);
export const writeCopy = (copy: Copy): Promise<void> => write(COPY, copy);

/** The list of the build that the host serves now, if it can be reached. */
export function hostedList(): Promise<SiteList | undefined> {
  return fetch(ROOT + LIST_PATH, { cache: 'no-cache', signal: AbortSignal.timeout(LIST_PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => undefined);
}

/** Undefined if it was never stored, and the host is out of reach or has moved on. */
export async function listOf(build: string): Promise<SiteList | undefined> {
  const known = await read<SiteList>(LISTS + build);
  if (known) return known;
  const list = await hostedList();
  if (list?.build !== build) return undefined;
  await write(LISTS + build, list);
  return list;
}

/** Marks a build as in use until this tab closes. A lock outlives the service worker's memory, but not the tab. */
export function holdBuild(build: string): Promise<never> {
  return navigator.locks.request(`${NAME} ${build}`, { mode: 'shared' }, () => new Promise<never>(() => {}));
}

async function openBuilds(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => (name!.startsWith(`${NAME} `) ? [name!.slice(NAME.length + 1)] : []));
}

/** A lock cannot say whose it is: in Chromium its client id is not the one that requests carry. */
export const noteBuild = (clientId: string, build: string): Promise<void> => write(CLIENTS + clientId, build);

/** The build that a tab or a worker runs. */
export async function buildOf(clientId: string): Promise<string | undefined> {
  const noted = await read<string>(CLIENTS + clientId);
  if (noted) return noted;
  // A client with no note is from a time when one build was open, and that build's list was stored first.
  const open = await openBuilds();
  const oldest = (await storedKeys()).find((key) => open.some((build) => key === LISTS + build));
  return oldest?.slice(LISTS.length) ?? open[0] ?? (await readCopy())?.build;
}

/** Deletes whatever neither the copy nor an open tab needs. */
export async function sweep(): Promise<void> {
  // The keys come first, so that what another tab adds meanwhile is left alone.
  const keys = await storedKeys();
  const open = new Set(await openBuilds());
  const kept = new Set([COPY]);
  for (const build of [...open, (await readCopy())?.build]) {
    kept.add(LISTS + build);
    for (const file of (await read<SiteList>(LISTS + build))?.files ?? []) kept.add(keyOf(file));
  }
  const cache = await openCache();
  // While one build is open, every client belongs to it and needs no note.
  const isKept = (key: string): boolean => kept.has(key) || (open.size > 1 && key.startsWith(CLIENTS));
  await Promise.all(keys.filter((key) => !isKept(key)).map((key) => cache.delete(key)));
}
