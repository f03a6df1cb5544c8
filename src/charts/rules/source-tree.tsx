import type { ReactNode } from 'react';
import type { Glosses } from '../../state/glosses';
import { asTokens } from '../alignment/words';
import { layOutRow } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT } from '../token-row';
import { BracketTree, LEAST_SLOT, levelHeight, levelsOf, type TreeNode } from './bracket-tree';
import { writeTree } from './trees';
import { WordRow } from './word-row';

interface Props {
  root: TreeNode;
  words: readonly string[];
  glosses?: Glosses;
  /** Room for this many levels, so that the words of two trees stand on one line. */
  levels?: number;
  width?: number;
  compact?: boolean;
}

/** One tree over the source words. */
export function SourceTree({
  root,
  words,
  glosses = [],
  levels = levelsOf(root),
  width = 0,
  compact,
}: Props): ReactNode {
  const layout = layOutRow(asTokens(words), glosses, { least: LEAST_SLOT, most: 72, available: width });
  const base = 2 + levels * levelHeight(compact);
  return (
    <svg
      data-figure="source-tree"
      role="img"
      aria-label={writeTree(root, words)}
      width={layout.width}
      height={base + TOKEN_HEIGHT + (glosses.some(Boolean) ? GLOSS_HEIGHT : 0) + 2}
    >
      <BracketTree {...{ root, base, compact }} slots={layout.slots} side="above" role="source" />
      <WordRow {...{ words, glosses }} slots={layout.slots} y={base} role="source" />
    </svg>
  );
}
