import { useId, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { lessonIds } from './course';
import { reportOf } from './report';
import { eraseWork, isFinished, keep, LIMITS, useWork } from './work';

const FILE_NAME = 'attention-lab-my-work.html';

/** Progress as a whole, and the ways to take it away or to erase it. */
export function HandIn(): ReactNode {
  const text = messages.lessons.handIn;
  const { work, unsaved } = useWork();
  const nameId = useId();
  const [asks, setAsks] = useState(false);
  const answers = lessonIds.flatMap((id) => work[`${id}.answer`] ?? []);
  const finished = answers.filter(isFinished).length;
  const erase = (): void => {
    eraseWork();
    setAsks(false);
  };
  return (
    <Panel title={text.title} className="hand-in">
      <p data-testid="lessons-finished">{text.finished(finished, lessonIds.length)}</p>
      <progress value={finished} max={lessonIds.length} aria-hidden="true" />
      <p className="note">{answers.length > 0 ? text.about : text.nothingYet}</p>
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
        <button
          data-testid="export-work"
          disabled={answers.length === 0}
          onClick={() => download(FILE_NAME, new Blob([reportOf(work)], { type: 'text/html' }))}
        >
          <Icon name="download" />
          {text.export}
        </button>
        <button
          className="quiet"
          data-testid="erase-work"
          disabled={!Object.values(work).some(Boolean)}
          onClick={() => setAsks(true)}
        >
          {text.erase}
        </button>
      </div>
      <Notice>{unsaved.length > 0 && messages.lessons.unsaved}</Notice>
      {asks && (
        <Dialog title={text.eraseTitle} onClose={() => setAsks(false)}>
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
