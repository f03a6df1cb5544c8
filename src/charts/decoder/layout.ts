/** Where the columns of the unrolled encoder and decoder stand. */
import { messages } from '../../messages';
import type { DecoderTrace, Moment, Stage } from '../../neural/inspect/decoder-trace';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { layOutRow, tokenLabel, type RowLayout } from '../token-layout';
import { GUTTER } from './marks';

const LEAST_COLUMN = 68;
const WIDEST_COLUMN = 104;
/** The column of s_0 and START. */
export const START_COLUMN = 64;

export interface DiagramProps<Trace = DecoderTrace> {
  trace: Trace;
  moment: Moment;
  glosses?: Glosses;
  targetGlosses?: Glosses;
  /** Of this step's candidates, by rank. */
  candidateGlosses?: Glosses;
  control?: FocusControl;
  /** The position whose numbers the formulas work through. */
  position?: number;
  /** Columns widen to fill this. */
  width?: number;
  onChoose?(token: number): void;
  onWeight?(position: number, weight: number): void;
}

export interface DiagramLayout {
  source: RowLayout;
  target: RowLayout;
  /** The middle of each h_j, and of each s_t from s_0 on. */
  encoderXs: number[];
  decoderXs: number[];
  width: number;
}

/** The class of what a stage computes, while it is the present one. */
export const freshAt = (moment: Moment, stage: Stage): string | undefined =>
  moment.stage === stage ? 'fresh' : undefined;

export function centersOf({ slots }: RowLayout, left: number): number[] {
  return slots.map(({ x, width }) => left + x + width / 2);
}

/** What the decoder reads at a step. */
export function fedLabel(written: DecoderTrace['target'], step: number): string {
  return step === 0 ? messages.charts.start : tokenLabel(written, step - 1);
}

export function layOutDiagram({
  trace,
  glosses = [],
  targetGlosses = [],
  width = 0,
}: DiagramProps): DiagramLayout {
  const sizes = { least: LEAST_COLUMN, most: WIDEST_COLUMN };
  const source = layOutRow(trace.source, glosses, { ...sizes, available: width - GUTTER - 8 });
  const target = layOutRow(trace.target, targetGlosses, {
    ...sizes,
    available: width - GUTTER - START_COLUMN - 8,
  });
  return {
    source,
    target,
    encoderXs: centersOf(source, GUTTER),
    decoderXs: [GUTTER + START_COLUMN / 2, ...centersOf(target, GUTTER + START_COLUMN)],
    width: Math.max(width, GUTTER + Math.max(source.width, START_COLUMN + target.width) + 8),
  };
}
