/** Downloads that end: with the whole file, or with a cause that a user can act on. */

/** A number is an HTTP status. A web page in place of the file is how a network asks its user to sign in. */
export type DownloadFault = 'unreachable' | 'stalled' | 'webPage' | number;

/** Trying again may help. */
export class DownloadError extends Error {
  override readonly name = 'DownloadError';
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

/** A slow download may take as long as it needs. `onPart` may throw, which ends it. */
export async function download(
  address: string | URL,
  explain: (fault: DownloadFault) => string,
  onPart?: (part: Uint8Array) => void,
): Promise<Blob> {
  const request = new AbortController();
  const silence = watchSilence(() => request.abort());
  const fail = (fault: DownloadFault): never => {
    failedAddresses.add(String(address));
    throw new DownloadError(explain(fault));
  };
  const broken = (): never => fail(request.signal.aborted ? 'stalled' : 'unreachable');
  try {
    // What the cache holds may be the very page that was wrong.
    const cache = failedAddresses.has(String(address)) ? 'reload' : 'default';
    const response = await fetch(address, { signal: request.signal, cache }).catch(broken);
    if (!response.ok || !response.body) fail(response.status);
    const type = response.headers.get('Content-Type') ?? '';
    if (type.startsWith('text/html')) fail('webPage');
    const reader = response.body!.getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let part; (part = (await reader.read().catch(broken)).value);) {
      silence.heard();
      onPart?.(part);
      parts.push(part);
    }
    if (failedAddresses.delete(String(address))) announceRecovery();
    return new Blob(parts, { type });
  } catch (error) {
    request.abort();
    throw error;
  } finally {
    silence.stop();
  }
}
