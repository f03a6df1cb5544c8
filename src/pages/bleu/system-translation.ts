/** A statistical system's translation of the current sentence. The link's `system` names it. */
import { proxy } from 'comlink';
import { useEffect, useMemo, useState } from 'react';
import type { SystemProgress } from '../../statistical/system';
import { useSentence, type Reader } from '../../state/sentence';
import type { OfferedSystem } from '../../state/system-choices';
import { useResult } from '../../state/use-result';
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
  const [report, setReport] = useState<{ system: OfferedSystem; progress: SystemProgress }>();
  const opened = useResult(
    useMemo(() => {
      if (!system) return undefined;
      const onProgress = (progress: SystemProgress): void => setReport({ system, progress });
      return () => worker.call((api) => api.open(system, proxy(onProgress)));
    }, [system]),
  );
  useEffect(() => () => void (worker.busy && worker.stop()), [system]);
  const summary = opened.value;
  const { sentence } = useSentence(summary);
  const { value: translation, error } = useResult(
    useMemo(
      () => summary && (() => worker.call((api) => api.translate(system!, sentence!))),
      [summary, system, sentence],
    ),
  );
  const progress = opened.pending && report?.system === system ? report?.progress : undefined;
  return { summary, translation, progress, error: opened.error ?? error };
}
