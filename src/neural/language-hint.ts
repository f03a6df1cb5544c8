/** Whether a sentence seems to be in another language than the model's source. */
import { seemsOtherLanguage } from '../text/other-language';
import type { AnyTokenizer } from '../text/tokenizer-data';
import { wordsOf } from '../text/word-spans';
import type { Translator } from './translator';

/** The share of a text's words that a vocabulary holds whole. */
function fit(tokenizer: AnyTokenizer, text: string): number {
  const words = wordsOf(tokenizer.encode(text)).filter((word) => /\p{L}/u.test(word.text));
  return words.filter(({ pieces, unknown }) => pieces === 1 && !unknown).length / words.length;
}

export function isOtherLanguage({ sourceTokenizer, targetTokenizer }: Translator, text: string): boolean {
  return seemsOtherLanguage(text, sourceTokenizer.script, (side) =>
    fit(side === 'source' ? sourceTokenizer : targetTokenizer, text),
  );
}
