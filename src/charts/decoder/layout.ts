/** Where the columns of the unrolled encoder and decoder stand. */
import { messages } from '../../messages';
import type { Candidate, DecoderTrace, Moment } from '../../neural/inspect/decoder-trace';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { textWidth, TOKEN_SIZE } from '../text-width';
import { layOutRow, tokenLabel, type RowLayout } from '../token-layout';
import { GUTTER } from './marks';

const LEAST_COLUMN = 68;
const WIDEST_COLUMN = 104;
/** The column of s_0 and START. */
export const START_COLUMN = 72;
/** Beside a candidate's label: its percentage and its bar. */
export const CANDIDATE_BAR = 96;
export const CANDIDATE_NUMBER = 52;

export interface DiagramProps<Trace = DecoderTrace> {
  trace: Trace;
  moment: Moment;
  glosses?: Glosses;
  control?: FocusControl;
  /** Columns widen to fill this. */
  width?: number;
  onChoose?(token: number): void;
}

export interface DiagramLayout {
  source: RowLayout;
  target: RowLayout;
  /** The middle of each h_j, and of each s_t from s_0 on. */
  encoderXs: number[];
  decoderXs: number[];
  candidatesX: number;
  width: number;
}

export function centersOf({ slots }: RowLayout, left: number): number[] {
  return slots.map(({ x, width }) => left + x + width / 2);
}

export function candidateLabel({ continues, text, token }: Candidate): string {
  return (continues ? '·' : '') + tokenLabel([{ id: token, text, word: 0, unknown: false }], 0);
}

export function measureCandidates(candidates: Candidate[]): { labelWidth: number; width: number } {
  const labelWidth = 16 + Math.max(...candidates.map((each) => textWidth(candidateLabel(each), TOKEN_SIZE)));
  return { labelWidth, width: labelWidth + CANDIDATE_NUMBER + CANDIDATE_BAR + 12 };
}

/** What the decoder reads at a step. */
export function fedLabel(written: DecoderTrace['target'], step: number): string {
  return step === 0 ? messages.attention.diagram.start : tokenLabel(written, step - 1);
}

export function layOutDiagram({ trace, moment, glosses = [], width = 0 }: DiagramProps): DiagramLayout {
  const sizes = { least: LEAST_COLUMN, most: WIDEST_COLUMN };
  const source = layOutRow(trace.source, glosses, { ...sizes, available: width - GUTTER - 8 });
  const target = layOutRow(trace.target, [], { ...sizes, available: width - GUTTER - START_COLUMN - 8 });
  const decoderXs = [GUTTER + START_COLUMN / 2, ...centersOf(target, GUTTER + START_COLUMN)];
  const { labelWidth, width: listWidth } = measureCandidates(trace.steps[moment.step].candidates);
  const right = GUTTER + Math.max(source.width, START_COLUMN + target.width, listWidth) + 8;
  const fullWidth = Math.max(width, right);
  const listX = Math.max(
    GUTTER,
    Math.min(decoderXs[moment.step + 1] - labelWidth / 2, fullWidth - listWidth - 2),
  );
  return {
    source,
    target,
    encoderXs: centersOf(source, GUTTER),
    decoderXs,
    candidatesX: listX,
    width: fullWidth,
  };
}
