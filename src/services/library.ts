/** Checks the files that come into the library, and packs those that leave it. */
import { openAligner } from '../alignment/aligner-file';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { checkModelFile } from '../neural/check-model-file';
import { MAX_MODEL_BYTES } from '../neural/settings';
import { readAttention, refuseIfLarge } from '../outside/read';
import { typedOf } from '../outside/typed';
import { readSystemFile } from '../statistical/system-file';
import { isSystemFile } from '../statistical/system-format';
import { readArchive, writeArchive, type ArchivedItem } from '../storage/archive';
import { hasFiles, itemNameOf, randomId, type ItemKind } from '../storage/item';
import { hubIdOf } from './published/card';

export { writeArchive };

/** Throws unless the item's file opens. The details of a system or an aligner are read from its file. */
async function checked(item: ArchivedItem): Promise<ArchivedItem> {
  if (item.kind === 'corpus' || !hasFiles(item.kind)) return item;
  const [first] = item.files;
  if (item.kind === 'attention') refuseIfLarge(first.size, item.name);
  if (first.size > MAX_MODEL_BYTES)
    throw new InputError(messages.neural.file.tooLarge(item.name, MAX_MODEL_BYTES / 1e6));
  const bytes = new Uint8Array(await first.arrayBuffer());
  // A copy, since a picked file can change on disk.
  const files = item.files.with(0, new File([bytes], first.name));
  if (item.kind === 'system' || (item.kind === 'model' && isSystemFile(bytes))) {
    const { kind, record } = readSystemFile(bytes, item.name);
    return { ...item, kind: 'system', files, details: { kind, record } };
  }
  if (item.kind === 'aligner') {
    const { model, trainedOn } = openAligner(bytes, item.name);
    return { ...item, files, details: { model, trainedOn } };
  }
  if (item.kind === 'attention') readAttention(bytes, item.name, typedOf(item.details));
  else checkModelFile(bytes, item.name);
  // So that links to a model of the hub work, however its file came here.
  const id = item.id || (item.kind === 'model' && (await hubIdOf(files[0]))) || '';
  return { ...item, id, files };
}

function kindOf({ name }: File): ItemKind {
  if (/\.(json|np[yz]|txt|out|log)$/i.test(name)) return 'attention';
  return /\.aligner$/i.test(name) ? 'aligner' : 'model';
}

/** The items of an export, each checked before any is kept. Any other file is one item of this `kind`, with no id. */
export async function readItems(file: File, kind = kindOf(file)): Promise<ArchivedItem[]> {
  if (!/\.zip$/i.test(file.name)) {
    return [
      { ...(await checked({ id: '', kind, name: file.name, files: [file] })), name: itemNameOf(file.name) },
    ];
  }
  const items = await readArchive(file);
  for (const [index, item] of items.entries()) items[index] = await checked(item);
  return items;
}

export function readSystem(file: File): Promise<ArchivedItem> {
  return checked({ id: randomId(), kind: 'system', name: file.name, files: [file] });
}
