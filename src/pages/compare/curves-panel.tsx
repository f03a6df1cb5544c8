import type { ReactNode } from 'react';
import { lookOf } from '../../charts/compare/looks';
import { LineChart, SeriesLegend, type Series } from '../../charts/line-chart';
import { messages } from '../../messages';
import type { System } from '../../neural/experiments/study';
import { Segmented } from '../../ui/fields';
import { useSetting, type ValuesOf } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { Selection } from './selection';
import { figureTableOf } from './tables';

/** One curve for each training run. Systems that decode with the same trained model share one. */
function curvesOf(systems: System[], measure: ValuesOf<typeof compareLink>['curve']): Series[] {
  const runs = systems.map(({ model }) => JSON.stringify(model?.validations));
  return systems.flatMap(({ model }, system) => {
    if (!model?.validations.length || runs.indexOf(runs[system]) < system) return [];
    const names = systems.filter((_, other) => runs[other] === runs[system]).map(({ name }) => name);
    const points = model.validations.flatMap(({ step, [measure]: value }) =>
      value === undefined ? [] : [[step, value] as const],
    );
    const label = messages.compare.curves.key(names, model.parameters);
    return [{ ...lookOf(system), id: String(system), label, points, dots: true }];
  });
}

export function CurvesPanel({ study, trial }: Selection): ReactNode {
  const text = messages.compare.curves;
  const [measure, setMeasure] = useSetting(compareLink, 'curve');
  const series = curvesOf(trial.systems, measure);
  if (series.length === 0) return null;
  const label = text.measures[measure];
  return (
    <Panel
      id="curves"
      numbers={() => figureTableOf('curves', study)}
      title={text.title}
      controls={
        <Segmented label={text.measure} value={measure} options={text.measures} onChange={setMeasure} />
      }
    >
      <p className="note">{text.notes[measure]}</p>
      <Scroller label={text.chart}>
        {(width) => (
          <LineChart
            figure="training-curves"
            xLabel={text.steps}
            height={240}
            {...{ label, series, width }}
          />
        )}
      </Scroller>
      <SeriesLegend series={series} />
    </Panel>
  );
}
