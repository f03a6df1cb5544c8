import { useId, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Job, useJob } from '../../state/job';
import { useEntries } from '../../state/kept-entries';
import { deleteKinds, useLibrary } from '../../state/library';
import { offerUndo } from '../../state/undo';
import type { ItemKind } from '../../storage/item';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { keptNotes, notesByModel } from '../compare/errors/notes';
import { keptAnswers } from '../lecture/answers';
import { lessonIds } from './course';
import { lessonsOn, useRoute } from './navigate';
import { answersTo, eraseWork, hasFinished, keep, LIMITS, useWork } from './work';

const FILE_NAME = 'attention-lab-my-work.html';
/** The part of a student's work that the library holds. */
const KINDS: ItemKind[] = ['answers', 'notes'];

const exporting = new Job(async (name: string) => {
  const { reportOf } = await import('./report');
  download(name, new Blob([reportOf(useWork.getState().work)], { type: 'text/html' }));
});

async function eraseAll(): Promise<void> {
  const restorers = [eraseWork(), await deleteKinds(KINDS)];
  offerUndo(
    () => messages.lessons.handIn.erased,
    () => Promise.all(restorers.map(async (restore) => restore())),
  );
}

/** What the export would hold, the student's name, and the button. `children` stand beside that. */
function ExportForm({ label, children }: { label: string; children?: ReactNode }): ReactNode {
  const text = messages.lessons.handIn;
  const { work } = useWork();
  const nameId = useId();
  const lessons = lessonIds.flatMap((id) => answersTo(work, id)).length;
  const answers = [...useEntries(keptAnswers).values()].filter(({ entry }) => entry.text !== '').length;
  const notes = notesByModel(useEntries(keptNotes)).flatMap((group) => group.notes).length;
  const hasWork = lessons + answers + notes > 0;
  return (
    <>
      <p className="note" data-testid="work-held">
        {hasWork ? `${text.about} ${text.holds(lessons, answers, notes)}` : text.nothingYet}
      </p>
      <div className="field">
        <label htmlFor={nameId}>{text.name}</label>
        <input
          id={nameId}
          type="text"
          dir="auto"
          autoComplete="name"
          data-testid="student-name"
          maxLength={LIMITS.name}
          value={work.name ?? ''}
          onChange={({ target }) => keep('name', target.value || undefined)}
        />
      </div>
      <div className="row">
        <button data-testid="export-work" disabled={!hasWork} onClick={() => void exporting.start(FILE_NAME)}>
          <Icon name="download" />
          {label}
        </button>
        {children}
      </div>
      <JobStatus job={useJob(exporting)} />
    </>
  );
}

export function ExportDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title={messages.ui.exportWork} className="narrow" onClose={onClose}>
      <ExportForm label={messages.lessons.handIn.download} />
    </Dialog>
  );
}

/** Progress as a whole, and the ways to take it away or to erase it. */
export function HandIn(): ReactNode {
  const text = messages.lessons.handIn;
  const { work, unsaved } = useWork();
  const hasItems = useLibrary(({ items }) => items.some(({ kind }) => KINDS.includes(kind)));
  const [asks, setAsks] = useState(false);
  const lessons = lessonsOn(useRoute());
  const finished = lessons.filter((id) => hasFinished(work, id)).length;
  const erase = (): void => {
    void eraseAll();
    setAsks(false);
  };
  return (
    <Panel title={text.title} className="hand-in">
      <p data-testid="lessons-finished">{text.finished(finished, lessons.length)}</p>
      <progress value={finished} max={lessons.length} aria-hidden="true" />
      <ExportForm label={messages.ui.exportWork}>
        <button
          className="quiet"
          data-testid="erase-work"
          disabled={!hasItems && !Object.values(work).some(Boolean)}
          onClick={() => setAsks(true)}
        >
          {text.erase}
        </button>
      </ExportForm>
      <Notice>{unsaved.length > 0 && messages.lessons.unsaved}</Notice>
      {asks && (
        <Dialog title={text.eraseTitle} className="narrow" onClose={() => setAsks(false)}>
          <p>{text.eraseWarning}</p>
          <div className="row">
            <button onClick={() => setAsks(false)}>{messages.ui.cancel}</button>
            <button className="warning" data-testid="erase-confirm" onClick={erase}>
              {text.erase}
            </button>
          </div>
        </Dialog>
      )}
    </Panel>
  );
}
