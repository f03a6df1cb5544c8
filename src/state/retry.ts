/** Errors that may pass by themselves, and how to try again whatever shows one. */
import { useEffect } from 'react';
import { create } from 'zustand';
import { onRecovery } from '../base/download';

const PASSING = ['DownloadError', 'WorkerDied'];

const useFailures = create<{ failures: { error: string; retry(): void }[] }>(() => ({ failures: [] }));

/** Offers `retry` for as long as the error is shown. A download is also tried again once the network is back. */
export function useRetry(error: string | undefined, errorName: string | undefined, retry: () => void): void {
  useEffect(() => {
    if (error === undefined || !PASSING.includes(errorName!)) return;
    const own = { error, retry };
    useFailures.setState(({ failures }) => ({ failures: [...failures, own] }));
    const stop = errorName === 'DownloadError' ? onRecovery(retry) : undefined;
    return () => {
      stop?.();
      useFailures.setState(({ failures }) => ({ failures: failures.filter((other) => other !== own) }));
    };
  }, [error, errorName, retry]);
}

/** Tries again all that failed with this message, if that can help. */
export function useRetryFor(message: unknown): (() => void) | undefined {
  const canRetry = useFailures(({ failures }) => failures.some(({ error }) => error === message));
  if (!canRetry) return undefined;
  return () => useFailures.getState().failures.forEach(({ error, retry }) => error === message && retry());
}
