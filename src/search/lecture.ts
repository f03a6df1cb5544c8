/** The lecture's example of a beam of width 2. Its numbers are rounded and it has no END, so rows do not sum to 1. */
import { beamSearch } from './beam';
import { tableScorer } from './table-scorer';
import type { SearchTrace } from './trace';

/** The table has rows only for what a beam of this width keeps. */
export const LECTURE_WIDTH = 2;
const STEPS = 6;

const rows: Record<string, Record<string, number>> = {
  '': { he: -0.7, I: -0.9 },
  he: { hit: -1.0, struck: -2.2 },
  I: { was: -0.7, got: -0.9 },
  'he hit': { a: -1.1, me: -0.8 },
  'I was': { hit: -1.3, struck: -2.2 },
  'he hit a': { tart: -1.2, pie: -0.6 },
  'he hit me': { with: -0.8, on: -1.0 },
  'he hit a pie': { in: -1.4, with: -1.1 },
  'he hit me with': { a: -0.4, one: -1.0 },
  'he hit me with a': { pie: -0.6, tart: -0.9 },
  'he hit me with one': { pie: -0.7, tart: -1.0 },
};

const scorer = tableScorer(Object.entries(rows).map(([prefix, next]) => [prefix, Object.entries(next)]));

export const lectureWords: readonly string[] = scorer.words;

export function searchLecture(width: number): Promise<SearchTrace<undefined>> {
  return beamSearch(scorer, '', { width, normalize: true, stepLimit: STEPS });
}
