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

/** Pairs line i of the candidates with line i of every set of references. */
export function toSegments(candidates: NamedLines, references: readonly NamedLines[]): Segment[] {
  if (references.length === 0) throw new InputError(messages.metrics.noReference);
  for (const { name, lines } of references) {
    if (lines.length !== candidates.lines.length) {
      throw new InputError(
        messages.metrics.unequalLines(candidates.name, candidates.lines.length, name, lines.length),
      );
    }
  }
  if (candidates.lines.length === 0) throw new InputError(messages.metrics.noSentences(candidates.name));
  return candidates.lines.map((candidate, index) => ({
    candidate,
    references: references.map(({ lines }) => lines[index]),
  }));
}
