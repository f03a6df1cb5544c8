/** A folder that was picked or dropped, as its name and the files directly in it. */
import { InputError } from '../../base/input-error';
import { publishedText } from '../../messages/published';
import { getModel, type Wanted } from '../../state/published';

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

export async function droppedFolder(folders: FileSystemDirectoryEntry[]): Promise<Wanted> {
  const text = publishedText();
  if (folders.length > 1) throw new InputError(text.faults.severalFolders(folders.length));
  const [{ name }] = folders;
  try {
    return { name, files: await filesIn(folders[0]) };
  } catch {
    throw new InputError(text.faults.unreadableFolder(name));
  }
}

/** It fails only if the folder cannot be read. The conversion reports for itself. */
export async function openFolder(folders: FileSystemDirectoryEntry[]): Promise<void> {
  void getModel(await droppedFolder(folders));
}
