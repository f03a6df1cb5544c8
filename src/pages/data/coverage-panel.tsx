import { useCallback, type ReactNode } from 'react';
import { LineChart, SeriesLegend, type Series } from '../../charts/line-chart';
import { sides } from '../../corpus/corpus';
import type { CorpusSource } from '../../corpus/source';
import { messages } from '../../messages';
import type { Coverage } from '../../text/survey';
import { NumberField } from '../../ui/fields';
import { Numbers } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Scroller } from '../../ui/scroller';
import { useResult, type Context } from '../../state/job';
import { useSetting } from '../../state/link';
import { dataLink, VOCABULARY_SIZES } from '../../state/links/data';
import { explorer } from './explorer';

const CHART_HEIGHT = 150;

function Figures({ coverages, size }: { coverages: Coverage[]; size: number }): ReactNode {
  const text = messages.data.coverage;
  const { count } = messages.ui;
  const { share } = messages.data;
  const series = sides.map((side, index): Series => ({
    id: side,
    label: messages.data.sides[side],
    points: coverages[index].curve.map(([words, covered]) => [words, 100 * covered]),
    color: `var(--${side})`,
    dash: side === 'target' ? '6 3' : undefined,
  }));
  const most = Math.max(...coverages.map(({ distinctWords }) => distinctWords));
  const rows = [
    { id: 'distinctWords', label: text.distinct, format: count },
    { id: 'seenOnce', label: text.seenOnce, format: count },
    { id: 'unknown', label: text.unknown(size), format: share },
    { id: 'unseen', label: text.unseen, format: share },
  ] as const;
  return (
    <div className="coverage">
      <div className="stack">
        <Scroller label={text.figure}>
          {(width) => (
            <LineChart
              figure="coverage"
              label={text.figure}
              {...{ series, width }}
              height={CHART_HEIGHT}
              xLabel={text.axis}
              yDomain={[0, 100]}
              marker={size <= most ? size : undefined}
            />
          )}
        </Scroller>
        <SeriesLegend series={series} />
      </div>
      <Numbers
        of={() => ({
          title: text.title,
          columns: [messages.figures.columns.measure, ...sides.map((side) => messages.data.sides[side])],
          rows: rows.map(({ id, label }) => [label, ...coverages.map((coverage) => coverage[id])]),
        })}
      />
      <table>
        <thead>
          <tr>
            <td />
            {sides.map((side) => (
              <th key={side} className={`number ${side}`}>
                {messages.data.sides[side]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, label, format }) => (
            <tr key={id} data-row={id}>
              <th scope="row">{label}</th>
              {coverages.map((coverage, index) => (
                <td key={index} className="number">
                  {format(coverage[id])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function CoveragePanel({ source, onCancel }: { source: CorpusSource; onCancel(): void }): ReactNode {
  const text = messages.data.coverage;
  const [size, setSize] = useSetting(dataLink, 'size', 'replace');
  const { latest, pending, error, progress } = useResult(
    useCallback(
      async ({ report }: Context<number>) => {
        const coverages = await explorer.call((api) => api.coverages(source, size, report));
        return { source, size, coverages };
      },
      [source, size],
    ),
  );
  return (
    <Panel
      id="coverage"
      title={text.title}
      className="coverage-panel"
      controls={
        <div className="inline-fields">
          <NumberField
            label={text.size}
            value={size}
            min={VOCABULARY_SIZES.least}
            max={VOCABULARY_SIZES.most}
            onChange={setSize}
          />
        </div>
      }
    >
      <p className="note">{text.caption}</p>
      <Notice error>{error}</Notice>
      {latest?.source === source ? (
        <div aria-busy={pending}>
          <Figures coverages={latest.coverages} size={latest.size} />
        </div>
      ) : (
        !error && <Progress label={text.counting} done={progress ?? 0} onCancel={onCancel} />
      )}
    </Panel>
  );
}
