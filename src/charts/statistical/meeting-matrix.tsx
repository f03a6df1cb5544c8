import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { Meetings } from '../../statistical/word/meetings';
import type { Glosses } from '../../state/glosses';
import { SMALL_SIZE, textWidth, TOKEN_SIZE } from '../text-width';
import { gridButton, HEAD_HEIGHT, Heads, headWidth, spreadColumns } from './columns';

const ROW = 32;
/** Past this shade, a cell is dark enough for light digits. */
const STRONG = 0.55;

export type MeetingTable = 'corpus' | 'pair' | 'ibm';

export interface CellPlace {
  column: number;
  row: number;
}

/** A count, or with `asShare` P(u↔v). IBM's table is always a probability. */
export function meetingValue(
  meetings: Meetings,
  table: MeetingTable,
  asShare: boolean,
  { column, row }: CellPlace,
): number {
  const { cells, times } = meetings.columns[column];
  if (table === 'ibm') return cells[row].ibm;
  if (table === 'pair') return (times * meetings.targets[row].times) / (asShare ? meetings.pairTotal : 1);
  return cells[row].count / (asShare ? meetings.corpusTotal : 1);
}

interface Props {
  meetings: Meetings;
  table: MeetingTable;
  asShare?: boolean;
  selected?: CellPlace;
  /** By column. */
  glosses?: Glosses;
  width?: number;
  onSelect?(cell: CellPlace): void;
}

/** A column for each source word and a row for each target word. A count is shaded against its column's largest. */
export function MeetingMatrix({
  meetings,
  table,
  asShare = false,
  selected,
  glosses = [],
  width = 0,
  onSelect,
}: Props): ReactNode {
  const { dictionary: text, chance, count } = messages.statistical;
  const { columns, targets } = meetings;
  const format = table === 'ibm' ? chance : asShare ? text.share : count;
  const values = columns.map((_, column) =>
    targets.map((_, row) => meetingValue(meetings, table, asShare, { column, row })),
  );
  const heads = columns.map(({ word, total }) => ({ word, unknown: total === 0 }));
  const left = Math.max(...targets.map(({ word }) => textWidth(word, TOKEN_SIZE))) + 16;
  const least = Math.min(84, Math.floor((width - left - 2) / columns.length) - 8);
  const widths = heads.map((head, at) =>
    Math.max(
      least,
      headWidth(head, glosses[at]),
      ...values[at].map((value) => textWidth(format(value), SMALL_SIZE) + 12),
    ),
  );
  const { slots, right } = spreadColumns(widths, { left, available: 0, least: 0, most: 0 });
  const topOf = (row: number): number => HEAD_HEIGHT + row * ROW;

  return (
    <svg
      data-figure="meetings"
      className="statistical"
      role="group"
      aria-label={text.figure}
      width={right + 2}
      height={topOf(targets.length) + 2}
    >
      {slots.map(({ x, width }, column) => {
        const full = table === 'ibm' ? 1 : Math.max(...values[column]) * (table === 'pair' ? 4 : 1);
        return values[column].map((value, row) => {
          const shade = value && value / full;
          const isSelected = selected?.column === column && selected.row === row;
          return (
            <g
              key={`${column} ${row}`}
              className="meeting"
              data-column={column}
              data-row={row}
              data-value={Number(value.toPrecision(6))}
              {...(onSelect && {
                'aria-label': text.cell(columns[column].word, targets[row].word, format(value)),
                'aria-pressed': isSelected,
                ...gridButton(column, row, isSelected, () => onSelect({ column, row })),
              })}
            >
              <rect
                className="cell"
                {...{ x, width }}
                y={topOf(row)}
                height={ROW}
                fillOpacity={(shade > STRONG ? 0.3 + 0.7 * shade : 0.7 * shade).toFixed(3)}
              />
              <text
                className={shade > STRONG ? 'cell-value on-strong' : 'cell-value'}
                x={x + width / 2}
                y={topOf(row) + ROW / 2}
              >
                {format(value)}
              </text>
            </g>
          );
        });
      })}
      {selected && (
        <rect className="chosen-cell" {...slots[selected.column]} y={topOf(selected.row)} height={ROW} />
      )}
      <Heads {...{ heads, slots, glosses }} />
      <g className="sticks-left">
        <rect className="backdrop" width={left - 3} height="100%" />
        {targets.map(({ word }, row) => (
          <text key={row} className="row-head target" x={left - 10} y={topOf(row) + ROW / 2}>
            {word}
          </text>
        ))}
      </g>
    </svg>
  );
}
