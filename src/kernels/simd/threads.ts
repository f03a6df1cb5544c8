import type { ThreadStart } from './jobs';

/** Past this, the parts of a recurrent step are too small to gain from. */
const MAX_THREADS = 8;

export interface Threads {
  /** The calling thread included. */
  count: number;
  /** Settles once the thread has begun, or has failed to: the others then do its share. */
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
      new Promise((settle) => {
        const worker = new Worker(new URL('./thread.worker.ts', import.meta.url), { type: 'module' });
        worker.onmessage = worker.onerror = settle;
        worker.postMessage(start);
      }),
  };
}
