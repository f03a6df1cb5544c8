/** The files of text that the user has added to the comparison. They stay while the tab is open. */
import { create } from 'zustand';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { addModelOrSystem, isModelFile } from '../../state/models';
import type { TestFile } from '../../services/compare/test-files';

const MAX_MEGABYTES = 20;

/** `error` says why some of the last files were not taken. */
export const useFiles = create<{ files: TestFile[]; error?: string }>(() => ({ files: [] }));

/** A first guess, which the page shows and the user can change. */
function roleOf(name: string): TestFile['role'] {
  const words = name.toLowerCase().split(/[^a-z]+/);
  if (words.some((word) => /^(refs?|references?|gold)$/.test(word))) return 'reference';
  return words.some((word) => /^(src|sources?)$/.test(word)) ? 'source' : 'output';
}

async function addTextFile(file: File): Promise<void> {
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new InputError(messages.compare.systems.tooLarge(file.name, MAX_MEGABYTES));
  // A copy, since a picked file can change on disk.
  const content = new Blob([await file.arrayBuffer()]);
  useFiles.setState(({ files }) => {
    // Two systems' outputs often have one name, in two folders.
    let name = file.name;
    for (let number = 2; files.some((other) => other.name === name); number++)
      name = messages.ui.model.numbered(file.name, number);
    return { files: [...files, { name, role: roleOf(file.name), content }] };
  });
}

export async function takeFiles(picked: File[]): Promise<void> {
  const errors: string[] = [];
  for (const file of picked) {
    await (isModelFile(file) ? addModelOrSystem(file) : addTextFile(file)).catch(({ message }: Error) =>
      errors.push(message),
    );
  }
  useFiles.setState({ error: errors.join(' ') });
}

/** Without a role, the file is removed. */
export function changeFile(file: TestFile, role?: TestFile['role']): void {
  useFiles.setState(({ files }) => ({
    files: files.flatMap((other) => (other !== file ? [other] : role ? [{ ...file, role }] : [])),
    error: undefined,
  }));
}

export function clearFiles(): void {
  useFiles.setState({ files: [], error: undefined });
}
