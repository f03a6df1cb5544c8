import { range } from '../base/arrays';
import type { Aligner } from './aligner';
import { BOTH_DIRECTIONS } from './settings';
import { rowStartsOf, slotSources } from './word-pairs';

/** Drops the word pairs whose t is below `least` in every direction. They then count as never having met. */
export function pruneAligner(aligner: Aligner, least: number): Aligner {
  const { wordPairs } = aligner;
  const tables = BOTH_DIRECTIONS.flatMap((direction) => aligner[direction]?.lexicon.words ?? []);
  const kept = range(wordPairs.targets.length).filter((slot) => tables.some((t) => t[slot] >= least));

  const sources = slotSources(wordPairs);
  const rowStarts = rowStartsOf(
    kept.map((slot) => sources[slot]),
    wordPairs.source.words.length,
  );
  const targets = Int32Array.from(kept, (slot) => wordPairs.targets[slot]);

  const pruned = { ...aligner, wordPairs: { ...wordPairs, rowStarts, targets } };
  for (const direction of BOTH_DIRECTIONS) {
    if (!aligner[direction]) continue;
    const { lexicon, tables } = aligner[direction];
    pruned[direction] = {
      tables,
      lexicon: { ...lexicon, words: Float32Array.from(kept, (slot) => lexicon.words[slot]) },
    };
  }
  return pruned;
}
