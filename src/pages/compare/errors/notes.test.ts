import 'fake-indexeddb/auto';
import { afterEach, expect, it, vi } from 'vitest';
import { deleteKinds, findItem, importItems, putItem, useLibrary } from '../../../state/library';
import { readArchive, writeArchive } from '../../../storage/archive';
import stored from './fixtures/notes-v1.json';
import { keptNotes, noteOn, notesByModel, tallyOf, toggled, writeNote } from './notes';

const model = { id: 'zh-en', name: 'Chinese → English' };
const [sentence] = stored.entries;
const textOn = (each, of = model) => noteOn(keptNotes.read(), of, each)?.text;
const put = (details) => putItem({ kind: 'notes', name: model.name, files: [], details });
vi.stubGlobal('navigator', {});
afterEach(() => deleteKinds(['notes']));

it('opens version 1 whole', () => {
  put(stored);
  expect(notesByModel(keptNotes.read())).toMatchObject([{ model, notes: stored.entries }]);
  expect(tallyOf(stored.entries).filter(([, count]) => count)).toEqual([
    ['rare', 1],
    ['sense', 1],
  ]);
});

it('shows a note wherever that model writes that output, and nowhere else', () => {
  put(stored);
  expect(textOn({ ...sentence, line: 9, width: 5, testSet: 'other' })).toBe(sentence.text);
  expect(textOn({ ...sentence, output: 'The hedgehog hid.' })).toBeUndefined();
  expect(textOn(sentence, { id: 'zh-en-dot' })).toBeUndefined();
});

it('joins an imported export with what was written since, and brings back nothing that was emptied', async () => {
  const [emptied, other] = ['emptied', 'other'].map((output) => ({ ...sentence, output }));
  for (const each of [sentence, emptied, other]) writeNote(model, each, { text: 'old' });
  const archive = new File([await writeArchive(useLibrary.getState().items)], 'library.zip');
  await deleteKinds(['notes']);
  put({ ...stored, entries: [{ ...emptied, labels: [], text: '', time: Date.now() + 1000 }] });
  await importItems(await readArchive(archive));
  writeNote(model, sentence, { text: 'new' });
  expect([sentence, emptied, other].map((each) => textOn(each))).toEqual(['new', undefined, 'old']);
});

it('never writes over a later release’s notes', () => {
  const later = { ...stored, version: 2 };
  const { id } = put(later);
  writeNote(model, sentence, { text: 'new' });
  expect([findItem(id).details, textOn(sentence)]).toEqual([later, 'new']);
});

it.each([
  [['sense'], 'omission', ['omission', 'sense']],
  [['omission', 'sense'], 'sense', ['omission']],
  [['omission', 'sense'], 'fine', ['fine']],
  [['fine'], 'rare', ['rare']],
])('turns the labels %j, with %s, into %j', (labels, label, after) =>
  expect(toggled(labels, label)).toEqual(after),
);
