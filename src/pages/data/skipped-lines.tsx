import type { ReactNode } from 'react';
import type { PairsRead } from '../../corpus/read-pairs';
import { messages } from '../../messages';
import { Scroller } from '../../ui/scroller';

export function SkippedLines({ count, listed }: { count: number; listed: PairsRead['skipped'] }): ReactNode {
  const text = messages.data.skipped;
  if (count === 0) return null;
  return (
    <details className="skipped-lines note">
      <summary>{text.summary(count)}</summary>
      <Scroller label={text.summary(count)}>
        <ul>
          {listed.map(({ line, reason }, index) => (
            <li key={index}>{messages.corpus.skippedLine(line, reason)}</li>
          ))}
          {listed.length < count && <li>{text.more(count - listed.length)}</li>}
        </ul>
      </Scroller>
    </details>
  );
}
