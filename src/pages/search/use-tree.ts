/** A search as the page shows it: its tree with any overlays, the moment of the player, and the selected node. */
import { useMemo } from 'react';
import {
  candidatesOf,
  countFrames,
  hasAppeared,
  labelTree,
  momentAt,
  type Moment,
  type Overlays,
  type Tree,
  type TreeNode,
} from '../../charts/beam-tree/tree';
import type { BeamSettings } from '../../search/beam';
import { graft, stepsTo, type PathStep } from '../../search/paths';
import type { SearchNode, SearchTrace } from '../../search/trace';
import { useLinked } from '../../state/link';
import { searchLink } from '../../state/links/search';

/** What the model's search and the lecture's have in common. */
export interface Searched<Detail = unknown> {
  settings: Pick<BeamSettings, 'width' | 'normalize'>;
  beam: SearchTrace<Detail>;
  greedy: SearchTrace<Detail>;
  /** The text of each of the beam's finalists, by node. */
  texts: Map<number, string>;
  greedyText: string;
}

export interface TreeView<Detail = unknown> {
  nodes: SearchNode<Detail>[];
  tree: Tree;
  overlays: Overlays;
  frame: number;
  moment: Moment;
  selected: TreeNode;
  /** The step that the user last went to, if any. */
  reveal?: number;
}

export function useTree<Detail>(
  { beam, greedy }: Searched<Detail>,
  labelOf: (token: number) => string,
  reference?: PathStep<Detail>[],
): TreeView<Detail> {
  const showsGreedy = useLinked(searchLink, 'greedy-path');
  const showsReference = useLinked(searchLink, 'reference-path');
  const laidReference = showsReference ? reference : undefined;
  const drawn = useMemo(() => {
    let { nodes } = beam;
    const overlays: Overlays = {};
    if (showsGreedy) ({ nodes, tip: overlays.greedy } = graft(nodes, stepsTo(greedy, greedy.winner)));
    if (laidReference) ({ nodes, tip: overlays.reference } = graft(nodes, laidReference));
    return { nodes, overlays, tree: labelTree(nodes, beam.winner, labelOf) };
  }, [beam, greedy, labelOf, showsGreedy, laidReference]);

  const { tree } = drawn;
  const last = countFrames(tree) - 1;
  const linkedFrame = useLinked(searchLink, 'frame');
  const frame = Math.min(linkedFrame ?? last, last);
  const moment = momentAt(tree, frame);
  const linked: TreeNode | undefined = tree.nodes[useLinked(searchLink, 'node') ?? -1];
  const chosen = linked && hasAppeared(linked.depth, moment) ? linked : undefined;
  const leader = moment.phase === 'done' ? tree.nodes[tree.winner] : candidatesOf(tree, moment.step)[0];
  const reveal = chosen?.depth ?? (linkedFrame === undefined ? undefined : moment.step);
  return { ...drawn, frame, moment, selected: chosen ?? leader, reveal };
}
