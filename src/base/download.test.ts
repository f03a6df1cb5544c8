import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { download, onRecovery, PATIENCE_SECONDS } from './download';

let answer;
const server = createServer((_, response) => answer(response)).listen(0, '127.0.0.1');
await once(server, 'listening');
const get = (path, onPart) => download(`http://127.0.0.1:${server.address().port}/${path}`, String, onPart);
const tickBy = () => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);

afterEach(() => vi.useRealTimers());
afterAll(() => server.close().closeAllConnections());

it.each([
  ['404', (response) => response.writeHead(404, { 'Content-Type': 'text/html' }).end('Not found')],
  [
    'webPage',
    (response) => response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end('<p>'),
  ],
  ['unreachable', (response) => response.destroy()],
  [
    'unreachable',
    (response) => response.writeHead(200, { 'Content-Length': 9 }).write('a', () => response.destroy()),
  ],
  ['stalled', () => wait(PATIENCE_SECONDS)],
])('gives the cause %s', async (message, respond) => {
  tickBy();
  answer = respond;
  await expect(get('faulty')).rejects.toMatchObject({ name: 'DownloadError', message });
});

it('gives up on a file that stops halfway', async () => {
  tickBy();
  answer = (response) => response.write('half');
  await expect(get('halted', () => wait(PATIENCE_SECONDS))).rejects.toThrow('stalled');
});

it('waits for a slow file as long as bytes arrive', async () => {
  tickBy();
  const parts = [...'slowly'];
  let sendNext;
  answer = (response) => (sendNext = () => (parts.length ? response.write(parts.shift()) : response.end()))();
  const file = await get('slow', () => (wait(PATIENCE_SECONDS - 1), sendNext()));
  expect(await file.text()).toBe('slowly');
});

it('announces a file that arrives after it had failed, and no other', async () => {
  const heard = vi.fn();
  const stop = onRecovery(heard);
  answer = (response) => response.writeHead(503).end();
  await expect(get('flaky')).rejects.toThrow('503');
  answer = (response) => response.end('whole');
  await get('sound');
  expect(heard).not.toHaveBeenCalled();
  await get('flaky');
  await get('flaky');
  expect(heard).toHaveBeenCalledOnce();
  stop();
});
