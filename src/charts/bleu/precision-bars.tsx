import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { BleuScore, OrderScore } from '../../metrics/bleu-score';
import { Numbers } from '../../ui/figure-numbers';
import '../charts.css';
import { pressable } from '../pressable';
import { SMALL_SIZE, textWidth } from '../text-width';
import './bleu-charts.css';
import { bleuNumbers } from './numbers';

interface Props {
  result: BleuScore;
  width: number;
  rowHeight?: number;
  /** The order that is shown elsewhere. With `onSelect`, each bar is a button. */
  selected?: number;
  onSelect?(order: number): void;
}

const LEAST_TRACK = 50;
const PADDING = 6;

export function isSmoothed({ matches, smoothed, weight }: OrderScore): boolean {
  return weight > 0 && smoothed.numerator !== matches;
}

function fractionLabel(order: OrderScore): string {
  const { count } = messages.ui;
  const { numerator, denominator } = order.smoothed;
  const raw = `${count(order.matches)}/${count(order.total)}`;
  if (order.weight === 0) return `${raw} ${messages.bleu.score.leftOut}`;
  if (!isSmoothed(order)) return raw;
  return `${raw} → ${numerator < 1 ? numerator : count(numerator)}/${count(denominator)}`;
}

/** One bar for each order, on a fixed scale from 0 to 1. What smoothing adds is drawn hollow. */
export function PrecisionBars({ result, width, rowHeight = 28, selected, onSelect }: Props): ReactNode {
  const text = messages.bleu;
  const labels = result.orders.map(fractionLabel);
  const left = textWidth(text.grams(1), SMALL_SIZE) + 2 * PADDING;
  const right = Math.max(...labels.map((label) => textWidth(label, SMALL_SIZE))) + 2 * PADDING;
  const track = Math.max(LEAST_TRACK, width - left - right);
  const bar = { x: left, y: rowHeight / 2 - 6, height: 12, rx: 2 };

  return (
    <svg
      data-figure="bleu"
      data-score={result.score}
      role={onSelect ? 'group' : 'img'}
      aria-label={text.score.bars(labels)}
      width={left + track + right}
      height={rowHeight * labels.length}
    >
      <Numbers of={() => bleuNumbers(result)} />
      {result.orders.map((score, index) => (
        <g
          key={index}
          className={score.weight > 0 ? 'precision kept' : 'precision pruned'}
          transform={`translate(0,${index * rowHeight})`}
          data-order={score.order}
          data-matches={score.matches}
          data-total={score.total}
          data-precision={score.precision}
          {...(onSelect && pressable(() => onSelect(score.order), score.order === selected))}
        >
          <rect className="precision-row" width={left + track + right} height={rowHeight} rx={5} />
          <text x={PADDING} y={rowHeight / 2}>
            {text.grams(score.order)}
          </text>
          <rect className="precision-track" {...bar} width={track} />
          {isSmoothed(score) && (
            <rect className="precision-smoothed" {...bar} width={(track * score.precision).toFixed(1)} />
          )}
          <rect className="precision-bar" {...bar} width={(track * score.rawPrecision).toFixed(1)} />
          <text x={left + track + PADDING} y={rowHeight / 2}>
            {labels[index]}
          </text>
        </g>
      ))}
    </svg>
  );
}
