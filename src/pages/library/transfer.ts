/** Items out of the browser as files, and back in. */
import { create } from 'zustand';
import { messages } from '../../messages';
import type { Item } from '../../storage/item';
import { download, fileNameFor } from '../../ui/files';
import { findItem, importItems } from '../../state/library';
import { libraryWorker as worker } from '../../state/library-worker';
import { Cancelled } from '../../workers/connect';

export const useTransfer = create<{ working: boolean; error?: string; done?: string }>(() => ({
  working: false,
}));

export const cancelTransfer = (): void => worker.stop();

async function transfer(job: () => Promise<string | void>): Promise<void> {
  useTransfer.setState({ working: true }, true);
  const outcome = await job().then(
    (done) => ({ done: done ?? undefined }),
    (error: Error) => ({ error: error instanceof Cancelled ? undefined : error.message }),
  );
  useTransfer.setState({ working: false, ...outcome });
}

/** One zip, with the corpora that its runs need. */
export function exportItems(name: string, items: Item[]): Promise<void> {
  const all = [...new Set([...items.flatMap(({ needs }) => findItem(needs) ?? []), ...items])];
  return transfer(async () =>
    download(fileNameFor(name, '.zip'), await worker.call((api) => api.writeArchive(all))),
  );
}

/** A model, a system or an aligner leaves as its own file, which the command line reads too. */
export async function exportItem(item: Item): Promise<void> {
  if (!['model', 'system', 'aligner'].includes(item.kind)) return exportItems(item.name, [item]);
  download(fileNameFor(item.name, item.kind === 'aligner' ? '.aligner' : '.safetensors'), item.files[0]);
}

export function importFiles(files: File[]): Promise<void> {
  return transfer(async () => {
    const items = (await Promise.all(files.map((file) => worker.call((api) => api.readItems(file))))).flat();
    const added = await importItems(items);
    return messages.library.imported(added, items.length - added);
  });
}
