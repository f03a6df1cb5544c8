/** Packs and unpacks the library's exports. */
import { openAligner } from '../alignment/aligner-file';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { readModelFile } from '../neural/model-file';
import { MAX_MODEL_BYTES } from '../neural/settings';
import { readArchive, writeArchive, type ArchivedItem } from '../storage/archive';
import { randomId } from '../storage/item';
import { serve } from './serve';

const api = {
  writeArchive,

  /** The items of an export, or a model or an aligner by itself. Each file is checked before any is kept. */
  async readItems(file: File): Promise<ArchivedItem[]> {
    const kind = /\.aligner$/i.test(file.name) ? 'aligner' : 'model';
    const items = /\.zip$/i.test(file.name)
      ? await readArchive(file)
      : [{ id: randomId(), kind, name: file.name, files: [file] } as ArchivedItem];
    for (const item of items.filter(({ kind }) => kind !== 'corpus')) {
      const [first] = item.files;
      if (first.size > MAX_MODEL_BYTES)
        throw new InputError(messages.neural.file.tooLarge(item.name, MAX_MODEL_BYTES / 1e6));
      const bytes = new Uint8Array(await first.arrayBuffer());
      (item.kind === 'aligner' ? openAligner : readModelFile)(bytes, item.name);
      // A copy, since a picked file can change on disk.
      item.files[0] = new File([bytes], first.name);
    }
    return items;
  },
};

export type LibraryApi = typeof api;
serve(api);
