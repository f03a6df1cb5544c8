/** Gets threads on a host that sends no isolation headers, through a service worker and one reload. */
import { useLibrary } from '../ui/library';

const TRIED = 'attention-lab.isolating';
const PATIENCE_MS = 2000;

let registering: Promise<unknown> | undefined;

/** An embed and plain http stay on one thread. */
export function prepareIsolation(): void {
  if (crossOriginIsolated || import.meta.env.DEV || window.top !== window || !('serviceWorker' in navigator))
    return;
  registering = navigator.serviceWorker
    .register('service-worker.js')
    .then(() => navigator.serviceWorker.ready);
  registering.catch(() => {});
}

/**
 * Call before a page that trains first opens. All that is shown then is in the link or the library, so a reload
 * loses nothing. If it reloads, this never settles.
 */
export async function isolate(): Promise<void> {
  if (!registering || useLibrary.getState().unsaved.length > 0) return;
  const gaveUp = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    await Promise.race([registering, gaveUp]);
    // Once a tab, in case the reload does not help.
    if (sessionStorage.getItem(TRIED)) return;
    sessionStorage.setItem(TRIED, '1');
  } catch {
    return;
  }
  location.reload();
  await new Promise(() => {});
}
