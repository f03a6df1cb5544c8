/** Files that hold one side of a text: sources, references or a system's output. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { decodeText, splitLines } from '../../text/lines';
import { declaredFormat } from './recognize';
import type { PairFile } from './table';
import type { Role } from './wmt';

export interface Sentences {
  name: string;
  lines: string[];
  /** One for each line, where the file numbers its sentences. A blank line has none. */
  ids?: string[];
}

/** Puts a file's sentences in the order of another's, if they have the same ids. Unrelated ids say nothing. */
export function inOrderOf(leader: Sentences, other: Sentences): Sentences {
  if (!leader.ids || !other.ids) return other;
  const [leading, following] = [leader.ids, other.ids].map((ids) => new Set(ids.filter(Boolean)));
  if (![...leading].some((id) => following.has(id))) return other;
  for (const [has, ids, lacks, others] of [
    [leader, leading, other, following],
    [other, following, leader, leading],
  ] as const) {
    const missing = [...ids].find((id) => !others.has(id));
    if (missing) throw new InputError(messages.corpus.missingId(missing, has.name, lacks.name));
  }
  const byId = new Map(other.ids.map((id, index) => [id, other.lines[index]]));
  return { name: other.name, ids: leader.ids, lines: leader.ids.map((id) => byId.get(id) ?? '') };
}

/** The files that number their sentences, in the order of the first of them. */
export function inOneOrder<File extends Sentences>(files: readonly File[]): File[] {
  const leader = files.find(({ ids }) => ids);
  return files.map((file) => (leader ? { ...file, ...inOrderOf(leader, file) } : file));
}

/** Plain lines are one text. A WMT file gives each text that it has in this role, or else its only one. */
export async function readSentences({ name, bytes }: PairFile, role: Role): Promise<Sentences[]> {
  const text = decodeText(bytes, name);
  const format = declaredFormat(text);
  if (format === 'tmx' || format === 'xliff') throw new InputError(messages.corpus.bothSides(name));
  if (format !== 'wmt') return [{ name, lines: splitLines(text) }];

  const all = (await import('./wmt')).readWmtTexts(text, name);
  const texts = all.length === 1 ? all : all.filter((each) => each.role === role);
  if (texts.length === 0) throw new InputError(messages.corpus.noSuchText[role](name));
  if (role === 'output' && texts.length > 1)
    throw new InputError(messages.corpus.severalOutputs(name, texts.length));
  // A second copy of a reference changes no score, where a blank one would count as a length of 0.
  const standIn = (index: number): string =>
    role === 'reference' ? (texts.find(({ lines }) => lines[index])?.lines[index] ?? '') : '';
  return texts.map(({ name: label, lines, ids }) => ({
    name: texts.length > 1 ? `${name} (${label})` : name,
    lines: lines.map((line, index) => line || standIn(index)),
    ids,
  }));
}

/** One system's output and all its references, ready to be paired line by line. */
export async function readScoredFiles(
  output: PairFile,
  references: readonly PairFile[],
): Promise<Sentences[]> {
  const outputs = await readSentences(output, 'output');
  const read = await Promise.all(references.map((file) => readSentences(file, 'reference')));
  return inOneOrder([...outputs, ...read.flat()]);
}
