import { scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { range, sum } from '../../base/arrays';
import { sides, type Side } from '../../corpus/corpus';
import { messages } from '../../messages';
import { Numbers } from '../../ui/figure-numbers';
import '../charts.css';
import { axisWidth, YAxis } from '../y-axis';
import './data-charts.css';

const HEIGHT = 150;
const MARGIN = { top: 10, right: 16, bottom: 24 };
/** The rare longer sentences share the last bar. */
const SHOWN_SHARE = 0.995;
const MOST_BARS = 60;

/** The length that `share` of the sentences do not exceed. */
export function lengthQuantile(counts: readonly number[], share: number): number {
  let left = share * sum(counts);
  return counts.findIndex((count) => (left -= count) <= 0);
}

interface Props {
  /** For each side, the number of sentences of each length. */
  lengths: Record<Side, number[]>;
  /** The lengths that are kept. */
  bounds: readonly [number, number];
  width: number;
}

/** The source's bars are solid and stand to the left of the target's, which are outlined. */
export function LengthHistogram({ lengths, bounds: [least, most], width }: Props): ReactNode {
  const text = messages.data.lengths;
  const longest = Math.max(...sides.map((side) => lengths[side].length - 1));
  const usual = Math.max(...sides.map((side) => lengthQuantile(lengths[side], SHOWN_SHARE)));
  const last = Math.min(longest, usual + 1, MOST_BARS);
  const countAt = (side: Side, length: number): number =>
    sum(lengths[side].slice(length, length < last ? length + 1 : undefined));
  const bars = sides.flatMap((side) =>
    range(last + 1).map((length) => ({ side, length, count: countAt(side, length) })),
  );

  const y = scaleLinear(
    [0, Math.max(...bars.map(({ count }) => count))],
    [HEIGHT - MARGIN.bottom, MARGIN.top],
  ).nice(2);
  const yTicks = y.ticks(2).filter(Number.isInteger);
  const left = axisWidth(yTicks);
  const slot = (width - MARGIN.right - left) / (last + 1);
  const centre = (length: number): number => left + (length + 0.5) * slot;
  const barWidth = Math.min(18, 0.38 * slot);
  const stride = [1, 2, 5, 10].find((step) => step * slot >= 28) ?? 20;
  const isOpenEnded = last < longest;
  const ticks = range(last + 1).filter(
    (length) =>
      (length === last && isOpenEnded) ||
      (length % stride === 0 && (!isOpenEnded || (last - length) * slot >= 32)),
  );
  const isKept = (length: number): boolean =>
    length <= most && (length >= least || (length === last && least <= longest));

  return (
    <svg data-figure="length-histogram" role="img" aria-label={text.figure} width={width} height={HEIGHT}>
      <Numbers
        of={() => ({
          columns: [messages.figures.columns.length, ...sides.map((side) => messages.data.sides[side])],
          rows: range(longest + 1).map((length) => [
            length,
            ...sides.map((side) => lengths[side][length] ?? 0),
          ]),
        })}
      />
      <g className="axis">
        <YAxis ticks={yTicks} right={width - MARGIN.right} {...{ y, left }} />
        {ticks.map((length) => (
          <text key={length} x={centre(length).toFixed(1)} y={HEIGHT - 5} textAnchor="middle">
            {length === last && isOpenEnded ? text.orMore(length) : length}
          </text>
        ))}
      </g>
      {bars
        .filter(({ count }) => count > 0)
        .map(({ side, length, count }) => (
          <rect
            key={`${side}${length}`}
            className={`length-bar ${side}`}
            data-side={side}
            data-length={length}
            data-count={count}
            data-kept={isKept(length)}
            x={(centre(length) - (side === 'source' ? barWidth : -0.5)).toFixed(1)}
            y={y(count).toFixed(1)}
            width={barWidth.toFixed(1)}
            height={(y(0) - y(count)).toFixed(1)}
          >
            <title>{messages.ui.count(count)}</title>
          </rect>
        ))}
    </svg>
  );
}
