import type { ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import {
  STAGES,
  type NextWordShares,
  type SamplingSettings,
  type Share,
  type Stage,
} from '../../search/narrow';
import type { FigureTable } from '../../ui/figure-numbers';
import { pressable } from '../pressable';
import { SMALL_SIZE, textWidth } from '../text-width';
import './next-word-bars.css';

const WORD_SIZE = 18;
const HEADER = 44;
const ROW = 29;
const BAR = 23;
const GAP = 8;
const LEAST_COLUMN = 62;
const WIDEST_COLUMN = 220;

export interface NextWordBarsProps {
  shares: NextWordShares;
  settings: SamplingSettings;
  labelOf(token: number): string;
  width?: number;
  /** Gives a row's action, if it has one. */
  chooser?(token: number): (() => void) | undefined;
}

function rowsOf({ shares: { listed, tails }, labelOf }: NextWordBarsProps): (Share & { label: string })[] {
  return [
    ...listed.map((share) => ({ ...share, label: labelOf(share.tokens[0]) })),
    ...tails.map((share) => ({ ...share, label: messages.sampling.bars.others(share.tokens.length) })),
  ];
}

export function nextWordNumbers(props: NextWordBarsProps): FigureTable {
  const text = messages.sampling.bars;
  return {
    columns: [
      messages.figures.columns.token,
      ...STAGES.map((stage) => text.columns[stage]),
      messages.figures.columns.status,
    ],
    rows: rowsOf(props).map(({ label, probabilities, cutBy }) => [
      label,
      ...STAGES.map((stage) => probabilities[stage]),
      text.fates[cutBy ?? 'kept'],
    ]),
  };
}

/** The stage that cuts a row keeps the outline of the bar that it took. */
function Cell({ share, stage, width }: { share: Share; stage: Stage; width: number }): ReactNode {
  const text = messages.sampling;
  const { probabilities, cutBy } = share;
  const place = STAGES.indexOf(stage);
  if (cutBy && STAGES.indexOf(cutBy) < place) return null;
  const isCut = cutBy === stage;
  const length = width * probabilities[isCut ? STAGES[place - 1] : stage];
  // Inside the outline or after it, and never across it.
  const cutAt = 4 + (length > textWidth(text.bars.cut, SMALL_SIZE) + 6 ? 0 : length);
  return (
    <g
      data-stage={stage}
      data-probability={probabilities[stage].toPrecision(6)}
      data-cut={isCut || undefined}
    >
      <rect className="track" y={(ROW - BAR) / 2} width={width} height={BAR} />
      <rect className="bar" y={(ROW - BAR) / 2} width={length.toFixed(1)} height={BAR} />
      <text x={isCut ? cutAt.toFixed(1) : width - 4} y={ROW / 2}>
        {isCut ? text.bars.cut : text.percent(probabilities[stage])}
      </text>
    </g>
  );
}

/** The next token's probabilities, a column for each stage of sampling. Every bar is on a scale of 0 to 1. */
export function NextWordBars(props: NextWordBarsProps): ReactNode {
  const { shares, settings, width: available = 560, chooser } = props;
  const text = messages.sampling.bars;
  const rows = rowsOf(props);
  const isListed = (row: number): boolean => row < shares.listed.length;
  const left =
    GAP + Math.max(...rows.map(({ label }, row) => textWidth(label, isListed(row) ? WORD_SIZE : SMALL_SIZE)));
  const headings = STAGES.map((stage) => [text.headings[stage], text.values[stage](settings)]);
  const needed = headings.map((lines) =>
    Math.max(LEAST_COLUMN, ...lines.map((line) => textWidth(line, SMALL_SIZE) + GAP / 2)),
  );
  const pitch = Math.max(
    ...needed,
    Math.min(WIDEST_COLUMN, Math.floor((available - left - GAP) / STAGES.length)),
  );
  const columnAt = (column: number): number => left + GAP + column * pitch;
  const [width, height] = [columnAt(STAGES.length), HEADER + rows.length * ROW + 2];
  return (
    <svg
      data-figure="next-word"
      className="next-word"
      role="group"
      aria-label={text.label}
      {...{ width, height }}
    >
      {headings.map(([heading, value], column) => (
        <g key={column} transform={`translate(${columnAt(column + 0.5) - GAP / 4})`}>
          <text className="heading" y={12}>
            {heading}
          </text>
          <text className="setting" y={30}>
            {value}
          </text>
        </g>
      ))}
      {rows.map((share, row) => {
        const { label, tokens, cutBy, probabilities } = share;
        const choose = isListed(row) ? chooser?.(tokens[0]) : undefined;
        const fate = cutBy ? text.fates[cutBy] : text.chance(probabilities.topP);
        return (
          <g
            key={isListed(row) ? tokens[0] : `others ${cutBy}`}
            transform={`translate(0,${HEADER + row * ROW})`}
            data-token={isListed(row) ? tokens[0] : undefined}
            data-others={isListed(row) ? undefined : tokens.length}
            data-fate={cutBy ?? 'kept'}
            {...(choose && {
              ...pressable(choose),
              'aria-label': text.choose(label, fate),
            })}
          >
            <rect className="hit" width={width} height={ROW} rx={5} />
            {row === shares.listed.length && <path className="divider" d={`M0 0H${width}`} />}
            <text className="word" x={left} y={ROW / 2} fontSize={isListed(row) ? WORD_SIZE : SMALL_SIZE}>
              {label}
            </text>
            {STAGES.map((stage, column) => (
              <g key={stage} transform={`translate(${columnAt(column)})`}>
                <Cell {...{ share, stage }} width={pitch - GAP / 2} />
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** What each stage that is on did, in a sentence each. */
export function describeNarrowing({ listed, tails }: NextWordShares, settings: SamplingSettings): string {
  const text = messages.sampling.narrowing;
  const { temperature, topK, topP } = settings;
  if (temperature === 0) return text.greedy;
  const rows = [...listed, ...tails];
  const count = (some: Share[]): number => sum(some.map(({ tokens }) => tokens.length));
  const mass = (some: Share[], stage: Stage): number =>
    sum(some.map(({ probabilities }) => probabilities[stage]));
  const pastTopK = rows.filter(({ cutBy }) => cutBy !== 'topK');
  const kept = rows.filter(({ cutBy }) => !cutBy);
  const { model, temperature: tempered } = listed[0].probabilities;
  const isCut = topK > 0 || topP < 1;
  return [
    temperature !== 1 && text.tempered(temperature, model, tempered),
    topK > 0 && text.topK(count(pastTopK), mass(pastTopK, 'temperature')),
    topP < 1 && text.topP(topP, count(kept), mass(kept, 'topK')),
    isCut ? text.renormalized : text.uncut(count(kept)),
  ]
    .filter(Boolean)
    .join(text.between);
}
