import { linkVertical } from 'd3';
import type { ReactNode } from 'react';
import { messages } from '../messages';
import { Numbers } from '../ui/figure-numbers';
import { isFocused } from '../ui/focus';
import type { AttentionChartProps } from './heatmap';
import { attentionNumbers } from './numbers';
import { layOutRow, type RowLayout } from './token-layout';
import { GLOSS_HEIGHT, hasGlossLine, TOKEN_HEIGHT, TokenRow } from './token-row';

const LEAST_DRAWN = 0.03;
const THICKEST = 9;
const SPAN = 170;
const curve = linkVertical();

/** α as lines between the two sentences. A line's thickness and shade both give its weight. */
export function AttentionLinks({
  map: { source, target, weights },
  glosses = [],
  control,
  width = 0,
}: AttentionChartProps): ReactNode {
  const room = { least: 28, most: 96, available: width };
  const [above, below] = [layOutRow(source, glosses, room), layOutRow(target, [], room)];
  const full = Math.max(above.width, below.width);
  const top = hasGlossLine(source, glosses) ? GLOSS_HEIGHT : 0;
  const indent = (row: RowLayout): number => (full > width ? 0 : (full - row.width) / 2);
  const centre = (row: RowLayout, index: number): number =>
    indent(row) + row.slots[index].x + row.slots[index].width / 2;
  const [from, to] = [top + TOKEN_HEIGHT + 4, top + TOKEN_HEIGHT + SPAN];
  const focus = control?.focus;

  return (
    <svg
      data-figure="attention-links"
      role="group"
      aria-label={messages.charts.attention.links}
      width={full}
      height={to + TOKEN_HEIGHT + 4}
    >
      <Numbers of={() => attentionNumbers({ source, target, weights })} />
      {weights.flatMap((values, row) =>
        Array.from(values, (weight, column) => {
          if (weight < LEAST_DRAWN) return null;
          const lit =
            isFocused(focus, 'target', target[row].word) || isFocused(focus, 'source', source[column].word);
          return (
            <path
              key={`${row} ${column}`}
              className="attention-link"
              d={curve({ source: [centre(above, column), from], target: [centre(below, row), to] })!}
              strokeWidth={(1 + (THICKEST - 1) * weight).toFixed(1)}
              strokeOpacity={((focus && !lit ? 0.35 : 1) * (0.15 + 0.85 * weight)).toFixed(2)}
              data-row={row}
              data-column={column}
              data-weight={weight.toFixed(4)}
            />
          );
        }),
      )}
      <g transform={`translate(${indent(above)},${top})`}>
        <TokenRow tokens={source} side="source" layout={above} {...{ glosses, control }} />
      </g>
      <g transform={`translate(${indent(below)},${to + 4})`}>
        <TokenRow tokens={target} side="target" layout={below} control={control} />
      </g>
    </svg>
  );
}
