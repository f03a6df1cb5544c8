import { range } from '../base/arrays';
import type { Aligner, DirectionParameters } from './aligner';
import { rowStartsOf, slotSources } from './word-pairs';

/** The same aligner with its sides exchanged, so that one file serves both directions of translation. */
export function turnAround({ wordPairs, forward, reverse, trainedOn, ...rest }: Aligner): Aligner {
  const { source, target, targets } = wordPairs;
  const sources = slotSources(wordPairs);
  // The sort is stable, so each new row stays ascending.
  const order = range(targets.length).sort((a, b) => targets[a] - targets[b]);
  const rowStarts = rowStartsOf(targets, target.words.length);
  const reorder = (old?: DirectionParameters): DirectionParameters | undefined =>
    old && {
      ...old,
      lexicon: { ...old.lexicon, words: Float32Array.from(order, (slot) => old.lexicon.words[slot]) },
    };
  return {
    ...rest,
    wordPairs: {
      source: target,
      target: source,
      rowStarts,
      targets: Int32Array.from(order, (slot) => sources[slot]),
    },
    forward: reorder(reverse),
    reverse: reorder(forward),
    trainedOn: trainedOn && {
      ...trainedOn,
      example: { source: trainedOn.example.target, target: trainedOn.example.source },
    },
  };
}
