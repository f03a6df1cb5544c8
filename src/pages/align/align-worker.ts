/** This page's own worker, which Cancel stops. It outlives the page, so a trained aligner is there on return. */
import type { Remote } from 'comlink';
import { useMemo } from 'react';
import { connectAligners } from '../../state/aligner';
import { useResult, type JobView } from '../../state/job';
import type { AlignApi } from '../../workers/align.worker';

export const alignWorker = connectAligners();

export type Aligners = Remote<AlignApi>;

/** Asks the worker again whenever `ask` changes, so memoise it. */
export function useAligners<Value>(ask: ((api: Aligners) => Promise<Value>) | undefined): JobView<Value> {
  return useResult(useMemo(() => ask && (() => alignWorker.call(ask)), [ask]));
}
