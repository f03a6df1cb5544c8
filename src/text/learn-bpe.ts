/** Learns BPE: merge the commonest pair of neighbours, recount only the words that held it, and repeat. */
import { applyMerge, neighbours, spell } from './bpe';
import { addCount, commonest, type Counts } from './counts';

interface Word {
  pieces: string[];
  count: number;
}

interface Candidate {
  merge: string;
  count: number;
  /** Every word that has held the pair. Some no longer do. */
  words: Set<Word>;
}

/** The counts of pieces and of pairs under the merges so far. */
class Statistics {
  readonly pieceCounts: Counts = new Map();
  /** How many pieces are worth keeping. It falls when a merge uses up one of its halves. */
  vocabularySize = 0;
  private readonly candidates = new Map<string, Candidate>();
  private readonly changed = new Set<Candidate>();
  /** A priority queue. An entry is stale once its candidate's count has moved on. */
  private readonly byCount = new Map<number, Candidate[]>();
  private highest = 0;

  constructor(private readonly isWorthKeeping: (piece: string, count: number) => boolean) {}

  tally(word: Word, sign: 1 | -1): void {
    const amount = sign * word.count;
    for (const piece of word.pieces) {
      this.vocabularySize -= Number(this.isKept(piece));
      addCount(this.pieceCounts, piece, amount);
      this.vocabularySize += Number(this.isKept(piece));
    }
    for (const merge of neighbours(word.pieces)) {
      let candidate = this.candidates.get(merge);
      if (!candidate) this.candidates.set(merge, (candidate = { merge, count: 0, words: new Set() }));
      candidate.count += amount;
      candidate.words.add(word);
      this.changed.add(candidate);
    }
  }

  /** The commonest pair, if any repeats. */
  takeBest(): Candidate | undefined {
    this.queueChanged();
    for (; this.highest >= 2; this.highest--) {
      const queue = this.byCount.get(this.highest) ?? [];
      for (let candidate = queue.pop(); candidate; candidate = queue.pop()) {
        if (candidate.count === this.highest) return candidate;
      }
    }
    return undefined;
  }

  isKept(piece: string): boolean {
    return this.isWorthKeeping(piece, this.pieceCounts.get(piece) ?? 0);
  }

  private queueChanged(): void {
    for (const candidate of this.changed) {
      const queue = this.byCount.get(candidate.count) ?? [];
      queue.push(candidate);
      this.byCount.set(candidate.count, queue);
      this.highest = Math.max(this.highest, candidate.count);
    }
    this.changed.clear();
  }
}

/** The pieces of the words before any merge. */
export function countLetters(wordCounts: Counts): Counts {
  const letterCounts: Counts = new Map();
  for (const [word, count] of wordCounts)
    for (const letter of spell(word)) addCount(letterCounts, letter, count);
  return letterCounts;
}

/**
 * At most `budget` pieces, each left `minimumCount` times or more in the merged text. A letter that was that
 * common before merging stays while any word needs it, as the last letter of Iraq.
 */
export function learnBpe(
  wordCounts: Counts,
  budget: number,
  minimumCount: number,
  onMerge?: (count: number) => void,
): { pieces: string[]; merges: string[] } {
  const letters = new Set(commonest(countLetters(wordCounts), minimumCount));
  const statistics = new Statistics((piece, count) => count >= (letters.has(piece) ? 1 : minimumCount));
  for (const [word, count] of wordCounts) statistics.tally({ pieces: spell(word), count }, 1);

  const merges: string[] = [];
  while (statistics.vocabularySize < budget) {
    const best = statistics.takeBest();
    if (!best) break;
    merges.push(best.merge);
    onMerge?.(best.count);
    for (const word of best.words) {
      const pieces = applyMerge(word.pieces, best.merge);
      if (pieces.length === word.pieces.length) continue;
      statistics.tally(word, -1);
      word.pieces = pieces;
      statistics.tally(word, 1);
    }
  }
  const pieces = commonest(statistics.pieceCounts).filter((piece) => statistics.isKept(piece));
  return { pieces: pieces.slice(0, budget), merges };
}
