/** A sentence with a line under each n-gram. It is HTML, so that it wraps like the text that it is. */
import type { HTMLAttributes, ReactNode } from 'react';
import { range } from '../../base/arrays';
import { messages } from '../../messages';
import type { NgramOccurrence, NgramStatus } from '../../metrics/bleu-trace';
import './bleu-charts.css';

export type Mark = Omit<NgramOccurrence, 'partner'>;

interface Props {
  tokens: readonly ReactNode[];
  order: number;
  marks: readonly Mark[];
  /** The positions at which the n-gram in focus starts. */
  lit?: readonly number[];
  /** Makes a token or a line stand for its n-gram. */
  handlers?(ngram: number): HTMLAttributes<HTMLElement>;
}

export function MarkedSentence({ tokens, order, marks, lit = [], handlers }: Props): ReactNode {
  const markAt = new Map(marks.map((mark) => [mark.position, mark]));
  return (
    <p className="marked-sentence" dir="auto">
      {tokens.length === 0 && <span className="note">{messages.bleu.ngrams.empty}</span>}
      {tokens.map((token, position) => {
        // N-grams that overlap take turns among n lanes, so each lane has at most one at a token.
        const lanes = range(order).map((lane) => markAt.get(position - ((position - lane + order) % order)));
        const own = markAt.get(position) ?? lanes.find(Boolean);
        const isLit = lit.some((start) => start <= position && position < start + order);
        return (
          <span key={position}>
            <span className="marked-token" data-lit={isLit || undefined} {...(own && handlers?.(own.ngram))}>
              {token}
            </span>
            {lanes.map((mark, lane) => (
              <span
                key={lane}
                className={`mark ${mark?.status ?? ''}`}
                data-status={mark?.position === position ? mark.status : undefined}
                data-end={mark?.position === position - order + 1 || undefined}
                title={mark && messages.bleu.ngrams.statuses[mark.status]}
                {...(mark && handlers?.(mark.ngram))}
              />
            ))}
          </span>
        );
      })}
    </p>
  );
}

const statuses: NgramStatus[] = ['matched', 'clipped', 'missed'];

export function MarkLegend({ children }: { children?: ReactNode }): ReactNode {
  return (
    <div className="legend">
      {statuses.map((status) => (
        <span key={status}>
          <span className={`mark ${status}`} />
          {messages.bleu.ngrams.statuses[status]}
        </span>
      ))}
      {children}
    </div>
  );
}
