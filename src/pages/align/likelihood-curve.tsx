import { extent } from 'd3';
import type { ReactNode } from 'react';
import type { HistoryEntry } from '../../alignment/history';
import { BOTH_DIRECTIONS } from '../../alignment/settings';
import { LineChart, SeriesLegend, type Series } from '../../charts/line-chart';
import { messages } from '../../messages';
import { useWidth } from '../../ui/use-width';

const LOOKS = {
  forward: { color: 'var(--text)', dots: true },
  reverse: { color: 'var(--pruned)', dash: '6 4' },
};

interface Props {
  entries: Pick<HistoryEntry, 'logLikelihood'>[];
  height: number;
  marker?: number;
}

/** Entry k is iteration k, counted through all stages. */
export function LikelihoodCurve({ entries, height, marker }: Props): ReactNode {
  const { scale, directions } = messages.align;
  const [observe, width] = useWidth();
  const series = BOTH_DIRECTIONS.map((id): Series => ({
    id,
    label: directions[id],
    points: entries.flatMap(({ logLikelihood }, at) =>
      Number.isFinite(logLikelihood[id]) ? [[at, logLikelihood[id]!] as const] : [],
    ),
    ...LOOKS[id],
  })).filter(({ points }) => points.length > 0);
  const [least = 0, most = 0] = extent(series.flatMap(({ points }) => points.map(([, value]) => value)));
  return (
    <div className="stack likelihood" ref={observe} style={{ minHeight: height }}>
      {width > 0 && series.length > 0 && (
        <LineChart
          figure="likelihood"
          label={scale.curveLabel}
          xLabel={messages.em.iteration}
          yDomain={[least, Math.max(most, least + 1)]}
          {...{ series, width, height, marker }}
        />
      )}
      {series.length > 1 && <SeriesLegend series={series} />}
    </div>
  );
}
