/** How far the translation jumps about in the source. A jump of 0 goes on to the next word. */
import { sum } from '../../base/arrays';
import type { Segment } from './segments';

/** Wider jumps count as this wide. */
export const WIDEST_JUMP = 8;
/** The decoder keeps the covered words after the first gap in the bits of one integer. */
export const MAX_REACH = 30;
const LEAST_REACH = 5;
/** The share of training paths that the reach must allow. */
const PATHS_IN_REACH = 0.98;

export interface Reordering {
  /** ln P(jump), from −WIDEST_JUMP to WIDEST_JUMP. */
  jumps: number[];
  /** The next word is among this many, counted from the first that is not yet covered. 1 keeps the source order. */
  reach: number;
}

function jumpIndex(from: number, to: number): number {
  return WIDEST_JUMP + Math.max(-WIDEST_JUMP, Math.min(WIDEST_JUMP, to - from - 1));
}

/** A path starts from position −1. */
export function jumpScore({ jumps }: Reordering, from: number, to: number): number {
  return jumps[jumpIndex(from, to)];
}

/** The least reach that allows these source positions in this order. */
export function reachOf(positions: readonly number[]): number {
  const covered: boolean[] = [];
  let [gap, reach] = [0, 1];
  for (const position of positions) {
    reach = Math.max(reach, position - gap + 1);
    covered[position] = true;
    while (covered[gap]) gap++;
  }
  return reach;
}

export function learnReordering(paths: readonly Segment[][]): Reordering {
  const counts = Array<number>(2 * WIDEST_JUMP + 1).fill(1);
  const reaches = Int32Array.from(paths, (path) => {
    const positions = path.map(({ source }) => source).filter((source) => source !== undefined);
    positions.forEach((position, step) => counts[jumpIndex(step ? positions[step - 1] : -1, position)]++);
    return reachOf(positions);
  }).sort();
  const needed = reaches[Math.floor(PATHS_IN_REACH * reaches.length)];
  const total = sum(counts);
  return {
    jumps: counts.map((count) => Math.log(count / total)),
    reach: Math.min(MAX_REACH, Math.max(LEAST_REACH, needed)),
  };
}
