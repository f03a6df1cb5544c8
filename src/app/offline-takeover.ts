/**
 * Registers the service worker, and sees that a new one takes over.
 *
 * A new worker activates once the old one has stopped. Chromium asks the old one to stop only once. If a request
 * arrives while it is stopping, it starts again, and the new worker waits until the old one has been idle for 30 s.
 * With a debugger attached it waits for the next navigation, and that navigation hangs. Each install asks anew, so
 * a worker that is left waiting is installed again, under another address.
 */
import { ROOT } from './offline-store';

const SCRIPT = `${ROOT}service-worker.js`;
/** Longer with each attempt, since the old worker may be in a long download. */
const PAUSE_MS = 1000;
/** Chromium drops the requests that reach the old worker as it stops, and a page makes most just after it opens. */
const OPENING_MS = 2000;

/** Whether this page installed the site's first worker, which is then the host's. */
let isFirstInstall = false;
let takeover: Promise<void> | undefined;

async function installUntilActive(registration: ServiceWorkerRegistration): Promise<void> {
  for (let attempt = 1; registration.installing ?? registration.waiting; attempt++) {
    await new Promise((resolve) => {
      navigator.serviceWorker.addEventListener('controllerchange', resolve, { once: true });
      setTimeout(resolve, attempt * PAUSE_MS);
    });
    if (registration.waiting && !registration.installing)
      await navigator.serviceWorker.register(`${SCRIPT}?${Date.now()}`);
  }
}

function takeOver(registration: ServiceWorkerRegistration): Promise<void> {
  return (takeover ??= installUntilActive(registration).finally(() => (takeover = undefined)));
}

/** Settles when a worker is active, which may be an earlier release's. */
export async function registerWorker(): Promise<ServiceWorkerRegistration> {
  // The address in use is kept, as any other would install the worker again.
  const inUse = navigator.serviceWorker.controller?.scriptURL;
  const { active } = await navigator.serviceWorker.register(inUse?.startsWith(SCRIPT) ? inUse : SCRIPT);
  isFirstInstall = !active;
  const registration = await navigator.serviceWorker.ready;
  // If the host is out of reach, the browser activates the waiting worker in its own time.
  const hurry = (): void => void takeOver(registration).catch(() => {});
  registration.addEventListener('updatefound', hurry);
  hurry();
  return registration;
}

/** Settles when the host's worker is the active one. Rejects if the host cannot be reached. */
export async function awaitNewestWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  if (!isFirstInstall) {
    await new Promise((resolve) => setTimeout(resolve, OPENING_MS));
    // Chromium puts off a look for an update until it has finished starting, which can take a minute.
    await registration.update();
  }
  await takeOver(registration);
}
