/** Phrase pairs and rules of one linked sentence pair (Chiang 2007, section 3.2). */
import type { Link } from '../../corpus/corpus';

/** Source words start … end − 1 against target words from … to − 1. */
export interface Box {
  start: number;
  end: number;
  from: number;
  to: number;
}

export interface LinkedPair<Word = number> {
  source: ArrayLike<Word>;
  target: ArrayLike<Word>;
  links: readonly Link[];
}

/** Of a phrase on either side, and so of the words that an X can cover. */
export const MAX_PHRASE_WORDS = 10;
export const MAX_SOURCE_SYMBOLS = 5;
export const MAX_GAPS = 2;

/** Among word ids, X₁ is −1 and X₂ is −2. This turns a gap's index into its symbol, and back. */
export const flipGap = (value: number): number => -1 - value;

interface Phrase extends Box {
  links: number;
  /** Whether its four edge words are all linked. */
  tight: boolean;
}

/** For each word, its number of links and the first and last word that they reach. */
function reach(
  length: number,
  links: readonly Link[],
  side: 0 | 1,
): Record<'count' | 'first' | 'last', number[]> {
  const [count, first, last] = [0, Infinity, -Infinity].map((value) => new Array<number>(length).fill(value));
  for (const link of links) {
    count[link[side]]++;
    first[link[side]] = Math.min(first[link[side]], link[1 - side]);
    last[link[side]] = Math.max(last[link[side]], link[1 - side]);
  }
  return { count, first, last };
}

/** Every box that holds a link, and whose words have no link that leaves it. In order of `start`. */
export function consistentPhrases(
  { source, target, links }: LinkedPair<unknown>,
  limit = MAX_PHRASE_WORDS,
): Phrase[] {
  const sources = reach(source.length, links, 0);
  const targets = reach(target.length, links, 1).count;
  const phrases: Phrase[] = [];
  for (let start = 0; start < source.length; start++) {
    let [first, last, inside] = [Infinity, -Infinity, 0];
    for (let end = start + 1; end <= Math.min(source.length, start + limit); end++) {
      first = Math.min(first, sources.first[end - 1]);
      last = Math.max(last, sources.last[end - 1]);
      inside += sources.count[end - 1];
      let arriving = 0;
      for (let at = first; at <= last; at++) arriving += targets[at];
      if (inside === 0 || arriving > inside) continue;
      const linkedEdges = sources.count[start] > 0 && sources.count[end - 1] > 0;
      // The box may grow over unlinked target words on both sides.
      for (let from = first; from === first || targets[from] === 0; from--) {
        for (let to = last + 1; to - from <= limit && (to === last + 1 || targets[to - 1] === 0); to++) {
          phrases.push({
            start,
            end,
            from,
            to,
            links: inside,
            tight: linkedEdges && from === first && to === last + 1,
          });
        }
      }
    }
  }
  return phrases;
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.start <= inner.start && inner.end <= outer.end && outer.from <= inner.from && inner.to <= outer.to
  );
}

/** Visits each way to make a rule: a phrase, and none, one or two tight phrases cut out of it, in source order. */
export function forEachRule(
  pair: LinkedPair<unknown>,
  visit: (phrase: Box, gaps: readonly Box[]) => void,
): void {
  const phrases = consistentPhrases(pair);
  const tight = phrases.filter((phrase) => phrase.tight);
  for (const phrase of phrases) {
    const words = phrase.end - phrase.start;
    if (words <= MAX_SOURCE_SYMBOLS) visit(phrase, []);
    const inner = tight.filter((gap) => gap.links < phrase.links && contains(phrase, gap));
    for (const first of inner) {
      const symbols = words - (first.end - first.start) + 1;
      if (symbols <= MAX_SOURCE_SYMBOLS) visit(phrase, [first]);
      for (const second of inner) {
        if (second.start <= first.end || first.links + second.links === phrase.links) continue;
        if (second.from < first.to && first.from < second.to) continue;
        if (symbols - (second.end - second.start) + 1 <= MAX_SOURCE_SYMBOLS) visit(phrase, [first, second]);
      }
    }
  }
}

/** One side of the rule that a phrase and its gaps make. */
export function cutSide<Word>(
  words: ArrayLike<Word>,
  phrase: Box,
  gaps: readonly Box[],
  side: 'source' | 'target',
): (Word | number)[] {
  const isSource = side === 'source';
  const symbols: (Word | number)[] = [];
  for (let at = isSource ? phrase.start : phrase.from; at < (isSource ? phrase.end : phrase.to);) {
    let gap = gaps.length - 1;
    while (gap >= 0 && (isSource ? gaps[gap].start : gaps[gap].from) !== at) gap--;
    symbols.push(gap < 0 ? words[at] : flipGap(gap));
    at = gap < 0 ? at + 1 : isSource ? gaps[gap].end : gaps[gap].to;
  }
  return symbols;
}
