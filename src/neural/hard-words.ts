/** The words of a source that a model had little chance to learn. Free of TensorFlow.js. */
import { isNumber, looksLikeName } from '../text/lexicon';
import type { Token } from '../text/tokenizer-data';
import { wordsOf, type WordSpan } from '../text/word-spans';
import type { ModelSummary } from './summary';

/** Two pieces are often a stem and its ending. A word in more was seldom seen in training. */
const MANY_PIECES = 3;

/** Any other word is in lower case, or inside Chinese, is no run of single Latin letters. */
function isSpeltName({ text, pieces, unknown }: WordSpan, { settings, scripts }: ModelSummary): boolean {
  if (!settings?.sourceTokenizer.spellsNames || unknown || pieces < 2 || pieces < [...text].length)
    return false;
  return !isNumber(text) && looksLikeName(text, scripts.source);
}

/**
 * Each word once. The `rare` ones, rarest first, are known by the model's counts. The `hard` ones are those, or
 * without counts the unknown words and those in many pieces. A name is not hard, as it is copied.
 */
export function sortWords(
  source: Token[],
  summary: ModelSummary,
): Record<'names' | 'rare' | 'hard', WordSpan[]> {
  const words = [...new Map(wordsOf(source).map((word) => [word.text, word])).values()];
  const names = words.filter((word) => isSpeltName(word, summary));
  const rare = words.filter(({ seen }) => seen !== undefined).sort((a, b) => a.seen! - b.seen!);
  const guessed = words.filter((word) => word.unknown || word.pieces >= MANY_PIECES);
  const hard = (summary.countsWords ? rare : guessed).filter(
    (word) => /\p{L}/u.test(word.text) && !names.includes(word),
  );
  return { names, rare, hard };
}
