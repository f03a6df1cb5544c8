import { useEffect, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Cancelled, Connection } from '../../workers/connect';
import type { MeasureApi, Measurement } from '../../workers/measure.worker';
import { useRun } from './run';

const worker = new Connection<MeasureApi>(
  () => new Worker(new URL('../../workers/measure.worker.ts', import.meta.url), { type: 'module' }),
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
  const [state, setState] = useState<{ done: Measurement[]; of?: number; error?: string }>();
  const [copied, setCopied] = useState(false);
  useEffect(() => () => worker.stop(), []);

  async function measure(): Promise<void> {
    let done: Measurement[] = [];
    setCopied(false);
    setState({ done, of: Infinity });
    try {
      const paths = await worker.call((api) => api.paths());
      for (const path of paths) {
        setState({ done, of: paths.length });
        done = [...done, await worker.call((api) => api.measure(path)).finally(() => worker.stop())];
      }
      setState({ done });
    } catch (error) {
      setState({ done, error: error instanceof Cancelled ? undefined : (error as Error).message });
    }
  }

  const report = state?.done.length ? describe(state.done) : undefined;
  return (
    <div className="stack measure">
      <div className="row">
        <button
          disabled={training || state?.of !== undefined}
          title={training ? text.pauseFirst : undefined}
          onClick={() => void measure()}
        >
          {text.start}
        </button>
        {report && navigator.clipboard && (
          <button onClick={() => void navigator.clipboard.writeText(report).then(() => setCopied(true))}>
            {copied ? text.copied : text.copy}
          </button>
        )}
      </div>
      {state?.of !== undefined && (
        <Progress label={text.measuring} done={state.done.length / state.of} onCancel={() => worker.stop()} />
      )}
      <Notice error>{state?.error}</Notice>
      {report && <pre data-measurements>{report}</pre>}
    </div>
  );
}
