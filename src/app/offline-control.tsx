import { useRef, useState, type ReactNode } from 'react';
import { messages } from '../messages';
import { Icon } from '../ui/icon';
import { Notice } from '../ui/notice';
import { Progress } from '../ui/progress';
import './offline.css';
import { save } from './offline-save';
import { useOffline } from './offline-state';

/** For a menu: says what works offline, and saves the rest. */
export function OfflineControl(): ReactNode {
  const text = messages.offline;
  const { size } = messages.library;
  const { status, missing, progress, problem } = useOffline();
  const root = useRef<HTMLDivElement>(null);
  // The pressed button goes away, and the keyboard must keep its place in the menu.
  const keepFocus = (): void => root.current!.focus();
  const saveAll = (): void => {
    // Asks the browser not to evict the files when the disk runs low.
    void navigator.storage.persist();
    void save(true);
  };
  return (
    <div
      ref={root}
      className="offline"
      role="group"
      aria-label={text.title}
      tabIndex={-1}
      data-offline={status}
      onClick={keepFocus}
    >
      <strong>{text.title}</strong>
      <p className="note" role="status">
        {text.status[status]}
      </p>
      <Notice error>{problem && text.problems[problem]}</Notice>
      {progress && (
        <Progress
          label={text.progress(size(progress.saved), size(progress.total))}
          done={progress.saved / progress.total}
          onCancel={progress.cancel}
        />
      )}
      {(status === 'unsaved' || status === 'usable') && (
        <button onClick={saveAll}>
          <Icon name="download" />
          {text.save(missing > 0 ? size(missing) : undefined)}
        </button>
      )}
    </div>
  );
}

/** Offers a newer version. Nothing reloads by itself. */
export function UpdateNotice(): ReactNode {
  const text = messages.offline.update;
  const update = useOffline((state) => state.update);
  const [dismissed, setDismissed] = useState<string>();
  return (
    <Notice>
      {update && update !== dismissed && (
        <div className="row" data-update={update}>
          {text.available}
          <button onClick={() => location.reload()}>{text.reload}</button>
          <button onClick={() => setDismissed(update)}>{text.later}</button>
        </div>
      )}
    </Notice>
  );
}
