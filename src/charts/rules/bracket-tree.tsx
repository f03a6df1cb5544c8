/** A tree over a row of words. Each node is a bar across its children, so no line crosses another. */
import type { ReactNode } from 'react';
import { SMALL_SIZE, textWidth } from '../text-width';
import type { Slot } from '../token-layout';
import './rules.css';

/** A hall's trees are compact, so that they can be enlarged. */
export const levelHeight = (compact?: boolean): number => (compact ? 23 : 33);
/** A word's slot is at least this wide, so that the nodes above two neighbours never touch. */
export const LEAST_SLOT = 46;

/** A number is a leaf: the position of a word. */
export interface TreeNode {
  label: string;
  /** The step of a derivation that rewrites it, from 0. It is shown from 1. */
  step?: number;
  /** An `open` node is a gap that no rule has filled yet, and its children are not drawn. */
  look?: 'open' | 'current' | 'word';
  children: (number | TreeNode)[];
}

export function levelsOf(node: number | TreeNode): number {
  return typeof node === 'number' ? 0 : 1 + Math.max(0, ...node.children.map(levelsOf));
}

export const middleOf = ({ x, width }: Slot): number => x + width / 2;

interface Props {
  root: TreeNode;
  slots: readonly Slot[];
  /** The y of the words' edge. */
  base: number;
  /** Whether the root is above the words or below them. */
  side: 'above' | 'below';
  role: 'source' | 'target';
  compact?: boolean;
  onStep?(step: number): void;
}

export function BracketTree({ root, slots, base, side, role, compact, onStep }: Props): ReactNode {
  const nodeHeight = compact ? 19 : 22;
  const levels = levelsOf(root);
  const yOf = (depth: number): number =>
    base + (side === 'above' ? -1 : 1) * ((levels - depth) * levelHeight(compact) - nodeHeight / 2);
  const xOf = (node: number | TreeNode): number => {
    if (typeof node === 'number') return middleOf(slots[node]);
    const places = node.children.map(xOf);
    return (places[0] + places.at(-1)!) / 2;
  };
  const draw = (node: TreeNode, x: number, depth: number): ReactNode => {
    const { label, step, look } = node;
    const children = look === 'open' ? [] : node.children;
    const places = children.map(xOf);
    const y = yOf(depth);
    const drops = children.map(
      (child, at) => `M${places[at]} ${y}V${typeof child === 'number' ? base : yOf(depth + 1)}`,
    );
    const text = step === undefined ? label : `${label} ${step + 1}`;
    const width = textWidth(text, SMALL_SIZE) + 10;
    return (
      <g key={`${depth} ${x}`}>
        {places.length > 0 && (
          <path
            className="branch"
            data-look={look}
            d={`M${places[0]} ${y}H${places.at(-1)}${drops.join('')}`}
          />
        )}
        {children.map((child, at) => typeof child !== 'number' && draw(child, places[at], depth + 1))}
        <g
          className="tree-node"
          data-look={look}
          data-step={step}
          // The scroller would take the focus, and with it the arrow keys that move the player.
          onMouseDown={(event) => event.preventDefault()}
          onClick={onStep && step !== undefined ? () => onStep(step) : undefined}
        >
          <rect
            x={x - width / 2}
            y={y - nodeHeight / 2}
            width={width}
            height={nodeHeight}
            rx={nodeHeight / 2}
          />
          <text {...{ x, y }}>{text}</text>
        </g>
      </g>
    );
  };
  return (
    <g className={`bracket-tree ${role}${onStep ? ' steps' : ''}`} data-tree={role}>
      {draw(root, xOf(root), 0)}
    </g>
  );
}
