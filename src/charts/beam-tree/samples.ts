import { stratify } from 'd3';
import type { SampleTrace } from '../../search/sample';
import type { SearchNode } from '../../search/trace';
import { labelTree, type Tree } from './tree';

/**
 * The tree of samples, with a row for each of its ends. A node shares its commonest child's, so a sample reads along
 * a line. `nodes` are the trace's, with any paths grafted on.
 */
export function labelSamples(
  { nodes: own, samples }: SampleTrace,
  nodes: readonly SearchNode[],
  winner: number,
  labelOf: (token: number) => string,
): Tree {
  const countOf = (id: number): number => own[id]?.draws ?? 0;
  const rows: number[] = [];
  let ends = 0;
  stratify<SearchNode>()
    .id(({ id }) => String(id))
    .parentId(({ id, parent }) => (id ? String(parent) : undefined))([...nodes])
    .sort(({ data: a }, { data: b }) => countOf(b.id) - countOf(a.id) || b.score - a.score)
    .eachBefore(({ data, children }) => (rows[data.id] = children ? ends : ends++));
  return {
    winner,
    nodes: labelTree(nodes, winner, labelOf).nodes.map((node) => ({
      ...node,
      drawn: { count: countOf(node.id), last: samples.includes(node.id), row: rows[node.id] },
    })),
  };
}
