/** The small marks that the decoder's figures are made of. */
import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import { messages } from '../../messages';
import '../charts.css';
import './decoder.css';

export type Point = readonly [x: number, y: number];

export const STRIP_WIDTH = 44;
export const STRIP_HEIGHT = 32;
export const STRIP_BARS = 10;
/** The room for row labels, left of every figure. */
export const GUTTER = 96;

interface StripProps {
  /** Such as `h2`. */
  name: string;
  values: Float32Array;
  /** The middle of its top edge. */
  at: Point;
  className: string;
  /** The value of a full bar. An RNN's states lie between −1 and 1. */
  limit?: number;
}

/** Evenly spaced components of a vector, as bars up and down from 0. */
export function VectorStrip({ name, values, at: [x, y], className, limit = 1 }: StripProps): ReactNode {
  const bars = Math.min(STRIP_BARS, values.length);
  const shown = range(bars).map((bar) => values[Math.floor((bar * values.length) / bars)]);
  const pitch = (STRIP_WIDTH - 4) / bars;
  const middle = STRIP_HEIGHT / 2;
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
      <rect width={STRIP_WIDTH} height={STRIP_HEIGHT} rx={4} />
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

/** A line that leaves one point downwards and reaches the other downwards. */
export function fallingCurve([fromX, fromY]: Point, [x, y]: Point): string {
  const middle = (fromY + y) / 2;
  return `M${fromX} ${fromY}C${fromX} ${middle} ${x} ${middle} ${x} ${y}`;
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

const SCORE_WIDTH = 58;
export const SCORE_HEIGHT = 22;

interface ScoreProps {
  score: number;
  /** Its middle, and the y from which an arrow comes down to it. */
  at: Point;
  from: number;
  isChosen: boolean;
  /** The arrow's role, while scores are being computed. */
  active?: string;
}

export function ScorePill({ score, at: [x, y], from, isChosen, active }: ScoreProps): ReactNode {
  return (
    <g className={isChosen ? 'score chosen' : 'score'} data-score={score.toFixed(4)}>
      <Arrow
        className={active && `active ${active}`}
        points={[
          [x, from + 1],
          [x, y - SCORE_HEIGHT / 2 - 1],
        ]}
      />
      <rect
        x={x - SCORE_WIDTH / 2}
        y={y - SCORE_HEIGHT / 2}
        width={SCORE_WIDTH}
        height={SCORE_HEIGHT}
        rx={11}
      />
      <text className="figure-number" x={x} y={y}>
        {messages.attention.decimal(score)}
      </text>
    </g>
  );
}
