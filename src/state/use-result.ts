import { useEffect, useState } from 'react';
import { onLanguageChange } from '../messages/language';
import { Cancelled } from '../workers/connect';

export interface Result<Value> {
  /** Only ever the answer to the present request. */
  value?: Value;
  error?: string;
  pending: boolean;
  /** The value, or while it is pending the one before, to draw dimmed so that nothing jumps. */
  latest?: Value;
}

/**
 * Runs `request` whenever it changes, so memoise it. Answers to earlier requests are dropped. One that failed is
 * run again when the language changes, to word its error anew.
 */
export function useResult<Value>(request: (() => Promise<Value>) | undefined): Result<Value> {
  const [settled, setSettled] = useState<{ request: unknown; value?: Value; error?: string }>();
  const [retries, setRetries] = useState(0);
  const failed = settled?.request === request && settled?.error !== undefined;
  useEffect(
    () => (failed ? onLanguageChange(() => setRetries((before) => before + 1)) : undefined),
    [failed],
  );
  useEffect(() => {
    let current = true;
    request?.().then(
      (value) => current && setSettled({ request, value }),
      (error: Error) =>
        current && !(error instanceof Cancelled) && setSettled({ request, error: error.message }),
    );
    return () => void (current = false);
  }, [request, retries]);

  if (!request) return { pending: false };
  if (settled?.request !== request) return { pending: true, latest: settled?.value };
  return { value: settled.value, error: settled.error, pending: false, latest: settled.value };
}
