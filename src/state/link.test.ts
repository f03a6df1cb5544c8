import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { anyPage, definePage, followLink, go, returnTo, useLink } from './link';
import { choice, decimal, flag, integer, list, optional, series, text } from './links/codecs';
import { typedReference } from './sentence';

const page = definePage(
  '/tree',
  {
    width: integer(1, 10, 2),
    score: choice(['mean', 'raw']),
    tab: optional(choice(['one', 'two'])),
    zoom: decimal(0.5, 4, 1),
    merge: flag(true),
    find: text(''),
    off: list(integer()),
    r: series(3),
    frame: integer(),
    node: integer(),
  },
  { frame: ['sentence', 'width'], node: ['frame'], r: ['sentence'] },
);
const other = definePage('/other', { width: text() });

const session = new Map();
const ignore = () => {};
vi.stubGlobal('sessionStorage', { getItem: (key) => session.get(key), setItem: session.set.bind(session) });
vi.stubGlobal('history', { pushState: ignore, replaceState: ignore });
vi.stubGlobal('location', { hash: '#/other', search: '' });
let onPopState;
vi.stubGlobal('window', { setTimeout: ignore, addEventListener: (_, listener) => (onPopState = listener) });
const reload = followLink;

beforeEach(() => {
  session.clear();
  reload();
});

test('any values read back from their address', () => {
  const values = fc.record({
    width: fc.integer({ min: 1, max: 10 }),
    score: fc.constantFrom('mean', 'raw'),
    tab: fc.constantFrom('one', 'two', undefined),
    zoom: fc.double({ min: 0.5, max: 4, noNaN: true }),
    merge: fc.boolean(),
    find: fc.string({ unit: 'grapheme' }),
    off: fc.array(fc.nat()),
    r: fc.array(fc.string(), { maxLength: 3 }),
  });
  fc.assert(
    fc.property(values, (each) => void expect(page.read(page.address(each))).toMatchObject({ ...each })),
    { seed: 1 },
  );
});

test('defaults are not written, and what cannot be read is the default or the bound', () => {
  expect(page.address({ width: 2, score: 'mean', merge: true, off: [], tab: 'one' })).toBe('#/tree?tab=one');
  expect(page.read('#/tree?width=99&score=best&zoom=x&merge=yes&off=1,x,3&r2=late')).toMatchObject({
    ...{ width: 10, score: 'mean', zoom: 1, merge: true, off: [1, 3], r: [] },
  });
});

test('a change removes what is tied to it, and what is tied to that, unless it names them', () => {
  go(page.address({ frame: 3, node: 7, score: 'raw', word: 't1' }));
  expect(page.to({ width: 3 })).toBe('#/tree?score=raw&word=t1&width=3');
  expect(page.read(page.to({ width: 3, frame: 3 }))).toMatchObject({ frame: 3, node: 7 });
  expect(anyPage.to({ sentence: 'a' })).toBe('#/tree?score=raw&sentence=a');
});

test('a page is as it was left, after a reload too, less what belonged to another sentence', () => {
  go(page.address({ sentence: 'a', width: 5, frame: 3, r: ['x', 'y'], solo: 'tree' }));
  go(other.to());
  expect(other.read().width).toBeUndefined();
  expect(returnTo('/tree')).toBe('#/tree?sentence=a&width=5&frame=3&r1=x&r2=y');
  reload();
  other.change({ sentence: 'b' });
  expect(returnTo('/tree')).toBe('#/tree?sentence=b&width=5');
});

test('a change to a page that is not showing waits there', () => {
  page.change({ width: 4 });
  expect(useLink.getState().path).toBe('/other');
  expect(returnTo('/tree')).toBe('#/tree?width=4');
});

test('a typed reference follows its sentence, and passes to no other', () => {
  anyPage.change(typedReference('a', 'A'));
  expect(page.read(page.to({ sentence: 'b' }))).toMatchObject({ reference: 'A', for: 'a' });
  go('#/other?sentence=a&reference=A');
  expect(page.read(page.to({ model: 'm' })).reference).toBe('A');
  expect(page.read(page.to({ sentence: 'b' })).reference).toBeUndefined();
});

test.each([
  ['#/tree', ['simd', 'fr-en', 'dates']],
  ['#/tree?lecture=seq2seq&slide=8', ['simd', undefined, undefined]],
  ['#/tree?lesson=tour&lessonStep=2', ['simd', undefined, undefined]],
])('the typed address %s keeps only what cannot make its text untrue', (typed, kept) => {
  anyPage.change({ backend: 'simd', model: 'fr-en', corpus: 'dates' });
  const { hash } = location;
  location.hash = typed;
  onPopState();
  location.hash = hash;
  const { backend, model, corpus } = page.read();
  expect([backend, model, corpus]).toEqual(kept);
});
