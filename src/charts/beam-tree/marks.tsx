/** The parts of the beam tree, which its legend draws too. */
import { linkHorizontal } from 'd3';
import { memo, type ReactNode, type SVGProps } from 'react';
import { messages } from '../../messages';
import { SMALL_SIZE } from '../text-width';
import { PADDING, STRIP, stripWidth, type Box, type NodeSize } from './layout';
import { figureOf, isOfSamples, type NodeState, type Overlays, type Tree, type TreeNode } from './tree';

export type OverlayName = keyof Overlays;

const badges: Record<OverlayName, string> = { greedy: 'M0-6 6 5H-6z', reference: 'M0-6 6 0 0 6-6 0z' };

function Badge({ name, x, y }: { name: OverlayName; x: number; y: number }): ReactNode {
  return <path className="badge" d={badges[name]} transform={`translate(${x},${y})`} />;
}

const link = linkHorizontal();

export const edgePath = (from: Box, to: Box): string =>
  link({ source: [from.x + from.width, from.y + from.height / 2], target: [to.x, to.y + to.height / 2] })!;

/** A cell for each source word: filled if it is covered, and taller if this step covered it. */
function CoverageStrip({ tree, covered, y }: { tree: Tree; covered: number[]; y: number }): ReactNode {
  const width = stripWidth(tree);
  const cell = width / tree.sourceLength!;
  const [side, half] = [(cell * 0.8).toFixed(1), STRIP.height / 2];
  const cells = (positions: number[], reach: number): string =>
    positions.map((at) => `M${(at * cell).toFixed(1)} ${-reach}h${side}v${2 * reach}h-${side}z`).join('');
  return (
    <g transform={`translate(${PADDING},${y})`} data-covered={covered.join(' ')}>
      <path
        className="uncovered"
        d={`M0 0H${width}`}
        strokeDasharray={`${side} ${(cell - Number(side)).toFixed(1)}`}
      />
      <path
        className="covered"
        d={cells(covered.slice(0, -1), half - 1.5) + cells(covered.slice(-1), half + 0.5)}
      />
    </g>
  );
}

interface NodeProps extends SVGProps<SVGGElement> {
  tree: Tree;
  node: TreeNode;
  state: NodeState;
  box: Box;
  size: NodeSize;
  /** Their names, with spaces between. */
  overlays: string;
}

export const NodeMark = memo(function NodeMark({
  tree,
  node,
  state,
  box,
  size,
  overlays,
  ...attributes
}: NodeProps): ReactNode {
  const { id, parent, depth, label, covered, merged, drawn } = node;
  const { width, height } = box;
  const middle = (covered ? height - STRIP.height - 2 : height) / 2;
  const [word, number] = size.stacked
    ? [
        { x: width / 2, y: 15, textAnchor: 'middle' as const },
        { x: width / 2, y: 35, textAnchor: 'middle' as const },
      ]
    : [
        { x: PADDING, y: middle },
        { x: width - PADDING, y: middle, textAnchor: 'end' as const },
      ];
  return (
    <g
      transform={`translate(${box.x},${box.y})`}
      data-node={id}
      data-parent={parent}
      data-depth={depth}
      data-state={state}
      data-draws={drawn?.count}
      data-merged={(merged && state === 'pruned') || undefined}
      data-overlay={overlays || undefined}
      {...attributes}
    >
      <rect {...{ width, height }} rx={7} />
      <text className="word" fontSize={size.wordSize} {...word}>
        {label}
        {node.gloss && <tspan className="gloss" fontSize={SMALL_SIZE}>{` ${node.gloss}`}</tspan>}
      </text>
      <text className="score" {...number}>
        {figureOf(node)}
      </text>
      {covered && <CoverageStrip {...{ tree, covered }} y={height - STRIP.height} />}
      {overlays.includes('greedy') && <Badge name="greedy" x={1} y={3} />}
      {overlays.includes('reference') && <Badge name="reference" x={width - 1} y={3} />}
    </g>
  );
});

export function TreeLegend({ tree, overlays = {} }: { tree: Tree; overlays?: Overlays }): ReactNode {
  const text = messages.search.tree;
  const names = Object.keys(overlays) as OverlayName[];
  const wording = isOfSamples(tree)
    ? { ...text, states: { ...text.states, ...text.samples.states }, winner: text.samples.winner }
    : text;
  const states: NodeState[] = isOfSamples(tree) ? ['kept', 'finished'] : ['kept', 'pruned', 'finished'];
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
          wording.states[state],
          <g className="node" data-state={state}>
            <rect x={1} y={1} width={24} height={14} rx={4} />
          </g>,
        ),
      )}
      {tree.sourceLength && (
        <>
          {key(
            'merged',
            text.stacks.merged,
            <g className="node" data-state="pruned" data-merged>
              <rect x={1} y={1} width={24} height={14} rx={4} />
            </g>,
          )}
          {key(
            'covered',
            text.stacks.covered,
            <g transform={`translate(${-PADDING})`}>
              <CoverageStrip tree={{ ...tree, sourceLength: 3 }} covered={[0, 2]} y={8} />
            </g>,
          )}
        </>
      )}
      {key('winner', wording.winner, <path className="edge" data-winner d="M0 8h26" />)}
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
