import type { ReactNode } from 'react';
import { median } from '../../base/arrays';
import { messages } from '../../messages';
import { targetWords, type Derivation } from '../../statistical/hiero/derivation';
import type { Glosses } from '../../state/glosses';
import { asTokens } from '../alignment/words';
import { layOutRow, type Slot } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT } from '../token-row';
import { BracketTree, LEAST_SLOT, levelHeight, levelsOf, middleOf, type TreeNode } from './bracket-tree';
import { leavesOf, linkedTrees, nodesOf } from './trees';
import { WordRow } from './word-row';

const MARGIN = 2;

interface Props {
  derivation: Derivation;
  /** Words beyond the derivation are left out. */
  words: readonly string[];
  glosses?: Glosses;
  /** The last rule applied. Past the last rule, none is current. */
  step: number;
  width?: number;
  compact?: boolean;
  onStep?(step: number): void;
}

const ownWords = ({ children }: TreeNode): number[] => children.filter((child) => typeof child === 'number');

function edgesOf(node: TreeNode, slots: readonly Slot[]): [number, number] {
  const leaves = leavesOf(node);
  const last = slots[leaves.at(-1)!];
  return [slots[leaves[0]].x + 3, last.x + last.width - 3];
}

/** The source tree above and the target tree below. Lines join the words of one rule, and bands its open gaps. */
export function DerivationTrees({
  derivation,
  words,
  glosses = [],
  step,
  width = 0,
  compact,
  onStep,
}: Props): ReactNode {
  const [linkHeight, fork] = compact ? [44, 8] : [80, 14];
  const trees = linkedTrees(derivation, step);
  const [sourceNodes, targetNodes] = [nodesOf(trees.source), nodesOf(trees.target)];
  const sides = [words.slice(0, derivation.end), targetWords(derivation)];
  const room = { least: LEAST_SLOT, most: 84, available: width - 2 * MARGIN };
  const layouts = sides.map((side, index) => layOutRow(asTokens(side), index === 0 ? glosses : [], room));
  const across = Math.max(...layouts.map((layout) => layout.width));
  const [above, below] = layouts.map((layout) =>
    layout.slots.map((slot) => ({ ...slot, x: slot.x + MARGIN + (across - layout.width) / 2 })),
  );
  const sourceY = MARGIN + levelsOf(trees.source) * levelHeight(compact);
  const top = sourceY + TOKEN_HEIGHT + (glosses.some(Boolean) ? GLOSS_HEIGHT : 0) + 2;
  const bottom = top + linkHeight;
  const middle = (top + bottom) / 2;
  const down = (from: number, to: number): string =>
    `${from} ${top}C${from} ${middle} ${to} ${middle} ${to} ${bottom}`;
  const up = (from: number, to: number): string =>
    `${from} ${bottom}C${from} ${middle} ${to} ${middle} ${to} ${top}`;

  const shownNodes = new Set([
    0,
    ...sourceNodes
      .slice(0, step + 1)
      .flatMap(({ children }) => children.map((child) => (child as TreeNode).step)),
  ]);
  const joins = sourceNodes.map((node, index) => {
    if (!shownNodes.has(index)) return null;
    const twin = targetNodes[index];
    if (node.look === 'open') {
      const [[left, right], [from, to]] = [edgesOf(node, above), edgesOf(twin, below)];
      return (
        <path
          key={index}
          className="gap-band"
          data-gap={index}
          d={`M${down(left, from)}L${up(to, right)}Z`}
        />
      );
    }
    // A rule links its words as a group, so they gather into one trunk, and no word seems linked to another.
    const ends = [
      ownWords(node).map((word) => middleOf(above[word])),
      ownWords(twin).map((word) => middleOf(below[word])),
    ];
    if (ends[0].length === 0) return null;
    const [from, to] = ends.map(median);
    const lines = [
      ...ends[0].map((x) => `M${x} ${top}L${from} ${top + fork}`),
      `M${from} ${top + fork}C${from} ${middle} ${to} ${middle} ${to} ${bottom - fork}`,
      ...ends[1].map((x) => `M${x} ${bottom}L${to} ${bottom - fork}`),
    ];
    return <path key={index} className="rule-join" data-look={node.look} d={lines.join('')} />;
  });
  const looks = (nodes: TreeNode[]): Map<number, TreeNode['look']> =>
    new Map(nodes.flatMap((node) => ownWords(node).map((word) => [word, node.look] as const)));

  return (
    <svg
      data-figure="derivation-trees"
      role="img"
      aria-label={messages.rules.derive.trees}
      width={across + 2 * MARGIN}
      height={bottom + TOKEN_HEIGHT + levelsOf(trees.target) * levelHeight(compact) + MARGIN}
    >
      {joins}
      <BracketTree
        root={trees.source}
        slots={above}
        base={sourceY}
        side="above"
        role="source"
        {...{ compact, onStep }}
      />
      <WordRow
        words={sides[0]}
        slots={above}
        y={sourceY}
        role="source"
        looks={looks(sourceNodes)}
        glosses={glosses}
      />
      <WordRow words={sides[1]} slots={below} y={bottom} role="target" looks={looks(targetNodes)} />
      <BracketTree
        root={trees.target}
        slots={below}
        base={bottom + TOKEN_HEIGHT}
        side="below"
        role="target"
        {...{ compact, onStep }}
      />
    </svg>
  );
}
