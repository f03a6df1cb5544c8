/** The page's side of a worker. A bare Comlink call would hang for ever if the worker died. */
import { wrap, type Remote } from 'comlink';
import { messages } from '../messages';

/** Rejects the calls of a worker that was stopped on purpose. It is no fault, and is not shown. */
export class Cancelled extends Error {
  override readonly name = 'Cancelled';
}

export class Connection<Api> {
  private open?: { worker: Worker; api: Remote<Api>; waiting: Set<(error: Error) => void> };

  /** The worker starts on the first call, and again after `stop` or a crash. */
  constructor(
    private readonly createWorker: () => Worker,
    private readonly onClose?: () => void,
  ) {}

  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (!this.open) {
      const worker = this.createWorker();
      worker.addEventListener('error', ({ message }) =>
        this.close(new Error(messages.ui.workerFailed(message))),
      );
      this.open = { worker, api: wrap<Api>(worker), waiting: new Set() };
    }
    const { api, waiting } = this.open;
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

  /** Cancels whatever the worker is doing, at once, and frees its memory. */
  stop(): void {
    this.close(new Cancelled());
  }

  private close(reason: Error): void {
    if (!this.open) return;
    const { worker, waiting } = this.open;
    this.open = undefined;
    worker.terminate();
    this.onClose?.();
    waiting.forEach((reject) => reject(reason));
  }
}
