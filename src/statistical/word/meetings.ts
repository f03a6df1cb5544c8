/** What counting and EM say about the words of one pair, cell by cell. */
import { range, sum } from '../../base/arrays';
import { addCount, type Counts } from '../../text/counts';
import { UNKNOWN } from '../parallel-text';
import type { WordSystem } from './translator';

/** The different words of a side that get a row or a column. */
export const MOST_WORDS = 40;
const LEADERS = { byCount: 6, byIbm: 3 };

export interface Meeting {
  word: string;
  /** c(u, v) over the corpus. */
  count: number;
  /** IBM Model 1's t(v | u). */
  ibm: number;
}

export interface MeetingColumn {
  word: string;
  /** Where the sentence first has the word, and how often it has it. */
  position: number;
  times: number;
  /** Σ_v c(u, v) over the corpus: 0 for an unknown word. */
  total: number;
  /** One for each of the pair's different target words. */
  cells: Meeting[];
  /** The leading target words of the whole corpus by either measure, in falling order of count. */
  leaders: Meeting[];
}

export interface Meetings {
  columns: MeetingColumn[];
  targets: { word: string; times: number }[];
  /** Σ c(u′, v′) in the pair, which is the product of its lengths, and in the corpus. */
  pairTotal: number;
  corpusTotal: number;
  /** Whether some words were left out. */
  cut: boolean;
}

function tally(words: readonly string[]): { word: string; times: number }[] {
  const counts: Counts = new Map();
  for (const word of words) addCount(counts, word);
  return [...counts].map(([word, times]) => ({ word, times }));
}

function rowOf({ data: { cooccurrence, target } }: WordSystem, id: number): Meeting[] {
  if (id === UNKNOWN) return [];
  const { rowStarts, targets, counts, ibm } = cooccurrence;
  return range(rowStarts[id + 1] - rowStarts[id])
    .map((at) => rowStarts[id] + at)
    .map((slot) => ({ word: target.words[targets[slot]], count: counts[slot], ibm: ibm[slot] }));
}

function leadersOf(row: readonly Meeting[]): Meeting[] {
  const top = (measure: 'count' | 'ibm', size: number): Meeting[] =>
    row.toSorted((a, b) => b[measure] - a[measure]).slice(0, size);
  return [...new Set([...top('count', LEADERS.byCount), ...top('ibm', LEADERS.byIbm)])].sort(
    (a, b) => b.count - a.count,
  );
}

export function meetingsOf(system: WordSystem, source: string, target: string): Meetings {
  const [sourceWords, targetWords] = [system.read(source).words, system.readTarget(target).words];
  const [allSources, allTargets] = [tally(sourceWords), tally(targetWords)];
  const targets = allTargets.slice(0, MOST_WORDS);
  const columns = allSources.slice(0, MOST_WORDS).map(({ word, times }) => {
    const row = rowOf(system, system.source.idOf(word));
    const byWord = new Map(row.map((meeting) => [meeting.word, meeting]));
    return {
      word,
      times,
      position: sourceWords.indexOf(word),
      total: sum(row.map(({ count }) => count)),
      cells: targets.map((other) => byWord.get(other.word) ?? { word: other.word, count: 0, ibm: 0 }),
      leaders: leadersOf(row),
    };
  });
  return {
    columns,
    targets,
    pairTotal: sourceWords.length * targetWords.length,
    corpusTotal: sum(system.data.cooccurrence.counts),
    cut: Math.max(allSources.length, allTargets.length) > MOST_WORDS,
  };
}

/** EM's choice for a word, and the word that counting puts furthest above it: a real word, if one is. */
export function contestOf({ leaders }: MeetingColumn): { chosen?: Meeting; rival?: Meeting } {
  const [chosen] = leaders.toSorted((a, b) => b.ibm - a.ibm);
  const above = leaders.filter(({ count }) => count > chosen.count);
  return { chosen, rival: above.find(({ word }) => /[\p{L}\p{N}]/u.test(word)) ?? above[0] };
}
