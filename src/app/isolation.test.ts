import { afterEach, beforeEach, expect, it, vi } from 'vitest';

const worker = vi.hoisted(() => ({ activeAfterMs: 0 }));
vi.mock('../state/library', () => ({ useLibrary: { getState: () => ({ unsaved: [] }) } }));
vi.mock('./offline-store', () => ({ ROOT: '/' }));
vi.mock('./offline', () => ({
  startOffline: () => new Promise((active) => setTimeout(active, worker.activeAfterMs)),
}));

beforeEach(() => {
  vi.resetModules();
  vi.stubGlobal('crossOriginIsolated', false);
  vi.stubGlobal('sessionStorage', { getItem: () => null, setItem: () => {} });
  vi.stubGlobal('location', { reload: vi.fn() });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Opens two pages that train, a minute apart. Returns how many of them showed. */
async function openTwoPages(activeAfterMs) {
  worker.activeAfterMs = activeAfterMs;
  const { isolate, prepareIsolation } = await import('./isolation');
  vi.useFakeTimers();
  prepareIsolation();
  let shown = 0;
  for (let page = 0; page < 2; page++) {
    void isolate().then(() => shown++);
    await vi.advanceTimersByTimeAsync(60_000);
  }
  return shown;
}

it('reloads before a page that trains shows', async () => {
  expect(await openTwoPages(100)).toBe(0);
  expect(location.reload).toHaveBeenCalledOnce();
});

it('never reloads once such a page has shown, though the service worker is there by then', async () => {
  expect(await openTwoPages(10_000)).toBe(2);
  expect(location.reload).not.toHaveBeenCalled();
});
