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

export function browse(corpus: Corpus, { query, part: wanted, page: asked }: Search): Found {
  const pattern = query.trim() ? patternOf(query) : undefined;
  const searched = parts.filter((part) => wanted === 'all' || part === wanted);
  const hits = searched.map((part) => {
    const indexes: number[] = [];
    corpus[part].forEach(({ source, target }, index) => {
      if (!pattern || pattern.test(source) || pattern.test(target)) indexes.push(index);
    });
    return indexes;
  });
  const total = hits.reduce((count, indexes) => count + indexes.length, 0);
  const page = Math.max(1, Math.min(asked, Math.ceil(total / PAGE_SIZE)));
  const mark = (text: string): Marked => {
    const shown = text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
    return pattern ? shown.split(pattern) : [shown];
  };

  let start = (page - 1) * PAGE_SIZE;
  const pairs = searched.flatMap((part, position) => {
    const shown = hits[position].slice(Math.max(0, start), Math.max(0, start + PAGE_SIZE));
    start -= hits[position].length;
    return shown.map((index) => {
      const { source, target } = corpus[part][index];
      return { part, number: index + 1, source: mark(source), target: mark(target) };
    });
  });
  return { total, page, pairs };
}
