import type { SentencePair } from '../../alignment/bitext';
import type { AttentionMap } from '../../neural/translation';
import type { Token } from '../../text/tokenizer-data';
import { wordsOf } from '../../text/word-spans';

const plainWords = (tokens: Token[]): string[] => wordsOf(tokens).map(({ text }) => text.toLowerCase());

/** A translation's words, as an aligner takes them. */
export function wordPairOf({ source, target }: AttentionMap): SentencePair {
  return { sourceWords: plainWords(source), targetWords: plainWords(target) };
}
