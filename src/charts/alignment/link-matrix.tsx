import { useState, type ReactNode } from 'react';
import type { SentencePair } from '../../alignment/bitext';
import { range } from '../../base/arrays';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { Numbers } from '../../ui/figure-numbers';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { Notice } from '../../ui/notice';
import { onGridKey } from '../pressable';
import { StickyLabels } from '../sticky-labels';
import { layOutRow, rowLabelWidth } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT } from '../token-row';
import './alignment.css';
import { MatrixCell, type CellContent } from './matrix-cell';
import { matrixNumbers } from './numbers';
import { asTokens, NULL_WIDTH } from './words';

const MAX_CELLS = 10_000;
/** The position that stands for NULL. */
export const NULL_POSITION = -1;

interface Props {
  pair: SentencePair;
  cellAt(source: number, target: number): CellContent;
  /** What the shade shows. */
  shade?: 'posterior' | 'attention';
  /** The sides that start with NULL. */
  nulls?: readonly ('source' | 'target')[];
  glosses?: Glosses;
  targetGlosses?: Glosses;
  control?: FocusControl;
  width?: number;
  rowHeight?: number;
  /** Makes the cells buttons. Tab reaches one of them, and the arrow keys the rest. */
  onPress?(link: Link): void;
}

const nullLabel = (x: number, y: number): ReactNode => (
  <text className="null-word" {...{ x, y }}>
    {messages.align.null}
  </text>
);

/** A row for each target word and a column for each source word, as in the attention heatmap. */
export function LinkMatrix(props: Props): ReactNode {
  const {
    pair,
    cellAt,
    shade = 'posterior',
    nulls = [],
    glosses = [],
    targetGlosses = [],
    control,
    width = 0,
    rowHeight = 34,
    onPress,
  } = props;
  const [cursor, setCursor] = useState<Link>([0, 0]);
  const [source, target] = [asTokens(pair.sourceWords), asTokens(pair.targetWords)];
  if (source.length * target.length > MAX_CELLS)
    return <Notice>{messages.align.charts.tooLarge(MAX_CELLS)}</Notice>;

  const left = Math.max(NULL_WIDTH, ...target.map((_, row) => rowLabelWidth(target, row, targetGlosses)));
  const top = (glosses.some(Boolean) ? GLOSS_HEIGHT : 0) + TOKEN_HEIGHT + 4;
  const [nullWidth, nullHeight] = [
    nulls.includes('source') ? NULL_WIDTH : 0,
    nulls.includes('target') ? rowHeight : 0,
  ];
  const layout = layOutRow(source, glosses, { least: 38, most: 64, available: width - left - nullWidth - 2 });
  const columns = [...(nullWidth ? [NULL_POSITION] : []), ...range(source.length)];
  const rows = [...(nullHeight ? [NULL_POSITION] : []), ...range(target.length)];
  const slotOf = (column: number): { x: number; width: number } =>
    column < 0
      ? { x: 0, width: nullWidth }
      : { x: nullWidth + layout.slots[column].x, width: layout.slots[column].width };
  const yOf = (row: number): number => nullHeight + row * rowHeight;
  const [across, down] = [nullWidth + layout.width, yOf(target.length)];
  const tabStop: Link = [Math.min(cursor[0], source.length - 1), Math.min(cursor[1], target.length - 1)];

  return (
    <svg
      data-figure="alignment-matrix"
      role="group"
      aria-label={messages.align.charts.matrix}
      width={left + across + 2}
      height={top + down + 2}
    >
      <Numbers of={() => matrixNumbers(pair, columns, rows, cellAt)} />
      <g
        transform={`translate(${left},${top})`}
        onKeyDown={(event) => onGridKey(event, tabStop, () => onPress?.(tabStop))}
      >
        <path
          className="cell-grid"
          d={[
            ...columns.map((column) => `M${slotOf(column).x} 0v${down}`),
            ...rows.map((row) => `M0 ${yOf(row)}h${across}`),
            `M0 ${down}h${across}V0`,
          ].join('')}
        />
        {rows.flatMap((row) =>
          columns.map((column) => (
            <MatrixCell
              key={`${column} ${row}`}
              link={[column, row]}
              words={[pair.sourceWords[column], pair.targetWords[row]]}
              box={{ ...slotOf(column), y: yOf(row), height: rowHeight }}
              content={Math.max(column, row) < 0 ? {} : cellAt(column, row)}
              shade={Math.min(column, row) < 0 ? 'null' : shade}
              button={
                onPress && {
                  tabIndex: column === tabStop[0] && row === tabStop[1] ? 0 : -1,
                  onFocus: () => setCursor([column, row]),
                  onClick: () => onPress([column, row]),
                }
              }
            />
          )),
        )}
      </g>
      <StickyLabels
        {...{ source, target, layout, glosses, targetGlosses, control, left, top, rowHeight }}
        firstColumn={
          nullWidth ? { width: nullWidth, label: nullLabel(-nullWidth / 2, TOKEN_HEIGHT / 2) } : undefined
        }
        firstRow={nullHeight > 0 && nullLabel(left - NULL_WIDTH / 2 - 2, top + rowHeight / 2)}
      />
    </svg>
  );
}
