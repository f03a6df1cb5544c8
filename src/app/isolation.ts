/** Gets threads on a host that sends no isolation headers, through a service worker and one reload. */
import { useLibrary } from '../state/library';
import { usePublishedView } from '../state/published-view';
import { startOffline } from './offline';
import { ROOT } from './offline-store';

const TRIED = `attention-lab.isolating ${ROOT}`;
const PATIENCE_MS = 2000;

let registering: Promise<unknown> | undefined;
let isolating: Promise<void> | undefined;

/** Starts the service worker, which the offline copy shares. An embed and plain http stay on one thread. */
export function prepareIsolation(): void {
  registering = startOffline();
}

/**
 * Call before a page that trains first opens. All that is shown then is in the link or the library, so a reload
 * loses nothing. If it reloads, this never settles. Only the first call may, as a later one could end a run.
 */
export function isolate(): Promise<void> {
  return (isolating ??= reloadForThreads());
}

async function reloadForThreads(): Promise<void> {
  const wouldLoseWork = useLibrary.getState().unsaved.length > 0 || usePublishedView.getState().isBusy;
  if (crossOriginIsolated || !registering || wouldLoseWork) return;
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
