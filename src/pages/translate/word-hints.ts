/** What the words of a source say about how well the model can know it. */
import { messages } from '../../messages';
import type { ModelSummary } from '../../neural/summary';
import { isNumber, looksLikeName } from '../../text/lexicon';
import type { Token } from '../../text/tokenizer-data';
import { wordsOf, type WordSpan } from '../../text/word-spans';

const LISTED = 8;
/** Two pieces are often a stem and its ending. A word in more was seldom seen in training. */
const MANY_PIECES = 3;

export interface WordHints {
  sentences: string[];
  /** The words that a larger model may know better. A name is none, as it is copied. */
  hard: string[];
}

/** Any other word is in lower case, or inside Chinese, is no run of single Latin letters. */
function isSpeltName({ text, pieces, unknown }: WordSpan, { settings, scripts }: ModelSummary): boolean {
  if (!settings?.sourceTokenizer.spellsNames || unknown || pieces < 2 || pieces < [...text].length)
    return false;
  return !isNumber(text) && looksLikeName(text, scripts.source);
}

export function wordHints(source: Token[], summary: ModelSummary): WordHints {
  const text = messages.translate;
  const words = [...new Map(wordsOf(source).map((word) => [word.text, word])).values()];
  const textsOf = (some: WordSpan[]): string[] => some.slice(0, LISTED).map((word) => word.text);
  const unknown = [...new Set(source.filter((token) => token.unknown).map((token) => token.text))];
  const names = words.filter((word) => isSpeltName(word, summary));
  const rare = words.filter(({ seen }) => seen !== undefined).sort((a, b) => a.seen! - b.seen!);
  const listed = rare.slice(0, LISTED).map((word) => ({ ...word, seen: word.seen! }));
  const guessed = words.filter((word) => word.unknown || word.pieces >= MANY_PIECES);
  const sentences = [
    rare.length > 0 &&
      text.rareWords(
        textsOf(listed.filter(({ seen }) => seen === 0)),
        listed.filter(({ seen }) => seen > 0),
        rare.length - listed.length,
      ),
    names.length > 0 && text.names(textsOf(names)),
    unknown.length > 0 && text.unknownWords(unknown.slice(0, LISTED), unknown.length),
  ];
  const hard = (summary.countsWords ? rare : guessed).filter(
    (word) => /\p{L}/u.test(word.text) && !names.includes(word),
  );
  return { sentences: sentences.filter((sentence) => sentence !== false), hard: textsOf(hard) };
}
