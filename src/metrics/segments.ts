import { InputError } from '../base/input-error';
import { messages } from '../messages';

/** One sentence to score. A blank reference counts as a reference of length 0, as it does in sacreBLEU. */
export interface Segment {
  candidate: string;
  references: readonly string[];
}

/** The sentences of one file or one system. Errors mention the name. */
export interface NamedLines {
  name: string;
  lines: readonly string[];
}

/** The files with equally many lines. Blank lines past the end of the shortest go; any other surplus is an error. */
export function alignLines(files: readonly NamedLines[]): NamedLines[] {
  const shortest = files.reduce((best, file) => (file.lines.length < best.lines.length ? file : best));
  const count = shortest.lines.length;
  const longer = files.find(({ lines }) => lines.slice(count).some((line) => line.trim() !== ''));
  if (longer) {
    const [first, second] = files.filter((file) => file === shortest || file === longer);
    throw new InputError(
      messages.metrics.unequalLines(first.name, first.lines.length, second.name, second.lines.length),
    );
  }
  if (count === 0) throw new InputError(messages.metrics.noSentences(shortest.name));
  return files.map(({ name, lines }) => ({ name, lines: lines.slice(0, count) }));
}

/** Pairs line i of the candidates with line i of every set of references. */
export function toSegments(candidates: NamedLines, references: readonly NamedLines[]): Segment[] {
  if (references.length === 0) throw new InputError(messages.metrics.noReference);
  const [alignedCandidates, ...alignedReferences] = alignLines([candidates, ...references]);
  return alignedCandidates.lines.map((candidate, index) => ({
    candidate,
    references: alignedReferences.map(({ lines }) => lines[index]),
  }));
}
