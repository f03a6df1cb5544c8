import type { SentencePair } from '../../alignment/bitext';
import type { AttentionMap } from '../../neural/translation';
import type { Token } from '../../text/tokenizer-data';
import { wordsOf } from '../../text/word-spans';

const plainWords = (tokens: Token[]): string[] => wordsOf(tokens).map(({ text }) => text.toLowerCase());

/** How many words of a source are a published model's prompt. */
export const promptWords = (source: Token[]): number =>
  (source.findLast(({ prompt }) => prompt)?.word ?? -1) + 1;

/** A translation's words, as an aligner takes them. */
export function wordPairOf({ source, target }: AttentionMap): SentencePair {
  return { sourceWords: plainWords(source).slice(promptWords(source)), targetWords: plainWords(target) };
}
