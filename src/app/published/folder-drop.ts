/** The Translate page takes a model's folder as it takes a model's file. */
import { useLink } from '../../state/link';
import { modelFiles } from '../../state/models';
import { usePublishedView } from '../../state/published-view';

/** Call it during the drop, after which a browser forgets them. */
export const foldersIn = ({ items }: DataTransfer): FileSystemDirectoryEntry[] =>
  [...items]
    .map((item) => item.webkitGetAsEntry())
    .filter((entry): entry is FileSystemDirectoryEntry => Boolean(entry?.isDirectory));

export function takeDroppedFolders(): void {
  const onDrop = (event: DragEvent): void => {
    const folders = event.dataTransfer ? foldersIn(event.dataTransfer) : [];
    if (folders.length === 0 || useLink.getState().path !== '/' || usePublishedView.getState().showsDialog)
      return;
    event.preventDefault();
    // The page would read a folder as a file. It hears only that the drag is over.
    event.stopImmediatePropagation();
    window.dispatchEvent(new DragEvent('dragleave', { dataTransfer: event.dataTransfer }));
    void modelFiles.start(async () => (await import('./folder-files')).openFolder(folders));
  };
  window.addEventListener('drop', onDrop, { capture: true });
}
