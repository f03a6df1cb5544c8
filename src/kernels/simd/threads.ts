import type { ThreadStart } from './jobs';

/** Past this, the parts of a recurrent step are too small to gain from. */
const MAX_THREADS = 8;

const START_PATIENCE_MS = 20_000;

export interface Threads {
  /** The most to use, the calling thread included. */
  count: number;
  /** Resolves once the thread has begun. If it rejects, the work is done by fewer. */
  spawn(start: ThreadStart): Promise<unknown>;
}

export function threadsFor(cores: number): number {
  return Math.min(cores, MAX_THREADS);
}

/** One a core, for a worker of an isolated page. The main thread may not wait for others. */
export function browserThreads(count = threadsFor(navigator.hardwareConcurrency)): Threads {
  return {
    count: crossOriginIsolated && !('document' in globalThis) ? count : 1,
    spawn: (start) =>
      new Promise((begun, failed) => {
        const worker = new Worker(new URL('./thread.worker.ts', import.meta.url), { type: 'module' });
        worker.onmessage = begun;
        worker.onerror = (event) => {
          // Otherwise the page would take it for the death of this worker.
          event.preventDefault();
          failed(event);
        };
        setTimeout(failed, START_PATIENCE_MS);
        worker.postMessage(start);
      }),
  };
}
