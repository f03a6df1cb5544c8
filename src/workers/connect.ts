/** The page's side of a worker. A bare Comlink call would hang for ever if the worker died. */
import { wrap, type Remote } from 'comlink';
import { announceRecovery } from '../base/download';
import { hostThreads } from '../kernels/simd/threads';
import { messages } from '../messages';
import { currentLanguage, onLanguageChange } from '../messages/language';
import { randomId } from '../storage/item';
import { isMissingPart, reportPart, watchPart } from './app-parts';
import type { Lifeline, News } from './serve';
import { keepAwake } from './wake-lock';

/** Rejects the calls of a worker that was stopped on purpose. It is no fault, and is not shown. */
export class Cancelled extends Error {
  override readonly name = 'Cancelled';
}

const IDLE_POLL_MS = 200;

interface Open<Api> {
  worker: Worker;
  api: Remote<Api>;
  waiting: Set<(error: Error) => void>;
  release: () => void;
}

class WorkerDied extends Error {
  override readonly name = 'WorkerDied';
}

export class Connection<Api> {
  private open?: Open<Api>;
  private wasMissing = false;

  /** The worker starts on the first call, and again after `stop` or a crash. */
  constructor(
    private readonly createWorker: () => Worker,
    private readonly onClose?: (reason: Error) => void,
  ) {}

  /** The screen stays on during a long call. */
  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { worker, api, waiting } = (this.open ??= this.start());
    const answer = new Promise<Result>((resolve, reject) => {
      waiting.add(reject);
      use(api)
        .catch((error: Error) => {
          // A worker remembers that a chunk failed, so only a new one can try again.
          if (isMissingPart(error?.message)) this.miss(worker);
          throw error;
        })
        .finally(() => waiting.delete(reject))
        .then(resolve, reject);
    });
    return keepAwake(answer);
  }

  get busy(): boolean {
    return Boolean(this.open?.waiting.size);
  }

  protected isServing(api: Remote<Api>): boolean {
    return this.open?.api === api;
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
    // The error of a script that did not load has no message.
    worker.addEventListener('error', ({ message }) =>
      !message || isMissingPart(message) ? this.miss(worker) : died(message),
    );
    let slowParts = 0;
    worker.addEventListener('message', ({ data }: MessageEvent<News>) => {
      if (data === 'recovered') announceRecovery();
      if (data !== 'slow' && data !== 'settled') return;
      slowParts += data === 'slow' ? 1 : -1;
      reportPart(data);
    });
    let settle!: () => void;
    void watchPart(new Promise<void>((resolve) => (settle = resolve)));
    const loaded = (): void => {
      settle();
      if (this.wasMissing) announceRecovery();
      this.wasMissing = false;
    };
    worker.addEventListener('message', loaded, { once: true });

    const lifeline = api as unknown as Remote<Lifeline>;
    // A worker that is killed sends no event, but its lock comes free.
    const lock = randomId();
    lifeline
      .holdLock(lock)
      .then(() => navigator.locks.request(lock, () => died()))
      .catch(() => {});
    const tellLanguage = (): void => void lifeline.speak(currentLanguage());
    tellLanguage();
    const stopFollowingLanguage = onLanguageChange(tellLanguage);
    const endThreads = hostThreads(worker);
    const release = (): void => {
      endThreads();
      settle();
      for (; slowParts > 0; slowParts--) reportPart('settled');
      stopFollowingLanguage();
    };
    return { worker, api, waiting: new Set(), release };
  }

  private miss(worker: Worker): void {
    if (this.open?.worker !== worker) return;
    this.wasMissing = true;
    reportPart('failed');
    this.close(new WorkerDied(messages.loading.missingPart));
  }

  private close(reason: Error): void {
    if (!this.open) return;
    const { worker, waiting, release } = this.open;
    this.open = undefined;
    release();
    worker.terminate();
    this.onClose?.(reason);
    waiting.forEach((reject) => reject(reason));
  }
}
