import type { ReactNode } from 'react';
import { IntervalChart, IntervalLegend } from '../../charts/compare/interval-chart';
import { lookOf } from '../../charts/compare/looks';
import { messages } from '../../messages';
import { bleuNotes } from '../../metrics/bleu';
import { useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { CheckField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { verdictText } from './caption';
import { pairNames, pairOverSeeds, unfairnessIn, type Selection } from './selection';
import { figureTableOf } from './tables';

export function ScoresPanel({ study, trial }: Selection): ReactNode {
  const text = messages.compare.scores;
  const { systems } = trial.comparison;
  const lowercase = useLinked(compareLink, 'case') === 'lower';
  const otherTrials = study.trials.filter((other) => other !== trial);
  const rows = systems.map(({ name, bleu, interval, chrf }, system) => ({
    ...lookOf(system),
    label: name,
    detail: text.detail(bleu.score, interval, chrf.score),
    value: bleu.score,
    interval,
    others: otherTrials.map(({ comparison }) => comparison.systems[system].bleu.score),
  }));
  return (
    <Panel
      id="scores"
      numbers={() => figureTableOf('scores', study)}
      title={text.title}
      controls={<IntervalLegend withOthers={otherTrials.length > 0} />}
    >
      <Scroller label={text.chart}>
        {(width) => <IntervalChart label={text.chart} {...{ rows, width }} />}
      </Scroller>
      <div className="row compare-signature">
        <CheckField
          label={messages.bleu.settings.lowercase}
          value={lowercase}
          onChange={(on) => compareLink.change({ case: on ? 'lower' : 'mixed' }, 'replace')}
        />
        <p className="note">
          {text.casing(lowercase)} <code data-signature>{systems[0].bleu.signature}</code>
        </p>
      </div>
      {systems.map(({ name, bleu }, system) => (
        <Notice key={system}>
          {bleuNotes(bleu)
            .map((note) => text.note(name, note))
            .join(' ')}
        </Notice>
      ))}
    </Panel>
  );
}

export function ChancePanel(selection: Selection): ReactNode {
  const text = messages.compare.chance;
  const { study, trial, pair } = selection;
  const unfairness = unfairnessIn(trial, pair);
  const { difference, interval, wins, pValue, verdict } = pair.test;
  const [first, second] = pairNames(selection);
  const row = {
    color: 'var(--text)',
    label: text.difference(first, second),
    detail: text.detail(difference, interval, pValue),
    value: difference,
    interval,
    others: pairOverSeeds(selection)
      .filter((other) => other !== pair)
      .map(({ test }) => test.difference),
  };
  return (
    <Panel
      id="chance"
      numbers={() => figureTableOf('pairs', study)}
      title={text.title}
      className="compare-chance"
    >
      <Scroller label={text.chart}>
        {(width) => <IntervalChart label={text.chart} rows={[row]} width={width} withZero />}
      </Scroller>
      <p className="note" data-verdict={unfairness ? 'withheld' : verdict}>
        {text.wins(first, second, wins)} {unfairness ? text.withheld : verdictText(pair.test)}
      </p>
    </Panel>
  );
}
