import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { useDeleted, useItems, useLibrary } from '../../state/library';
import { useLinked } from '../../state/link';
import { libraryLink } from '../../state/links/library';
import { trainLink } from '../../state/links/train';
import { runDetailsSchema } from '../../storage/run-details';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { hasTrained, useRun } from './run';

const MOST_OFFERED = 3;

/** Why the run that the link names is not shown. */
export function MissingRun(): ReactNode {
  const linked = useLinked(trainLink, 'run');
  const deleted = useDeleted(linked);
  const isMissing = useLibrary(
    ({ isRead, items }) =>
      isRead && linked !== undefined && !items.some(({ id, kind }) => id === linked && kind === 'run'),
  );
  if (deleted) return <Notice>{messages.library.wasDeleted(messages.ui.storedName(deleted.name))}</Notice>;
  return <Notice error>{isMissing && messages.train.saved.missing}</Notice>;
}

/** The runs that were left unfinished, unless one is under way here. */
export function UnfinishedRuns(): ReactNode {
  const text = messages.train.saved;
  const isUnderWay = useRun((run) => hasTrained(run) && run.status !== 'finished');
  const shownId = useRun((run) => run.savedId);
  const runs = useItems('run').flatMap(({ id, name, details }) => {
    const { data } = runDetailsSchema.safeParse(details);
    return data && data.step < data.totalSteps && id !== shownId ? { ...data, id, name } : [];
  });
  if (isUnderWay || runs.length === 0) return null;
  return (
    <Notice>
      <div className="stack">
        {runs.slice(0, MOST_OFFERED).map(({ id, name, step, totalSteps }) => (
          <div key={id} className="row" data-unfinished={id}>
            <bdi>{text.unfinished(name, step, totalSteps)}</bdi>
            <button onClick={() => trainLink.change({ run: id, from: undefined, probe: undefined })}>
              {text.carryOn}
            </button>
          </div>
        ))}
        {runs.length > MOST_OFFERED && (
          <PageLink to={libraryLink}>{text.more(runs.length - MOST_OFFERED)}</PageLink>
        )}
      </div>
    </Notice>
  );
}
