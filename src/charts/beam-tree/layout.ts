/**
 * One column a step and one row a node, so labels cannot overlap and edges run only between columns.
 * The whole search is laid out at once, so nothing moves while it plays.
 */
import { group } from 'd3';
import { messages } from '../../messages';
import { SMALL_SIZE, textWidth, TOKEN_SIZE } from '../text-width';
import { figureOf, isOfSamples, lineage, type Tree, type TreeNode } from './tree';

export const PADDING = 8;
export const HEADER_HEIGHT = 24;
export const FOLD_HEIGHT = 24;
const MARGIN = 4;
const WIDEST_GAP = 72;
/** The strip of covered words, at the foot of a node. Its cells narrow when there are many. */
export const STRIP = { height: 8, cell: 10, widest: 150 };
/** A column has room for this many nodes, or for all that survive and a few of the best that do not. */
const LEAST_ROWS = 9;
const PRUNED_ROWS = 3;
/** A tree of so few rows has room for large words, with their scores below them. */
const ROOMY_ROWS = 6;
/** Ten samples and two paths over them keep one size of node, however far they spread. */
const SAMPLE_ROWS = 12;

export interface NodeSize {
  wordSize: number;
  height: number;
  pitch: number;
  stacked: boolean;
  /** Between columns. Steep edges need more. */
  leastGap: number;
}

const sizes = {
  roomy: { wordSize: TOKEN_SIZE, height: 46, pitch: 56, stacked: true, leastGap: 28 },
  dense: { wordSize: 16, height: 26, pitch: 32, stacked: false, leastGap: 40 },
  compact: { wordSize: 16, height: 23, pitch: 27, stacked: false, leastGap: 22 },
  samples: { wordSize: 18, height: 46, pitch: 52, stacked: true, leastGap: 24 },
  covering: { wordSize: 16, height: 38, pitch: 42, stacked: false, leastGap: 22 },
} satisfies Record<string, NodeSize>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Column {
  depth: number;
  x: number;
  width: number;
  /** From top to bottom. */
  nodes: TreeNode[];
  /** How many of its nodes do not fit, whether or not they have been unfolded. */
  overflow: number;
}

export interface TreeLayout {
  columns: Column[];
  /** By node id. A folded node has none. */
  boxes: Map<number, Box>;
  size: NodeSize;
  width: number;
  height: number;
}

export interface LayoutOptions {
  /** The gaps between columns widen to fill this. */
  available?: number;
  /** Small nodes and no step numbers. */
  compact?: boolean;
  /** Nodes that are never folded, with their ancestors. */
  pinned?: (number | undefined)[];
  /** The step whose candidates are all shown. */
  unfolded?: number;
}

/** Folds the worst of the pruned nodes. */
function fold(level: TreeNode[], rows: number, pinned: Set<number>): TreeNode[] {
  const others = level.filter(({ fate }) => fate !== 'pruned');
  const places = rows - others.filter(({ fate }) => fate !== 'outside').length;
  const pruned = level.filter(({ fate }) => fate === 'pruned').sort((a, b) => b.score - a.score);
  return [...others, ...pruned.filter(({ id }, place) => place < places || pinned.has(id))];
}

/** Rows in order, at least one apart and within bounds, as near to the wishes as can be (pool adjacent violators). */
function spread(wishes: number[], rows: number): number[] {
  const pools: { total: number; count: number }[] = [];
  wishes.forEach((wish, index) => {
    const pool = { total: wish - index, count: 1 };
    for (let last; (last = pools.at(-1)) && last.total / last.count > pool.total / pool.count; pools.pop()) {
      pool.total += last.total;
      pool.count += last.count;
    }
    pools.push(pool);
  });
  const slack = Math.max(0, rows - wishes.length);
  return pools
    .flatMap(({ total, count }) => Array<number>(count).fill(Math.max(0, Math.min(slack, total / count))))
    .map((offset, index) => offset + index);
}

