/** The parts of the test sentences that lie under X: their BLEU, and those on which the chosen pair differs most. */
import type { ReactNode } from 'react';
import { IntervalChart, IntervalLegend } from '../../charts/compare/interval-chart';
import { lookOf } from '../../charts/compare/looks';
import { messages } from '../../messages';
import { pairedTest } from '../../metrics/bootstrap';
import { sentenceAdvantages } from '../../metrics/differences';
import { countSentences } from '../../neural/experiments/spans';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { verdictText } from './caption';
import { pairNames, type Selection } from './selection';
import { figureTableOf } from './tables';

const SPANS_A_SIDE = 2;

export function SpanScoresPanel(selection: Selection): ReactNode {
  const { spans: text, chance } = messages.compare;
  const { study, trial, pair } = selection;
  const { spans } = study.testSet;
  if (!spans) return null;
  if (!trial.underX)
    return (
      <Panel title={text.title}>
        <p className="note">{text.none}</p>
      </Panel>
    );
  const otherTrials = study.trials.filter((other) => other !== trial);
  const rows = trial.underX.map(({ score, interval }, system) => ({
    ...lookOf(system),
    label: trial.systems[system].name,
    detail: text.detail(score, interval),
    value: score,
    interval,
    others: otherTrials.map(({ underX }) => underX![system].score),
  }));
  const sentences = countSentences(spans);
  const test = pairedTest(trial.underX[pair.first.system], trial.underX[pair.second.system], sentences);
  return (
    <Panel
      id="spans"
      numbers={() => figureTableOf('spanScores', study)}
      title={text.title}
      controls={<IntervalLegend withOthers={otherTrials.length > 0} />}
    >
      <p className="note">{text.note(spans.length, sentences)}</p>
      <Scroller label={text.chart}>
        {(width) => <IntervalChart label={text.chart} {...{ rows, width }} />}
      </Scroller>
      <p className="note" data-testid="span-test">
        {text.test(
          chance.difference(...pairNames(selection)),
          chance.detail(test.difference, test.interval, test.pValue),
        )}{' '}
        {verdictText(test)}
      </p>
    </Panel>
  );
}

export function SpanExamplesPanel({ study, trial, pair }: Selection): ReactNode {
  const { spans: text, sentences: words } = messages.compare;
  const { underX, systems } = trial;
  if (!underX) return null;
  // Unweighted, single words would fill the list, as they score 0 or 100.
  const lengths = study.testSet.spans!.map(({ reference }) => reference.split(' ').length);
  const [first, second] = [pair.first, pair.second].map(({ system }) =>
    underX[system].spanScores.map((score, at) => score * lengths[at]),
  );
  const shown = [
    ...sentenceAdvantages(second, first, SPANS_A_SIDE),
    ...sentenceAdvantages(first, second, SPANS_A_SIDE),
  ].map(({ sentence: at }) => ({ at, ...study.testSet.spans![at] }));
  return (
    <Panel id="span-examples" title={text.examples} numbers={() => figureTableOf('spans', study)}>
      <p className="note">{shown.length > 0 ? text.examplesNote : text.noExamples}</p>
      <div className="columns compare-sides compare-spans">
        {shown.map(({ at, source: [before, under, after], reference }) => (
          <div key={at} className="compare-sentence" data-span={at}>
            <div className="compare-line">
              <span className="note">{words.source}</span>
              <bdi className="source">
                {before} <u className="compare-span">{under}</u> {after}
              </bdi>
            </div>
            <div className="compare-line">
              <span className="note">{words.reference}</span>
              <bdi>{reference}</bdi>
            </div>
            {systems.map(({ name, spans }, system) => (
              <div key={system} className="compare-line">
                <span className="note">{words.scored(name, underX[system].spanScores[at])}</span>
                {spans![at] ? (
                  <bdi className="target">{spans![at]}</bdi>
                ) : (
                  <i className="note">{text.unlinked}</i>
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}
