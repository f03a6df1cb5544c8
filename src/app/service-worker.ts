/**
 * Answers from the offline store, and adds the headers for cross-origin isolation on a static host that cannot
 * send them. It belongs to no build: each tab gets the files of its own, so it can take over at any time.
 */
import { ISOLATION_HEADERS } from '../base/security-policy';
import { BUILD_META, isAsset, isLive, LIST_PATH, PAGE_PATH } from './offline-list';
import { buildOf, keyOf, listOf, noteBuild, readCopy, ROOT, stored } from './offline-store';

/** How long a host that neither answers nor refuses may hold up what we have saved. */
const PATIENCE_MS = 3000;

interface WorkerEvent extends Event {
  request: Request;
  clientId: string;
  resultingClientId: string;
  /** Of a message: the page that sent it, and its build. */
  source: { id: string };
  data: string;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** A store that cannot be read is no reason to fail a request. */
const nothing = (): undefined => undefined;

function isolated(response: Response): Response {
  // A redirect is opaque, and the page that it leads to comes through here again.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

async function savedFile(path: string, clientId: string): Promise<Response | undefined> {
  if (isAsset(path)) return stored(ROOT + path);
  const build = path === PAGE_PATH ? (await readCopy())?.build : await buildOf(clientId);
  const list = build ? await listOf(build) : undefined;
  const file = list?.files.find((candidate) => ROOT + path === new URL(candidate.path, ROOT).href);
  return file && stored(keyOf(file));
}

async function networkFirst(request: Request, saved: Response | undefined): Promise<Response> {
  const fetching = fetch(request, { cache: 'no-cache' });
  if (!saved) return fetching;
  const gaveUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetching.catch(nothing), gaveUp]);
  return response && response.status < 500 ? response : saved;
}

/** Before its first request. A page names its build, and a worker has its parent's. */
async function noteNewClient(event: WorkerEvent, response: Response): Promise<void> {
  const build =
    event.request.mode === 'navigate'
      ? new RegExp(`name="${BUILD_META}" content="(\\w+)"`).exec(await response.clone().text())?.[1]
      : await buildOf(event.clientId);
  if (build) await noteBuild(event.resultingClientId, build);
}

async function answer(path: string, event: WorkerEvent): Promise<Response> {
  const { request, clientId, resultingClientId } = event;
  // Being offline is no fault, so the look for an update gets an empty answer in place of an error.
  if (path === LIST_PATH) return fetch(request).catch(() => new Response('null'));
  const saved = await savedFile(path, clientId).catch(nothing);
  const response = isLive(path) ? await networkFirst(request, saved) : (saved ?? (await fetch(request)));
  if (resultingClientId) await noteNewClient(event, response).catch(nothing);
  // Only the page and its workers need the headers. What a script fetches, which has no destination, passes as it is.
  return request.destination && (path === PAGE_PATH || isAsset(path)) ? isolated(response) : response;
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) =>
  event.waitUntil(noteBuild(event.source.id, event.data).then(() => self.clients.claim())),
);

self.addEventListener('fetch', (event) => {
  const { url, method, mode } = event.request;
  if (method !== 'GET' || !url.startsWith(ROOT)) return;
  const path = url.slice(ROOT.length).replace(/[?#].*/, '') || PAGE_PATH;
  // Another page under our folder, such as course notes or a second deployment, is left alone.
  if (mode !== 'navigate' || path === PAGE_PATH) event.respondWith(answer(path, event));
});
