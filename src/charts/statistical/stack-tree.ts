import { messages } from '../../messages';
import { coveredBy, type StackTrace } from '../../statistical/word/trace';
import type { Tree } from '../beam-tree/tree';
import { phraseLabel } from './columns';

/** A stack search as the beam tree draws it. A node's number is what its stack ranks by: score + future cost. */
export function stackTree({ nodes, winner, tallies }: StackTrace): Tree {
  return {
    winner,
    sourceLength: tallies.length,
    nodes: nodes.map(({ id, parent, depth, fate, words, score, future, mergedInto }) => ({
      ...{ id, parent, depth, fate },
      label: id === 0 ? messages.search.tree.start : phraseLabel(words),
      score: score + future,
      logProbability: id === 0 ? 0 : score - nodes[parent].score,
      covered: coveredBy(nodes, id),
      merged: mergedInto !== undefined,
    })),
  };
}
