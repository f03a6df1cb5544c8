import type { ReactNode } from 'react';
import { range } from '../base/arrays';
import { messages } from '../messages';
import { PAD } from '../text/special-tokens';
import type { Token } from '../text/tokenizer-data';
import { Numbers } from '../ui/figure-numbers';
import './charts.css';
import { SMALL_SIZE, textWidth } from './text-width';
import { isMark, tokenLabel } from './token-layout';
import { useOpeningScroll } from './use-opening-scroll';

const ROW_HEIGHT = 28;
const LEAST_CELL = 38;
/** Sets the first sentence apart. */
const GAP = 6;

/** A batch as the network gets it: a row a sentence, and under the first its mask, which is 0 where it hides. */
export function BatchGrid({ batch, masked }: { batch: Token[][]; masked: boolean }): ReactNode {
  const text = messages.attention.padding.grid;
  const labels = batch.map((row) => row.map((_, column) => tokenLabel(row, column)));
  const length = batch[0].findLastIndex(({ id }) => id !== PAD) + 1;
  const mask = batch[0].map((_, column) => Number(!masked || column < length));
  const names = [text.sentence, text.mask, ...range(batch.length - 1).map((mate) => text.mate(mate + 2))];
  const left = Math.max(...names.map((name) => textWidth(name, SMALL_SIZE))) + 12;
  let right = left;
  const slots = mask.map((_, column) => {
    const width = Math.max(LEAST_CELL, ...labels.map((row) => textWidth(row[column], SMALL_SIZE) + 10));
    return { x: (right += width) - width, width };
  });
  const svg = useOpeningScroll({ reveal: slots[length]?.x });
  const top = (line: number): number => 1 + line * ROW_HEIGHT + (line > 1 ? GAP : 0);
  const cell = (line: number, column: number, label: string | number): ReactNode => (
    <>
      <rect {...slots[column]} y={top(line)} height={ROW_HEIGHT} />
      <text x={slots[column].x + slots[column].width / 2} y={top(line) + ROW_HEIGHT / 2}>
        {label}
      </text>
    </>
  );

  return (
    <svg
      ref={svg}
      data-figure="batch"
      className="batch-grid"
      role="img"
      aria-label={text.label(batch.length, mask.length)}
      width={right + 1}
      height={top(names.length) + 1}
    >
      <Numbers
        of={() => ({
          title: text.title,
          columns: [text.position, ...mask.map((_, column) => String(column + 1))],
          rows: [labels[0], mask, ...labels.slice(1)].map((cells, line) => [names[line], ...cells]),
        })}
      />
      {batch.map((tokens, row) =>
        tokens.map((token, column) => (
          <g
            key={`${row} ${column}`}
            className={token.id === PAD ? 'pad' : isMark(token) ? 'pruned' : 'source'}
            data-row={row}
            data-token={token.id}
          >
            {cell(row && row + 1, column, labels[row][column])}
          </g>
        )),
      )}
      {mask.map((bit, column) => (
        <g key={column} className={column < length ? 'bit' : 'bit warning'} data-mask={bit}>
          {cell(1, column, bit)}
        </g>
      ))}
      <g className="sticks-left">
        <rect className="backdrop" width={left - 1} height="100%" />
        {names.map((name, line) => (
          <text key={line} className="gloss beside" x={left - 8} y={top(line) + ROW_HEIGHT / 2}>
            {name}
          </text>
        ))}
      </g>
    </svg>
  );
}
