/** Starts the service worker, and decides when the app saves itself. */
import { useLink } from '../state/link';
import { isPhone } from '../ui/phone';
import { firstFigure } from './first-figure';
import { save, showSaved } from './offline-save';
import { checkForUpdate, pageBuild, useOffline } from './offline-state';
import { holdBuild, readCopy } from './offline-store';
import { registerWorker } from './offline-takeover';

/** The user types, or is on another page than the first. */
function firstUse(): Promise<unknown> {
  return new Promise((resolve) => {
    if (useLink.getState().path !== '/') resolve(undefined);
    useLink.subscribe(({ path }) => path !== '/' && resolve(path));
    document.addEventListener('input', resolve, { once: true });
  });
}

async function saveInBackground(registering: Promise<ServiceWorkerRegistration>): Promise<void> {
  // A glance at the home page costs a phone nothing more.
  const used = isPhone() ? firstUse() : undefined;
  const { active } = await registering;
  // The worker saw neither a first visit nor a forced reload. This has it note our build and claim the page.
  active!.postMessage(pageBuild);
  await firstFigure();
  // It throws where the browser gives this window no storage.
  await readCopy();
  await showSaved();
  document.addEventListener('visibilitychange', () => void showSaved());
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  await used;
  window.addEventListener('online', () => useOffline.getState().problem && void save(false));
  await save(false);
}

function watchForUpdates(): void {
  const check = (): void => {
    if (!document.hidden) void checkForUpdate();
  };
  document.addEventListener('visibilitychange', check);
  // The second tells of a file that did not load, which an update may have taken from the host.
  for (const type of ['online', 'vite:preloadError']) window.addEventListener(type, check);
}

/** Settles when the service worker is active. Undefined where there is none: an embed does not start one. */
export function startOffline(): Promise<unknown> | undefined {
  const giveUp = (status: 'development' | 'insecure' | 'unavailable'): undefined =>
    void useOffline.setState({ status });
  if (!pageBuild) return giveUp('development');
  watchForUpdates();
  if (!isSecureContext) return giveUp('insecure');
  if (!('serviceWorker' in navigator)) return giveUp('unavailable');
  holdBuild(pageBuild).catch(() => giveUp('unavailable'));
  if (window.top !== window) return giveUp('unavailable');
  const registering = registerWorker();
  saveInBackground(registering).catch(() => giveUp('unavailable'));
  return registering;
}
