import type { ReactNode } from 'react';
import type { Side } from '../../corpus/corpus';
import { messages } from '../../messages';
import { Numbers } from '../../ui/figure-numbers';
import type { Glosses } from '../../state/glosses';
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
  /** Names its table of numbers. */
  title?: string;
}

/** A sentence as boxes, touching within a word. It is HTML, so that it wraps and can run from right to left. */
export function WordPieces({ words, side, glosses, large, title }: Props): ReactNode {
  const name = messages.figures.columns;
  return (
    <div className={`word-pieces ${side}${large ? ' large' : ''}`} data-figure="word-pieces" dir="auto">
      <Numbers
        of={() => ({
          title,
          columns: [name.word, name.token, name.status],
          rows: words.flatMap((pieces, word) =>
            pieces.map(({ text, unknown }) => [word + 1, text, unknown ? messages.charts.unknown : '']),
          ),
        })}
      />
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
