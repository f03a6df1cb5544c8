import { linkVertical } from 'd3';
import type { ReactNode } from 'react';
import { messages } from '../messages';
import { layOutFacingRows } from './facing-rows';
import type { AttentionChartProps } from './heatmap';
import { SMALL_SIZE, textWidth } from './text-width';
import type { RowLayout } from './token-layout';
import { TokenRow } from './token-row';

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
  const boxWidth = textWidth(text.vector(size), SMALL_SIZE) + 24;
  const { above, below, full, height, top, from, to, indent, centre } = layOutFacingRows(
    { source, target },
    glosses,
    width,
    boxWidth + 2,
  );
  // In a figure that scrolls, the vector stays in the part that shows first.
  const [x, y] = [Math.max(boxWidth + 2, Math.min(full, width)) / 2, (from + to) / 2];
  const fan = (row: RowLayout, rowY: number, boxY: number): string =>
    row.slots.map((_, index) => curve({ source: [centre(row, index), rowY], target: [x, boxY] })).join('');

  return (
    <svg data-figure="one-vector" role="group" aria-label={text.bottleneck} width={full} height={height}>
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
