/** The parts of the beam tree, which its legend draws too. */
import type { ReactNode, SVGProps } from 'react';
import { messages } from '../../messages';
import { PADDING, type Box, type NodeSize } from './layout';
import type { NodeState, Overlays, Tree, TreeNode } from './tree';

export type OverlayName = keyof Overlays;

const badges: Record<OverlayName, string> = { greedy: 'M0-6 6 5H-6z', reference: 'M0-6 6 0 0 6-6 0z' };

export function Badge({ name, x, y }: { name: OverlayName; x: number; y: number }): ReactNode {
  return <path className="badge" d={badges[name]} transform={`translate(${x},${y})`} />;
}

export function edgePath(from: Box, to: Box): string {
  const [left, right] = [from.x + from.width, to.x];
  const [start, end] = [from.y + from.height / 2, to.y + to.height / 2];
  const middle = (left + right) / 2;
  return `M${left} ${start}C${middle} ${start} ${middle} ${end} ${right} ${end}`;
}

interface NodeProps extends SVGProps<SVGGElement> {
  node: TreeNode;
  state: NodeState;
  box: Box;
  size: NodeSize;
  overlays: OverlayName[];
}

export function NodeMark({ node, state, box, size, overlays, ...attributes }: NodeProps): ReactNode {
  const { id, parent, depth, label, score } = node;
  const { width, height } = box;
  const [word, number] = size.stacked
    ? [
        { x: width / 2, y: 15, textAnchor: 'middle' as const },
        { x: width / 2, y: 35, textAnchor: 'middle' as const },
      ]
    : [
        { x: PADDING, y: height / 2 },
        { x: width - PADDING, y: height / 2, textAnchor: 'end' as const },
      ];
  return (
    <g
      className="node"
      transform={`translate(${box.x},${box.y})`}
      data-node={id}
      data-parent={parent}
      data-depth={depth}
      data-state={state}
      data-overlay={overlays.join(' ') || undefined}
      {...attributes}
    >
      <rect {...{ width, height }} rx={7} />
      <text className="word" fontSize={size.wordSize} {...word}>
        {label}
      </text>
      <text className="score" {...number}>
        {messages.search.score(score)}
      </text>
      {overlays.map((name) => (
        <Badge key={name} name={name} x={name === 'greedy' ? 1 : width - 1} y={3} />
      ))}
    </g>
  );
}

export function TreeLegend({ tree, overlays = {} }: { tree: Tree; overlays?: Overlays }): ReactNode {
  const text = messages.search.tree;
  const names = Object.keys(overlays) as OverlayName[];
  const states: NodeState[] = ['kept', 'pruned', 'finished'];
  if (tree.nodes.some(({ fate }) => fate === 'outside')) states.push('outside');
  const key = (name: string, label: string, mark: ReactNode): ReactNode => (
    <span key={name}>
      <svg className="beam-tree" width={26} height={16} aria-hidden="true">
        {mark}
      </svg>
      {label}
    </span>
  );
  return (
    <div className="legend">
      {states.map((state) =>
        key(
          state,
          text.states[state],
          <g className="node" data-state={state}>
            <rect x={1} y={1} width={24} height={14} rx={4} />
          </g>,
        ),
      )}
      {key('winner', text.winner, <path className="edge" data-winner d="M0 8h26" />)}
      {names.map((name) =>
        key(
          name,
          text.overlays[name],
          <>
            <path className={`overlay ${name}`} d="M0 8h26" />
            <Badge name={name} x={13} y={8} />
          </>,
        ),
      )}
    </div>
  );
}
