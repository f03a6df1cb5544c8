import type { ReactNode } from 'react';
import type { Side } from '../../corpus/corpus';
import type { Glosses } from '../../ui/glosses';
import './data-charts.css';

export interface Piece {
  text: string;
  unknown?: boolean;
  /** Made by the latest merge. */
  fresh?: boolean;
}

interface Props {
  words: Piece[][];
  side: Side;
  glosses?: Glosses;
  large?: boolean;
}

/** A sentence as boxes, touching within a word. It is HTML, so that it wraps and can run from right to left. */
export function WordPieces({ words, side, glosses, large }: Props): ReactNode {
  return (
    <div className={`word-pieces ${side}${large ? ' large' : ''}`} data-figure="word-pieces" dir="auto">
      {words.map((pieces, word) => (
        <span key={word} className="word">
          <span className="pieces">
            {pieces.map(({ text, unknown, fresh }, index) => (
              <span
                key={index}
                data-piece
                data-unknown={unknown || undefined}
                data-fresh={fresh || undefined}
              >
                {text}
              </span>
            ))}
          </span>
          {glosses?.some(Boolean) && <bdi className="note">{glosses[word]?.text ?? '\u00a0'}</bdi>}
        </span>
      ))}
    </div>
  );
}
