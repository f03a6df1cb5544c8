/** The sentence pairs that contain a word or phrase, cut into words as a model's tokeniser cuts them. */
import type { Pair } from '../../corpus/corpus';
import { normalize } from '../../text/normalize';
import { loadHanCutter, scanWords } from '../../text/words';
import type { TokenizerData } from '../../text/tokenizer-data';

export interface Phrase {
  side: 'source' | 'target';
  /** As `wordsOf` gives them. */
  words: string[];
  /** Of that side's tokeniser. */
  cutting: Pick<TokenizerData, 'kind' | 'script'>;
}

export interface Occurrence {
  /** The sentence on the phrase's side, around the first place where it occurs. */
  parts: [before: string, phrase: string, after: string];
  /** The other sentence of the pair. */
  other: string;
}

export interface Concordance {
  /** How many pairs contain the phrase. */
  total: number;
  /** The shortest of them, which are the easiest to read. */
  shortest: Occurrence[];
}

/** The characters of `text` that the first run of `wanted` among its `words` covers. */
function locate(text: string, words: string[], wanted: string[]): [number, number] | undefined {
  const first = words.findIndex((_, at) => wanted.every((word, i) => words[at + i]?.toLowerCase() === word));
  if (first < 0) return undefined;
  let end = 0;
  const starts = words.slice(0, first + wanted.length).map((word) => {
    end = text.indexOf(word, end) + word.length;
    return end - word.length;
  });
  return [starts[first], end];
}

export async function findPhrase(
  pairs: readonly Pair[],
  { side, words, cutting }: Phrase,
  limit: number,
): Promise<Concordance> {
  const byCharacter = cutting.kind === 'characters';
  const cutHan = await loadHanCutter(cutting.script === 'han' && !byCharacter);
  const cut = (text: string): string[] =>
    byCharacter ? [...text] : scanWords(text, cutHan).map((word) => word.text);
  // A tokeniser may keep what normalising changes, such as the ² of m².
  const wanted = words
    .flatMap((word) => (normalize(word) === word ? word : cut(normalize(word))))
    .map((word) => (word === '␣' ? ' ' : word.toLowerCase()));

  const found = pairs.flatMap((pair): Occurrence[] => {
    const clean = normalize(pair[side]);
    // Cutting is the slow part, and most sentences can be ruled out without it.
    const lower = clean.toLowerCase();
    const span = wanted.every((word) => lower.includes(word)) && locate(clean, cut(clean), wanted);
    if (!span) return [];
    // The sentence as it was written, wide commas and all, wherever normalising moved no character.
    const isInPlace = normalize(pair[side].slice(...span)) === clean.slice(...span);
    const text = isInPlace ? pair[side] : clean;
    const other = pair[side === 'source' ? 'target' : 'source'];
    return [{ parts: [text.slice(0, span[0]), text.slice(...span), text.slice(span[1])], other }];
  });
  const lengthOf = ({ parts: [before, , after] }: Occurrence): number => before.length + after.length;
  return { total: found.length, shortest: found.sort((a, b) => lengthOf(a) - lengthOf(b)).slice(0, limit) };
}
