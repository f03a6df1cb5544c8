/** One published model on its way: its progress, why it failed, or where it stopped. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { publishedText } from '../../messages/published';
import type { Unfinished } from '../../services/published/browser-parts';
import type { Progress as Report } from '../../services/published/weights';
import { isActive } from '../../state/job';
import { discard, dismiss, getModel, getting } from '../../state/published';
import { showDialog } from '../../state/published-view';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';

export interface Download {
  name: string;
  run?: (typeof getting.runs)[number];
  held?: Unfinished;
}

function describe({ stage, share = 0, bytes }: Report = { stage: 'reading' }): string {
  const text = publishedText();
  return bytes ? `${text.stages[stage]} · ${text.amount(share * bytes, bytes)}` : text.stages[stage];
}

export function DownloadStatus({ name, run, held, inDialog }: Download & { inDialog?: boolean }): ReactNode {
  const text = publishedText();
  if (run && isActive(run)) {
    const { status, progress, input } = run;
    return (
      <div className="download" data-download={name} data-stage={progress?.stage ?? status}>
        <bdi>{name}</bdi>
        <Progress
          label={status === 'waiting' ? text.waiting : describe(progress)}
          done={progress?.share}
          // By then the model is whole, and the library takes it in any case.
          onCancel={progress?.stage === 'saving' ? undefined : () => getting.cancel(input)}
        />
      </div>
    );
  }
  const failed = run?.status === 'failed';
  const isFolder = run?.input.files !== undefined;
  const kept = isFolder ? undefined : held;
  return (
    <div className="stays" data-download={name} data-stage={failed ? 'failed' : 'stopped'}>
      <Notice error={failed}>
        <div className="row download-notice">
          <p>
            {run?.error ??
              (kept
                ? text.stopped(name, kept.bytes, kept.size)
                : run
                  ? text.cancelled(name)
                  : text.interrupted(name))}
          </p>
          {(run || kept) && !(failed && isFolder) && (
            <button data-testid="job-retry" onClick={() => void getModel(run?.input ?? { name })}>
              {failed ? messages.ui.job.retry : kept ? text.resume : messages.ui.job.again}
            </button>
          )}
          {failed && !isFolder && !inDialog && (
            <button onClick={() => showDialog(true)}>{text.change}</button>
          )}
          {kept && <button onClick={() => void discard(name)}>{text.discard}</button>}
          {!inDialog && (
            <button className="quiet" onClick={() => dismiss(name)}>
              {kept ? text.later : messages.ui.dismiss}
            </button>
          )}
        </div>
      </Notice>
    </div>
  );
}
