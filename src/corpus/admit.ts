import { messages } from '../messages';
import { advising } from './choice-needed';
import { bytesOf, loadCorpus } from './load';
import { looksReversed } from './sides';
import type { OwnFiles } from './source';

/** What the user has decided already. */
export type Decided = Partial<Pick<OwnFiles, 'name' | 'swapped' | 'options'>>;

/** Checks that picked files hold a corpus that can be split, and chooses which side is the source. */
export async function admit(picked: File[], decided: Decided = {}): Promise<OwnFiles> {
  // Copies, since a picked file can change on disk.
  const files = (await bytesOf(picked)).map(
    ({ name, bytes }) => new File([bytes as Uint8Array<ArrayBuffer>], name),
  );
  const { options, name = files.map((file) => file.name).join(' + ') } = decided;
  const source: OwnFiles = { kind: 'files', name, files, swapped: false, options };
  const { corpus } = await loadCorpus(source).catch(advising(messages.corpus.advice.elsewhere));
  const isOpen = files.length === 1 && !options?.columns;
  return { ...source, swapped: decided.swapped ?? (isOpen && looksReversed(corpus.train)) };
}
