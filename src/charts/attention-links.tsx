import { linkVertical } from 'd3';
import type { ReactNode } from 'react';
import { messages } from '../messages';
import { Numbers } from '../ui/figure-numbers';
import { isFocused } from '../state/focus';
import { layOutFacingRows } from './facing-rows';
import type { AttentionChartProps } from './heatmap';
import { attentionNumbers } from './numbers';
import { sidesOf } from './token-layout';
import { TokenRow } from './token-row';

const LEAST_DRAWN = 0.03;
const THICKEST = 9;
const curve = linkVertical();

/** α as lines between the two sentences. A line's thickness and shade both give its weight. */
export function AttentionLinks({
  map,
  glosses = [],
  targetGlosses = [],
  control,
  width = 0,
}: AttentionChartProps): ReactNode {
  const { source, target, weights } = map;
  const { keys, queries } = sidesOf(map);
  const { above, below, full, height, top, from, to, indent, centre } = layOutFacingRows(
    { source, target },
    glosses,
    width,
    0,
    targetGlosses,
  );
  const focus = control?.focus;

  return (
    <svg
      data-figure="attention-links"
      role="group"
      aria-label={keys === queries ? messages.heads.self.links : messages.charts.attention.links}
      width={full}
      height={height}
    >
      <Numbers of={() => attentionNumbers(map)} />
      {weights.flatMap((values, row) =>
        Array.from(values, (weight, column) => {
          if (weight < LEAST_DRAWN) return null;
          const lit =
            isFocused(focus, queries, target[row].word) ||
            (keys !== queries && isFocused(focus, keys, source[column].word));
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
        <TokenRow tokens={source} side={keys} layout={above} {...{ glosses, control }} />
      </g>
      <g transform={`translate(${indent(below)},${to + 4})`}>
        <TokenRow
          tokens={target}
          side={queries}
          layout={below}
          control={control}
          glosses={targetGlosses.some(Boolean) ? targetGlosses : undefined}
          glossesBelow
        />
      </g>
    </svg>
  );
}
