/** The list of a build's files, which the build writes and the page and the service worker read. */

export const LIST_PATH = 'offline.json';
export const PAGE_PATH = 'index.html';
/** The `<meta>` that tells a page which build it is. */
export const BUILD_META = 'attention-lab-build';

export interface SiteFile {
  /** From the root of the site. */
  path: string;
  size: number;
  sha256: string;
  /** Saved only when the user asks. */
  optional: boolean;
}

export interface SiteList {
  version: 1;
  /** A hash of all the files. */
  build: string;
  files: SiteFile[];
}

/** The bundler names these by their content, so one name means the same bytes in every build. */
export const isAsset = (path: string): boolean => path.startsWith('assets/');

/** A host may add to the page, and `--corpora` rewrites the index. So the network comes first, and no hash holds. */
export const isLive = (path: string): boolean => path === PAGE_PATH || path === 'corpora/index.json';
