/** Byte-pair encoding inside words (Sennrich et al., 2016): applying merges. `learn-bpe.ts` finds them. */
import { isHan } from './script';

/** Marks a piece that continues a word. No word begins so, since `#` is always a word by itself. */
const CONTINUATION = '##';

export function isContinuation(piece: string): boolean {
  return piece.startsWith(CONTINUATION);
}

export function withoutMarker(piece: string): string {
  return isContinuation(piece) ? piece.slice(CONTINUATION.length) : piece;
}

/** Han characters carry no marker: Chinese has no spaces to restore, and marking would double its alphabet. */
export function spell(word: string): string[] {
  const marker = isHan(word) ? '' : CONTINUATION;
  return [...word].map((character, index) => (index === 0 ? character : marker + character));
}

/** The key of each pair of neighbours, as merges are saved. */
export function neighbours(pieces: readonly string[]): string[] {
  return pieces.slice(1).map((right, index) => `${pieces[index]} ${right}`);
}

export function mergedPiece(left: string, right: string): string {
  return left + withoutMarker(right);
}

export function applyMerge(pieces: readonly string[], merge: string): string[] {
  const [left, right] = merge.split(' ');
  const result: string[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const matches = pieces[index] === left && pieces[index + 1] === right;
    result.push(matches ? mergedPiece(left, pieces[++index]) : pieces[index]);
  }
  return result;
}

/** The rank of the first-learned merge that applies, or Infinity. */
export function earliestMerge(pieces: readonly string[], ranks: ReadonlyMap<string, number>): number {
  return neighbours(pieces).reduce((best, pair) => Math.min(best, ranks.get(pair) ?? best), Infinity);
}

/**
 * Cuts a word by replaying the merges. One that was only a step towards a longer piece has no place in the
 * vocabulary, and is undone if the word stops there.
 */
export function createBpeCutter(
  merges: readonly string[],
  inVocabulary: (piece: string) => boolean,
): (word: string) => string[] {
  const ranks = new Map(merges.map((merge, rank) => [merge, rank]));
  const halves = new Map(
    merges.map((merge) => merge.split(' ')).map((pair) => [mergedPiece(pair[0], pair[1]), pair]),
  );
  const undo = (piece: string): string[] =>
    inVocabulary(piece) ? [piece] : (halves.get(piece)?.flatMap(undo) ?? [piece]);

  return (word) => {
    let pieces = spell(word);
    for (;;) {
      const rank = earliestMerge(pieces, ranks);
      if (rank === Infinity) return pieces.flatMap(undo);
      pieces = applyMerge(pieces, merges[rank]);
    }
  };
}
