import { END } from '../../text/special-tokens';
import type { Token } from '../../text/tokenizer-data';

export const NULL_WIDTH = 52;

/** Whole words as tokens, so that they can be drawn and focused like a model's. */
export function asTokens(words: readonly string[]): Token[] {
  return words.map((text, word) => ({ id: END + 1, text, word, unknown: false }));
}
