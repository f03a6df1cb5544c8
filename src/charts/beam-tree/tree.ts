/** What the beam tree draws: labels and scores from any search that goes step by step. */
import { messages } from '../../messages';
import type { Piece } from '../../neural/translation';
import type { SearchNode } from '../../search/trace';
import { END } from '../../text/special-tokens';

export interface TreeNode extends Omit<SearchNode, 'token' | 'detail'> {
  label: string;
  /** What the label means, in English. */
  gloss?: string;
  /** For a search that takes the source in any order: the positions that it has covered, the newest last. */
  covered?: number[];
  /** Whether it was dropped because a better hypothesis has the same future. */
  merged?: boolean;
  /** In a tree of samples: how many pass through it, whether they end here, and its row. */
  drawn?: { count: number; last: boolean; row: number };
}

export interface Tree {
  /** A node's id is its index. The root is first, and a child comes after its parent. */
  nodes: TreeNode[];
  winner: number;
  /** How many positions there are to cover, if its nodes have `covered`. */
  sourceLength?: number;
  /** How many earlier steps the root stands for, if only a stretch of the search is drawn. */
  skippedSteps?: number;
}

/** The last node of each path that is laid over the tree. */
export type Overlays = Partial<Record<'greedy' | 'reference', number>>;

/** A moment of the search. Each step is played as `expand` and then `prune`; `done` comes once, at the end. */
export interface Moment {
  step: number;
  phase: 'expand' | 'prune' | 'done';
}

export type NodeState = TreeNode['fate'] | 'candidate';

export function labelTree(
  nodes: readonly SearchNode[],
  winner: number,
  labelOf: (token: number) => string,
): Tree {
  return {
    winner,
    nodes: nodes.map(({ id, parent, token, depth, logProbability, score, fate }) => ({
      ...{ id, parent, depth, logProbability, score, fate },
      label: id === 0 ? messages.charts.start : labelOf(token),
    })),
  };
}

/** Labels for a neural model's tokens. A piece that goes on from the one before begins with a dot. */
export function pieceLabels(pieces: ReadonlyMap<number, Piece>): (token: number) => string {
  return (token) => {
    if (token === END) return messages.charts.end;
    const { text, continuesWord } = pieces.get(token)!;
    return continuesWord ? `·${text}` : text;
  };
}

export const isOfSamples = ({ nodes }: Tree): boolean => nodes[0].drawn !== undefined;

/** What a node shows beside its word. A sample's shows how often it was drawn, and its score only at the end. */
export function figureOf({ score, drawn }: TreeNode): string {
  const text = messages.search;
  if (!drawn) return text.score(score);
  return drawn.last ? `×${drawn.count} (${text.score(score)})` : `×${drawn.count}`;
}

export function countFrames({ nodes }: Tree): number {
  return 2 * nodes.findLast(({ fate }) => fate !== 'outside')!.depth + 1;
}

/** The frame in which a step's pruning is shown. */
export const pruneFrame = (step: number): number => 2 * step - 1;

export function momentAt(tree: Tree, frame: number): Moment {
  const last = countFrames(tree) - 1;
  if (frame >= last) return { step: last / 2, phase: 'done' };
  return { step: Math.floor(frame / 2) + 1, phase: frame % 2 ? 'prune' : 'expand' };
}

export function hasAppeared(depth: number, { step, phase }: Moment): boolean {
  return phase === 'done' || depth <= step;
}

export function stateAt({ depth, fate }: TreeNode, { step, phase }: Moment): NodeState {
  return phase === 'expand' && depth === step && fate !== 'outside' ? 'candidate' : fate;
}

/** The search's own nodes of one step, best first. */
export function candidatesOf({ nodes }: Tree, step: number): TreeNode[] {
  return nodes
    .filter(({ depth, fate }) => depth === step && fate !== 'outside')
    .sort((a, b) => b.score - a.score);
}

/** The ids from a node up to the root, both included. */
export function lineage({ nodes }: Tree, id: number | undefined): Set<number> {
  const ids = new Set<number>();
  for (let at = id ?? -1; at >= 0; at = nodes[at].parent) ids.add(at);
  return ids;
}
