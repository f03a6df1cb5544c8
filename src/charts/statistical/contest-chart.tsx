import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { MeetingColumn } from '../../statistical/word/meetings';
import { textWidth, TOKEN_SIZE } from '../text-width';
import './statistical-charts.css';

const ROW = 32;
const NUMBER = 50;
const LEAST_SIDE = 118;

/** P(target word | one source word) by counting, beside the same by EM, on one scale. */
export function ContestChart({
  column: { leaders, total },
  width = 0,
}: {
  column: MeetingColumn;
  width?: number;
}): ReactNode {
  const { dictionary: text, chance } = messages.statistical;
  const left = Math.max(...leaders.map(({ word }) => textWidth(word, TOKEN_SIZE))) + 16;
  const side = Math.max(LEAST_SIDE, Math.floor((width - left) / 2));
  const measures = [
    { name: 'counts', title: text.byCounting, values: leaders.map(({ count }) => count / total) },
    { name: 'ibm', title: text.byEm, values: leaders.map(({ ibm }) => ibm) },
  ];
  const scale = (side - NUMBER) / Math.max(...measures.flatMap(({ values }) => values));
  const middleOf = (row: number): number => (row + 1.5) * ROW;
  return (
    <svg
      data-figure="contest"
      className="statistical"
      role="img"
      aria-label={text.contestFigure}
      width={left + 2 * side}
      height={(leaders.length + 1) * ROW}
    >
      {leaders.map(({ word }, row) => (
        <text key={row} className="row-head target" x={left - 10} y={middleOf(row)}>
          {word}
        </text>
      ))}
      {measures.map(({ name, title, values }, at) => (
        <g key={name} transform={`translate(${left + at * side})`} data-measure={name}>
          <text className="band-name" y={ROW / 2}>
            {title}
          </text>
          {values.map((value, row) => (
            <g key={row} data-word={leaders[row].word} data-value={value.toFixed(4)}>
              <rect
                className="bar"
                data-top={value === Math.max(...values) || undefined}
                y={middleOf(row) - 10}
                height={20}
                width={Math.max(1, Math.round(value * scale))}
                rx={2}
              />
              <text className="figure" x={Math.round(value * scale) + 6} y={middleOf(row)}>
                {chance(value)}
              </text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
