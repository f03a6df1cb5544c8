import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readArchive, writeArchive } from '../storage/archive';

const channels = [];
const persist = vi.fn(async () => true);
vi.stubGlobal('navigator', { storage: { persist } });
vi.stubGlobal(
  'BroadcastChannel',
  class {
    constructor() {
      channels.push(this);
    }
    postMessage() {
      for (const other of channels) if (other !== this) other.onmessage();
    }
  },
);

/** Another copy of the library's modules, on the same database. */
async function loadTab() {
  vi.resetModules();
  const tab = { ...(await import('./library')), ...(await import('./undo')) };
  return {
    ...tab,
    names: () =>
      tab.useLibrary
        .getState()
        .items.map(({ name }) => name)
        .sort(),
  };
}
async function openTab() {
  const tab = await loadTab();
  await tab.openLibrary();
  return tab;
}
function newBrowser() {
  channels.length = 0;
  vi.stubGlobal('indexedDB', new IDBFactory());
}
beforeEach(newBrowser);
afterEach(() => vi.useRealTimers());

const contents = (kind, name, text = name, more = {}) => ({
  kind,
  name,
  files: [new File([text], 'f')],
  ...more,
});
const exported = async (tab) =>
  readArchive(new File([await writeArchive(tab.useLibrary.getState().items)], 'all.zip'));

test('the same content saved twice at once is one item, and other content of its size is another', async () => {
  const tab = await openTab();
  const saves = [
    ['A', 'abc'],
    ['B', 'abc'],
    ['C', 'abd'],
  ].map((each) => tab.saveItem(contents('model', ...each)));
  const [first, second] = await Promise.all(saves);
  expect(second).toBe(first);
  expect((await openTab()).names()).toEqual(['A', 'C']);
});

test('a deletion takes what needs the item, in every tab, and Undo brings all back', async () => {
  const [tab, other] = [await openTab(), await openTab()];
  const corpus = await tab.saveItem(contents('corpus', 'pairs'));
  await tab.saveItem(contents('run', 'run', 'step 1', { needs: corpus.id }));
  await vi.waitFor(() => expect(other.names()).toEqual(['pairs', 'run']));
  const heard = [];
  other.onDeleted(({ name }) => heard.push(name));
  await Promise.all([tab.deleteItem(corpus), tab.deleteItem(corpus)]);
  await vi.waitFor(() => expect(heard.sort()).toEqual(['pairs', 'run']));
  expect((await openTab()).findDeleted(corpus.id)).toMatchObject({ name: 'pairs' });
  expect(tab.findDeleted('a stranger')).toBeUndefined();

  await tab.undoLast();
  const reloaded = await openTab();
  expect([reloaded.names(), reloaded.findDeleted(corpus.id)]).toEqual([['pairs', 'run'], undefined]);
  expect(await reloaded.findItem(corpus.id).files[0].text()).toBe('pairs');
  expect(tab.useUndo.getState().offers).toEqual([]);
});

test('no late save brings back what was deleted, even from a tab that has not heard', async () => {
  const tab = await openTab();
  const corpus = await tab.saveItem(contents('corpus', 'pairs'));
  const run = await tab.saveItem(contents('run', 'run'));
  const late = [await openTab(), await openTab(), await openTab()];
  channels.length = 0;
  await tab.deleteItem(corpus);
  await tab.deleteItem(run);
  await tab.saveItem(contents('run', 'run', 'step 2'), run);
  await late[0].saveItem(contents('run', 'run', 'step 2'), run);
  await late[1].saveItem(contents('run', 'orphan', 'step 1', { needs: corpus.id }));
  late[2].putItem(contents('run', 'run'), run.id);
  await vi.waitFor(() => expect([tab, ...late].flatMap((each) => each.names())).toEqual([]));
  expect((await openTab()).names()).toEqual([]);
});

test('a corpus that is added again has its old id', async () => {
  const tab = await openTab();
  const corpus = await tab.saveItem(contents('corpus', 'pairs', 'a\tb', { details: { x: 1, y: 2 } }));
  await tab.deleteItem(corpus);
  const again = await tab.saveItem(contents('corpus', 'pairs', 'a\tb', { details: { y: 2, x: 1 } }));
  expect([again.id, tab.findDeleted(corpus.id)]).toEqual([corpus.id, undefined]);
});

