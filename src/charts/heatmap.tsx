import { range, scaleBand, scaleThreshold } from 'd3';
import { memo, type ReactNode } from 'react';
import { messages } from '../messages';
import type { AttentionMap } from '../neural/translation';
import { PAD } from '../text/special-tokens';
import { Numbers } from '../ui/figure-numbers';
import type { Stretch } from '../ui/fold';
import { isFocused, wordHandlers, type FocusControl } from '../state/focus';
import type { Glosses } from '../state/glosses';
import { attentionNumbers } from './numbers';
import { StickyLabels } from './sticky-labels';
import { isMark, layOutRow, rowLabelWidth, sidesOf, tokenLabel } from './token-layout';
import { GLOSS_HEIGHT, hasGlossLine, TOKEN_HEIGHT } from './token-row';
import { useOpeningScroll } from './use-opening-scroll';

const LEAST_CELL = 36;
const WIDEST_CELL = 72;
/** Smaller weights are shown by shade alone. */
const LEAST_NUMBERED = 0.05;
/** The class of a cell's digits, by its weight. Past `strong`, it is dark enough for light ones. */
const digitsScale = (strong: number) =>
  scaleThreshold([LEAST_NUMBERED, strong], [undefined, 'cell-value', 'cell-value on-strong']);
const [digitsOnColour, digitsOnGrey] = [digitsScale(0.55), digitsScale(0.85)];

export interface AttentionChartProps {
  map: AttentionMap;
  glosses?: Glosses;
  targetGlosses?: Glosses;
  control?: FocusControl;
  /** Cells widen to fill this. The figure is wider when its labels need it. */
  width?: number;
}

/** α on a fixed scale from 0 to 1: a row for each token written, a column for each source token. */
export function Heatmap({
  map,
  glosses = [],
  targetGlosses = [],
  control,
  width = 0,
  rowHeight = 40,
  rows: { start, end } = { start: 0, end: map.target.length },
  maskedFrom = Infinity,
}: AttentionChartProps & {
  rowHeight?: number;
  rows?: Stretch;
  /** The first column that a padding mask hides. */
  maskedFrom?: number;
}): ReactNode {
  const { source } = map;
  const sides = sidesOf(map);
  const isCausal = map.shown?.kind === 'decoder';
  const [target, weights] = [map.target.slice(start, end), map.weights.slice(start, end)];
  const left = Math.max(...target.map((_, row) => rowLabelWidth(target, row, targetGlosses)));
  const top = (hasGlossLine(source, glosses) ? GLOSS_HEIGHT : 0) + TOKEN_HEIGHT + 4;
  const layout = layOutRow(source, glosses, {
    least: LEAST_CELL,
    most: WIDEST_CELL,
    available: width - left - 2,
  });
  const { slots } = layout;
  const height = target.length * rowHeight;
  const band = scaleBand(range(target.length), [0, height]);
  const focus = control?.focus;
  // A published model's prompt would fill the view, and padding is what its figure is about.
  const firstPad = slots[source.findIndex(({ id }) => id === PAD)];
  const svg = useOpeningScroll({
    skip: slots[source.findIndex(({ prompt }) => !prompt)]?.x,
    reveal: firstPad && left + firstPad.x,
  });

  return (
    <svg
      ref={svg}
      data-figure="heatmap"
      role="group"
      aria-label={
        sides.keys === sides.queries ? messages.heads.self.heatmap : messages.charts.attention.heatmap
      }
      width={left + layout.width + 2}
      height={top + height + 2}
    >
      <Numbers of={() => attentionNumbers(map)} />
      <g transform={`translate(${left},${top})`}>
        <path
          className="cell-grid"
          d={[
            ...slots.map(({ x }) => `M${x} 0v${height}`),
            ...band.domain().map((row) => `M0 ${band(row)}h${layout.width}`),
            `M0 ${height}h${layout.width}V0`,
          ].join('')}
        />
        {weights.map((values, row) => (
          <g
            key={row}
            transform={`translate(0,${band(row)})`}
            {...(control &&
              target[row].word >= 0 &&
              wordHandlers(control, { side: sides.queries, word: target[row].word }))}
          >
            {slots.map(({ x, width }, column) =>
              column >= maskedFrom || (isCausal && column > start + row) ? (
                <MaskedCell key={column} {...{ x, width }} height={rowHeight} />
              ) : (
                <Cell
                  key={column}
                  {...{ x, width, column }}
                  row={start + row}
                  height={rowHeight}
                  weight={values[column]}
                  kind={source[column].id === PAD ? 'pad' : isMark(source[column]) ? 'end' : undefined}
                  title={messages.charts.attention.cell(
                    tokenLabel(target, row),
                    tokenLabel(source, column),
                    values[column],
                  )}
                />
              ),
            )}
          </g>
        ))}
        {target.map(
          ({ word }, row) =>
            isFocused(focus, sides.queries, word) && (
              <rect key={row} className="focus-frame" y={band(row)} width={layout.width} height={rowHeight} />
            ),
        )}
        {source.map(
          ({ word }, column) =>
            sides.keys !== sides.queries &&
            isFocused(focus, 'source', word) && (
              <rect key={column} className="focus-frame" {...slots[column]} height={height} />
            ),
        )}
      </g>
      <StickyLabels
        {...{ source, target, layout, glosses, targetGlosses, control, sides, left, top, rowHeight }}
      />
    </svg>
  );
}

/** A later token, which the causal mask hides, or padding. */
function MaskedCell({ x, width, height }: Record<'x' | 'width' | 'height', number>): ReactNode {
  return (
    <g className="masked-cell" data-masked>
      <rect {...{ x, width, height }} />
      <path d={`M${x + width / 2 - 4} ${height / 2 - 4}l8 8m0 -8l-8 8`} />
    </g>
  );
}

type CellProps = Record<'x' | 'width' | 'height' | 'row' | 'column' | 'weight', number> & {
  kind?: 'end' | 'pad';
  title: string;
};

const Cell = memo(function Cell({
  x,
  width,
  height,
  row,
  column,
  weight,
  kind,
  title,
}: CellProps): ReactNode {
  const digits = (kind === 'end' ? digitsOnGrey : digitsOnColour)(weight);
  return (
    <>
      <rect
        className={kind ? `cell ${kind}` : 'cell'}
        {...{ x, width, height }}
        fillOpacity={weight.toFixed(3)}
        data-row={row}
        data-column={column}
        data-weight={weight.toFixed(4)}
      >
        <title>{title}</title>
      </rect>
      {digits && (
        <text className={digits} x={x + width / 2} y={height / 2}>
          {Math.round(100 * weight)}
        </text>
      )}
    </>
  );
});
