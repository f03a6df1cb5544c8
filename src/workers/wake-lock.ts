/** Keeps the screen on during long work, since a phone that locks suspends its workers. */

/** Shorter work takes no lock. Safari grants one only within a few seconds of a click. */
const DELAY_MS = 1000;

let holders = 0;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** The browser drops the lock of a hidden page, so this also runs when that changes. */
function update(): void {
  if (holders > 0 && !document.hidden) {
    // It is refused on a low battery, and then the work goes on without it.
    lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
  } else {
    void lock?.then((held) => held?.release());
    lock = undefined;
  }
}

export function keepAwake<Result>(work: Promise<Result>): Promise<Result> {
  // Plain http has no wake lock. An embed is not allowed one, and asking would log an error.
  if (!globalThis.navigator?.wakeLock || window.top !== window) return work;
  let holds = false;
  const timer = setTimeout(() => {
    holds = true;
    holders++;
    document.addEventListener('visibilitychange', update);
    update();
  }, DELAY_MS);
  return work.finally(() => {
    clearTimeout(timer);
    if (holds) holders--;
    update();
  });
}
