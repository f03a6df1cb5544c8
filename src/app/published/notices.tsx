/** Above every page: the downloads that this tab asked for, and the offer of a model that the link names. */
import { useEffect, type ReactNode } from 'react';
import { messages } from '../../messages';
import { publishedText } from '../../messages/published';
import { hubId } from '../../services/published/id';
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

  const isHere = (name: string): boolean => items.some(({ id }) => id === hubId(name));
  const downloadOf = (name: string): Download => ({
    name,
    run: runs.findLast(({ input }) => input.name === name),
    held: unfinished.find((each) => each.name === name),
  });
  const isOpen = ({ name, run }: Download): boolean =>
    run && (isActive(run) || run.input.files) ? run.status !== 'done' : run?.status !== 'done' && !isHere(name);
  const own = asked.map(downloadOf).filter(isOpen);
  // The dialog also lists what other tabs and earlier visits left.
  const left = unfinished.flatMap(({ name }) =>
    own.some((each) => each.name === name) || (asked.includes(name) && downloadOf(name).run)
      ? []
      : { ...downloadOf(name), run: undefined },
  );
  const offered = linked.filter((name) => isRead && !isHere(name) && !asked.includes(name));

  if (showsDialog) return <GetDialog downloads={[...own, ...left]} />;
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
