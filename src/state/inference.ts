/** The page's door to the worker that runs its models. */
import type { Remote } from 'comlink';
import { useMemo, useState } from 'react';
import { create } from 'zustand';
import type { InferenceApi } from '../workers/inference.worker';
import { askedBackend, linkedBackend, onBackendChange, prepareToRetry } from './backend';
import { AnsweredConnection } from './first-answers';
import { tryGpu, useGpuTrial } from './gpu-trial';
import { useResult, type Context, type JobView } from './job';

export type Inference = Remote<InferenceApi>;

const worker = new AnsweredConnection<InferenceApi>(
  'inference',
  () =>
    new Worker(
      new URL('../workers/inference.worker.ts', import.meta.url),
      /* @vite-ignore */ { type: 'module', name: askedBackend() },
    ),
);

/** Counts restarts, after each of which every page asks again. */
const useRestarts = create(() => 0);

function restart(): void {
  worker.stop();
  useRestarts.setState((restarts) => restarts + 1);
}
onBackendChange(restart);

/** Once a visit, behind the first answer. If the trial changes the backend, a new worker takes over when idle. */
let trial: Promise<void> | undefined;
async function followTrial(): Promise<void> {
  const backend = (): string => useGpuTrial.getState().choice?.name ?? 'simd';
  const before = backend();
  await worker.idle();
  await tryGpu();
  await worker.idle();
  if (backend() !== before && !linkedBackend()) restart();
}

const RETRY_GAP_MS = 10_000;
let retriedAt = -Infinity;

export const inference = {
  restart,

  /** If the worker dies or its GPU is lost, a new one takes over, unless that has only just been tried. */
  call<Value>(ask: (api: Inference) => Promise<Value>): Promise<Value> {
    const answer = worker.call(ask);
    if (!linkedBackend()) trial ??= followTrial();
    return answer.catch((error: Error) => {
      if (!prepareToRetry(error) || performance.now() - retriedAt < RETRY_GAP_MS) throw error;
      retriedAt = performance.now();
      restart();
      return worker.call(ask);
    });
  },
};

/** Asks the worker again whenever `ask` changes, so memoise it. */
export function useInference<Value, Progress = never>(
  ask: ((api: Inference, context: Context<Progress>) => Promise<Value>) | undefined,
): JobView<Value, Progress> {
  const restarts = useRestarts();
  return useResult(
    useMemo(
      () => ask && ((context: Context<Progress>) => inference.call((api) => ask(api, context))),
      // eslint-disable-next-line react-hooks/exhaustive-deps -- a new worker must be asked again
      [ask, restarts],
    ),
  );
}

/** The same with one request under way at a time, so that a drag is drawn as fast as the worker can, and builds no queue. */
export function useInferenceInTurn<Value>(
  wanted: ((api: Inference) => Promise<Value>) | undefined,
): JobView<Value> {
  const [asked, setAsked] = useState(() => wanted);
  const result = useInference(asked);
  if (asked !== wanted && !result.pending) setAsked(() => wanted);
  return asked === wanted
    ? result
    : { ...result, status: 'running', pending: true, value: undefined, error: undefined };
}
