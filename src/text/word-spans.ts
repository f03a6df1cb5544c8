import { END, PAD, START } from './special-tokens';
import type { Token } from './tokenizer-data';

/** A word, and the run of tokens that spell it. */
export interface WordSpan {
  text: string;
  first: number;
  pieces: number;
  unknown: boolean;
  /** How often training met it, if that was seldom and the tokeniser knows. */
  seen?: number;
}

/** Joins pieces into words, so that item i is the word of the tokens whose `word` is i. START, END and PAD are no words. */
export function wordsOf(tokens: readonly Token[]): WordSpan[] {
  const words: WordSpan[] = [];
  const last = tokens.findLastIndex(({ id }) => id !== PAD);
  tokens.forEach(({ id, text, word, unknown, seen }, first) => {
    // A published model reads a typed </s> as END, wherever it stands.
    if ((id === END && first === last) || first > last || id === START) return;
    const span = (words[word] ??= { text: '', first, pieces: 0, unknown: false });
    // A published model may spell the space before a word as a piece of it.
    span.text = (span.text === '␣' ? '' : span.text) + text;
    span.pieces++;
    span.unknown ||= unknown;
    if (seen !== undefined) span.seen = seen;
  });
  return words;
}
