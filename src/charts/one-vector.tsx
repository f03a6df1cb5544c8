import { linkVertical } from 'd3';
import type { ReactNode } from 'react';
import { messages } from '../messages';
import type { AttentionChartProps } from './heatmap';
import { SMALL_SIZE, textWidth } from './text-width';
import { layOutRow, type RowLayout } from './token-layout';
import { GLOSS_HEIGHT, hasGlossLine, TOKEN_HEIGHT, TokenRow } from './token-row';

const SPAN = 170;
const BOX_HEIGHT = 30;
const curve = linkVertical();

/** What a model with no attention has in place of `AttentionLinks`: all words meet in one vector of `size` numbers. */
export function OneVector({
  map: { source, target },
  glosses = [],
  width = 0,
  size,
}: AttentionChartProps & { size: number }): ReactNode {
  const text = messages.attention.contrast;
  const room = { least: 28, most: 96, available: width };
  const [above, below] = [layOutRow(source, glosses, room), layOutRow(target, [], room)];
  const boxWidth = textWidth(text.vector(size), SMALL_SIZE) + 24;
  const full = Math.max(above.width, below.width, boxWidth + 2);
  const top = hasGlossLine(source, glosses) ? GLOSS_HEIGHT : 0;
  const indent = (row: RowLayout): number => (full > width ? 0 : (full - row.width) / 2);
  const [from, to] = [top + TOKEN_HEIGHT + 4, top + TOKEN_HEIGHT + SPAN];
  // In a figure that scrolls, the vector stays in the part that shows first.
  const [x, y] = [Math.max(boxWidth + 2, Math.min(full, width)) / 2, (from + to) / 2];
  const fan = (row: RowLayout, rowY: number, boxY: number): string =>
    row.slots
      .map((slot) => curve({ source: [indent(row) + slot.x + slot.width / 2, rowY], target: [x, boxY] }))
      .join('');

  return (
    <svg
      data-figure="one-vector"
      role="group"
      aria-label={text.bottleneck}
      width={full}
      height={to + TOKEN_HEIGHT + 4}
    >
      <path
        d={fan(above, from, y - BOX_HEIGHT / 2) + fan(below, to, y + BOX_HEIGHT / 2)}
        fill="none"
        stroke="var(--pruned)"
      />
      <rect
        x={x - boxWidth / 2}
        y={y - BOX_HEIGHT / 2}
        width={boxWidth}
        height={BOX_HEIGHT}
        rx={6}
        fill="var(--sunken)"
        stroke="var(--text)"
      />
      <text x={x} y={y} textAnchor="middle" dominantBaseline="central" fontSize={SMALL_SIZE} data-size={size}>
        {text.vector(size)}
      </text>
      <g transform={`translate(${indent(above)},${top})`}>
        <TokenRow tokens={source} side="source" layout={above} glosses={glosses} />
      </g>
      <g transform={`translate(${indent(below)},${to + 4})`}>
        <TokenRow tokens={target} side="target" layout={below} />
      </g>
    </svg>
  );
}
