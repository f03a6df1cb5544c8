import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { CheckField } from '../../ui/fields';
import { download, fileNameFor } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { isBundled } from '../../state/bundled';
import { deleteItem, findItem, useItem } from '../../state/library';
import { useLinked } from '../../state/link';
import { lectureLink } from '../../state/links/lecture';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { CopyButton, SharingNote } from '../../ui/share';
import { OwnFilesNotice } from '../shared/own-files';
import { absolute } from '../../state/view';
import { AddViewForm } from './add-view-form';
import { asks } from './answers';
import {
  hasNotes,
  LIMITS,
  packLecture,
  strayViews,
  withoutNotes,
  writeLecture,
  type Lecture,
} from './lecture-file';
import { WorksheetStatus } from './question';
import { keepLecture, receiveLecture, removeView, type KeptLecture } from './shelf';
import { minutesOf, ViewList } from './view-list';
import { showView } from './walk';

export const openLecture = (id?: string): void => lectureLink.change({ open: id, shared: undefined });

function Sharing({ id, ...whole }: Lecture & { id?: string }): ReactNode {
  const text = messages.lecture;
  const [sharesNotes, setSharesNotes] = useState(false);
  const lecture = sharesNotes ? whole : withoutNotes(whole);
  const packed = packLecture(lecture);
  const isKept = useItem(id) !== undefined;
  // The user's own copy may have changed since the site got its file.
  const link = isBundled(id) && !isKept ? { open: id } : { shared: packed };
  // A site that bundles the file offers it under this id, so that the links which name it work there.
  const forSite = { ...(isKept && { id }), ...(sharesNotes && { sharesNotes }) };
  const file = (): string => JSON.stringify({ ...JSON.parse(writeLecture(lecture)), ...forSite }, null, 2);
  const save = (): void =>
    download(fileNameFor(lecture.title, '.lecture.json'), new Blob([file()], { type: 'application/json' }));
  return (
    <>
      <button data-testid="lecture-download" onClick={save}>
        <Icon name="download" />
        {text.download}
      </button>
      {link.shared && packed.length > LIMITS.link ? (
        <span className="note">{text.refusals.longLink}</span>
      ) : (
        <SharingNote value={null}>
          <CopyButton
            key={packed}
            testId="lecture-link"
            label={messages.figures.copyLink}
            text={() => absolute(lectureLink.address(link))}
          />
        </SharingNote>
      )}
      {hasNotes(whole) && link.shared && (
        <CheckField label={text.shareNotes} value={sharesNotes} onChange={setSharesNotes} />
      )}
    </>
  );
}

function DeleteButton({ id }: { id: string }): ReactNode {
  const text = messages.lecture;
  const [asked, setAsked] = useState(false);
  const remove = (): void => {
    void deleteItem(findItem(id)!);
    openLecture();
  };
  return (
    <button
      className={asked ? 'warning push' : 'quiet push'}
      data-testid="lecture-delete"
      onClick={asked ? remove : () => setAsked(true)}
      onBlur={() => setAsked(false)}
    >
      {asked ? text.reallyDelete : text.delete}
    </button>
  );
}

/** A lecture with no id came in a link, and is kept once it is presented, edited or answered. */
export function LecturePanel({ id, title, views, received }: Lecture & Partial<KeptLecture>): ReactNode {
  const text = messages.lecture;
  const lecture = { title, views };
  const item = useItem(id);
  const own = item && { id: item.id, ...lecture };
  // A worksheet that was sent is for answering, so that nobody types over a question by mistake.
  const edited = received && views.some(asks) ? undefined : own;
  // A built-in or bundled lecture stays as it is.
  const isFixed = id !== undefined && !own;
  const stray = strayViews(lecture);
  // Somebody else's notes were not written for this reader, and nobody's are for the projector.
  const isSent = Boolean(received) || id === undefined || (isBundled(id) && !own);
  const foldsNotes = [useLinked(lectureLink, 'present'), isSent].some(Boolean) && hasNotes(lecture);
  const [asksNotes, setAsksNotes] = useState(false);
  const kept = (): KeptLecture => (id === undefined ? receiveLecture(lecture) : { id, ...lecture });
  const copy = (): KeptLecture => keepLecture(isFixed ? { views, title: text.copyOf(title) } : kept());
  return (
    <Panel
      title={title || text.untitled}
      controls={
        <span className="note" data-testid="lecture-length">
          {text.length(views.length, minutesOf(views))}
        </span>
      }
    >
      <div className="row">
        <button
          className="primary"
          data-testid="lecture-start"
          disabled={stray.length === views.length}
          onClick={() => showView(kept(), 0)}
        >
          <Icon name="present" />
          {text.start}
        </button>
        {!edited && (
          <button data-testid="lecture-copy" onClick={() => openLecture(copy().id)}>
            {isFixed ? text.copy : text.keep}
          </button>
        )}
        <Sharing {...lecture} id={id} />
        {own && <DeleteButton id={own.id} />}
      </div>
      <Notice error>{stray.length > 0 && text.refusals.strayViews(stray)}</Notice>
      <OwnFilesNotice addresses={lecture.views.map(({ address }) => address)} />
      {edited && (
        <label className="field">
          <span>{text.titleField}</span>
          <input
            type="text"
            dir="auto"
            maxLength={LIMITS.title}
            value={title}
            onChange={({ target }) => keepLecture({ ...edited, title: target.value })}
          />
        </label>
      )}
      <WorksheetStatus lecture={lecture} />
      {foldsNotes && <CheckField label={text.showNotes} value={asksNotes} onChange={setAsksNotes} />}
      <ViewList
        lecture={lecture}
        showsNotes={!foldsNotes || asksNotes}
        onAnswer={kept}
        onShow={(index) => showView(kept(), index)}
        onRemove={(index) => removeView(kept(), index)}
        onChange={edited && ((next) => keepLecture({ ...edited, views: next }))}
      />
      {edited && <AddViewForm lecture={edited} />}
    </Panel>
  );
}
