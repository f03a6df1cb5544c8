/** BPE on one sentence, merge by merge. */
import { applyMerge, earliestMerge, spell } from './bpe';

export interface BpeStep {
  /** The pieces of each word, with their markers. */
  words: string[][];
  /** What led here. The first step, which is the letters, has none. */
  merge?: {
    left: string;
    right: string;
    /** Its place among all the merges, from 0. */
    rank: number;
    /** How often the pair occurred in the training text when it was chosen. */
    count: number;
  };
}

/** Words do not affect each other, so taking the earliest merge of any word replays each word's own order. */
export function traceBpe(
  words: readonly string[],
  merges: readonly string[],
  counts: readonly number[],
): BpeStep[] {
  const ranks = new Map(merges.map((merge, rank) => [merge, rank]));
  const steps: BpeStep[] = [{ words: words.map(spell) }];
  for (;;) {
    const { words } = steps.at(-1)!;
    const rank = Math.min(...words.map((pieces) => earliestMerge(pieces, ranks)));
    if (rank === Infinity) return steps;
    const [left, right] = merges[rank].split(' ');
    steps.push({
      words: words.map((pieces) => applyMerge(pieces, merges[rank])),
      merge: { left, right, rank, count: counts[rank] },
    });
  }
}
