/** A scorer that looks its numbers up, for examples small enough to check on paper. */
import type { Scorer } from './scorer';

export const TABLE_END = 'END';

/** For each prefix, with spaces between its words, the log probability of each word that may follow. */
export type ScoreTable = [prefix: string, next: [word: string, logProbability: number][]][];

/** A state is its prefix, so a search starts from ''. A token is an index into `words`. */
export function tableScorer(table: ScoreTable): Scorer<string> & { words: string[] } {
  const rows = new Map(table.map(([prefix, next]) => [prefix, new Map(next)]));
  const words = [...new Set([TABLE_END, ...table.flatMap(([, next]) => next.map(([word]) => word))])];
  return {
    words,
    end: 0,
    expand: async (prefixes) =>
      prefixes.map((prefix) => ({
        logProbabilities: words.map((word) => rows.get(prefix)?.get(word) ?? -Infinity),
        follow: (token) => `${prefix} ${words[token]}`.trimStart(),
        detail: undefined,
      })),
  };
}
