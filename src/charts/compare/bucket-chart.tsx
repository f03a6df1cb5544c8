import { line, min, scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Numbers } from '../../ui/figure-numbers';
import '../charts.css';
import { SMALL_SIZE, textWidth } from '../text-width';
import type { Look } from './looks';

export interface BucketSeries extends Look {
  label: string;
  /** From 0 to 100, one a bucket; null where there is nothing to measure. */
  values: (number | null)[];
}

interface Props {
  label: string;
  /** Each bucket's range, and how many items it holds. */
  buckets: { label: string; count: number }[];
  series: BucketSeries[];
  /** What the ranges and the counts are. */
  headings: { range: string; count: string };
  width: number;
  plotHeight: number;
}

const TOP = 10;
const ROW = 21;
const LEAST_COLUMN = 48;

/** Scores by bucket as lines, with the numbers in a table underneath, where close ones cannot collide. */
export function BucketChart({
  label,
  buckets,
  series,
  headings,
  width: available,
  plotHeight,
}: Props): ReactNode {
  const { tick, score } = messages.compare;
  const { count } = messages.ui;
  const widthOf = (texts: string[]): number => Math.max(...texts.map((text) => textWidth(text, SMALL_SIZE)));
  const left = Math.max(36, widthOf([headings.range, headings.count]));
  const least = Math.max(
    LEAST_COLUMN,
    widthOf(buckets.flatMap((bucket) => [bucket.label, count(bucket.count)])) + 2,
  );
  const column = Math.max(least, Math.floor((available - left) / buckets.length));
  const width = left + column * buckets.length;
  const x = (bucket: number): number => left + column * (bucket + 0.5);

  const values = series.flatMap((each) => each.values).filter((value) => value !== null);
  // Rounded, since a perfect BLEU comes out a hair over 100.
  const top = Math.max(1, Math.round(Math.max(...values) * 1e6) / 1e6);
  const y = scaleLinear([Math.min(min(values) ?? 0, top - 1), top], [plotHeight, TOP]).nice(4);
  const path = line<number | null>(
    (_, bucket) => x(bucket),
    (value) => y(value!),
  )
    .defined((value) => value !== null)
    .digits(1);
  const rowY = (row: number): number => plotHeight + 5 + ROW * (row + 1);
  const cells = (row: number, texts: string[]): ReactNode =>
    texts.map((text, bucket) => (
      <text key={bucket} className="compare-value" x={x(bucket)} y={rowY(row)} textAnchor="middle">
        {text}
      </text>
    ));

  return (
    <svg
      data-figure="buckets"
      role="group"
      aria-label={label}
      width={width}
      height={rowY(series.length + 1) + 6}
    >
      <Numbers
        of={() => ({
          title: label,
          columns: [headings.range, headings.count, ...series.map((each) => each.label)],
          rows: buckets.map((bucket, at) => [
            bucket.label,
            bucket.count,
            ...series.map((each) => each.values[at]),
          ]),
        })}
      />
      <g className="axis">
        {y.ticks(4).map((value) => (
          <g key={value} transform={`translate(0,${y(value).toFixed(1)})`} aria-hidden="true">
            <line x1={left} x2={width} />
            <text x={left - 8} dy="0.35em" textAnchor="end">
              {tick(value)}
            </text>
          </g>
        ))}
        <text y={rowY(0)}>{headings.range}</text>
        <g fontWeight={600}>
          {cells(
            0,
            buckets.map((bucket) => bucket.label),
          )}
        </g>
        <text y={rowY(1)}>{headings.count}</text>
        {cells(
          1,
          buckets.map((bucket) => count(bucket.count)),
        )}
      </g>
      {series.map(({ label, values, color, dash }, index) => (
        <g
          key={index}
          role="group"
          aria-label={label}
          data-series={label}
          data-values={JSON.stringify(values)}
        >
          <g fill="none" stroke={color} strokeWidth={2.5} strokeDasharray={dash}>
            <path d={path(values) ?? ''} />
            <path d={`M0,${rowY(index + 2) - 5}h30`} />
          </g>
          {values.map(
            (value, bucket) =>
              value !== null && (
                <circle key={bucket} cx={x(bucket)} cy={y(value).toFixed(1)} r={4} fill={color} />
              ),
          )}
          {cells(
            index + 2,
            values.map((value) => (value === null ? messages.compare.noValue : score(value))),
          )}
        </g>
      ))}
    </svg>
  );
}
