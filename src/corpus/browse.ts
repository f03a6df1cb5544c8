/** Finds pairs in a corpus, a page at a time. */
import { parts, type Corpus, type Part, type Side } from './corpus';

export const PAGE_SIZE = 12;
const SHOWN_CHARACTERS = 600;

export interface Search {
  query: string;
  part: Part | 'all';
  /** From 1. */
  page: number;
}

/** A sentence, cut so that the pieces at odd positions are what was searched for. */
export type Marked = string[];

export interface Found {
  total: number;
  page: number;
  pairs: ({ part: Part; number: number } & Record<Side, Marked>)[];
}

/** Case, the kind of apostrophe or space, and the width of a mark do not matter. Nothing typed is a pattern. */
function patternOf(query: string): RegExp {
  const alike = ["'’‘", '"“”', '?？', '!！', ',，', ':：', ';；'];
  const characterOf = (character: string): string => {
    const group = alike.find((group) => group.includes(character));
    return group
      ? `[${group}]`
      : character === ' '
        ? '\\s+'
        : `\\u{${character.codePointAt(0)!.toString(16)}}`;
  };
  const typed = [...query.trim().replace(/\s+/g, ' ').normalize('NFC').slice(0, SHOWN_CHARACTERS)];
  return new RegExp(`(${typed.map(characterOf).join('')})`, 'iu');
}

export interface FoundPair extends Record<Side, string> {
  part: Part;
  /** Within its part, from 1. */
  number: number;
}

/** Every pair that has the query on either side, whole. */
export function findPairs(corpus: Corpus, { query, part: wanted }: Omit<Search, 'page'>): FoundPair[] {
  const pattern = query.trim() ? patternOf(query) : undefined;
  const found: FoundPair[] = [];
  for (const part of parts.filter((each) => wanted === 'all' || each === wanted)) {
    corpus[part].forEach(({ source, target }, index) => {
      if (!pattern || pattern.test(source) || pattern.test(target))
        found.push({ part, number: index + 1, source, target });
    });
  }
  return found;
}

export function browse(corpus: Corpus, search: Search): Found {
  const pattern = search.query.trim() ? patternOf(search.query) : undefined;
  const found = findPairs(corpus, search);
  const page = Math.max(1, Math.min(search.page, Math.ceil(found.length / PAGE_SIZE)));
  const mark = (text: string): Marked => {
    const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
    return pattern ? shown.split(pattern) : [shown];
  };
  const pairs = found
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    .map((pair) => ({ ...pair, source: mark(pair.source), target: mark(pair.target) }));
  return { total: found.length, page, pairs };
}
