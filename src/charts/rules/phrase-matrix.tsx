import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { range } from '../../base/arrays';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';
import { linkKey } from '../../metrics/aer';
import { writeSide } from '../../statistical/hiero/derivation';
import type { PairToCut } from '../../statistical/hiero/examples';
import type { Box } from '../../statistical/hiero/extract';
import type { Glosses } from '../../state/glosses';
import { asTokens } from '../alignment/words';
import { onGridKey } from '../pressable';
import { StickyLabels } from '../sticky-labels';
import { layOutRow, tokenWidth } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT } from '../token-row';
import './rules.css';

interface Props {
  pair: PairToCut;
  phrase?: Box;
  gaps?: readonly Box[];
  /** The links that keep the box from being a phrase. */
  leaks?: readonly Link[];
  glosses?: Glosses;
  width?: number;
  rowHeight?: number;
  /** A box is dragged with a mouse, or given by two opposite corners: clicked, tapped, or chosen with Enter. */
  onBox?(box: Box): void;
  /** Takes each press instead, so that no box is begun. */
  onCell?(cell: Link): void;
}

function boxOf(a: Link, b: Link): Box {
  return {
    start: Math.min(a[0], b[0]),
    end: Math.max(a[0], b[0]) + 1,
    from: Math.min(a[1], b[1]),
    to: Math.max(a[1], b[1]) + 1,
  };
}

/** Word links, with a phrase box and the gaps cut out of it. */
export function PhraseMatrix({
  pair,
  phrase,
  gaps = [],
  leaks = [],
  glosses = [],
  width = 0,
  rowHeight = 38,
  onBox,
  onCell,
}: Props): ReactNode {
  const text = messages.rules.cut;
  const [cursor, setCursor] = useState<Link>([0, 0]);
  const [corner, setCorner] = useState<Link>();
  const [held, setHeld] = useState<Link>();
  const [source, target] = [asTokens(pair.sourceWords), asTokens(pair.targetWords)];
  const left = Math.max(...target.map((_, row) => tokenWidth(target, row))) + 18;
  const top = (glosses.some(Boolean) ? GLOSS_HEIGHT : 0) + TOKEN_HEIGHT + 6;
  const layout = layOutRow(source, glosses, { least: rowHeight + 10, most: 72, available: width - left - 3 });
  const down = target.length * rowHeight;
  const [linked, leaking] = [pair.links, leaks].map((links) => new Set(links.map(linkKey)));
  const frame = (
    { start, end, from, to }: Box,
    inset = 0,
  ): Record<'x' | 'y' | 'width' | 'height', number> => ({
    x: layout.slots[start].x + inset,
    y: from * rowHeight + inset,
    width: layout.slots[end - 1].x + layout.slots[end - 1].width - layout.slots[start].x - 2 * inset,
    height: (to - from) * rowHeight - 2 * inset,
  });

  const finish = (from: Link, to: Link): void => {
    setCorner(undefined);
    onBox?.(boxOf(from, to));
  };
  const press = (cell: Link): void =>
    onCell ? onCell(cell) : corner ? finish(corner, cell) : setCorner(cell);
  const onKeyDown = (event: KeyboardEvent): void =>
    event.key === 'Escape' ? setCorner(undefined) : onGridKey(event, cursor, () => press(cursor));
  const drawCell = (cell: Link): ReactNode => {
    const box = frame(boxOf(cell, cell));
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const state = leaking.has(linkKey(cell)) ? 'leaks' : linked.has(linkKey(cell)) ? 'linked' : undefined;
    return (
      <g
        key={cell.join('-')}
        className="cut-cell"
        data-cell={cell.join('-')}
        data-link={state}
        role="button"
        aria-label={text.cell(pair.sourceWords[cell[0]], pair.targetWords[cell[1]], state)}
        tabIndex={linkKey(cell) === linkKey(cursor) ? 0 : -1}
        onFocus={() => setCursor(cell)}
        onPointerEnter={() => (held ?? corner) && setCursor(cell)}
        // A finger that moves scrolls the figure, so only a mouse drags.
        onPointerDown={({ pointerType, button }: PointerEvent) =>
          pointerType === 'mouse' && button === 0 && !onCell && setHeld(cell)
        }
        onPointerUp={() => held && linkKey(held) !== linkKey(cell) && finish(held, cell)}
        onClick={() => press(cell)}
      >
        <rect {...box} />
        {state === 'linked' && <circle cx={x} cy={y} r={8} />}
        {state === 'leaks' && <path d={`M${x - 7} ${y - 7}l14 14m0 -14l-14 14`} />}
      </g>
    );
  };
  const begun = held ?? corner;

  return (
    <svg
      data-figure="phrase-matrix"
      role="group"
      aria-label={text.matrix}
      width={left + layout.width + 3}
      height={top + down + 3}
    >
      <g
        transform={`translate(${left},${top})`}
        onKeyDown={onKeyDown}
        onPointerUp={() => setHeld(undefined)}
        onPointerLeave={() => setHeld(undefined)}
      >
        <path
          className="cell-grid"
          d={[
            ...layout.slots.map(({ x }) => `M${x} 0v${down}`),
            ...target.map((_, row) => `M0 ${row * rowHeight}h${layout.width}`),
            `M0 ${down}h${layout.width}V0`,
          ].join('')}
        />
        {phrase && <rect className="phrase-box" {...frame(phrase)} rx={4} />}
        {gaps.map((gap, index) => (
          <g key={index} className="gap-box">
            <rect {...frame(gap, 2)} rx={4} />
            <text x={frame(gap).x + 4} y={frame(gap).y + 11}>
              {writeSide([index])}
            </text>
          </g>
        ))}
        {range(target.length).flatMap((row) => range(source.length).map((column) => drawCell([column, row])))}
        {begun && <rect className="begun-box" {...frame(boxOf(begun, cursor), 1)} rx={4} />}
      </g>
      <StickyLabels {...{ source, target, layout, glosses, left, top, rowHeight }} />
    </svg>
  );
}
