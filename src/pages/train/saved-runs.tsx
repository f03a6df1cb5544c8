import { useEffect, useRef, type ReactNode } from 'react';
import { messages } from '../../messages';
import { runDetailsSchema } from '../../storage/run-details';
import { useCorpusSource } from '../../state/corpus';
import { findItem, useItems } from '../../state/library';
import { changeLink, useParameter } from '../../state/link';
import { Notice } from '../../ui/notice';
import { followCorpus, openRun } from './actions';
import { useOrigin } from './origin';
import { hasTrained, useRun } from './run';

/** Keeps the link and the run in step, so that a reload finds the run, and offers the last unfinished one. */
export function SavedRuns(): ReactNode {
  const text = messages.train.saved;
  const source = useCorpusSource();
  const { from } = useOrigin();
  const linked = useParameter('run');
  const savedId = useRun((run) => run.savedId);
  const trained = useRun(hasTrained);
  const runs = useItems('run');
  const missing = linked !== undefined && !savedId && !runs.some(({ id }) => id === linked);

  const lastLinked = useRef<string>(undefined);
  useEffect(() => {
    const run = useRun.getState();
    const item = linked !== lastLinked.current && linked !== run.savedId ? findItem(linked) : undefined;
    lastLinked.current = linked;
    if (item?.kind === 'run') return void openRun(item);
    if (linked !== run.savedId && !missing) changeLink({ run: run.savedId }, 'replace');
    if (hasTrained(run) && run.from && !from) changeLink({ from: run.from.id }, 'replace');
    followCorpus(source, from);
  }, [linked, savedId, missing, source, from, trained]);

  if (missing) return <Notice error>{text.missing}</Notice>;
  const details = runDetailsSchema.safeParse(runs[0]?.details).data;
  if (trained || !details || details.step >= details.totalSteps) return null;
  return (
    <Notice>
      <div className="row">
        <bdi>{text.unfinished(runs[0].name, details.step, details.totalSteps)}</bdi>
        <button onClick={() => changeLink({ run: runs[0].id })}>{text.carryOn}</button>
      </div>
    </Notice>
  );
}
