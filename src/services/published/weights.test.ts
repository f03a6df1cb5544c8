import 'fake-indexeddb/auto';
import { randomBytes } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { browserParts, unfinishedDownloads } from './browser-parts';
import { HubModel } from './hub';
import { StandInHub } from './testing/stand-in-hub';
import { fetchWeights, PART_BYTES } from './weights';

const [NAME, FILE, SIZE] = ['lab/model', 'model.safetensors', 2.5 * PART_BYTES];
const parts = browserParts(NAME);
let hub, endpoint, model, files;

beforeEach(async () => {
  hub = new StandInHub();
  endpoint = await hub.start();
  hub.models.set(NAME, (files = new Map([[FILE, randomBytes(SIZE)]])));
  model = new HubModel(NAME, endpoint);
  await parts.discard();
});
afterEach(() => (hub.stop(), vi.restoreAllMocks()));

const get = async (report = () => {}) => fetchWeights(model, await model.describe(FILE), parts, report);
const isWhole = async (file) => Buffer.from(await file.arrayBuffer()).equals(files.get(FILE));

/** Cuts the connection once a first part is stored. Gives how many bytes were kept. */
async function breakOff() {
  let open;
  hub.sendOnce = (body, response) => (open = response).write(body.subarray(0, 1.5 * PART_BYTES));
  await expect(get(({ share }) => share > 0 && open.destroy())).rejects.toThrow('connection to');
  return (await parts.held()).bytes;
}

describe.each(['pointer', 'tag', 'none'])('with the hash given as: %s @full', (hashes) => {
  beforeEach(() => void (hub.hashes = hashes));

  it('takes a download up where it broke off, and then fetches no more', async () => {
    const kept = await breakOff();
    expect(kept).toBeGreaterThanOrEqual(PART_BYTES);
    expect(await unfinishedDownloads()).toMatchObject([{ name: NAME, bytes: kept, size: SIZE }]);
    expect([await isWhole(await get()), await isWhole(await get())]).toEqual([true, true]);
    expect(hub.starts).toEqual([0, kept]);
  });

  it('starts afresh on a file that has changed, though its size has not', async () => {
    await breakOff();
    files.set(FILE, randomBytes(SIZE));
    expect(await isWhole(await get())).toBe(true);
    expect(hub.starts).toEqual([0, 0]);
  });
});

it('starts afresh where the host takes no ranges', async () => {
  await breakOff();
  hub.takesRanges = false;
  expect(await isWhole(await get())).toBe(true);
});

it.each(['pointer', 'tag'])(
  'finds one wrong byte by the hash in the %s, and keeps nothing',
  async (hashes) => {
    hub.hashes = hashes;
    hub.sendOnce = (body, response) => response.end(body.map((byte, at) => (at === 77 ? byte ^ 1 : byte)));
    await expect(get()).rejects.toThrow('damaged: its SHA-256');
    expect([await unfinishedDownloads(), (await parts.whole()).size]).toEqual([[], 0]);
  },
);

it.each([
  ['too long', (body) => Buffer.concat([body, Buffer.of(0)]), 'damaged: its size', undefined],
  ['too short', (body) => body.subarray(0, 1e6), 'ended early, at 1.0 MB of 5.2 MB', 1e6],
])('names a file that is %s', async (_, change, cause, kept) => {
  hub.sendOnce = (body, response) => (response.removeHeader('Content-Length'), response.end(change(body)));
  await expect(get()).rejects.toThrow(cause);
  expect((await parts.held())?.bytes).toBe(kept);
});

it('keeps what it has when a sign-in page comes in place of the rest', async () => {
  const kept = await breakOff();
  hub.intercept = ({ method }, response) =>
    method === 'GET' && response.writeHead(200, { 'Content-Type': 'text/html' }).end('<p>Sign in');
  await expect(get()).rejects.toThrow('sign in first');
  expect((await parts.held()).bytes).toBe(kept);
});

it('stops when another window discards the download', async () => {
  await expect(get(({ share }) => share > 0 && void parts.discard())).rejects.toThrow('another window');
  expect((await parts.whole()).size).toBe(0);
});

it('says that the storage is full, and goes on once there is room', async () => {
  const fill = () =>
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
  await expect(get(({ share }) => share > 0 && fill())).rejects.toThrow('storage is full');
  vi.restoreAllMocks();
  expect(await isWhole(await get())).toBe(true);
  expect(hub.starts[1]).toBeGreaterThan(0);
});

it.each([
  ['lab/mistyped', undefined, 'no public model named lab/mistyped'],
  [`${NAME}@v2`, undefined, 'not that revision'],
  [NAME, undefined, 'has no config.json'],
  [NAME, [404], 'no public model named'],
  [NAME, [403], 'refused to give'],
  [NAME, [401, { 'X-Error-Code': 'GatedRepo' }], 'accept its terms'],
  [NAME, [429], 'too many requests'],
  [NAME, [503], 'error 503'],
])('explains the answer for %s, %j', async (name, answer, cause) => {
  hub.intercept = (_, response) => answer && response.writeHead(...answer).end();
  await expect(new HubModel(name, endpoint).read('config.json')).rejects.toThrow(cause);
});

it('takes only a 404 to mean that a model lacks a file', async () => {
  expect([await model.read('README.md'), await model.describe('other.bin')]).toEqual([undefined, undefined]);
  hub.intercept = (_, response) => response.writeHead(500).end();
  await expect(model.read('README.md')).rejects.toThrow('error 500');
});
