import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Job, useJob, type Context } from '../../state/job';
import type { Measurement } from '../../services/measure';
import { askedBackend } from '../../state/backend';
import { JobStatus } from '../../ui/job-status';
import { Connection } from '../../workers/connect';
import type { MeasureApi } from '../../workers/measure.worker';
import { useRun } from './run';

const worker = new Connection<MeasureApi>(
  () =>
    new Worker(
      new URL('../../workers/measure.worker.ts', import.meta.url),
      /* @vite-ignore */ { type: 'module', name: askedBackend() },
    ),
);

/** Each path has a new worker, so that none inherits another's memory. */
const measuring = new Job(
  async (_: void, { report }: Context<{ done: Measurement[]; share: number }>) => {
    let done: Measurement[] = [];
    const paths = await worker.call((api) => api.paths());
    for (const path of paths) {
      report({ done, share: done.length / paths.length });
      done = [...done, await worker.call((api) => api.measure(path))];
      worker.stop();
    }
    return done;
  },
  { worker, keepProgress: true },
);

function describe(measurements: Measurement[]): string {
  const text = messages.train.measure;
  const lines = measurements.map(({ choice, ms }) =>
    text.line(text.backends[choice.name], choice.threads, choice.adapter, ms),
  );
  return [text.heading, ...lines, text.device(navigator.hardwareConcurrency, navigator.userAgent)].join('\n');
}

/** Runs the standard step on each backend, and gives the result as text to copy. */
export function MeasurePanel(): ReactNode {
  const text = messages.train.measure;
  const training = useRun((run) => run.status === 'running');
  const job = useJob(measuring);
  const [copied, setCopied] = useState<string>();
  const measurements = job.progress?.done ?? job.value;
  const report = measurements?.length ? describe(measurements) : undefined;
  return (
    <div className="stack measure">
      <div className="row">
        <button
          disabled={training || job.pending}
          title={training ? text.pauseFirst : undefined}
          onClick={() => void measuring.start()}
        >
          {text.start}
        </button>
        {report && navigator.clipboard && (
          <button onClick={() => void navigator.clipboard.writeText(report).then(() => setCopied(report))}>
            {copied === report ? text.copied : text.copy}
          </button>
        )}
      </div>
      <JobStatus job={job} label={text.measuring} done={job.progress?.share} />
      {report && <pre data-measurements>{report}</pre>}
    </div>
  );
}
