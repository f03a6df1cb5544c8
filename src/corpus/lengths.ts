/** Sentence lengths that need no tokeniser, so that a filter keeps the same pairs for every model. */
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { UNSPACED_LETTERS } from '../text/script';
import type { Corpus, Pair, Side } from './corpus';

const UNSPACED = String.raw`\p{sc=Han}${UNSPACED_LETTERS}`;
const UNIT = new RegExp(
  String.raw`[a-zA-Z][^\s${UNSPACED}]*|[${UNSPACED}]|[\p{L}\p{N}][^\s${UNSPACED}]*`,
  'gu',
);

/** Words between spaces, or characters in a script that has none. Punctuation does not count. */
export function sentenceLength(text: string): number {
  let length = 0;
  while (UNIT.test(text)) length++;
  return length;
}

/** For each side, the number of sentences of each length. */
export function countLengths(pairs: readonly Pair[]): Record<Side, number[]> {
  const count = (side: Side): number[] => {
    const counts: number[] = [];
    for (const pair of pairs) {
      const length = sentenceLength(pair[side]);
      counts[length] = (counts[length] ?? 0) + 1;
    }
    return Array.from(counts, (sentences) => sentences ?? 0);
  };
  return { source: count('source'), target: count('target') };
}

/** Comes after the split, so that no change of the bounds moves a test sentence into training. */
export function filterByLength(corpus: Corpus, [least, most]: readonly [number, number]): Corpus {
  const fits = (text: string): boolean => {
    const length = sentenceLength(text);
    return least <= length && length <= most;
  };
  const [train, dev, test] = [corpus.train, corpus.dev, corpus.test].map((pairs) =>
    pairs.filter(({ source, target }) => fits(source) && fits(target)),
  );
  if ([train, dev, test].some((pairs) => pairs.length === 0))
    throw new InputError(messages.corpus.filterTooStrict(least, most));
  return { ...corpus, train, dev, test };
}
