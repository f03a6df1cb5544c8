import type { ReactNode } from 'react';
import type { Glosses } from '../../state/glosses';
import '../charts.css';
import { glossLabel, type Slot } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT } from '../token-row';
import { middleOf, type TreeNode } from './bracket-tree';

interface Props {
  words: readonly string[];
  slots: readonly Slot[];
  y: number;
  role: 'source' | 'target';
  /** The look of the node that each word hangs from. A target word under an open gap is not written yet. */
  looks?: Map<number, TreeNode['look']>;
  glosses?: Glosses;
}

/** The leaves of a tree. Glosses stand below, since the tree stands above. */
export function WordRow({ words, slots, y, role, looks, glosses = [] }: Props): ReactNode {
  return words.map((word, at) => {
    const look = looks?.get(at);
    const [gloss, x] = [glosses[at], middleOf(slots[at])];
    if (look === 'open' && role === 'target') return null;
    return (
      <g key={at}>
        <g
          className={`token ${role}`}
          data-side={role}
          data-word={at}
          data-lit={look === 'current' || undefined}
        >
          <rect x={slots[at].x + 1} y={y} width={slots[at].width - 2} height={TOKEN_HEIGHT} rx={5} />
          <text x={x} y={y + TOKEN_HEIGHT / 2} textAnchor="middle">
            {word}
          </text>
        </g>
        {gloss && (
          <text
            className={gloss.guess ? 'gloss guess' : 'gloss'}
            x={x}
            y={y + TOKEN_HEIGHT + GLOSS_HEIGHT / 2}
          >
            {glossLabel(false, gloss)}
          </text>
        )}
      </g>
    );
  });
}
