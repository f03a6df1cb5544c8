import type { ReactNode } from 'react';
import { IntervalChart, IntervalLegend } from '../../charts/compare/interval-chart';
import { lookOf } from '../../charts/compare/looks';
import { messages } from '../../messages';
import { bleuNotes } from '../../metrics/bleu';
import { fewestSentencesForVerdict } from '../../metrics/bootstrap';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { pairNames, pairOverSeeds, type Selection } from './selection';

export function ScoresPanel({ study, trial }: Selection): ReactNode {
  const text = messages.compare.scores;
  const { systems } = trial.comparison;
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
    <Panel id="scores" title={text.title} controls={<IntervalLegend withOthers={otherTrials.length > 0} />}>
      <Scroller label={text.chart}>
        {(width) => <IntervalChart label={text.chart} {...{ rows, width }} />}
      </Scroller>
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
  const { pair } = selection;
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
    <Panel id="chance" title={text.title} className="compare-chance">
      <Scroller label={text.chart}>
        {(width) => <IntervalChart label={text.chart} rows={[row]} width={width} withZero />}
      </Scroller>
      <p className="note" data-verdict={verdict}>
        {text.wins(first, second, wins)} {text.verdict(verdict, fewestSentencesForVerdict)}
      </p>
    </Panel>
  );
}
