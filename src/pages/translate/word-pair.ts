import type { SentencePair } from '../../alignment/bitext';
import type { AttentionMap } from '../../neural/translation';
import type { Token } from '../../text/tokenizer-data';
import { wordsOf } from '../../text/word-spans';

const textsOf = (tokens: Token[]): string[] => wordsOf(tokens).map(({ text }) => text);

/** How many words of a source are a published model's prompt. */
export const promptWords = (source: Token[]): number =>
  (source.findLast(({ prompt }) => prompt)?.word ?? -1) + 1;

/** A translation's words, in the case that its tokens have. */
export function shownPairOf({ source, target }: AttentionMap): SentencePair {
  return { sourceWords: textsOf(source).slice(promptWords(source)), targetWords: textsOf(target) };
}

/** The same words, as an aligner takes them. */
export function wordPairOf(map: AttentionMap): SentencePair {
  const { sourceWords, targetWords } = shownPairOf(map);
  const lower = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());
  return { sourceWords: lower(sourceWords), targetWords: lower(targetWords) };
}
