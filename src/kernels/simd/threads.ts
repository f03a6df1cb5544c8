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

/** A worker's plea to its page for a thread. The answer says whether it began. */
interface ThreadRequest {
  thread: ThreadStart;
  answer: MessagePort;
}

/** One a core, for a worker whose isolated page has called `hostThreads`. The main thread may not wait for others. */
export function browserThreads(count = threadsFor(navigator.hardwareConcurrency)): Threads {
  return {
    count: crossOriginIsolated && !('document' in globalThis) ? count : 1,
    spawn: (thread) =>
      new Promise((begun, failed) => {
        const { port1, port2: answer } = new MessageChannel();
        port1.onmessage = ({ data: hasBegun }) => (hasBegun ? begun : failed)(undefined);
        setTimeout(failed, START_PATIENCE_MS);
        self.postMessage({ thread, answer } satisfies ThreadRequest, { transfer: [answer] });
      }),
  };
}

/**
 * Starts a worker's threads from the page, and returns the way to end them. In Firefox under a test driver,
 * `new Worker` inside a worker may never return.
 */
export function hostThreads(worker: Worker): () => void {
  const threads: Worker[] = [];
  worker.addEventListener('message', ({ data }: MessageEvent<Partial<ThreadRequest>>) => {
    const { answer } = data;
    if (!answer) return;
    const thread = new Worker(new URL('./thread.worker.ts', import.meta.url), { type: 'module' });
    thread.onmessage = () => answer.postMessage(true);
    thread.onerror = () => answer.postMessage(false);
    thread.postMessage(data.thread);
    threads.push(thread);
  });
  return () => threads.forEach((thread) => thread.terminate());
}
