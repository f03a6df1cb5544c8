import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { corpusId } from '../../state/corpus';
import { changeLink } from '../../state/link';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { variantNames } from '../../neural/experiments/plan';
import { isActive, remove, useJobs, type Job } from './jobs';
import { linkChangesOf } from './plan-link';

function titleOf({ choice, plan }: Job): string {
  const text = messages.compare;
  return choice === 'own' ? text.jobs.own(variantNames(plan.variants)) : text.experiment.presets[choice].name;
}

function stateOf({ status, progress, plan }: Job): string {
  const text = messages.compare.jobs;
  if (!progress) return status === 'waiting' ? text.waiting : text.starting;
  if (progress.rules)
    return messages.systems.progress(
      messages.neural.rulesStages[progress.rules.stage],
      progress.rules.fraction,
    );
  return text.running(progress.seed, plan.seeds, progress.training, progress.secondsLeft);
}

function JobRow({ job }: { job: Job }): ReactNode {
  const text = messages.compare.jobs;
  if (isActive(job)) {
    const label = text.line(titleOf(job), stateOf(job));
    return <Progress label={label} done={job.progress?.done ?? 0} onCancel={() => remove(job)} />;
  }
  return (
    <Notice error={job.status === 'failed'}>
      <div className="row">
        {text.line(titleOf(job), job.error ?? text.finished(job.source.name))}
        {job.study && (
          <button
            onClick={() =>
              changeLink({ ...linkChangesOf(job.choice, job.plan), corpus: corpusId(job.source) })
            }
          >
            {text.show}
          </button>
        )}
        <button className="quiet" onClick={() => remove(job)}>
          {text.discard}
        </button>
      </div>
    </Notice>
  );
}

/** Every job but `shown`, whose results the page has in view. */
export function JobList({ shown }: { shown?: Job }): ReactNode {
  const jobs = useJobs((state) => state.jobs).filter((job) => job !== shown);
  if (jobs.length === 0) return null;
  return (
    <ul className="compare-jobs" aria-label={messages.compare.jobs.label}>
      {jobs.map((job) => (
        <li key={job.id} data-job={job.status}>
          <JobRow job={job} />
        </li>
      ))}
    </ul>
  );
}
