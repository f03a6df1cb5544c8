/** What the words of a source say about how well the model can know it. */
import { messages } from '../../messages';
import { sortWords } from '../../neural/hard-words';
import type { ModelSummary } from '../../neural/summary';
import type { Token } from '../../text/tokenizer-data';
import type { WordSpan } from '../../text/word-spans';

const LISTED = 8;

export interface WordHints {
  sentences: string[];
  /** The words that a larger model may know better. A name is none, as it is copied. */
  hard: string[];
}

export function wordHints(source: Token[], summary: ModelSummary): WordHints {
  const text = messages.translate;
  const { names, rare, hard } = sortWords(source, summary);
  const textsOf = (some: WordSpan[]): string[] => some.slice(0, LISTED).map((word) => word.text);
  const unknown = [...new Set(source.filter((token) => token.unknown).map((token) => token.text))];
  // An unknown word is rare too, but has a sentence of its own.
  const spelt = rare.filter((word) => !word.unknown);
  const listed = spelt.slice(0, LISTED).map((word) => ({ ...word, seen: word.seen! }));
  const sentences = [
    spelt.length > 0 &&
      text.rareWords(
        textsOf(listed.filter(({ seen }) => seen === 0)),
        listed.filter(({ seen }) => seen > 0),
        spelt.length - listed.length,
      ),
    names.length > 0 && text.names(textsOf(names)),
    unknown.length > 0 && text.unknownWords(unknown.slice(0, LISTED), unknown.length),
  ];
  return { sentences: sentences.filter((sentence) => sentence !== false), hard: textsOf(hard) };
}
