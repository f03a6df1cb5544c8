/** Whether a sentence seems to be in another language than the model's source. */
import { dominantScript } from '../text/script';
import type { Tokenizer } from '../text/tokenizer';
import { wordsOf } from '../text/word-spans';
import type { Translator } from './translator';

/** How much better the target vocabulary must fit before we say so. */
const MARGIN = 0.3;

/** The share of a text's words that a vocabulary holds whole. */
function fit(tokenizer: Tokenizer, text: string): number {
  const words = wordsOf(tokenizer.encode(text)).filter((word) => /\p{L}/u.test(word.text));
  return words.filter(({ pieces, unknown }) => pieces === 1 && !unknown).length / words.length;
}

export function isOtherLanguage({ sourceTokenizer, targetTokenizer }: Translator, text: string): boolean {
  const script = dominantScript(text);
  if (script === 'none' || sourceTokenizer.data.script === 'none') return false;
  if (script !== sourceTokenizer.data.script) return true;
  return fit(targetTokenizer, text) > fit(sourceTokenizer, text) + MARGIN;
}
