import type { Direction } from './settings';

/** Words and their ids. The most frequent word comes first. */
export interface WordList {
  words: string[];
  ids: Map<string, number>;
  /** How often training saw each word. */
  counts: Int32Array;
}

/**
 * The source and target words that meet in some sentence pair, as compressed sparse rows. Each such word pair
 * has a slot, and every table over word pairs, in either direction, is a flat array of slots.
 */
export interface WordPairs {
  source: WordList;
  target: WordList;
  /** Source word s owns the slots from rowStarts[s] up to rowStarts[s + 1]. */
  rowStarts: Int32Array;
  /** The target word of each slot, ascending within a row. */
  targets: Int32Array;
}

/** The id of an unseen word, and the slot of two words that never met. */
export const ABSENT = -1;

export function wordList(words: string[], counts: Int32Array): WordList {
  return { words, counts, ids: new Map(words.map((word, id) => [word, id])) };
}

export function wordIds(list: WordList, words: readonly string[]): Int32Array {
  return new Int32Array(words.map((word) => list.ids.get(word) ?? ABSENT));
}

export function slotOf({ rowStarts, targets }: WordPairs, source: number, target: number): number {
  if (source === ABSENT) return ABSENT;
  let low = rowStarts[source];
  let high = rowStarts[source + 1] - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    if (targets[middle] === target) return middle;
    if (targets[middle] < target) low = middle + 1;
    else high = middle - 1;
  }
  return ABSENT;
}

/** The source word of each slot. */
export function slotSources({ rowStarts, targets }: WordPairs): Int32Array {
  const sources = new Int32Array(targets.length);
  for (let row = 0; row + 1 < rowStarts.length; row++) sources.fill(row, rowStarts[row], rowStarts[row + 1]);
  return sources;
}

/** The inverse: where each of so many words' rows starts, from the source word of each slot. */
export function rowStartsOf(sources: Iterable<number>, words: number): Int32Array {
  const rowStarts = new Int32Array(words + 1);
  for (const word of sources) rowStarts[word + 1]++;
  for (let row = 1; row <= words; row++) rowStarts[row] += rowStarts[row - 1];
  return rowStarts;
}

/** Renames the two sides of anything by their roles in a direction. */
export function orient<T>(direction: Direction, source: T, target: T): { given: T; generated: T } {
  return direction === 'forward'
    ? { given: source, generated: target }
    : { given: target, generated: source };
}
