/** A corpus made ready for EM: every table look-up of an iteration is resolved here, once. */
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { addCount, commonest, type Counts } from '../text/counts';
import { MAX_SENTENCE_WORDS } from './settings';
import { wordIds, wordList, type WordList, type WordPairs } from './word-pairs';

export interface SentencePair {
  sourceWords: readonly string[];
  targetWords: readonly string[];
}

export interface IndexedPair {
  source: Int32Array;
  target: Int32Array;
  /** The slot of each word pair: [source position × target length + target position]. */
  slots: Int32Array;
}

export type SkipReason = 'empty' | 'tooLong';

export interface Bitext {
  wordPairs: WordPairs;
  /** One for each input pair; a skipped pair has no words. */
  pairs: IndexedPair[];
  skipped: { index: number; reason: SkipReason }[];
}

/** The limit on Σ source length × target length, which sets both time and memory. */
const MAX_CELLS = 100_000_000;
const NO_WORDS: SentencePair = { sourceWords: [], targetWords: [] };

export function skipReason({ sourceWords, targetWords }: SentencePair): SkipReason | undefined {
  if (sourceWords.length === 0 || targetWords.length === 0) return 'empty';
  return Math.max(sourceWords.length, targetWords.length) > MAX_SENTENCE_WORDS ? 'tooLong' : undefined;
}

function byFrequency(sentences: (readonly string[])[]): WordList {
  const counts: Counts = new Map();
  for (const words of sentences) for (const word of words) addCount(counts, word);
  const words = commonest(counts);
  return wordList(
    words,
    Int32Array.from(words, (word) => counts.get(word)!),
  );
}

/** Fills the pairs' slots one source word at a time, which needs no hashing. */
function assignSlots(pairs: IndexedPair[], source: WordList, target: WordList): WordPairs {
  const occurrences = source.words.map((): number[] => []);
  pairs.forEach((pair, index) => pair.source.forEach((word, at) => occurrences[word].push(index, at)));
  const rowStarts = new Int32Array(source.words.length + 1);
  const lastSeenWith = new Int32Array(target.words.length).fill(-1);
  const slotOfTarget = new Int32Array(target.words.length);
  const found = new Int32Array(target.words.length);

  const rows = occurrences.map((places, word) => {
    let size = 0;
    for (let place = 0; place < places.length; place += 2) {
      const others = pairs[places[place]].target;
      for (let at = 0; at < others.length; at++) {
        if (lastSeenWith[others[at]] !== word) found[size++] = others[at];
        lastSeenWith[others[at]] = word;
      }
    }
    const row = found.slice(0, size).sort();
    for (let at = 0; at < size; at++) slotOfTarget[row[at]] = rowStarts[word] + at;
    rowStarts[word + 1] = rowStarts[word] + size;
    for (let place = 0; place < places.length; place += 2) {
      const { target: others, slots } = pairs[places[place]];
      const start = places[place + 1] * others.length;
      for (let at = 0; at < others.length; at++) slots[start + at] = slotOfTarget[others[at]];
    }
    return row;
  });

  const targets = new Int32Array(rowStarts[rows.length]);
  rows.forEach((row, word) => targets.set(row, rowStarts[word]));
  return { source, target, rowStarts, targets };
}

export function indexBitext(sentences: readonly SentencePair[]): Bitext {
  const reasons = sentences.map(skipReason);
  const skipped = reasons.flatMap((reason, index) => (reason ? [{ index, reason }] : []));
  const usable = sentences.map((pair, index) => (reasons[index] ? NO_WORDS : pair));
  const cells = usable.reduce((total, pair) => total + pair.sourceWords.length * pair.targetWords.length, 0);
  if (cells === 0) throw new InputError(messages.alignment.noPairs(MAX_SENTENCE_WORDS));
  if (cells > MAX_CELLS) throw new InputError(messages.alignment.corpusTooLarge(cells, MAX_CELLS));

  const source = byFrequency(usable.map((pair) => pair.sourceWords));
  const target = byFrequency(usable.map((pair) => pair.targetWords));
  const allSlots = new Int32Array(cells);
  let used = 0;
  const pairs = usable.map(({ sourceWords, targetWords }) => ({
    source: wordIds(source, sourceWords),
    target: wordIds(target, targetWords),
    slots: allSlots.subarray(used, (used += sourceWords.length * targetWords.length)),
  }));
  return { wordPairs: assignSlots(pairs, source, target), pairs, skipped };
}
