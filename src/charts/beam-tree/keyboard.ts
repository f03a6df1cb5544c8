import type { TreeLayout } from './layout';
import { hasAppeared, type Moment, type TreeNode } from './tree';

/** Where an arrow key leads: left to the parent, right to the best child, up and down within the step. */
export function neighbour(
  { columns }: TreeLayout,
  moment: Moment,
  node: TreeNode,
  key: string,
): TreeNode | undefined {
  // Among samples the root can be selected too, as the empty prefix.
  const first = node.drawn ? 0 : 1;
  const at = (depth: number): TreeNode[] =>
    (depth >= first && hasAppeared(depth, moment) && columns[depth]?.nodes) || [];
  const peers = at(node.depth);
  if (key === 'ArrowUp') return peers[peers.indexOf(node) - 1];
  if (key === 'ArrowDown') return peers[peers.indexOf(node) + 1];
  if (key === 'ArrowLeft') return at(node.depth - 1).find(({ id }) => id === node.parent);
  if (key === 'ArrowRight') return at(node.depth + 1).find(({ parent }) => parent === node.id);
}
