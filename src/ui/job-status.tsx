import type { ReactNode } from 'react';
import { messages } from '../messages';
import type { JobView } from '../state/job';
import { Notice } from './notice';
import { Progress } from './progress';

interface Props {
  job: JobView;
  /** What is being done. Without it, only an error is drawn. */
  label?: string;
  /** From 0 to 1. By default the job's progress, if that is a number. */
  done?: number;
  /** False where the same input can only fail again, as a refused file does. */
  canRetry?: boolean;
  /** Drawn beside an error: a way to mend its cause. */
  children?: ReactNode;
}

/** A job's progress with Cancel, its error with Try again, or that it was cancelled. Otherwise nothing. */
export function JobStatus({ job, label, done, canRetry = true, children }: Props): ReactNode {
  const text = messages.ui.job;
  const { status, progress } = job;
  if (job.pending)
    return (
      label && (
        <Progress
          label={status === 'waiting' ? `${label} ${text.waiting}` : label}
          done={done ?? (typeof progress === 'number' ? progress : undefined)}
          onCancel={job.cancel}
        />
      )
    );
  const failed = status === 'failed';
  if (!failed && !(status === 'cancelled' && label)) return null;
  return (
    <Notice error={failed}>
      <div className="row" data-job={status}>
        <p>{job.error ?? text.cancelled}</p>
        {(canRetry || !failed) && (
          <button data-testid="job-retry" onClick={job.start}>
            {failed ? text.retry : text.again}
          </button>
        )}
        {failed && children}
      </div>
    </Notice>
  );
}
