import type { Remote } from 'comlink';
import { useMemo } from 'react';
import { useResult, type Result } from '../../state/job';
import { AnsweredConnection } from '../../state/first-answers';
import type { StatisticalApi } from '../../workers/statistical.worker';

export type Api = Remote<StatisticalApi>;

export const worker = new AnsweredConnection<StatisticalApi>(
  'statistical',
  () => new Worker(new URL('../../workers/statistical.worker.ts', import.meta.url), { type: 'module' }),
);

/** Asks the worker whenever `ask` changes, so memoise it. */
export function useAnswer<Value>(ask: ((api: Api) => Promise<Value>) | undefined): Result<Value> {
  return useResult(useMemo(() => ask && (() => worker.call(ask)), [ask]));
}
