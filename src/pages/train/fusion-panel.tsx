import type { ReactNode } from 'react';
import { LineChart, SeriesLegend, type Series } from '../../charts/line-chart';
import { messages } from '../../messages';
import type { Validation } from '../../neural/model';
import { Panel } from '../../ui/panel';
import { Stats } from '../../ui/stats';
import { useWidth } from '../../ui/use-width';
import { useRun } from './run';

const CHART_HEIGHT = 190;

function Curves({ figure, label, series }: { figure: string; label: string; series: Series[] }): ReactNode {
  const xMax = useRun((run) => run.prepared?.totalSteps);
  const [observe, width] = useWidth();
  return (
    <div className="stack">
      <h3>{label}</h3>
      <div ref={observe} style={{ height: CHART_HEIGHT }}>
        {width > 0 && (
          <LineChart
            xLabel={messages.train.learning.steps}
            height={CHART_HEIGHT}
            {...{ figure, label, series, width, xMax }}
          />
        )}
      </div>
      <SeriesLegend series={series} />
    </div>
  );
}

/** Dual-side fusion's two loss terms, and the lengths of the vectors whose shrinking would satisfy the second. */
export function FusionPanel(): ReactNode {
  const text = messages.train.fusion;
  const validations = useRun((run) => run.validations).filter(({ tags }) => tags);
  const latest = useRun((run) => run.tags);
  const isUnit = useRun((run) => run.settings.training.unitTags);
  if (validations.length === 0) return null;
  const curve = (
    id: keyof typeof text.curves,
    color: string,
    value: (at: Validation) => number,
    dash?: string,
  ): Series => ({
    ...{ id, color, dash, label: text.curves[id], dots: true },
    points: validations.map((at) => [at.step, value(at)]),
  });
  const losses = [
    curve('words', 'var(--text)', ({ loss }) => loss),
    curve('tags', 'var(--attention)', ({ tags }) => tags!.loss, '5 4'),
  ];
  const norms = [
    curve('source', 'var(--source)', ({ tags }) => tags!.sourceNorm),
    curve('target', 'var(--target)', ({ tags }) => tags!.targetNorm, '5 4'),
  ];
  const now = latest ?? validations.at(-1)!.tags!;

  return (
    <Panel id="fusion" title={isUnit ? text.unitTitle : text.title}>
      <p className="note">{isUnit ? text.unitExplanation : text.explanation}</p>
      <Stats
        items={(['loss', 'sourceNorm', 'targetNorm'] as const).map((name) => ({
          id: `tag-${name}`,
          label: text.stats[name],
          value: now[name].toFixed(3),
        }))}
      />
      <div className="fusion-charts">
        <Curves figure="loss-terms" label={text.losses} series={losses} />
        <Curves figure="tag-norms" label={text.norms} series={norms} />
      </div>
    </Panel>
  );
}
