/** The page's side of a worker. A bare Comlink call would hang for ever if the worker died. */
import { wrap, type Remote } from 'comlink';
import { messages } from '../messages';
import { currentLanguage, onLanguageChange } from '../messages/language';
import { randomId } from '../storage/item';
import type { Lifeline } from './serve';

/** Rejects the calls of a worker that was stopped on purpose. It is no fault, and is not shown. */
export class Cancelled extends Error {
  override readonly name = 'Cancelled';
}

const IDLE_POLL_MS = 200;

interface Open<Api> {
  worker: Worker;
  api: Remote<Api>;
  waiting: Set<(error: Error) => void>;
  stopFollowingLanguage: () => void;
}

class WorkerDied extends Error {
  override readonly name = 'WorkerDied';
}

export class Connection<Api> {
  private open?: Open<Api>;

  /** The worker starts on the first call, and again after `stop` or a crash. */
  constructor(
    private readonly createWorker: () => Worker,
    private readonly onClose?: (reason: Error) => void,
  ) {}

  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { api, waiting } = (this.open ??= this.start());
    return new Promise<Result>((resolve, reject) => {
      waiting.add(reject);
      use(api)
        .finally(() => waiting.delete(reject))
        .then(resolve, reject);
    });
  }

  get busy(): boolean {
    return Boolean(this.open?.waiting.size);
  }

  /** Resolves at a moment when no call is waiting. */
  async idle(): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, IDLE_POLL_MS));
    while (this.busy);
  }

  /** Cancels whatever the worker is doing, at once, and frees its memory. */
  stop(): void {
    this.close(new Cancelled());
  }

  private start(): Open<Api> {
    const worker = this.createWorker();
    const api = wrap<Api>(worker);
    const died = (detail?: string): void => {
      if (this.open?.worker === worker) this.close(new WorkerDied(messages.ui.workerFailed(detail)));
    };
    worker.addEventListener('error', ({ message }) => died(message));
    const lifeline = api as unknown as Remote<Lifeline>;
    // A worker that is killed sends no event, but its lock comes free.
    const lock = randomId();
    void lifeline.holdLock(lock).then(
      () => navigator.locks.request(lock, () => died()),
      () => {},
    );
    const tellLanguage = (): void => void lifeline.speak(currentLanguage());
    tellLanguage();
    return { worker, api, waiting: new Set(), stopFollowingLanguage: onLanguageChange(tellLanguage) };
  }

  private close(reason: Error): void {
    if (!this.open) return;
    const { worker, waiting, stopFollowingLanguage } = this.open;
    this.open = undefined;
    stopFollowingLanguage();
    worker.terminate();
    this.onClose?.(reason);
    waiting.forEach((reject) => reject(reason));
  }
}
