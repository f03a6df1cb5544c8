/** A statistical system's translation of the current sentence. The link's `system` names it. */
import { useMemo } from 'react';
import type { SystemProgress } from '../../statistical/system';
import { useSentence, type Reader } from '../../state/sentence';
import type { OfferedSystem } from '../../state/system-choices';
import { useResult, type Context } from '../../state/job';
import { Connection } from '../../workers/connect';
import type { SystemApi } from '../../workers/system.worker';

const worker = new Connection<SystemApi>(
  () => new Worker(new URL('../../workers/system.worker.ts', import.meta.url), { type: 'module' }),
);

export interface Translated {
  summary?: Reader;
  translation?: string;
  error?: string;
  /** While a system trains. */
  progress?: SystemProgress;
}

/** Choosing another system, or none, cancels the training of this one. */
export function useSystemTranslation(system: OfferedSystem | undefined): Translated {
  const opened = useResult(
    useMemo(
      () =>
        system && (({ report }: Context<SystemProgress>) => worker.call((api) => api.open(system, report))),
      [system],
    ),
    { worker },
  );
  const summary = opened.value;
  const { sentence } = useSentence(summary);
  const { value: translation, error } = useResult(
    useMemo(
      () => summary && (() => worker.call((api) => api.translate(system!, sentence!))),
      [summary, system, sentence],
    ),
  );
  return { summary, translation, progress: opened.progress, error: opened.error ?? error };
}
