import { format } from 'd3';
import type { ReactNode } from 'react';
import { SMALL_SIZE, textWidth } from './text-width';

export const tickText = format(',.9~g');

/** Where the plot starts, to the right of these ticks' labels. */
export const axisWidth = (ticks: number[]): number =>
  Math.max(...ticks.map((tick) => textWidth(tickText(tick), SMALL_SIZE))) + 10;

interface Props {
  ticks: number[];
  y(value: number): number;
  left: number;
  right: number;
}

/** A label and a grid line for each tick. It belongs in a group of class `axis`. */
export function YAxis({ ticks, y, left, right }: Props): ReactNode {
  return ticks.map((tick) => (
    <g key={tick} transform={`translate(0,${y(tick).toFixed(1)})`}>
      <line x1={left} x2={right} />
      <text x={left - 8} dy="0.35em" textAnchor="end">
        {tickText(tick)}
      </text>
    </g>
  ));
}
