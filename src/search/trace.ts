/** The record of a search: every candidate that it weighed, as a tree. */

export interface SearchNode<Detail = unknown> {
  /** Its index in the trace. The root, which has no token, is 0. */
  id: number;
  parent: number;
  token: number;
  /** The step that made it, which is also its length in tokens, END included. */
  depth: number;
  /** log P(token | the tokens before it) */
  logProbability: number;
  /** The sum of the log probabilities from the root. */
  score: number;
  /** `outside` is a node that the search never made, grafted on to show another path. */
  fate: 'kept' | 'pruned' | 'finished' | 'outside';
  /** What the scorer computed when this node was expanded, which is the step that wrote its children. */
  detail?: Detail;
}

export interface SearchTrace<Detail = unknown> {
  nodes: SearchNode<Detail>[];
  /** The nodes that competed at the end: those that finished or, if none did, those still live. */
  finalists: number[];
  winner: number;
  /** How many prefixes the scorer was asked about. */
  expansions: number;
}

export function rootNode<Detail>(): SearchNode<Detail> {
  return { id: 0, parent: -1, token: -1, depth: 0, logProbability: 0, score: 0, fate: 'kept' };
}

/** The next node of `nodes`: its parent's prefix with one more token. */
export function nextNode<Detail>(
  nodes: readonly SearchNode<Detail>[],
  parent: SearchNode,
  { token, logProbability, fate }: Pick<SearchNode, 'token' | 'logProbability' | 'fate'>,
): SearchNode<Detail> {
  const [depth, score] = [parent.depth + 1, parent.score + logProbability];
  return { id: nodes.length, parent: parent.id, token, depth, logProbability, score, fate };
}

/** The nodes from the first token down to this one. */
export function pathTo<Detail>(
  { nodes }: Pick<SearchTrace<Detail>, 'nodes'>,
  id: number,
): SearchNode<Detail>[] {
  const path = [];
  for (let node = nodes[id]; node.id !== 0; node = nodes[node.parent]) path.push(node);
  return path.reverse();
}

/** The score by which finalists are compared. Length counts END. */
export function finalScore(
  { score, depth }: Pick<SearchNode, 'score' | 'depth'>,
  normalize: boolean,
): number {
  return normalize ? score / depth : score;
}

/** The finalists, best first. As in the search, the earlier one wins a tie. */
export function ranked<Detail>(
  { nodes, finalists }: Pick<SearchTrace<Detail>, 'nodes' | 'finalists'>,
  normalize: boolean,
): SearchNode<Detail>[] {
  return finalists.map((id) => nodes[id]).sort((a, b) => finalScore(b, normalize) - finalScore(a, normalize));
}

export function tokensTo(trace: Pick<SearchTrace, 'nodes'>, id: number): number[] {
  return pathTo(trace, id).map(({ token }) => token);
}
