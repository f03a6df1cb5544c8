import { afterEach, expect, it, vi } from 'vitest';
import withNewNumbers from './fixtures/work-v1-practice.json';
import fixture from './fixtures/work-v1.json';

const PREFIX = 'attention-lab.lessons.';
const storedOf = (entries) => Object.entries(entries).map(([key, entry]) => [key, JSON.stringify(entry)]);
const stored = storedOf(fixture);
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

it.each([fixture, withNewNumbers])('opens version 1 whole, and writes the same (%#)', async (entries) => {
  const { state, keep, store } = await open(storedOf(entries));
  store.clear();
  for (const [key, value] of Object.entries(state().work)) keep(key, value);
  expect(Object.fromEntries([...store].map(([key, text]) => [key, JSON.parse(text)]))).toEqual(entries);
});

it('keeps every earlier answer, and the best outcome, as new numbers are asked', async () => {
  const { state, keep, keepAnswer, askNewNumbers, answersTo, outcomeOf, hasFinished } = await open(stored);
  const first = state().work['search.answer'];
  const answer = (lesson, outcome) =>
    keepAnswer(lesson, state().work[`${lesson}.set`], { ...first, outcome });
  for (const lesson of ['search', 'bleu']) {
    askNewNumbers(lesson);
    answer(lesson, 'wrong');
  }
  expect(['search', 'bleu'].map((lesson) => hasFinished(state().work, lesson))).toEqual([true, false]);
  answer('bleu', 'right');
  // Back at the first question, the next numbers are still new.
  keep('bleu.set', undefined);
  askNewNumbers('bleu');
  answer('bleu', 'shown');
  const outcomes = (lesson) => answersTo(state().work, lesson).map(({ set, outcome }) => `${set} ${outcome}`);
  expect(outcomes('search')).toEqual(['0 right', '1 wrong']);
  expect(outcomes('bleu')).toEqual(['1 right', '2 shown']);
  expect([outcomeOf(state().work, 'bleu'), state().work['search.answer']]).toEqual(['right', first]);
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
