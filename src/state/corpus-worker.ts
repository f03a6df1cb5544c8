import { Connection } from '../workers/connect';
import type { CorpusApi } from '../workers/corpus.worker';

/** Each user has a worker of its own, so that cancelling one job stops no other. */
export function connectToCorpusWorker(): Connection<CorpusApi> {
  return new Connection(
    () => new Worker(new URL('../workers/corpus.worker.ts', import.meta.url), { type: 'module' }),
  );
}
