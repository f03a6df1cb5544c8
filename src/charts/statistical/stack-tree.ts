import { messages } from '../../messages';
import { coveredBy, type StackTrace } from '../../statistical/word/trace';
import type { Stretch } from '../../ui/fold';
import type { Tree, TreeNode } from '../beam-tree/tree';
import { phraseLabel } from './columns';

/** A stretch of stacks. The trace's node with the id `n` is the tree's `n - skippedNodes`. */
export interface StackTree extends Tree {
  skippedNodes: number;
}

/**
 * A stack search as the beam tree draws it. A node's number is what its stack ranks by: score + future cost.
 * The root stands for all the stacks before the stretch.
 */
export function stackTree(
  { nodes, winner, tallies }: StackTrace,
  { start, end }: Stretch = { start: 0, end: tallies.length },
): StackTree {
  const drawn = nodes.filter(({ depth }) => depth > start && depth <= end);
  const skippedNodes = drawn[0].id - 1;
  const root: TreeNode = {
    ...{ id: 0, parent: -1, depth: 0, fate: 'kept', score: 0, logProbability: 0 },
    label: start === 0 ? messages.charts.start : '…',
  };
  let tip = nodes[winner];
  while (tip.depth > end) tip = nodes[tip.parent];
  return {
    skippedNodes,
    skippedSteps: start,
    winner: tip.id - skippedNodes,
    sourceLength: tallies.length,
    nodes: [
      root,
      ...drawn.map(({ id, parent, depth, fate, words, score, future, mergedInto }) => ({
        id: id - skippedNodes,
        parent: Math.max(0, parent - skippedNodes),
        depth: depth - start,
        fate,
        label: phraseLabel(words),
        score: score + future,
        logProbability: score - nodes[parent].score,
        covered: coveredBy(nodes, id),
        merged: mergedInto !== undefined,
      })),
    ],
  };
}
