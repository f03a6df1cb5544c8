/** Source words at the heads of columns, and the boxes that stand below them. */
import type { KeyboardEvent, ReactNode, SVGProps } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import type { Candidate, Column } from '../../statistical/word/lattice';
import type { Glosses } from '../../state/glosses';
import '../charts.css';
import { SMALL_SIZE, textWidth, TOKEN_SIZE } from '../text-width';
import { glossLabel, type Slot } from '../token-layout';
import './statistical-charts.css';

export const HEAD_HEIGHT = 52;
export const BOX = { height: 30, pitch: 36, padding: 8, wordSize: 16 };

export type Head = Pick<Column, 'word' | 'unknown'>;

/** Clitics join their word, as they will in the sentence. */
export function phraseLabel(words: readonly string[]): string {
  return words.length === 0 ? 'φ' : words.join(' ').replace(/ (?=['-]\S)/g, '');
}

export function headWidth({ word, unknown }: Head, gloss: Glosses[number]): number {
  return Math.max(textWidth(word, TOKEN_SIZE), textWidth(glossLabel(unknown, gloss), SMALL_SIZE)) + 8;
}

export function candidateWidth({ words, direct }: Candidate): number {
  const number = textWidth(messages.statistical.chance(direct), SMALL_SIZE);
  return textWidth(phraseLabel(words), BOX.wordSize) + 6 + number + 2 * BOX.padding;
}

/** Places columns of these widths from `left`, with gaps that grow from `least` to `most` to fill the room. */
export function spreadColumns(
  widths: readonly number[],
  { left, available, least, most }: Record<'left' | 'available' | 'least' | 'most', number>,
): { slots: Slot[]; right: number } {
  const spare = Math.floor((available - left - sum(widths)) / widths.length);
  const gap = Math.max(least, Math.min(most, spare));
  let right = left;
  const slots = widths.map((width) => ({ x: (right += width + gap) - width - gap, width }));
  return { slots, right: right - gap };
}

/** Fills y from 0 to HEAD_HEIGHT. */
export function Heads({
  heads,
  slots,
  glosses,
}: {
  heads: readonly Head[];
  slots: Slot[];
  glosses: Glosses;
}): ReactNode {
  return heads.map(({ word, unknown }, at) => {
    const x = slots[at].x + slots[at].width / 2;
    const kind = unknown ? ' warning' : glosses[at]?.guess ? ' guess' : '';
    return (
      <g key={at} data-head={at}>
        <text className={`gloss${kind}`} x={x} y={10}>
          {glossLabel(unknown, glosses[at])}
        </text>
        <text className="head source" x={x} y={34}>
          {word}
        </text>
      </g>
    );
  });
}

interface BoxProps extends Omit<SVGProps<SVGGElement>, 'slot'> {
  candidate: Candidate;
  slot: Slot;
  top: number;
}

/** A candidate with its probability, which is also the length of the bar along its foot. */
export function CandidateBox({
  candidate,
  slot: { x, width },
  top,
  children,
  ...attributes
}: BoxProps): ReactNode {
  const { height, padding } = BOX;
  return (
    <g
      className="offer-box"
      transform={`translate(${x},${top})`}
      data-probability={candidate.direct.toFixed(4)}
      {...attributes}
    >
      <rect {...{ width, height }} rx={6} />
      <path
        className="share"
        d={`M${padding} ${height - 4}h${(candidate.direct * (width - 2 * padding)).toFixed(1)}`}
      />
      <text className="target" x={padding} y={height / 2 - 1} fontSize={BOX.wordSize}>
        {phraseLabel(candidate.words)}
      </text>
      <text className="figure" x={width - padding} y={height / 2 - 1} textAnchor="end">
        {messages.statistical.chance(candidate.direct)}
      </text>
      {children}
    </g>
  );
}

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** Makes a mark a button in a grid that is one tab stop, where the arrow keys move the focus. */
export function gridButton(column: number, row: number, isTabStop: boolean, press: () => void): object {
  const onKeyDown = (event: KeyboardEvent<SVGElement>): void => {
    const [across, down] = ARROWS.get(event.key) ?? [];
    if (event.altKey || event.metaKey || (across === undefined && event.key !== 'Enter' && event.key !== ' '))
      return;
    event.preventDefault();
    if (across === undefined) return press();
    const next = event.currentTarget.ownerSVGElement!.querySelectorAll<SVGElement>(
      `[data-column="${column + across}"]`,
    );
    next[Math.min(row + down, next.length - 1)]?.focus();
  };
  return { role: 'button', tabIndex: isTabStop ? 0 : -1, onClick: press, onKeyDown };
}
