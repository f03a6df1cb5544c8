/** Packs and unpacks the library's exports. */
import { openAligner } from '../alignment/aligner-file';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { checkModelFile } from '../neural/check-model-file';
import { MAX_MODEL_BYTES } from '../neural/settings';
import { readSystemFile } from '../statistical/system-file';
import { isSystemFile } from '../statistical/system-summary';
import { readArchive, writeArchive, type ArchivedItem } from '../storage/archive';
import { hasFiles, randomId } from '../storage/item';
import { serve } from './serve';

async function bytesOf({ name, files: [first] }: ArchivedItem): Promise<Uint8Array<ArrayBuffer>> {
  if (first.size > MAX_MODEL_BYTES)
    throw new InputError(messages.neural.file.tooLarge(name, MAX_MODEL_BYTES / 1e6));
  return new Uint8Array(await first.arrayBuffer());
}

/** Throws unless the item's file opens. A system's details are read from its file. */
async function checked(item: ArchivedItem): Promise<ArchivedItem> {
  if (item.kind === 'corpus' || !hasFiles(item.kind)) return item;
  const bytes = await bytesOf(item);
  // A copy, since a picked file can change on disk.
  const files = item.files.with(0, new File([bytes], item.files[0].name));
  if (item.kind === 'system' || (item.kind === 'model' && isSystemFile(bytes))) {
    const { kind, record } = readSystemFile(bytes, item.name);
    return { ...item, kind: 'system', files, details: { kind, record } };
  }
  if (item.kind === 'aligner') openAligner(bytes, item.name);
  else checkModelFile(bytes, item.name);
  return { ...item, files };
}

const api = {
  writeArchive,

  /** The items of an export, or a model, a system or an aligner by itself. Each file is checked before any is kept. */
  async readItems(file: File): Promise<ArchivedItem[]> {
    const kind = /\.aligner$/i.test(file.name) ? 'aligner' : 'model';
    const items: ArchivedItem[] = /\.zip$/i.test(file.name)
      ? await readArchive(file)
      : [{ id: '', kind, name: file.name, files: [file] }];
    for (const [index, item] of items.entries()) items[index] = await checked(item);
    return items;
  },

  readSystem(file: File): Promise<ArchivedItem> {
    return checked({ id: randomId(), kind: 'system', name: file.name, files: [file] });
  },
};

export type LibraryApi = typeof api;
serve(api);
