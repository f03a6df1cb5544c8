/** A folder that was picked or dropped, as its name and the files directly in it. */
import { InputError } from '../../base/input-error';
import { publishedText } from '../../messages/published';
import type { Wanted } from '../../state/published';

/** A picker lists what subfolders hold too, such as another config.json in `onnx/`. */
export function pickedFolder(files: File[]): Wanted {
  return {
    name: files[0].webkitRelativePath.split('/')[0],
    files: files.filter(({ webkitRelativePath }) => webkitRelativePath.split('/').length === 2),
  };
}

async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives a hundred at a time, and then none.
  for (
    let some;
    (some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends))).length;
  )
    entries.push(...some);
  return Promise.all(
    entries
      .filter((entry): entry is FileSystemFileEntry => entry.isFile)
      .map((entry) => new Promise<File>((...ends) => entry.file(...ends))),
  );
}

/** Takes the files of a folder as well as the folder. Call it during the drop, after which a browser forgets both. */
export async function droppedFolder({ items, files }: DataTransfer): Promise<Wanted> {
  const text = publishedText();
  const folders = [...items]
    .map((item) => item.webkitGetAsEntry())
    .filter((entry): entry is FileSystemDirectoryEntry => Boolean(entry?.isDirectory));
  if (folders.length === 0) return { name: text.dialog.looseFiles, files: [...files] };
  if (folders.length > 1) throw new InputError(text.faults.severalFolders(folders.length));
  const [{ name }] = folders;
  try {
    return { name, files: await filesIn(folders[0]) };
  } catch {
    throw new InputError(text.faults.unreadableFolder(name));
  }
}
