/** Why a box, with gaps cut out of it, is or is not a rule. It agrees with `forEachRule`. */
import type { Link } from '../../corpus/corpus';
import {
  contains,
  cutSide,
  MAX_PHRASE_WORDS,
  MAX_SOURCE_SYMBOLS,
  type Box,
  type LinkedPair,
} from './extract';

/** In the order in which they are looked for. After the first three the box is a phrase, but gives no such rule. */
export const CUT_FAULTS = [
  'leaks',
  'no-link',
  'too-long',
  'gap-outside',
  'gap-leaks',
  'gap-loose',
  'overlap',
  'adjacent',
  'no-word',
  'too-many',
] as const;
export type CutFault = (typeof CUT_FAULTS)[number];

export interface Verdict {
  fault: CutFault | null;
  /** The links with one end inside the box and one outside or, if it has none, those of its gaps. */
  leaks: Link[];
}

const inRows = ({ start, end }: Box, [source]: Link): boolean => start <= source && source < end;
const inColumns = ({ from, to }: Box, [, target]: Link): boolean => from <= target && target < to;

/** `gaps` are at most two, in source order. */
export function judgeCut({ source, links }: LinkedPair<unknown>, phrase: Box, gaps: readonly Box[]): Verdict {
  const leaving = (box: Box): Link[] => links.filter((link) => inRows(box, link) !== inColumns(box, link));
  const isLinked = (side: 0 | 1, word: number): boolean => links.some((link) => link[side] === word);
  const [first, second] = gaps;
  const tests: Record<CutFault, () => boolean> = {
    leaks: () => leaving(phrase).length > 0,
    'no-link': () => !links.some((link) => inRows(phrase, link)),
    'too-long': () => Math.max(phrase.end - phrase.start, phrase.to - phrase.from) > MAX_PHRASE_WORDS,
    'gap-outside': () => gaps.some((gap) => !contains(phrase, gap)),
    'gap-leaks': () => gaps.some((gap) => leaving(gap).length > 0),
    'gap-loose': () =>
      gaps.some(
        ({ start, end, from, to }) =>
          !(isLinked(0, start) && isLinked(0, end - 1) && isLinked(1, from) && isLinked(1, to - 1)),
      ),
    overlap: () => gaps.length > 1 && second.start < first.end,
    adjacent: () => gaps.length > 1 && second.start === first.end,
    'no-word': () => !links.some((link) => inRows(phrase, link) && !gaps.some((gap) => inRows(gap, link))),
    'too-many': () => cutSide(source, phrase, gaps, 'source').length > MAX_SOURCE_SYMBOLS,
  };
  const fault = CUT_FAULTS.find((name) => tests[name]()) ?? null;
  return { fault, leaks: fault === 'gap-leaks' ? gaps.flatMap(leaving) : leaving(phrase) };
}
