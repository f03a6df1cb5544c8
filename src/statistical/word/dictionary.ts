/** Each source word's candidates, and the target words that may be inserted, counted from segmented pairs. */
import { sum } from '../../base/arrays';
import { addCount, commonest, type Counts } from '../../text/counts';
import { LONGEST_CANDIDATE, type Segment } from './segments';

export const NO_WORD = -1;
export const LONGEST_INSERTION = 2;
const MOST_CANDIDATES = 12;
const LEAST_SHARE = 0.004;
const MOST_INSERTIONS = 40;
/** Added to the count of what a target word can generate, so that one seen once is not certain of its source. */
const UNSEEN_COUNT = 1;

/** Source word s owns the candidates from rowStarts[s] up to rowStarts[s + 1], the likeliest first. */
export interface Dictionary {
  rowStarts: Int32Array;
  /** [candidates × LONGEST_CANDIDATE], padded with NO_WORD. φ has no words. */
  words: Int32Array;
  /** P(candidate | source word) */
  direct: Float32Array;
  /** P(source word | candidate). For φ, the chance that the word appears beside a target word, from nothing. */
  channel: Float32Array;
}

export interface Insertion {
  words: number[];
  /** Π P(it generates no source word | word) */
  channel: number;
}

const keyOf = (words: readonly number[]): string => words.join(' ');
const wordsOf = (key: string): number[] => (key ? key.split(' ').map(Number) : []);

export class DictionaryCounter {
  /** For each source word, keyed by the candidate's ids. */
  private readonly rows: Counts[];
  /** How often each candidate or inserted word was written. */
  private readonly written: Counts = new Map();
  private readonly insertedWords: Counts = new Map();
  private readonly insertedRuns: Counts = new Map();

  constructor(sourceWords: number) {
    this.rows = Array.from({ length: sourceWords }, () => new Map());
  }

  addCandidate(source: number, words: readonly number[], count = 1): void {
    const key = keyOf(words);
    addCount(this.rows[source], key, count);
    if (key) addCount(this.written, key, count);
  }

  addPath(sentence: Int32Array, path: readonly Segment[]): void {
    for (const { source, words } of path) {
      if (source === undefined) this.addInserted(words);
      else this.addCandidate(sentence[source], words);
    }
  }

  dictionary(): Dictionary {
    const allWritten = sum(this.written.values());
    const rowStarts = [0];
    const [words, direct, channel]: number[][] = [[], [], []];
    for (const row of this.rows) {
      const total = sum(row.values());
      const isWorthKeeping = (key: string, rank: number): boolean =>
        rank === 0 || key === keyOf([]) || (rank < MOST_CANDIDATES && row.get(key)! >= LEAST_SHARE * total);
      for (const key of commonest(row, 0).filter(isWorthKeeping)) {
        const [count, ids] = [row.get(key)!, wordsOf(key)];
        for (let at = 0; at < LONGEST_CANDIDATE; at++) words.push(ids[at] ?? NO_WORD);
        direct.push(count / total);
        channel.push(count / ((key ? this.written.get(key)! : Math.max(allWritten, total)) + UNSEEN_COUNT));
      }
      rowStarts.push(direct.length);
    }
    return {
      rowStarts: new Int32Array(rowStarts),
      words: new Int32Array(words),
      direct: new Float32Array(direct),
      channel: new Float32Array(channel),
    };
  }

  insertions(): Insertion[] {
    const silence = (key: string): number =>
      this.insertedWords.get(key)! / (this.written.get(key)! + UNSEEN_COUNT);
    return commonest(this.insertedRuns, 2)
      .slice(0, MOST_INSERTIONS)
      .map((run) => ({
        words: wordsOf(run),
        channel: run.split(' ').reduce((product, key) => product * silence(key), 1),
      }));
  }

  private addInserted(words: readonly number[]): void {
    for (const word of words) {
      addCount(this.insertedWords, String(word));
      addCount(this.written, String(word));
    }
    if (words.length <= LONGEST_INSERTION) addCount(this.insertedRuns, keyOf(words));
  }
}
