/** The files of text that the user has added to the comparison. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import type { TestFile } from '../../services/compare/test-files';
import { Job } from '../../state/job';
import { copyText, KeptTexts, type KeptText } from '../../state/kept-texts';
import { compareLink } from '../../state/links/compare';
import { addModelOrSystem, isModelFile } from '../../state/models';

const MAX_MEGABYTES = 20;

export type AddedFile = KeptText<TestFile['role']>;
export const addedFiles = new KeptTexts(compareLink, compareLink.address({ mode: 'systems' }), [
  'output',
  'reference',
  'source',
]);

/** A first guess, which the page shows and the user can change. */
function roleOf(name: string): TestFile['role'] {
  const words = name.toLowerCase().split(/[^a-z]+/);
  if (words.some((word) => /^(refs?|references?|gold)$/.test(word))) return 'reference';
  return words.some((word) => /^(src|sources?)$/.test(word)) ? 'source' : 'output';
}

function copyOf(picked: File, others: AddedFile[]): Promise<AddedFile> {
  if (picked.size > MAX_MEGABYTES * 1e6)
    throw new InputError(messages.compare.systems.tooLarge(picked.name, MAX_MEGABYTES));
  // Two systems' outputs often have one name, in two folders.
  let name = picked.name;
  for (let number = 2; others.some(({ file }) => file.name === name); number++)
    name = messages.ui.model.numbered(picked.name, number);
  return copyText(picked, roleOf(picked.name), name);
}

/** Takes every file that it can, and fails with the reasons for the rest. */
export const adding = new Job(
  async (picked: File[]) => {
    const copies: AddedFile[] = [];
    const errors: string[] = [];
    for (const file of picked) {
      try {
        if (isModelFile(file)) await addModelOrSystem(file);
        else copies.push(await copyOf(file, [...addedFiles.read(), ...copies]));
      } catch (error) {
        errors.push((error as Error).message);
      }
    }
    if (copies.length > 0) addedFiles.write([...addedFiles.read(), ...copies]);
    if (errors.length > 0) throw new InputError(errors.join(' '));
  },
  { queue: true },
);

export function setFiles(files: AddedFile[]): void {
  adding.clear(({ status }) => status === 'failed');
  addedFiles.write(files);
}
