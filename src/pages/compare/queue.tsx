/** The queue of experiments. It goes on while the user is on other pages, and each report goes to the library. */
import type { ReactNode } from 'react';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import { formatVariant, usualVariant, variantNames, type Plan } from '../../neural/experiments/plan';
import type { TimedProgress } from '../../services/compare/experiment';
import { corpusId } from '../../state/corpus';
import { isActive, Job, useRuns, viewOf, type Context, type Run } from '../../state/job';
import { onDeleted } from '../../state/library';
import { compareLink } from '../../state/links/compare';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { connectCompare } from './connection';
import { linkChangesOf, type Choice } from './plan-link';
import { corpusKey, keepReport } from './reports';

const MOST_LISTED = 20;

export interface Order {
  choice: Choice;
  plan: Plan;
  source: CorpusSource;
}

export const keyOf = ({ plan, source }: Order): string =>
  JSON.stringify([plan.variants.map(formatVariant), plan.epochs, plan.seeds, corpusKey(source)]);

/** Two orders that differ have different titles. */
function titleOf({ choice, plan: { variants, epochs, seeds }, source }: Order): string {
  const { jobs: text, experiment } = messages.compare;
  const names = variantNames([...variants, usualVariant]).slice(0, -1);
  return text.title(
    choice === 'own' ? text.own(names, epochs, seeds) : experiment.presets[choice].name,
    source.kind === 'generated' ? messages.generated.names[source.name] : messages.ui.storedName(source.name),
  );
}

const worker = connectCompare();

export const experiments = new Job(
  async (order: Order, { report, signal }: Context<TimedProgress>) => {
    const { source, plan } = order;
    // Frees the models' memory, and lets the next job start on the backend that the link then names.
    const release = (): void => void (signal.aborted || worker.stop());
    const { file, ...facts } = await worker.call((api) => api.run(source, plan, report)).finally(release);
    return (await keepReport(titleOf(order), file, { key: keyOf(order), experiment: { plan, ...facts } })).id;
  },
  { worker, queue: true, keep: MOST_LISTED },
);

onDeleted(({ id }) =>
  experiments.clear(
    ({ input, value, status }) => corpusId(input.source) === id || (status === 'done' && value === id),
  ),
);

// The queue lives only in this tab.
window.addEventListener('beforeunload', (event) => {
  if (experiments.runs.some(isActive)) event.preventDefault();
});

type Queued = Run<Order, string, TimedProgress>;

function stateOf({ status, progress, input }: Queued): string {
  const text = messages.compare.jobs;
  if (!progress) return status === 'waiting' ? '' : text.starting;
  const { rules, seed, training, secondsLeft } = progress;
  if (rules) return messages.systems.progress(messages.neural.rulesStages[rules.stage], rules.fraction);
  return text.running(seed, input.plan.seeds, training, secondsLeft);
}

function Row({ run }: { run: Queued }): ReactNode {
  const text = messages.compare.jobs;
  const { input, status, progress, error } = run;
  const title = titleOf(input);
  const remove = (): void => experiments.clear((other) => other.input === input);
  const dismiss = (
    <button className="quiet" onClick={remove}>
      {messages.ui.dismiss}
    </button>
  );
  if (status !== 'done') {
    const job = { ...viewOf(experiments, run), cancel: remove, error: error && text.line(title, error) };
    return (
      <JobStatus job={job} label={text.line(title, stateOf(run))} done={progress?.done ?? 0}>
        {dismiss}
      </JobStatus>
    );
  }
  const show = (): void =>
    compareLink.change({
      ...linkChangesOf(input.choice, input.plan),
      corpus: corpusId(input.source),
      show: 'live',
    });
  return (
    <Notice>
      <div className="row">
        {text.line(title, text.finished)}
        <button onClick={show}>{text.show}</button>
        {dismiss}
      </div>
    </Notice>
  );
}

/** A finished job is left out while its report, `shown`, is in view. */
export function Queue({ shown }: { shown?: string }): ReactNode {
  const runs = useRuns(experiments).filter(({ status, value }) => status !== 'done' || value !== shown);
  if (runs.length === 0) return null;
  return (
    <ul className="compare-jobs" aria-label={messages.compare.jobs.label}>
      {runs.map((run) => (
        <li
          key={run.input.choice + keyOf(run.input)}
          data-job={run.status === 'done' ? 'finished' : run.status}
        >
          <Row run={run} />
        </li>
      ))}
    </ul>
  );
}
