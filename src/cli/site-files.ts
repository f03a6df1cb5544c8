/** Files that a lecturer's folders add to the site, for the server and for the build. */
import { createHash } from 'node:crypto';
import type { Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { PAGE_PATH } from '../app/offline-list';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import { reasonOf } from './files';

/** The bytes at each path of the site. */
export type SiteFiles = Map<string, Uint8Array>;

/** What systems, editors and people leave in any folder. */
export const CLUTTER = /^[.~]|^(readme|licen[cs]e)\b|^(thumbs\.db|desktop\.ini)$|\.md$/i;

const TYPES: Record<string, string> = { '.html': 'text/html; charset=utf-8', '.json': 'application/json' };

export const sha256Of = (bytes: Uint8Array | string): string =>
  createHash('sha256').update(bytes).digest('hex');

/** Callers take only the entries that are plain files, so that no link can lead out of the folder. */
export function listFolder(folder: string): Promise<Dirent[]> {
  return readdir(folder, { withFileTypes: true }).catch((error: Error) => {
    throw new InputError(cli.cannotRead(folder, reasonOf(error)));
  });
}

/** Named by content: safe in an address, never stale in a cache, and not unpacked on the way by a host. */
export function addByContent(
  site: SiteFiles,
  folder: string,
  bytes: Uint8Array,
): { address: string; size: number; sha256: string } {
  const sha256 = sha256Of(bytes);
  const address = `${folder}${sha256}.bin`;
  site.set(address, bytes);
  return { address, size: bytes.length, sha256 };
}

/** Middleware. A request's path is only looked up, and never touches the disk. */
export function serveSiteFiles(
  site: SiteFiles,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  return (request, response, next) => {
    const path = request.url!.split('?')[0].slice(1) || PAGE_PATH;
    const bytes = site.get(path);
    if (!bytes) return next();
    const type = TYPES[extname(path)];
    response.writeHead(200, {
      'Content-Type': type ?? 'application/octet-stream',
      'Content-Length': bytes.length,
      // All else is named by content, so a class fetches a model once.
      'Cache-Control': type ? 'no-cache' : 'max-age=31536000, immutable',
    });
    response.end(bytes);
  };
}
