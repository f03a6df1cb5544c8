/** The page's door to the worker that runs its models. */
import type { Remote } from 'comlink';
import { useMemo } from 'react';
import { Connection } from '../workers/connect';
import type { InferenceApi } from '../workers/inference.worker';
import { askedBackend, onBackendChange } from './backend';
import { useParameter } from './link';
import { useResult, type Result } from './use-result';

export type Inference = Remote<InferenceApi>;

export const inference = new Connection<InferenceApi>(
  () =>
    new Worker(
      new URL('../workers/inference.worker.ts', import.meta.url),
      /* @vite-ignore */ { type: 'module', name: askedBackend() },
    ),
);
onBackendChange(() => inference.stop());

/** Asks the worker again whenever `ask` changes, so memoise it. */
export function useInference<Value>(ask: ((api: Inference) => Promise<Value>) | undefined): Result<Value> {
  const backend = useParameter('backend');
  // eslint-disable-next-line react-hooks/exhaustive-deps -- another backend is another worker, which must be asked again
  return useResult(useMemo(() => ask && (() => inference.call(ask)), [ask, backend]));
}
