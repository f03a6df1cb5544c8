/** Reads a linked pair as the path through the lattice that would have written it. */
import type { Link } from '../../corpus/corpus';

/** The most target words that one source word can become. */
export const LONGEST_CANDIDATE = 3;

export interface Segment {
  /** The position of the source word, or none for target words that translate nothing. */
  source?: number;
  /** None for a source word that translates to nothing (φ). */
  words: number[];
}

/** The run of target positions that each source word becomes. Stronger links choose first. */
function claimRuns(targetLength: number, links: readonly Link[]): (number | undefined)[] {
  const owners = Array<number | undefined>(targetLength).fill(undefined);
  const runs = new Map<number, number[]>();
  for (const [source, target] of links) {
    if (owners[target] !== undefined || runs.has(source)) continue;
    owners[target] = source;
    runs.set(source, [target]);
  }
  for (let turn = 1; turn < LONGEST_CANDIDATE; turn++) {
    for (const [source, target] of links) {
      const run = runs.get(source);
      const touches = owners[target - 1] === source || owners[target + 1] === source;
      if (!run || !touches || owners[target] !== undefined || run.length === LONGEST_CANDIDATE) continue;
      owners[target] = source;
      run.push(target);
    }
  }
  return owners;
}

/** In target order. `links` come strongest first. A dropped word is visited straight after the word to its left. */
export function segmentPair(sourceLength: number, target: Int32Array, links: readonly Link[]): Segment[] {
  const owners = claimRuns(target.length, links);
  const translated = new Set(owners);
  const segments: Segment[] = [];
  const dropFrom = (first: number): void => {
    for (let source = first; source < sourceLength && !translated.has(source); source++) {
      segments.push({ source, words: [] });
    }
  };
  dropFrom(0);
  for (let start = 0, end = 1; start < target.length; start = end++) {
    const source = owners[start];
    while (end < target.length && owners[end] === source) end++;
    segments.push({ source, words: Array.from(target.subarray(start, end)) });
    if (source !== undefined) dropFrom(source + 1);
  }
  return segments;
}
