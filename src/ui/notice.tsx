import type { ReactNode } from 'react';
import { messages } from '../messages';
import { useRetryFor } from '../state/retry';

/** A hint, or with `error` a fault, which has Try again if it may pass. Draws nothing when it has nothing to say. */
export function Notice({ error, children }: { error?: boolean; children: ReactNode }): ReactNode {
  const retry = useRetryFor(children);
  if (!children) return null;
  return (
    <div className="notice" role={error ? 'alert' : 'status'}>
      {retry ? (
        <div className="row">
          <p>{children}</p>
          <button data-testid="job-retry" onClick={retry}>
            {messages.ui.job.retry}
          </button>
        </div>
      ) : (
        children
      )}
    </div>
  );
}
