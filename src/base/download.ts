/** Downloads that end: with the whole file, or with a cause that a user can act on. */

/** A number is an HTTP status. A web page in place of the file is how a network asks its user to sign in. */
export type DownloadFault = 'unreachable' | 'stalled' | 'webPage' | number;

/** Trying again may help. */
export class DownloadError extends Error {
  override readonly name = 'DownloadError';

  constructor(
    message: string,
    readonly fault?: DownloadFault,
  ) {
    super(message);
  }
}

export const PATIENCE_SECONDS = 20;

/**
 * Calls `giveUp` after that long with no call of `heard`. It counts ticks and not the clock, since no byte can
 * arrive while the thread is busy or the device asleep.
 */
export function watchSilence(giveUp: () => void): { heard(): void; stop(): void } {
  let seconds = 0;
  const timer = setInterval(() => ++seconds === PATIENCE_SECONDS && giveUp(), 1000);
  return { heard: () => void (seconds = 0), stop: () => clearInterval(timer) };
}

const failedAddresses = new Set<string>();
const listeners = new Set<() => void>();

/** Hears that the network works again, as when a file which failed has arrived. Returns the way to stop listening. */
export function onRecovery(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announceRecovery(): void {
  for (const listener of [...listeners]) listener();
}

/** Words a fault. It is given the response, if one came. */
export type Explain = (fault: DownloadFault, response?: Response) => string;

/**
 * Hands a sound response to `work`, which takes its body part by part, so that a large file need not be held. A
 * slow download may take as long as it needs. `work` may throw, which ends it.
 */
export async function receive<Value>(
  address: string | URL,
  explain: Explain,
  work: (response: Response, next: () => Promise<Uint8Array<ArrayBuffer> | undefined>) => Promise<Value>,
  options?: RequestInit,
): Promise<Value> {
  const request = new AbortController();
  const silence = watchSilence(() => request.abort());
  const fail = (fault: DownloadFault, response?: Response): never => {
    failedAddresses.add(String(address));
    throw new DownloadError(explain(fault, response), fault);
  };
  const broken = (): never => fail(request.signal.aborted ? 'stalled' : 'unreachable');
  try {
    // What the cache holds may be the very page that was wrong.
    const cache = failedAddresses.has(String(address)) ? 'reload' : 'default';
    const response = await fetch(address, { cache, ...options, signal: request.signal }).catch(broken);
    if (!response.ok || response.status === 204) fail(response.status, response);
    if (response.headers.get('Content-Type')?.startsWith('text/html')) fail('webPage', response);
    const reader = response.body?.getReader();
    const value = await work(response, async () => {
      silence.heard();
      const part = (await reader?.read().catch(broken))?.value;
      silence.heard();
      return part;
    });
    if (failedAddresses.delete(String(address))) announceRecovery();
    return value;
  } catch (error) {
    request.abort();
    throw error;
  } finally {
    silence.stop();
  }
}

/** The whole file. `onPart` may throw, which ends it. */
export function download(
  address: string | URL,
  explain: Explain,
  onPart?: (part: Uint8Array) => void,
  options?: RequestInit,
): Promise<Blob> {
  const gather: Parameters<typeof receive<Blob>>[2] = async ({ headers }, next) => {
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let part; (part = await next());) {
      onPart?.(part);
      parts.push(part);
    }
    return new Blob(parts, { type: headers.get('Content-Type') ?? '' });
  };
  return receive(address, explain, gather, options);
}
