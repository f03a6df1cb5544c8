/** Above every page: the downloads that this tab asked for, and the offer of a model that the link names. */
import { useEffect, type ReactNode } from 'react';
import { messages } from '../../messages';
import { publishedText } from '../../messages/published';
import { hubId } from '../../services/published/id';
import { isBundled } from '../../state/bundled';
import { isActive, useRuns } from '../../state/job';
import { useLibrary } from '../../state/library';
import { anyPage, useLinked } from '../../state/link';
import { forgetArrival, getting, lookForUnfinished, makeCurrent, useDownloads } from '../../state/published';
import { usePublishedView } from '../../state/published-view';
import { Notice } from '../../ui/notice';
import { DownloadStatus, type Download } from './download-status';
import { GetDialog } from './get-dialog';
import { LinkOffer } from './link-offer';
import './published.css';

function Arrived({ id, name }: { id: string; name: string }): ReactNode {
  const text = publishedText();
  const isCurrent = useLinked(anyPage, 'model') === id;
  useEffect(() => void (isCurrent && forgetArrival(id)), [id, isCurrent]);
  return (
    <Notice>
      <div className="row download-notice" data-testid="model-arrived">
        <p>{text.ready(name)}</p>
        <button onClick={() => void makeCurrent(id)}>{text.use}</button>
        <button className="quiet" onClick={() => forgetArrival(id)}>
          {messages.ui.dismiss}
        </button>
      </div>
    </Notice>
  );
}

/** `quiet` leaves out what would interrupt an audience. */
export function Notices({ linked, quiet }: { linked: string[]; quiet: boolean }): ReactNode {
  const runs = useRuns(getting);
  const { asked, showsDialog } = usePublishedView();
  const { unfinished, arrived } = useDownloads();
  const { items, isRead } = useLibrary();
  useEffect(() => void lookForUnfinished(), [showsDialog]);
  if (!unfinished) return null;

  const isHere = (name: string): boolean =>
    isBundled(hubId(name)) || items.some(({ id }) => id === hubId(name));
  const downloadsOf = (names: string[]): Download[] =>
    [...new Set(names)].map((name) => ({
      name,
      run: runs.findLast(({ input }) => input.name === name),
      held: unfinished.find((each) => each.name === name),
    }));
  const named = [...asked, ...runs.map(({ input }) => input.name)];
  // Another tab may have finished what this one broke off.
  const own = downloadsOf(named).filter(({ name, run }) =>
    run && (isActive(run) || run.input.files)
      ? run.status !== 'done'
      : run?.status !== 'done' && !isHere(name),
  );
  const isOwn = (name: string): boolean => own.some((each) => each.name === name);
  // The dialog also lists what other tabs and earlier visits left.
  const left = downloadsOf(unfinished.map(({ name }) => name)).filter(({ name }) => !isOwn(name));
  const offered = linked.filter((name) => isRead && !isHere(name) && !isOwn(name));

  if (showsDialog) return <GetDialog downloads={[...own.toReversed(), ...left]} />;
  return (
    <>
      {offered.map((name) => (
        <LinkOffer key={name} linked={name} />
      ))}
      {own
        .filter(({ name, run }) => !quiet || run || linked.includes(name))
        .map((download) => (
          <DownloadStatus key={download.name} {...download} />
        ))}
      {items.map(({ id, name }) => !quiet && arrived.includes(id) && <Arrived key={id} {...{ id, name }} />)}
    </>
  );
}
