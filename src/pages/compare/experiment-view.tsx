import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { identityOf, type Plan } from '../../neural/experiments/plan';
import { useCorpusSource } from '../../state/corpus';
import { isActive, useRuns } from '../../state/job';
import { CorpusSelect } from '../shared/corpus-select';
import { Segmented, SelectField } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { useSetting } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { Notice } from '../../ui/notice';
import { OwnReport, RecordedReport } from './opened-report';
import { PlanEditor } from './plan-editor';
import { linkChangesOf, usePlan, type Choice } from './plan-link';
import { experiments, keyOf, Queue } from './queue';
import { useReports } from './reports';

/** Why a plan cannot be run, if it cannot. */
function problemOf({ variants }: Plan): string | undefined {
  if (variants.some(({ rules, family }) => family === 'transformer' && rules !== 'none'))
    return messages.neural.transformerTakesNoRules;
  if (variants.some(({ rules, attention }) => rules === 'dual' && attention === 'none'))
    return messages.neural.dualNeedsAttention;
  const keys = variants.map(identityOf);
  const twin = keys.findIndex((key, index) => keys.indexOf(key) < index);
  return twin < 0 ? undefined : messages.compare.editor.twins(keys.indexOf(keys[twin]) + 1, twin + 1);
}

export function ExperimentView(): ReactNode {
  const text = messages.compare.experiment;
  const { choice, plan } = usePlan();
  const order = { choice, plan, source: useCorpusSource() };
  const key = keyOf(order);
  const report = useReports().find((each) => each.key === key);
  const active = useRuns(experiments).filter(isActive);
  const [origin, setOrigin] = useSetting(compareLink, 'show');
  const shown = origin === 'live' || choice === 'own' ? report : undefined;
  const problem = problemOf(plan);
  // The user's own runs begin as the preset in view, and are there again on return.
  const choose = (next: Choice): void =>
    compareLink.change(compareLink.read().runs.length > 0 ? { experiment: next } : linkChangesOf(next, plan));
  const run = (): void => {
    setOrigin('live');
    void experiments.start(order);
  };
  return (
    <>
      <div className="toolbar compare-toolbar">
        <SelectField
          label={text.label}
          value={choice}
          options={Object.fromEntries(Object.entries(text.presets).map(([each, { name }]) => [each, name]))}
          onChange={(next) => choose(next as Choice)}
        />
        <CorpusSelect label={text.corpus} />
        <button
          className="primary"
          disabled={Boolean(problem) || active.some(({ input }) => keyOf(input) === key)}
          onClick={run}
        >
          <Icon name="play" />
          {active.length > 0 ? text.queue : text.run}
        </button>
        {report && choice !== 'own' && (
          <Segmented label={text.origin} value={origin} options={text.origins} onChange={setOrigin} />
        )}
      </div>
      <p className="note">{text.presets[choice].setUp}</p>
      {choice === 'own' && <PlanEditor plan={plan} />}
      <Notice>{problem}</Notice>
      <Queue shown={report?.id} />
      {shown ? <OwnReport report={shown} /> : choice !== 'own' && <RecordedReport name={choice} />}
    </>
  );
}
