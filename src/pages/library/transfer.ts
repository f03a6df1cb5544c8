/** Items out of the browser as files, and back in. */
import { messages } from '../../messages';
import { Job } from '../../state/job';
import { findItem, importItems } from '../../state/library';
import { libraryWorker as worker } from '../../state/library-worker';
import { fileNameOf, type Item } from '../../storage/item';
import { download, fileNameFor } from '../../ui/files';

/** One zip, with the corpora that its items need. */
export const exporting = new Job(
  async ({ name, items }: { name: string; items: Item[] }) => {
    const all = [...new Set([...items.flatMap(({ needs }) => findItem(needs) ?? []), ...items])];
    download(fileNameFor(name, '.zip'), await worker.call((api) => api.writeArchive(all)));
  },
  { worker, queue: true },
);

/** A model, a system or an aligner leaves as its own file, which the command line reads too. */
export function exportItem(item: Item): void {
  const { kind, name, files } = item;
  if (kind === 'aligner') download(fileNameOf(name, '.aligner'), files[0]);
  else if (kind === 'model' || kind === 'system') download(fileNameOf(name, '.safetensors'), files[0]);
  else void exporting.start({ name, items: [item] });
}

export const importing = new Job(
  async (files: File[]) => {
    const items = (await Promise.all(files.map((file) => worker.call((api) => api.readItems(file))))).flat();
    const added = await importItems(items);
    return () => messages.library.imported(added, items.length - added);
  },
  { worker, queue: true },
);
