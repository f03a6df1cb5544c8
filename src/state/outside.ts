/** The way in for files of attention, from any page that takes them. */
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { Job } from './job';
import { importItems, saveItem } from './library';
import { libraryWorker as worker } from './library-worker';
import { go, type Changes } from './link';
import { outsideLink } from './links/outside';

/** A pinned word and a head mean nothing in another file. With no id, it is the example. */
export function fileChanges(id: string | undefined): Changes<typeof outsideLink> {
  return { file: id, data: undefined, word: undefined, layer: undefined, head: undefined };
}

/** Checks all the files, keeps them, and shows the first. An export of the library is imported whole. */
export const openingFiles = new Job(
  async (files: File[]) => {
    const read = await Promise.all(
      files.map((file) => worker.call((api) => api.readItems(file, 'attention'))),
    );
    const items = read.flat();
    await importItems(items);
    const first = items.find(({ kind }) => kind === 'attention');
    if (!first) throw new InputError(messages.outside.noneInExport(files[0].name));
    // This finds the item that the import made, or its twin.
    const { id } = await saveItem(first);
    go(outsideLink.to(fileChanges(id)));
  },
  { worker, queue: true },
);
