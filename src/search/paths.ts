/** A given sentence beside a search's tree: its scores, how far the tree has it, and the tree with it added. */
import { force } from './force';
import type { Scorer } from './scorer';
import { nextNode, pathTo, type SearchNode, type SearchTrace } from './trace';

export interface PathStep<Detail = unknown> {
  token: number;
  logProbability: number;
  /** What the scorer computed in the step that wrote this token. */
  detail?: Detail;
}

export interface ForcedStep<Detail = unknown> extends PathStep<Detail> {
  /** 1 for the likeliest next token. */
  rank: number;
}

export async function scorePath<State, Detail>(
  scorer: Scorer<State, Detail>,
  start: State,
  tokens: readonly number[],
): Promise<ForcedStep<Detail>[]> {
  return (await force(scorer, start, tokens)).map(({ logProbabilities, detail }, index) => {
    const token = tokens[index];
    const logProbability = logProbabilities[token];
    const rank = 1 + Array.from(logProbabilities).filter((other) => other > logProbability).length;
    return { token, logProbability, detail, rank };
  });
}

export function stepsTo<Detail>(trace: Pick<SearchTrace<Detail>, 'nodes'>, id: number): PathStep<Detail>[] {
  return pathTo(trace, id).map(({ token, logProbability, parent }) => ({
    token,
    logProbability,
    detail: trace.nodes[parent].detail,
  }));
}

/** The nodes that spell the longest beginning of the path that the tree has. */
export function followPath<Detail>(
  nodes: readonly SearchNode<Detail>[],
  steps: readonly PathStep[],
): SearchNode<Detail>[] {
  const path: SearchNode<Detail>[] = [];
  // A child always comes after its parent, so one pass finds them all.
  for (const node of nodes) {
    if (node.parent === (path.at(-1)?.id ?? 0) && node.token === steps[path.length]?.token) path.push(node);
  }
  return path;
}

/** Adds what the tree lacks of a path, up to any impossible token. `tip` is the path's last node. */
export function graft<Detail>(
  tree: readonly SearchNode<Detail>[],
  steps: readonly PathStep<Detail>[],
): { nodes: SearchNode<Detail>[]; tip: number } {
  const nodes = [...tree];
  const shared = followPath(tree, steps);
  let tip = shared.at(-1)?.id ?? 0;
  for (const { token, logProbability, detail } of steps.slice(shared.length)) {
    if (logProbability === -Infinity) break;
    const parent = (nodes[tip] = { ...nodes[tip], detail });
    tip = nodes.length;
    nodes.push(nextNode(nodes, parent, { token, logProbability, fate: 'outside' }));
  }
  return { nodes, tip };
}