test('an export imported twice doubles nothing, keeps dates, and uses a corpus that is here', async () => {
  const sender = await openTab();
  const corpus = sender.putItem(contents('corpus', 'pairs'));
  await sender.saveItem(contents('run', 'run', 'step 1', { needs: corpus.id }));
  await sender.saveItem({
    kind: 'links',
    name: 'links',
    files: [],
    needs: corpus.id,
    address: `#/align?corpus=${corpus.id}`,
  });
  const items = (await exported(sender)).map((item) => ({ ...item, savedAt: 7 }));

  newBrowser();
  const tab = await openTab();
  const own = await tab.saveItem(contents('corpus', 'mine', 'pairs'));
  expect([await tab.importItems(items), await tab.importItems(items)]).toEqual([2, 0]);
  expect(tab.dependantsOf(own).toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'links', savedAt: 7, address: `#/align?corpus=${own.id}` },
    { name: 'run', savedAt: 7 },
  ]);
});

test('an import never replaces the later state of a run', async () => {
  const tab = await openTab();
  const run = await tab.saveItem(contents('run', 'run', 'step 1'));
  const items = await exported(tab);
  await tab.saveItem(contents('run', 'run', 'step 2'), run);
  expect([await tab.importItems(items), await tab.importItems(items)]).toEqual([1, 0]);
  expect(await tab.findItem(run.id).files[0].text()).toBe('step 2');
});

test('edits in place show at once, never go back, and the last is stored', async () => {
  const tab = await openTab();
  const seen = [];
  tab.useLibrary.subscribe(({ items }) => seen.push(items[0]?.details));
  const edit = (details, id) => tab.putItem({ kind: 'links', name: 'links', files: [], details }, id);
  const { id } = edit(1);
  await Promise.resolve();
  channels[0].onmessage();
  edit(2, id);
  edit(3, id);
  expect(tab.findItem(id).details).toBe(3);
  await tab.importItems([]);
  expect(seen).toEqual(seen.toSorted());
  expect((await openTab()).findItem(id).details).toBe(3);
});

test('persistent storage is asked for at the first save, and once', async () => {
  persist.mockClear();
  const tab = await openTab();
  expect(persist).not.toHaveBeenCalled();
  for (const name of ['A', 'B']) await tab.saveItem(contents('model', name));
  expect(persist).toHaveBeenCalledOnce();
});

test('after the database fails to open, it is tried again, and takes what was made meanwhile', async () => {
  await (await openTab()).saveItem(contents('model', 'old'));
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Internal error', 'UnknownError');
  });
  const tab = await openTab();
  await tab.saveItem(contents('model', 'new'));
  expect(tab.useLibrary.getState()).toMatchObject({ isRead: false, problem: 'unavailable' });
  open.mockRestore();
  await vi.waitFor(
    () => expect(tab.useLibrary.getState()).toMatchObject({ isRead: true, unsaved: [], problem: undefined }),
    20_000,
  );
  expect([tab.names(), (await openTab()).names()]).toEqual([
    ['new', 'old'],
    ['new', 'old'],
  ]);
});

test('what found no room is stored once something is deleted', async () => {
  const tab = await openTab();
  const old = await tab.saveItem(contents('model', 'old'));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await tab.saveItem(contents('model', 'new'));
  expect(tab.useLibrary.getState().problem).toBe('full');
  await tab.deleteItem(old);
  await tab.whenWritten();
  expect([tab.useLibrary.getState().problem, (await openTab()).names()]).toEqual([undefined, ['new']]);
});

test('a request to open that is never answered holds up neither the page nor the library', async () => {
  await (await openTab()).saveItem(contents('model', 'old'));
  const tab = await loadTab();
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => new IDBOpenDBRequest());
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await Promise.all([tab.openLibrary(), vi.advanceTimersByTimeAsync(3000)]);
  expect(tab.names()).toEqual([]);
  await vi.advanceTimersByTimeAsync(3000);
  await vi.waitFor(() => expect(tab.names()).toEqual(['old']), 20_000);
});
