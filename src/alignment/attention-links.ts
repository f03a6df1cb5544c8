/** Reads a neural model's attention as word links. */
import { argmax, range } from '../base/arrays';
import type { Link } from '../corpus/corpus';
import { normalize } from '../text/normalize';
import { sortLinks } from './links';
import { ATTENTION_STEPS } from './settings';

export interface PieceAttention {
  /** [target piece][source piece], where row t is the step that writes piece t. */
  weights: readonly ArrayLike<number>[];
  /** The word position of each piece, or null for one that is no word, such as END. */
  sourceWordOf: readonly (number | null)[];
  targetWordOf: readonly (number | null)[];
}

/** For a target piece, the step that writes it, or the next step, which reads it as input. */
export type AttentionStep = (typeof ATTENTION_STEPS)[number];
export { ATTENTION_STEPS };

export interface WordAttention {
  step: AttentionStep;
  /** [target word][source word]. A row sums to less than 1 by what went to pieces that are no word. */
  weights: number[][];
}

const wordCount = (wordOf: readonly (number | null)[]): number =>
  wordOf.reduce((count: number, word) => Math.max(count, (word ?? -1) + 1), 0);

/** Sums over a source word's pieces, and averages over a target word's. */
export function joinSubwords(attention: PieceAttention, step: AttentionStep = 'writing'): WordAttention {
  const { sourceWordOf, targetWordOf } = attention;
  const shift = step === 'reading' ? 1 : 0;
  const weights = range(wordCount(targetWordOf)).map((word) => {
    const rows = attention.weights.filter((_, row) => targetWordOf[row - shift] === word);
    const joined = new Array<number>(wordCount(sourceWordOf)).fill(0);
    for (const row of rows) {
      sourceWordOf.forEach((source, piece) => {
        if (source !== null) joined[source] += row[piece] / rows.length;
      });
    }
    return joined;
  });
  return { step, weights };
}

const letters = (text: string): number => normalize(text).toLowerCase().replace(/[\s␣]/g, '').length;

/** For two cuttings of one sentence: the word in which each piece starts, or null for a space. */
export function wordsOfPieces(pieces: readonly string[], words: readonly string[]): (number | null)[] {
  const owners = words.flatMap((word, index) => new Array<number>(letters(word)).fill(index));
  let offset = 0;
  return pieces.map((piece) => {
    const start = offset;
    offset += letters(piece);
    return offset > start ? (owners[start] ?? null) : null;
  });
}

/** Links each target word to the source word that it attends to most, if that weight is above `threshold`. */
export function attentionLinks({ weights }: WordAttention, threshold = 0): Link[] {
  return sortLinks(
    weights.flatMap((row, target): Link[] => {
      const source = argmax(row);
      return row[source] > threshold ? [[source, target]] : [];
    }),
  );
}
