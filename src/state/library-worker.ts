import { Connection } from '../workers/connect';
import type { LibraryApi } from '../workers/library.worker';

/** Checks the files that come into the library, and packs those that leave it. */
export const libraryWorker = new Connection<LibraryApi>(
  () => new Worker(new URL('../workers/library.worker.ts', import.meta.url), { type: 'module' }),
);
