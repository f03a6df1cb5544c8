/** Opening something in a worker, which may mean training it: with progress, Train and Cancel. */
import type { Remote } from 'comlink';
import { useCallback } from 'react';
import { create, useStore, type StoreApi } from 'zustand';
import type { Connection } from '../workers/connect';
import { useResult, type Context } from './job';

export interface Opening<Summary, Progress> {
  summary?: Summary;
  progress?: Progress;
  error?: string;
  running: boolean;
  start(): void;
  cancel(): void;
}

interface Opener<Api, Handle, Summary, Progress> {
  worker: Connection<Api>;
  open(api: Remote<Api>, handle: Handle, report: (progress: Progress) => void): Promise<Summary>;
  /** By handle: true once Train was pressed, false once Cancel was. */
  orders: StoreApi<Record<string, boolean>>;
}

/** Make one for each worker, outside any component, so that its orders outlive the page. */
export function createOpener<Api, Handle, Summary, Progress>(
  worker: Connection<Api>,
  open: Opener<Api, Handle, Summary, Progress>['open'],
): Opener<Api, Handle, Summary, Progress> {
  return { worker, open, orders: create<Record<string, boolean>>(() => ({})) };
}

/** Unless it opens `atOnce`, it waits for `start`. */
export function useOpening<Api, Handle extends { id: string }, Summary, Progress>(
  { worker, open, orders }: Opener<Api, Handle, Summary, Progress>,
  handle: Handle,
  atOnce: boolean,
): Opening<Summary, Progress> {
  const { id } = handle;
  const wanted = useStore(orders, (ordered) => ordered[id]) ?? atOnce;
  const request = useCallback(
    ({ report }: Context<Progress>) => worker.call((api) => open(api, handle, report)),
    [worker, open, handle],
  );
  const { value, progress, error, pending, start } = useResult(wanted ? request : undefined);
  return {
    summary: value,
    progress,
    error,
    running: pending,
    start: wanted ? start : () => orders.setState({ [id]: true }),
    cancel() {
      worker.stop();
      // Stopping loses all that the worker held, so none of the user's corpora may train again unasked.
      orders.setState({ [id]: false }, true);
    },
  };
}
