import { askedBackend, onBackendChange } from '../../state/backend';
import type { CompareApi } from '../../workers/compare.worker';
import { AnsweredConnection } from '../../state/first-answers';
import type { Connection } from '../../workers/connect';

/** Each kind of job has a worker of its own, so that cancelling one leaves the others running. */
export function connectCompare(): Connection<CompareApi> {
  const connection = new AnsweredConnection<CompareApi>(
    'compare',
    () =>
      new Worker(
        new URL('../../workers/compare.worker.ts', import.meta.url),
        /* @vite-ignore */ { type: 'module', name: askedBackend() },
      ),
  );
  onBackendChange(() => connection.busy || connection.stop());
  return connection;
}
