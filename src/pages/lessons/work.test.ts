import { afterEach, expect, it, vi } from 'vitest';
import fixture from './fixtures/work-v1.json';

const PREFIX = 'attention-lab.lessons.';
const stored = Object.entries(fixture).map(([key, entry]) => [key, JSON.stringify(entry)]);
const refuse = () => {
  throw new Error('refused');
};

/** A fresh page over a store with these entries. */
async function open(entries, changes = {}) {
  const store = new Map(entries);
  const window = new EventTarget();
  vi.stubGlobal('window', window);
  vi.stubGlobal('localStorage', {
    getItem: (key) => store.get(key) ?? null,
    setItem: (key, value) => store.set(key, value),
    removeItem: (key) => store.delete(key),
    ...changes,
  });
  vi.resetModules();
  const module = await import('./work');
  return { ...module, store, window, state: module.useWork.getState };
}
afterEach(() => vi.unstubAllGlobals());

it('opens version 1 whole, and writes the same', async () => {
  const { state, keep, store } = await open(stored);
  store.clear();
  for (const [key, value] of Object.entries(state().work)) keep(key, value);
  expect(Object.fromEntries([...store].map(([key, text]) => [key, JSON.parse(text)]))).toEqual(fixture);
});

it.each(['{', 'null', '{"version":1,"value":{"address":"https://example.org"}}'])(
  'loses only the entry that is damaged to %s, and replaces it',
  async (damaged) => {
    const { state, keep } = await open([...stored, [`${PREFIX}search.answer`, damaged]]);
    expect(state().work).toMatchObject({ name: 'Lin', 'search.step': 5, 'search.answer': undefined });
    keep('search.answer', fixture[`${PREFIX}search.answer`].value);
    expect(state().unsaved).toEqual([]);
  },
);

it('does not write over a later release’s entry', async () => {
  const later = '{"version":2,"value":{}}';
  const { state, keep, store } = await open([[`${PREFIX}bleu.step`, later]]);
  keep('bleu.step', 2);
  expect([store.get(`${PREFIX}bleu.step`), state().work['bleu.step'], state().unsaved]).toEqual([
    later,
    2,
    ['bleu.step'],
  ]);
});

it('works on in memory when storage is blocked, and says so', async () => {
  const { state, keep } = await open(stored, { getItem: refuse, setItem: refuse, removeItem: refuse });
  keep('name', 'Ana');
  expect([state().work.name, state().unsaved]).toEqual(['Ana', ['name']]);
});

it('hears another tab, and erases nothing but its own entries', async () => {
  const { state, eraseWork, store, window } = await open([...stored, ['attention-lab.lectures', 'mine']]);
  store.set(`${PREFIX}name`, '{"version":1,"value":"Ana"}');
  window.dispatchEvent(Object.assign(new Event('storage'), { key: `${PREFIX}name` }));
  expect(state().work.name).toBe('Ana');
  eraseWork();
  expect([...store.keys(), ...Object.values(state().work).filter(Boolean)]).toEqual([
    'attention-lab.lectures',
  ]);
});