function nodeWidth(node: TreeNode, { wordSize, stacked }: NodeSize): number {
  const { id, label } = node;
  if (id === 0) return textWidth(label, SMALL_SIZE) + 2 * PADDING;
  const gloss = node.gloss ? textWidth(` ${node.gloss}`, SMALL_SIZE) : 0;
  const [word, number] = [textWidth(label, wordSize) + gloss, textWidth(figureOf(node), SMALL_SIZE)];
  return (stacked ? Math.max(word, number) : word + 4 + number) + 2 * PADDING;
}

export function stripWidth({ sourceLength = 0 }: Tree): number {
  return Math.min(STRIP.widest, sourceLength * STRIP.cell);
}

function columnWidth({ nodes, overflow }: Pick<Column, 'nodes' | 'overflow'>, size: NodeSize): number {
  const button = overflow ? textWidth(messages.search.tree.unfold(overflow), SMALL_SIZE) + PADDING : 0;
  return Math.max(button, ...nodes.map((node) => nodeWidth(node, size)));
}

function chooseNodes(
  tree: Tree,
  { pinned = [], unfolded }: LayoutOptions,
): { rows: number; chosen: Pick<Column, 'nodes' | 'overflow'>[] } {
  const levels = [...group(tree.nodes, ({ depth }) => depth).values()];
  const survivors = levels.map(
    (level) => level.filter(({ fate }) => fate === 'kept' || fate === 'finished').length,
  );
  const room = Math.max(LEAST_ROWS, Math.max(...survivors) + PRUNED_ROWS);
  const pinnedIds = new Set(pinned.flatMap((id) => [...lineage(tree, id)]));
  const fitting = levels.map((level) => fold(level, room, pinnedIds));
  return {
    rows: Math.max(...fitting.map(({ length }) => length)),
    chosen: levels.map((level, depth) => ({
      nodes: depth === unfolded ? level : fitting[depth],
      overflow: level.length - fitting[depth].length,
    })),
  };
}

export function layOutTree(tree: Tree, options: LayoutOptions = {}): TreeLayout {
  const { available = 0, compact = false } = options;
  const { rows, chosen } = chooseNodes(tree, options);
  const plain = sizes[compact ? 'compact' : rows <= ROOMY_ROWS ? 'roomy' : 'dense'];
  const ownRows = isOfSamples(tree) ? tree.nodes.map(({ drawn }) => drawn!.row) : undefined;
  const ends = ownRows && 1 + ownRows.reduce((last, row) => Math.max(last, row));
  const sampled = ends && sizes[ends <= SAMPLE_ROWS ? 'samples' : 'dense'];
  const size = tree.sourceLength ? sizes.covering : sampled || plain;
  const least = stripWidth(tree) + 2 * PADDING;
  const widths = chosen.map((column, depth) => Math.max(depth && least, columnWidth(column, size)));
  const spare = widths.reduce((rest, width) => rest - width, available - 2 * MARGIN);
  const gap = Math.max(size.leastGap, Math.min(WIDEST_GAP, Math.floor(spare / (widths.length - 1))));
  const top =
    MARGIN +
    (compact ? 0 : HEADER_HEIGHT) +
    (chosen.some(({ overflow }) => overflow) ? FOLD_HEIGHT + MARGIN : 0);

  const rowOf = new Map([[-1, (rows - 1) / 2]]);
  const boxes = new Map<number, Box>();
  let right = MARGIN - gap;
  const columns = chosen.map(({ nodes: unordered, overflow }, depth) => {
    const [x, width] = [right + gap, widths[depth]];
    right = x + width;
    // In their parents' order, so that no edges cross.
    const wish = ({ id, parent }: TreeNode): number => ownRows?.[id] ?? rowOf.get(parent)!;
    const nodes = unordered.toSorted((a, b) => wish(a) - wish(b) || b.score - a.score);
    spread(nodes.map(wish), ends ?? rows).forEach((row, index) => {
      rowOf.set(nodes[index].id, row);
      boxes.set(nodes[index].id, { x, y: top + Math.round(row * size.pitch), width, height: size.height });
    });
    return { depth, x, width, nodes, overflow };
  });

  const tallest = ends ?? Math.max(...columns.map(({ nodes }) => nodes.length));
  const height = top + (tallest - 1) * size.pitch + size.height + MARGIN;
  return { columns, boxes, size, width: right + MARGIN, height };
}
