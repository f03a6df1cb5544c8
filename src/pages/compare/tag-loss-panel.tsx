import type { ReactNode } from 'react';
import { lookOf } from '../../charts/compare/looks';
import { LineChart, SeriesLegend, type Series } from '../../charts/line-chart';
import { messages } from '../../messages';
import type { Validation } from '../../neural/model';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { Selection } from './selection';
import { figureTableOf } from './tables';

const measures = {
  words: ({ loss }) => loss,
  tags: ({ tags }) => tags!.loss,
  source: ({ tags }) => tags!.sourceNorm,
  target: ({ tags }) => tags!.targetNorm,
} satisfies Record<string, (validation: Validation) => number>;

/** Each chart has its own scale. Its second curve is the dashed one. */
const charts = { terms: ['words', 'tags'], norms: ['source', 'target'] } as const;

/** Dual-side fusion's two loss terms, and the norms that show whether the second was met by shrinking to zero. */
export function TagLossPanel({ study, trial, pair }: Selection): ReactNode {
  const text = messages.compare.tagLoss;
  const candidates = [pair.second.system, pair.first.system, ...trial.systems.keys()];
  const measured = (system: number): Validation[] =>
    trial.systems[system].model?.validations.filter(({ tags }) => tags) ?? [];
  const system = candidates.find((each) => measured(each).length > 0);
  if (system === undefined) return null;
  const validations = measured(system);
  const seriesOf = (id: keyof typeof measures, index: number): Series => ({
    id,
    label: text.series[id],
    points: validations.map((validation) => [validation.step, measures[id](validation)]),
    ...(index === 0 ? { color: lookOf(system).color, dots: true } : { color: 'var(--text)', dash: '6 4' }),
  });
  const [start, end] = [validations[0].tags!, validations.at(-1)!.tags!];
  return (
    <Panel id="tag-loss" numbers={() => figureTableOf('tagLoss', study)} title={text.title}>
      <p className="note">{text.note(trial.systems[system].name, start, end)}</p>
      {(['terms', 'norms'] as const).map((chart) => {
        const series = charts[chart].map(seriesOf);
        return (
          <div key={chart}>
            <SeriesLegend series={series} />
            <Scroller label={text.charts[chart]}>
              {(width) => (
                <LineChart
                  figure={`tag-${chart}`}
                  label={text.charts[chart]}
                  xLabel={messages.compare.curves.steps}
                  height={120}
                  {...{ series, width }}
                />
              )}
            </Scroller>
          </div>
        );
      })}
    </Panel>
  );
}
