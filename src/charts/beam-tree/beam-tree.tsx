import { useMemo, type KeyboardEvent, type PointerEvent, type ReactNode, type SyntheticEvent } from 'react';
import { messages } from '../../messages';
import { useMotion } from '../motion';
import { pressable } from '../pressable';
import './beam-tree.css';
import { FOLD_HEIGHT, HEADER_HEIGHT, layOutTree, type Column, type TreeLayout } from './layout';
import { edgePath, NodeMark, type OverlayName } from './marks';
import {
  countFrames,
  hasAppeared,
  isOfSamples,
  lineage,
  momentAt,
  stateAt,
  type Moment,
  type Overlays,
  type Tree,
  type TreeNode,
} from './tree';

export interface BeamTreeProps {
  tree: Tree;
  /** See `momentAt`. Without it the search is shown finished. */
  frame?: number;
  overlays?: Overlays;
  selected?: number;
  /** Nodes that stand for the word in focus. */
  lit?: number[];
  /** The step whose candidates are all shown. */
  unfolded?: number;
  compact?: boolean;
  /** The figure spreads to fill this, and is wider when its labels need it. */
  width?: number;
  zoom?: number;
  onSelect?(node: TreeNode): void;
  onPoint?(node: TreeNode | undefined): void;
  onUnfold?(step: number | undefined): void;
}

