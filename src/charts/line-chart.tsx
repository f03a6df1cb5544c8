import { line, max, min, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { messages } from '../messages';
import { Numbers } from '../ui/figure-numbers';
import './charts.css';
import { SMALL_SIZE, textWidth } from './text-width';
import { axisWidth, tickText, YAxis } from './y-axis';

export interface Series {
  id: string;
  label: string;
  points: (readonly [x: number, y: number])[];
  /** A CSS colour. Give each series its own dash or dots too: colour alone is not enough. */
  color: string;
  dash?: string;
  dots?: boolean;
}

interface Props {
  /** For `data-figure`. */
  figure: string;
  label: string;
  series: Series[];
  width: number;
  height: number;
  xLabel: string;
  /** Each defaults to the range of the data, from 0 where that is positive. */
  xMax?: number;
  yDomain?: [number, number];
  /** A vertical line at this x. */
  marker?: number;
}

const MARGIN = { top: 10, right: 22, bottom: 24 };

export function LineChart({
  figure,
  label,
  series,
  width,
  height,
  xLabel,
  xMax,
  yDomain,
  marker,
}: Props): ReactNode {
  const points = series.flatMap(({ points }) => points);
  const [least, most] = [min(points, ([, value]) => value) ?? 0, max(points, ([, value]) => value) ?? 1];
  const y = scaleLinear(yDomain ?? [Math.min(0, least), most], [height - MARGIN.bottom, MARGIN.top]).nice(4);
  const yTicks = y.ticks(Math.max(2, Math.floor(height / 55)));
  const left = axisWidth(yTicks);
  const x = scaleLinear([0, xMax ?? max(points, ([at]) => at) ?? 1], [left, width - MARGIN.right]);
  const labelStart = width - textWidth(xLabel, SMALL_SIZE) - 8;
  const xTicks = x
    .ticks(Math.max(2, Math.floor(width / 120)))
    .filter(
      (tick) => Number.isInteger(tick) && x(tick) + textWidth(tickText(tick), SMALL_SIZE) / 2 < labelStart,
    );
  const path = line<readonly [number, number]>(
    ([at]) => x(at),
    ([, value]) => y(value),
  ).digits(1);

  return (
    <svg data-figure={figure} role="img" aria-label={label} width={width} height={height}>
      <Numbers
        of={() => ({
          title: label,
          columns: [messages.figures.columns.series, xLabel, messages.figures.columns.value],
          rows: series.flatMap((each) => each.points.map((point) => [each.label, ...point])),
        })}
      />
      <g className="axis">
        <YAxis ticks={yTicks} right={width - MARGIN.right} {...{ y, left }} />
        {xTicks.map((tick) => (
          <text key={tick} x={x(tick).toFixed(1)} y={height - 5} textAnchor="middle">
            {tickText(tick)}
          </text>
        ))}
        <text x={width} y={height - 5} textAnchor="end">
          {xLabel}
        </text>
      </g>
      {marker !== undefined && (
        <line
          x1={x(marker)}
          x2={x(marker)}
          y1={MARGIN.top}
          y2={height - MARGIN.bottom}
          stroke="var(--edge)"
          strokeDasharray="3 3"
        />
      )}
      {series.map(({ id, points, color, dash, dots }) => (
        <g key={id} data-series={id} data-first={points[0]?.[1]} data-last={points.at(-1)?.[1]}>
          <path
            d={path(points) ?? ''}
            fill="none"
            stroke={color}
            strokeWidth={2}
            strokeDasharray={dash}
            strokeLinejoin="round"
          />
          {dots &&
            points.map(([at, value], index) => (
              <circle key={index} cx={x(at).toFixed(1)} cy={y(value).toFixed(1)} r={3} fill={color} />
            ))}
        </g>
      ))}
    </svg>
  );
}

export function SeriesLegend({ series }: { series: Series[] }): ReactNode {
  return (
    <div className="legend">
      {series.map(({ id, label, color, dash, dots }) => (
        <span key={id}>
          <svg width={28} height={10} aria-hidden="true">
            <line x2={28} y1={5} y2={5} stroke={color} strokeWidth={2} strokeDasharray={dash} />
            {dots && <circle cx={14} cy={5} r={3} fill={color} />}
          </svg>
          {label}
        </span>
      ))}
    </div>
  );
}
