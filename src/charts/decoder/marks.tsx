/** The small marks that the decoder's figures are made of. */
import { linkVertical } from 'd3';
import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import '../charts.css';
import './decoder.css';

export type Point = readonly [x: number, y: number];

export const STRIP_WIDTH = 44;
export const STRIP_HEIGHT = 28;
export const EMBEDDING_HEIGHT = 20;
export const STRIP_BARS = 10;
/** The room for row labels, left of every figure. */
export const GUTTER = 108;

interface StripProps {
  /** Such as `h2`. */
  name: string;
  values: Float32Array;
  /** The middle of its top edge. */
  at: Point;
  className: string;
  /** The value of a full bar. An RNN's states lie between −1 and 1. */
  limit?: number;
  height?: number;
}

/** The `limit` at which these vectors fill their boxes. */
export const largest = (vectors: Float32Array[]): number =>
  Math.max(1e-6, ...vectors.map((values) => Math.max(...values.map(Math.abs))));

/** Evenly spaced components of a vector, as bars up and down from 0. */
export function VectorStrip({
  name,
  values,
  at: [x, y],
  className,
  limit = 1,
  height = STRIP_HEIGHT,
}: StripProps): ReactNode {
  const bars = Math.min(STRIP_BARS, values.length);
  const shown = range(bars).map((bar) => values[Math.floor((bar * values.length) / bars)]);
  const pitch = (STRIP_WIDTH - 4) / bars;
  const middle = height / 2;
  const outline = shown.map(
    (value, bar) =>
      `M${(2 + (bar + 0.5) * pitch).toFixed(1)} ${middle}v${((value / limit) * (2 - middle)).toFixed(1)}`,
  );
  return (
    <g
      className={`vector ${className}`}
      transform={`translate(${x - STRIP_WIDTH / 2},${y})`}
      data-vector={name}
      data-values={shown.map((value) => value.toFixed(4)).join(' ')}
    >
      <rect width={STRIP_WIDTH} height={height} rx={4} />
      <path d={outline.join('')} strokeWidth={pitch - 1} />
    </g>
  );
}

interface ArrowProps {
  /** The corners that it passes through. The head is at the last. */
  points: Point[];
  className?: string;
}

export function Arrow({ points, className = '' }: ArrowProps): ReactNode {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const barb = (turn: number): string =>
    `${(x - 6 * Math.cos(angle + turn)).toFixed(1)} ${(y - 6 * Math.sin(angle + turn)).toFixed(1)}`;
  return (
    <path className={`wire ${className}`} d={`M${points.join('L')}M${barb(0.55)}L${x} ${y}L${barb(-0.55)}`} />
  );
}

type Straight = Pick<ArrowProps, 'className'> & { from: number; to: number };

export function Down({ x, from, to, className }: Straight & { x: number }): ReactNode {
  return <Arrow className={className} points={[from, to].map((y) => [x, y])} />;
}

export function Across({ y, from, to, className }: Straight & { y: number }): ReactNode {
  return <Arrow className={className} points={[from, to].map((x) => [x, y])} />;
}

/** A line that leaves one point downwards and reaches the other downwards. */
export const fallingCurve = (source: Point, target: Point): string =>
  linkVertical()({ source: [...source], target: [...target] })!;

/** A line from each place to their weighted sum, as thick as its weight. */
export function Flow({ from, weights, to }: { from: Point[]; weights: Float32Array; to: Point }): ReactNode {
  return (
    <g className="flow">
      {Array.from(weights, (weight, j) => (
        <path
          key={j}
          className="attention-link"
          d={fallingCurve(from[j], to)}
          strokeWidth={(1 + 6 * weight).toFixed(1)}
          strokeOpacity={(weight && 0.12 + 0.8 * weight).toFixed(2)}
        />
      ))}
    </g>
  );
}

interface BlanksProps {
  xs: number[];
  top: number;
  size?: [width: number, height: number];
}

/** The places of a row that is still to be computed. */
export function Blanks({
  xs,
  top,
  size: [width, height] = [STRIP_WIDTH, STRIP_HEIGHT],
}: BlanksProps): ReactNode {
  return xs.map((x) => (
    <rect key={x} className="blank" x={x - width / 2} y={top} {...{ width, height }} rx={4} />
  ));
}

export interface RowLabel {
  y: number;
  text: string;
  symbol?: string;
  className?: string;
}

/** Stays in view while a long figure scrolls. */
export function RowLabels({ labels }: { labels: RowLabel[] }): ReactNode {
  return (
    <g className="sticks-left">
      <rect className="backdrop" width={GUTTER - 12} height="100%" />
      {labels.map(({ y, text, symbol, className = '' }) => (
        <text key={y} className={`row-label ${className}`} y={y}>
          {text}
          {symbol && <tspan className="symbol"> {symbol}</tspan>}
        </text>
      ))}
    </g>
  );
}

interface BarProps {
  /** The middle of its foot. */
  at: Point;
  height: number;
  label: string;
  className: string;
}

export const BAR_WIDTH = 28;

/** A bar with its number on top. */
export function Bar({ at: [x, y], height, label, className }: BarProps): ReactNode {
  return (
    <>
      <rect
        className={`value-bar ${className}`}
        x={x - BAR_WIDTH / 2}
        y={(y - height).toFixed(1)}
        width={BAR_WIDTH}
        height={height.toFixed(1)}
      />
      <text className="figure-number" x={x} y={(y - height - 10).toFixed(1)}>
        {label}
      </text>
    </>
  );
}
