import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { formatVariant, type Plan } from '../../neural/experiments/plan';
import { useCorpusSource } from '../../state/corpus';
import { CorpusSelect } from '../shared/corpus-select';
import { Segmented, SelectField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { changeLink, useChoice } from '../../state/link';
import { Notice } from '../../ui/notice';
import { LiveReport, RecordedReport } from './experiment-reports';
import { JobList } from './job-list';
import { enqueue, fills, isActive, useJobs } from './jobs';
import { PlanEditor } from './plan-editor';
import { choices, linkChangesOf, usePlan } from './plan-link';

const origins = ['live', 'recorded'] as const;

/** Why a plan cannot be run, if it cannot. */
function problemOf({ variants }: Plan): string | undefined {
  if (variants.some(({ rules, attention }) => rules === 'dual' && attention === 'none'))
    return messages.neural.dualNeedsAttention;
  const keys = variants.map(formatVariant);
  const twin = keys.findIndex((key, index) => keys.indexOf(key) < index);
  return twin < 0 ? undefined : messages.compare.editor.twins(keys.indexOf(keys[twin]) + 1, twin + 1);
}

export function ExperimentView(): ReactNode {
  const text = messages.compare.experiment;
  const { choice, plan } = usePlan();
  const order = { choice, plan, source: useCorpusSource() };
  const job = useJobs(({ jobs }) => jobs.find((other) => fills(other, order)));
  const busy = useJobs(({ jobs }) => jobs.some(isActive));
  const [origin, setOrigin] = useChoice('show', origins);
  const shown = job?.study && (origin === 'live' || choice === 'own') ? job : undefined;
  const problem = problemOf(plan);
  const run = (): void => {
    setOrigin('live');
    enqueue(order);
  };
  return (
    <>
      <div className="toolbar compare-toolbar">
        <SelectField
          label={text.label}
          value={choice}
          options={Object.fromEntries(choices.map((each) => [each, text.presets[each].name]))}
          onChange={(next) => changeLink(linkChangesOf(next, plan))}
        />
        <CorpusSelect label={text.corpus} />
        <button className="primary" disabled={Boolean(problem) || (job && isActive(job))} onClick={run}>
          <Icon name="play" />
          {busy ? text.queue : text.run}
        </button>
        {job?.study && choice !== 'own' && (
          <Segmented label={text.origin} value={origin} options={text.origins} onChange={setOrigin} />
        )}
      </div>
      <p className="note">{text.presets[choice].setUp}</p>
      {choice === 'own' && <PlanEditor plan={plan} />}
      <Notice>{problem}</Notice>
      <JobList shown={job?.study && job} />
      {shown ? <LiveReport job={shown} /> : choice !== 'own' && <RecordedReport name={choice} />}
    </>
  );
}
