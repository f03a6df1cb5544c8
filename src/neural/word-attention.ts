import { joinSubwords, wordsOfPieces } from '../alignment/attention-links';
import { END } from '../text/special-tokens';
import type { Token } from '../text/tokenizer-data';
import type { AttentionMap } from './translation';

/** [target word][source word], with END as the last word of a side that has it. */
export function wordAttention({ source, target, weights }: AttentionMap): number[][] {
  const [sourceWordOf, targetWordOf] = [source, target].map((tokens) => tokens.map(({ word }) => word));
  return joinSubwords({ weights, sourceWordOf, targetWordOf }).weights;
}

/** For another cutting of the same sentence: the word in which each token starts. END, spaces and a prompt are in none. */
export function wordsOfTokens(tokens: readonly Token[], words: readonly string[]): (number | null)[] {
  const pieces = tokens.map(({ id, text, prompt }) => (id === END || prompt ? '' : text));
  return wordsOfPieces(pieces, words);
}
