/** Writes the list of files that a built site saves for offline, and names the build in its page. */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  BUILD_META,
  isLive,
  LIST_PATH,
  PAGE_PATH,
  type SiteFile,
  type SiteList,
} from '../src/app/offline-list';
import { sha256Of } from '../src/cli/site-files';
import { BUNDLE_FOLDER } from '../src/corpus/offers';
import { shippedNames, shippedPath, TRANSFORMER } from '../src/neural/shipped';
import { systemPaths } from '../src/statistical/shipped';
import { ITEMS_FOLDER } from '../src/storage/bundle';

/** Hidden files, compressed copies, the fonts for browsers without WOFF2, and what the browser keeps by itself. */
const NOT_SAVED = /(^|\/)\.|\.(gz|ttf|woff)$|^service-worker\.js$/;

/** All of TensorFlow.js, once for each worker that can run it, which few visitors ever ask for. */
const REFERENCE = /\/reference-network-/;

/** The default model's files, and the Transformer and the system that Heads and Statistical open on. */
const isOpenedByAPage = (path: string): boolean =>
  path.startsWith(`models/${shippedNames[0]}.`) ||
  [shippedPath(TRANSFORMER), systemPaths['zh-en-words']].includes(path);

const isOptional = (path: string): boolean =>
  REFERENCE.test(path) ||
  path.startsWith(ITEMS_FOLDER) ||
  (path.startsWith('models/') && !isOpenedByAPage(path));

/** A bundled corpus is saved in the library, by those who choose it. */
const isSaved = (path: string): boolean =>
  isLive(path) || !(path === LIST_PATH || NOT_SAVED.test(path) || path.startsWith(BUNDLE_FOLDER));

function describeFiles(folder: string): SiteFile[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((path) => isSaved(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => {
      const bytes = readFileSync(join(folder, path));
      return { path, size: bytes.length, sha256: sha256Of(bytes), optional: isOptional(path) };
    });
}

export function listSite(folder: string): void {
  const build = sha256Of(JSON.stringify(describeFiles(folder))).slice(0, 16);
  const page = join(folder, PAGE_PATH);
  const named = new RegExp(`(<meta name="${BUILD_META}"[^>]*>)?</head>`);
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(named, `<meta name="${BUILD_META}" content="${build}"></head>`),
  );
  const list: SiteList = { version: 1, build, files: describeFiles(folder) };
  writeFileSync(join(folder, LIST_PATH), JSON.stringify(list));
}
