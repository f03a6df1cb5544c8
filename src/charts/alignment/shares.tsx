import type { ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { Numbers } from '../../ui/figure-numbers';
import { SMALL_SIZE, textWidth } from '../text-width';
import './alignment.css';

interface Props {
  label: string;
  /** Probabilities, each with the text under its bar. */
  shares: { label: string; value: number }[];
  width?: number;
}

const LINE = 20;
const TALLEST = 48;
const COLUMN = { least: 28, most: 72, gap: 6 };

/** A distribution as bars, each with its percentage. The largest fills the height. */
export function Shares({ label, shares, width = 0 }: Props): ReactNode {
  const needs = shares.map((share) =>
    Math.max(COLUMN.least, textWidth(share.label, SMALL_SIZE) + COLUMN.gap),
  );
  const spare = Math.max(
    0,
    Math.min(COLUMN.most - COLUMN.least, Math.floor((width - sum(needs)) / shares.length)),
  );
  const base = LINE + TALLEST;
  const unit = TALLEST / (Math.max(...shares.map(({ value }) => value)) || 1);
  let end = 0;
  const bars = shares.map(({ label, value }, index) => {
    const middle = end + (needs[index] + spare) / 2;
    const barWidth = COLUMN.least + spare - COLUMN.gap;
    end += needs[index] + spare;
    return (
      <g key={index} data-share={label} data-value={value.toFixed(4)}>
        <rect
          className="share-bar"
          x={middle - barWidth / 2}
          width={barWidth}
          y={(base - unit * value).toFixed(1)}
          height={(unit * value).toFixed(1)}
        />
        <text className="cell-value" x={middle} y={(base - unit * value - LINE / 2).toFixed(1)}>
          {Math.round(100 * value)}
        </text>
        <text className="small-label" x={middle} y={base + LINE / 2 + 2}>
          {label}
        </text>
      </g>
    );
  });
  return (
    <svg data-figure="alignment-shares" role="img" aria-label={label} width={end} height={base + LINE + 2}>
      <Numbers
        of={() => ({
          title: label,
          columns: [messages.figures.columns.value, messages.figures.columns.probability],
          rows: shares.map((share) => [share.label, share.value]),
        })}
      />
      <path className="cell-grid" d={`M0 ${base}h${end}`} />
      {bars}
    </svg>
  );
}
