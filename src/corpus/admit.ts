import { messages } from '../messages';
import { advising } from './choice-needed';
import { bytesOf } from './load';
import { OPTIONS_VERSION } from './options';
import { readPairs } from './read-pairs';
import { looksReversed } from './sides';
import type { OwnFiles } from './source';
import { checkSplit } from './split';

/** What a lecturer has decided already. */
type Decided = Partial<Pick<OwnFiles, 'name' | 'swapped' | 'options'>>;

/** A picked file can change on disk, so what is kept is a copy. */
export async function copyFiles(picked: File[]): Promise<File[]> {
  return (await bytesOf(picked)).map(({ name, bytes }) => new File([bytes as Uint8Array<ArrayBuffer>], name));
}

/** Checks that picked files hold a corpus, and chooses which side is the source. */
export async function admit(picked: File[], decided: Decided = {}): Promise<OwnFiles> {
  const files = await copyFiles(picked);
  const { options = { version: OPTIONS_VERSION }, name = files.map((file) => file.name).join(' + ') } =
    decided;
  const { pairs } = await readPairs(await bytesOf(files), options).catch(
    advising(messages.corpus.advice.elsewhere),
  );
  checkSplit(pairs);
  const isOpen = files.length === 1 && !options.columns;
  return {
    kind: 'files',
    name,
    files,
    swapped: decided.swapped ?? (isOpen && looksReversed(pairs)),
    options,
  };
}
