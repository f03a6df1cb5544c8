import { extent, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { Interval } from '../../metrics/bootstrap';
import { Numbers, type FigureTable } from '../../ui/figure-numbers';
import '../charts.css';
import { SMALL_SIZE, textWidth } from '../text-width';
import type { Look } from './looks';

export interface IntervalRow extends Look {
  label: string;
  /** The row's numbers, in words. */
  detail: string;
  value: number;
  interval: Interval;
  /** The same value with other seeds. */
  others: number[];
}

interface Props {
  label: string;
  rows: IntervalRow[];
  width: number;
  /** Marks 0 and keeps it in view, for differences. */
  withZero?: boolean;
}

const SIDE = 20;
const LINE = 20;
const MARK_HEIGHT = 32;
const AXIS_HEIGHT = 20;
/** Bold letters are wider than `textWidth` expects of their 16 px. */
const LABEL_SIZE = 17;

function intervalNumbers(title: string, rows: IntervalRow[]): FigureTable {
  const name = messages.figures.columns;
  return {
    title,
    columns: [
      name.system,
      name.value,
      name.low,
      name.high,
      name.details,
      ...rows[0].others.map(() => name.seed),
    ],
    rows: rows.map(({ label, value, interval, detail, others }) => [
      label,
      value,
      interval.low,
      interval.high,
      detail,
      ...others,
    ]),
  };
}

/** A dot for each value on a bar for its confidence interval, all on one scale. */
export function IntervalChart({ label, rows, width: available, withZero }: Props): ReactNode {
  const labelWidth = Math.max(...rows.map((row) => textWidth(row.label, LABEL_SIZE)));
  const detailWidth = Math.max(...rows.map((row) => textWidth(row.detail, SMALL_SIZE)));
  const width = Math.max(available, labelWidth, detailWidth);
  const stacked = labelWidth + detailWidth + 16 > width;
  const textHeight = stacked ? 2 * LINE : LINE;
  const rowHeight = textHeight + MARK_HEIGHT;
  const height = rows.length * rowHeight + AXIS_HEIGHT;

  const values = rows.flatMap(({ value, interval, others }) => [
    value,
    interval.low,
    interval.high,
    ...others,
  ]);
  const [least, most] = extent(withZero ? [0, ...values] : values) as [number, number];
  const domain = least === most ? [least - 1, most + 1] : [least, most];
  // A long label widens the figure, but must not push the marks out of view.
  const tickCount = Math.max(2, Math.floor(available / 120));
  const x = scaleLinear(domain, [SIDE, available - SIDE]).nice(tickCount);
  const at = (value: number): string => x(value).toFixed(1);

  return (
    <svg data-figure="intervals" role="group" aria-label={label} width={width} height={height}>
      <Numbers of={() => intervalNumbers(label, rows)} />
      <g className="axis" aria-hidden="true">
        {x.ticks(tickCount).map((tick) => (
          <text key={tick} x={at(tick)} y={height - 4} textAnchor="middle">
            {messages.compare.tick(tick)}
          </text>
        ))}
      </g>
      {rows.map(({ label, detail, value, interval, others, color }, index) => (
        <g
          key={index}
          data-row={label}
          data-value={value}
          data-low={interval.low}
          data-high={interval.high}
          transform={`translate(0,${index * rowHeight})`}
        >
          <text className="compare-label" y={16}>
            {label}
          </text>
          <text
            className="compare-value"
            x={stacked ? 0 : width}
            y={textHeight - 4}
            textAnchor={stacked ? 'start' : 'end'}
          >
            {detail}
          </text>
          <g transform={`translate(0,${textHeight + 13})`}>
            <line x1={SIDE} x2={available - SIDE} stroke="var(--rule)" />
            {withZero && (
              <line x1={at(0)} x2={at(0)} y1={-10} y2={12} stroke="var(--text)" strokeDasharray="3 2" />
            )}
            <line
              x1={at(interval.low)}
              x2={at(interval.high)}
              stroke={color}
              strokeWidth={10}
              opacity={0.35}
            />
            {others.map((other, seed) => (
              <circle
                key={seed}
                data-other={other}
                cx={at(other)}
                r={4}
                fill="var(--surface)"
                stroke={color}
                strokeWidth={1.5}
              />
            ))}
            <circle cx={at(value)} r={5.5} fill={color} />
          </g>
        </g>
      ))}
    </svg>
  );
}

export function IntervalLegend({ withOthers }: { withOthers: boolean }): ReactNode {
  const text = messages.compare.scores;
  return (
    <div className="legend">
      <span>
        <svg width={34} height={12} aria-hidden="true">
          <line x2={34} y1={6} y2={6} stroke="currentColor" strokeWidth={10} opacity={0.35} />
          <circle cx={17} cy={6} r={5} fill="currentColor" />
        </svg>
        {text.intervalKey}
      </span>
      {withOthers && (
        <span>
          <svg width={12} height={12} aria-hidden="true">
            <circle cx={6} cy={6} r={4} fill="none" stroke="currentColor" strokeWidth={1.5} />
          </svg>
          {text.othersKey}
        </span>
      )}
    </div>
  );
}
