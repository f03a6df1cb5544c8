import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { MAX_TRAINING_TOKENS } from '../../neural/settings';
import { useRun } from './run';

/** What the run trains on, and what it left out. */
export function CorpusNote(): ReactNode {
  const text = messages.train;
  const source = useRun((run) => run.source);
  const corpus = useRun((run) => run.corpus);
  const prepared = useRun((run) => run.prepared);
  if (!source || !corpus) return null;
  const tooLong = prepared?.model.record.corpus.skipped;
  return (
    <div className="note">
      <p data-corpus>
        {source.kind === 'generated' && `${messages.generated.descriptions[source.name]} `}
        {text.sizes(corpus.sizes)} {Boolean(tooLong) && text.skippedLong(tooLong!, MAX_TRAINING_TOKENS)}
      </p>
      {corpus.skippedCount > 0 && (
        <details>
          <summary>{text.skippedLines(corpus.skippedCount)}</summary>
          <ul>
            {corpus.skipped.map(({ line, reason }) => (
              <li key={line}>{text.skippedLine(line, reason)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
