import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { keepAwake } from './wake-lock';

let held, request, page;
beforeEach(() => {
  vi.useFakeTimers();
  held = 0;
  request = vi.fn(async () => (held++, { release: () => held-- }));
  page = Object.assign(new EventTarget(), { hidden: false });
  const window = {};
  vi.stubGlobal('window', Object.assign(window, { top: window }));
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { wakeLock: { request } });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const work = (ms, fails) =>
  keepAwake(new Promise((resolve, reject) => setTimeout(fails ? reject : resolve, ms, 'ended')));
const heldAfter = async (ms) => (await vi.advanceTimersByTimeAsync(ms), held);

it('holds one lock until the last long job has ended, even by failing', async () => {
  void work(3000);
  work(5000, true).catch(() => {});
  expect([await heldAfter(2000), await heldAfter(2000), await heldAfter(2000)]).toEqual([1, 1, 0]);
});

it('asks for none in short work or in an embed', async () => {
  void work(500);
  window.top = {};
  void work(3000);
  await heldAfter(4000);
  expect(request).not.toHaveBeenCalled();
});

it('takes it again when the page comes back', async () => {
  const show = (hidden) => Object.assign(page, { hidden }).dispatchEvent(new Event('visibilitychange'));
  void work(5000);
  await heldAfter(2000);
  show(true);
  expect(await heldAfter(1000)).toBe(0);
  show(false);
  expect([await heldAfter(1000), await heldAfter(2000)]).toEqual([1, 0]);
});

it('works on when it is refused', async () => {
  request.mockRejectedValue(new Error('low battery'));
  const result = work(3000);
  await heldAfter(4000);
  expect([request.mock.calls.length, await result]).toEqual([1, 'ended']);
});
