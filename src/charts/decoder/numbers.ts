/** The tables of the decoder's charts. */
import { messages } from '../../messages';
import {
  attendedAt,
  isHeadTrace,
  type DecoderTrace,
  type HeadTrace,
  type StepTrace,
} from '../../neural/inspect/decoder-trace';
import type { ForcingTrace } from '../../neural/inspect/forcing';
import type { GradientTrace } from '../../neural/inspect/gradient';
import type { FigureTable } from '../../ui/figure-numbers';
import { shownName } from '../numbers';
import { tokenLabel } from '../token-layout';
import { candidateLabel } from './candidates';
import { fedLabel } from './layout';

type NamedVector = [symbol: string, values: Float32Array];

function recurrentVectors(
  { embeddings, encoderStates, decoderStates, steps }: DecoderTrace,
  step: number,
): NamedVector[] {
  return [
    ...encoderStates.map((state, at): NamedVector => [`h${at + 1}`, state]),
    [`s${step}`, decoderStates[step]],
    [`a${step + 1}`, steps[step].context],
    [`s${step + 1}`, decoderStates[step + 1]],
    ...embeddings.map((embedding, at): NamedVector => [`x${at + 1}`, embedding]),
    [`u${step}`, steps[step].embedding],
  ];
}

function headVectors({ steps, looked }: HeadTrace, step: number): NamedVector[] {
  const { rows, chain } = messages.heads.step;
  const { embedding, position, input, query, scores, context, attention, feedForward, last } = steps[step];
  const seen = looked.slice(0, scores.length);
  return [
    [rows.embedding, embedding],
    [rows.position, position],
    [rows.input, input],
    ['q', query],
    ...seen.map(({ key }, at): NamedVector => [`k${at + 1}`, key]),
    ...seen.map(({ value }, at): NamedVector => [`v${at + 1}`, value]),
    ['z', context],
    [chain.branch, attention.branch],
    ['x′', attention.after],
    [chain.hidden, feedForward.hidden],
    ['x″', feedForward.after],
    [chain.last, last],
  ];
}

/** One step, counted from 0: its attention, its candidates, and the vectors that it read and made. */
export function stepNumbers(trace: StepTrace, step: number): FigureTable[] {
  const { columns: name, tables } = messages.figures;
  const { scores, candidates } = trace.steps[step];
  const vectors = isHeadTrace(trace) ? headVectors(trace, step) : recurrentVectors(trace, step);
  const { side, tokens, weights } = attendedAt(trace, step);
  const size = Math.max(...vectors.map(([, values]) => values.length));
  return [
    {
      title: isHeadTrace(trace)
        ? messages.figures.onSide(shownName(trace.head), tables.scores)
        : tables.scores,
      columns: [name[side], name.score, name.weight],
      rows: Array.from(weights, (weight, at) => [tokenLabel(tokens, at), scores[at], weight]),
    },
    {
      title: tables.candidates,
      columns: [name.token, name.probability],
      rows: candidates.map((candidate) => [candidateLabel(candidate), candidate.probability]),
    },
    {
      title: tables.vectors,
      columns: [name.component, ...vectors.map(([symbol]) => symbol)],
      rows: Array.from({ length: size }, (_, at) => [at + 1, ...vectors.map(([, values]) => values[at])]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

export function forcingNumbers(trace: ForcingTrace, run: 'forced' | 'free'): FigureTable {
  const name = messages.figures.columns;
  const { fed, guesses, losses } = trace[run];
  return {
    title: messages.attention.forcing.runs[run],
    columns: [name.step, name.reference, name.fed, name.guess, name.loss],
    rows: guesses.map((_, step) => [
      step + 1,
      trace.reference[step] && tokenLabel(trace.reference, step),
      fed[step] && fedLabel(fed, step),
      tokenLabel(guesses, step),
      losses[step],
    ]),
  };
}

export function gradientNumbers({ source, norms, attention }: GradientTrace): FigureTable {
  const name = messages.figures.columns;
  return {
    title: name.gradient,
    columns: [name.source, name.weight, name.gradient],
    rows: norms.map((norm, at) => [tokenLabel(source, at), attention[at], norm]),
  };
}
