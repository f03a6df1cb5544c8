import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { Candidate } from '../../neural/inspect/decoder-trace';
import { pressable } from '../pressable';
import { CANDIDATE_BAR, CANDIDATE_NUMBER, candidateLabel, measureCandidates } from './layout';
import type { Point } from './marks';

export const LIST_ROW = 25;

interface Props {
  candidates: Candidate[];
  written: number;
  /** Its top left corner. */
  at: Point;
  onChoose?(token: number): void;
}

/** The top of the output distribution. Choosing a row makes the decoder write that word. */
export function Candidates({ candidates, written, at: [x, y], onChoose }: Props): ReactNode {
  const text = messages.attention;
  const { labelWidth, width } = measureCandidates(candidates);
  return (
    <>
      <rect
        className="candidate-frame"
        {...{ x, y, width }}
        height={candidates.length * LIST_ROW + 6}
        rx={8}
      />
      {candidates.map((candidate, rank) => {
        const { token, probability } = candidate;
        const label = candidateLabel(candidate);
        return (
          <g
            key={token}
            className={token === written ? 'candidate written' : 'candidate'}
            transform={`translate(${x},${y + 3 + rank * LIST_ROW})`}
            data-token={token}
            data-probability={probability.toFixed(5)}
            aria-label={onChoose && text.diagram.choose(label, probability)}
            {...(onChoose && pressable(() => onChoose(token), token === written))}
          >
            <rect className="hit" x={3} width={width - 6} height={LIST_ROW} rx={5} />
            <text className="word" x={labelWidth - 8} y={LIST_ROW / 2}>
              {label}
            </text>
            <rect
              className="value-bar"
              x={labelWidth + CANDIDATE_NUMBER}
              y={6}
              width={(CANDIDATE_BAR * probability + 1).toFixed(1)}
              height={LIST_ROW - 12}
            />
            <text className="share" x={labelWidth + CANDIDATE_NUMBER - 8} y={LIST_ROW / 2}>
              {text.finePercent(probability)}
            </text>
          </g>
        );
      })}
    </>
  );
}
