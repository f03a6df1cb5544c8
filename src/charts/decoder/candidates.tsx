/** The top of the output distribution. Choosing a word makes the decoder write it. */
import type { ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import type { Candidate, StepTrace } from '../../neural/inspect/decoder-trace';
import { pressable } from '../pressable';
import { SMALL_SIZE, textWidth } from '../text-width';
import { glossLabel, tokenLabel } from '../token-layout';
import type { DiagramProps } from './layout';
import { GUTTER, type RowLabel } from './marks';

const WORD_SIZE = 18;
const [HEIGHT, PADDING, SHARE_WIDTH, BAR] = [30, 7, 46, 80];
/** A phone lists them downwards. The narrowest column of a course page, 600 px with its margins, still gets a row. */
const LEAST_FOR_A_ROW = 540;

export function candidateLabel({ continues, text, token }: Candidate): string {
  return (continues ? '·' : '') + tokenLabel([{ id: token, text, word: 0, unknown: false }], 0);
}

export const candidatesLabel = (top: number): RowLabel => ({
  y: top + HEIGHT / 2,
  text: messages.attention.diagram.rows.candidates,
  symbol: 'P',
});

/** The height is the same at every step, so the figure holds still. */
export function layOutCandidates({
  trace,
  moment,
  candidateGlosses = [],
  width = 0,
}: DiagramProps<StepTrace>): {
  cells: { x: number; y: number; width: number }[];
  width: number;
  height: number;
} {
  const widths = trace.steps[moment.step].candidates.map((candidate, rank) => {
    const gloss = glossLabel(false, candidateGlosses[rank]);
    const label =
      textWidth(candidateLabel(candidate), WORD_SIZE) + (gloss ? textWidth(gloss, SMALL_SIZE) + 4 : 0);
    return Math.ceil(Math.max(BAR, label + SHARE_WIDTH)) + 2 * PADDING;
  });
  const widest = Math.max(...widths);
  return width >= LEAST_FOR_A_ROW
    ? {
        cells: widths.map((own, rank) => ({ x: sum(widths.slice(0, rank)), y: 0, width: own })),
        width: sum(widths),
        height: HEIGHT,
      }
    : {
        cells: widths.map((_, rank) => ({ x: 0, y: rank * HEIGHT, width: widest })),
        width: widest,
        height: widths.length * HEIGHT,
      };
}

interface Props extends DiagramProps<StepTrace> {
  /** The foot of what writes the word. The list hangs under it, and ends before `right`. */
  from: readonly [x: number, y: number];
  right: number;
}

export const CANDIDATES_GAP = 6;

export function Candidates(props: Props): ReactNode {
  const text = messages.attention;
  const { trace, moment, candidateGlosses = [], from, right, onChoose } = props;
  if (moment.stage !== 'output') return null;
  const { cells, width, height } = layOutCandidates(props);
  const left = Math.max(GUTTER, Math.min(from[0] - cells[0].width / 2, right - width - 2));
  const top = from[1] + CANDIDATES_GAP;
  const written = trace.target[moment.step].id;
  return (
    <g data-part="candidates" className="fresh">
      <path className="wire" d={`M${from}V${top}`} />
      <rect className="candidate-frame" x={left} y={top} {...{ width, height }} rx={8} />
      {trace.steps[moment.step].candidates.map((candidate, rank) => {
        const { token, probability } = candidate;
        const [label, gloss, cell] = [
          candidateLabel(candidate),
          glossLabel(false, candidateGlosses[rank]),
          cells[rank],
        ];
        return (
          <g
            key={token}
            className={token === written ? 'candidate written' : 'candidate'}
            transform={`translate(${left + cell.x},${top + cell.y})`}
            data-token={token}
            data-probability={probability.toFixed(5)}
            aria-label={onChoose && text.diagram.choose(label, probability)}
            {...(onChoose && pressable(() => onChoose(token), token === written))}
          >
            <rect className="hit" x={1} y={1} width={cell.width - 2} height={HEIGHT - 2} rx={7} />
            <text className="word" x={PADDING} y={12}>
              {label}
              {gloss && <tspan dx={4}>{gloss}</tspan>}
              <tspan dx={5}>{text.finePercent(probability)}</tspan>
            </text>
            <rect className="track" x={PADDING} y={HEIGHT - 7} width={BAR} height={4} />
            <rect
              className="value-bar"
              x={PADDING}
              y={HEIGHT - 7}
              width={Math.max(1, BAR * probability).toFixed(1)}
              height={4}
            />
          </g>
        );
      })}
    </g>
  );
}
