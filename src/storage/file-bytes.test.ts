import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { changeItem, readItems } from './database';

it('stores, renames and reads an item where IndexedDB refuses a Blob', async () => {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (item) {
    if (item.files.some((file) => file instanceof Blob))
      throw new DOMException('Error preparing Blob/File data', 'UnknownError');
    return put.call(this, item);
  });
  const file = new File(['rouge\tred'], 'pairs.tsv', { type: 'text/plain', lastModified: 7 });
  await changeItem('a', () => ({ id: 'a', name: 'First', files: [file] }));
  await changeItem('a', (stored) => ({ ...stored, name: 'Second' }));

  const [{ name, files }] = await readItems();
  expect([name, await files[0].text()]).toEqual(['Second', 'rouge\tred']);
  expect(files).toMatchObject([{ name: 'pairs.tsv', type: 'text/plain', lastModified: 7 }]);
});
