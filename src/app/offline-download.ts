/** Fetches files into the offline store, and keeps only those that arrive as the list describes them. */
import { isLive, PAGE_PATH, type SiteFile } from './offline-list';
import { keyOf, openCache, ROOT } from './offline-store';

/** Leaves some of HTTP/1.1's six connections to the page. */
const AT_ONCE = 3;

interface Download {
  build: string;
  signal: AbortSignal;
  /** Gets the bytes that have arrived of one file. */
  onProgress(file: SiteFile, bytes: number): void;
}

async function isRight(file: SiteFile, body: Blob, build: string): Promise<boolean> {
  if (isLive(file.path)) return file.path !== PAGE_PATH || (await body.text()).includes(build);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') === file.sha256;
}

async function fetchFile(
  file: SiteFile,
  cache: RequestCache,
  { build, signal, onProgress }: Download,
): Promise<Response | undefined> {
  // The page is asked for as a visitor does, since many hosts redirect its file name.
  const address = file.path === PAGE_PATH ? ROOT : ROOT + file.path;
  const response = await fetch(address, { cache, signal, priority: 'low' });
  if (!response.ok) return undefined;
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onProgress(file, Math.min((bytes += chunk.length), file.size));
      stream.enqueue(chunk);
    },
  });
  const body = await new Response(response.body!.pipeThrough(counter)).blob();
  if (!(await isRight(file, body, build))) return undefined;
  const headers = new Headers(response.headers);
  // These describe the transfer, not the bytes that we keep.
  for (const name of ['Content-Encoding', 'Content-Length', 'Vary']) headers.delete(name);
  return new Response(body, { headers });
}

/** In the order given. After a failure or an abort, the files that are complete stay. */
export async function downloadFiles(files: SiteFile[], download: Download): Promise<void> {
  const cache = await openCache();
  const queue = [...files];
  async function drain(): Promise<void> {
    for (let file; (file = queue.shift());) {
      // The HTTP cache has what the page has just loaded, but it may also have an older build's file.
      const response =
        (await fetchFile(file, 'default', download)) ?? (await fetchFile(file, 'reload', download));
      if (!response) throw new Error(file.path);
      await cache.put(keyOf(file), response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}