const isActivation = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/** Where an arrow key leads: left to the parent, right to the best child, up and down within the step. */
function neighbour(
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

/** Every hypothesis that a search weighed, a column for each step, with its cumulative log probability. */
export function BeamTree(props: BeamTreeProps): ReactNode {
  const { tree, frame = Infinity, overlays = {}, selected, lit, unfolded, compact, width, zoom = 1 } = props;
  const { onSelect, onPoint, onUnfold } = props;
  const text = messages.search.tree;
  const { greedy, reference } = overlays;
  const { skippedSteps = 0 } = tree;
  const layout = useMemo(
    () => layOutTree(tree, { available: width, compact, unfolded, pinned: [greedy, reference, selected] }),
    [tree, width, compact, unfolded, greedy, reference, selected],
  );
  const moment = momentAt(tree, frame);
  const columns = layout.columns.slice(1).filter(({ depth }) => hasAppeared(depth, moment));
  const nodes = columns.flatMap((column) => column.nodes);
  const winners = lineage(tree, moment.phase === 'done' ? tree.winner : undefined);
  const paths = Object.entries(overlays).map(([name, tip]) => ({
    name: name as OverlayName,
    ids: lineage(tree, tip),
  }));
  const ofSamples = isOfSamples(tree);
  const selectable = ofSamples ? [tree.nodes[0], ...nodes] : nodes;
  const tabStop = selectable.find(({ id }) => id === selected) ?? nodes[0];
  const edgeTo = ({ id, parent }: TreeNode): string =>
    edgePath(layout.boxes.get(parent)!, layout.boxes.get(id)!);
  /** One path for all that look alike, since a wide search has hundreds. */
  const edges = (key: string, isOne: (node: TreeNode) => boolean, look: object): ReactNode => {
    const outline = nodes.filter(isOne).map(edgeTo).join('');
    return outline && <path key={key} className="edge" d={outline} {...look} />;
  };
  // A step of sampling is one frame, in which nothing is cut.
  const place = Math.min(frame, countFrames(tree) - 1);
  const motion = useMotion(ofSamples ? Math.floor(place / 2) : place);
  const growing = moment.phase === (ofSamples ? 'prune' : 'expand') ? moment.step : undefined;
  const grows = ({ depth }: TreeNode): boolean => depth === growing;
  const isCut = ({ depth, fate }: TreeNode): boolean =>
    moment.phase === 'prune' && depth === moment.step && fate === 'pruned';
  const states = [...new Set(nodes.map((node) => stateAt(node, moment)))].sort().reverse();
  const root = layout.boxes.get(0)!;

  const onKeyDown = (event: KeyboardEvent<SVGElement>, node: TreeNode): void => {
    if (event.altKey || event.metaKey || !(isActivation(event) || event.key.startsWith('Arrow'))) return;
    event.preventDefault();
    const next = neighbour(layout, moment, node, event.key) ?? node;
    event.currentTarget.querySelector<SVGElement>(`[data-node="${next.id}"]`)!.focus();
    onSelect?.(next);
  };
  const describeState = (node: TreeNode): string => {
    if (node.drawn) return text.samples.drawn(node.drawn.count);
    const state = stateAt(node, moment);
    return node.merged && state === 'pruned' ? text.stacks.merged : text.states[state];
  };
  const asButton = (node: TreeNode): object | undefined =>
    onSelect && {
      role: 'button',
      tabIndex: node === tabStop ? 0 : -1,
      'aria-pressed': node.id === selected,
      'aria-label': text.node(node.label, skippedSteps + node.depth, node.score, describeState(node)),
    };
  // The figure listens for its nodes, so that a node which looks the same is not drawn again.
  const nodeAt = (target: EventTarget | null): TreeNode | undefined => {
    const mark = target instanceof Element ? target.closest<SVGElement>('[data-node]') : null;
    return mark ? tree.nodes[Number(mark.dataset.node)] : undefined;
  };
  const atNode =
    <Happening extends SyntheticEvent>(act: (event: Happening, node: TreeNode) => unknown) =>
    (event: Happening): void => {
      const node = nodeAt(event.target);
      if (node) act(event, node);
    };
  const handlers = onSelect && {
    onClick: atNode((_, node) => onSelect(node)),
    onKeyDown: atNode(onKeyDown),
    onPointerOver: atNode(({ pointerType, relatedTarget }: PointerEvent, node) => {
      if (pointerType !== 'touch' && nodeAt(relatedTarget) !== node) onPoint?.(node);
    }),
    onPointerOut: atNode(({ relatedTarget }: PointerEvent, node) => {
      if (nodeAt(relatedTarget) !== node) onPoint?.(undefined);
    }),
  };

  return (
    <svg
      data-figure="beam-tree"
      className={motion ? `beam-tree ${motion}` : 'beam-tree'}
      role="group"
      aria-label={(tree.sourceLength ? text.stacks : ofSamples ? text.samples : text).label}
      data-step={moment.step}
      data-phase={moment.phase}
      width={Math.round(zoom * layout.width)}
      height={Math.round(zoom * layout.height)}
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      {...handlers}
    >
      {layout.columns.slice(1).map(({ depth, x, width }) => (
        <g
          key={depth}
          className="step"
          data-column={depth}
          data-current={(moment.phase !== 'done' && depth === moment.step) || undefined}
        >
          <rect x={x - 4} width={width + 8} height={layout.height} rx={8} />
          {!compact && (
            <text x={x + width / 2} y={HEADER_HEIGHT / 2}>
              {skippedSteps + depth}
            </text>
          )}
        </g>
      ))}
      {paths.map(({ name, ids }) => (
        <path
          key={name}
          className={`overlay ${name}`}
          d={nodes
            .filter(({ id }) => ids.has(id))
            .map(edgeTo)
            .join('')}
        />
      ))}
      {states.map((state) =>
        edges(state, (node) => stateAt(node, moment) === state && !grows(node), { 'data-state': state }),
      )}
      {states.map((state) =>
        edges(`${state} ${growing}`, (node) => stateAt(node, moment) === state && grows(node), {
          'data-state': state,
          className: 'edge grows',
        }),
      )}
      {motion && edges('cut', isCut, { className: 'edge cut' })}
      {edges('winner', ({ id }) => winners.has(id), { 'data-winner': true })}
      <g className="root" {...(ofSamples && { 'data-node': 0, ...asButton(tree.nodes[0]) })}>
        <rect {...root} rx={7} />
        <text x={root.x + root.width / 2} y={root.y + root.height / 2}>
          {tree.nodes[0].label}
        </text>
      </g>
      {nodes.map((node) => (
        <NodeMark
          key={node.id}
          className={grows(node) ? 'node grows' : isCut(node) ? 'node cut' : 'node'}
          tree={tree}
          node={node}
          state={stateAt(node, moment)}
          box={layout.boxes.get(node.id)!}
          size={layout.size}
          overlays={paths.flatMap(({ name, ids }) => (ids.has(node.id) ? name : [])).join(' ')}
          data-winner={winners.has(node.id) || undefined}
          data-lit={lit?.includes(node.id) || undefined}
          {...asButton(node)}
        />
      ))}
      {columns.map(
        (column) =>
          column.overflow > 0 && (
            <FoldButton
              key={column.depth}
              {...{ column, skippedSteps, onUnfold }}
              y={compact ? 0 : HEADER_HEIGHT}
              open={column.depth === unfolded}
              isTabStop={column.depth === tabStop.depth}
            />
          ),
      )}
    </svg>
  );
}

interface FoldProps extends Pick<BeamTreeProps, 'onUnfold'> {
  column: Column;
  skippedSteps: number;
  y: number;
  open: boolean;
  /** Only the selected step's button is, so that Tab does not walk along a long tree. */
  isTabStop: boolean;
}

function FoldButton({
  column: { depth, x, width, overflow },
  skippedSteps,
  y,
  open,
  isTabStop,
  onUnfold,
}: FoldProps): ReactNode {
  const text = messages.search.tree;
  return (
    <g
      className="fold"
      data-fold={depth}
      data-count={overflow}
      {...(onUnfold && {
        ...pressable(() => onUnfold(open ? undefined : depth)),
        tabIndex: isTabStop ? 0 : -1,
        'aria-expanded': open,
      })}
    >
      <title>{text.foldHint(overflow, skippedSteps + depth)}</title>
      <rect {...{ x, y, width }} height={FOLD_HEIGHT} rx={FOLD_HEIGHT / 2} />
      <text x={x + width / 2} y={y + FOLD_HEIGHT / 2}>
        {open ? text.fold : text.unfold(overflow)}
      </text>
    </g>
  );
}
