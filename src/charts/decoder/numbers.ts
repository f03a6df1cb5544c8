/** The tables of the decoder's charts. */
import { messages } from '../../messages';
import type { DecoderTrace } from '../../neural/inspect/decoder-trace';
import type { ForcingTrace } from '../../neural/inspect/forcing';
import type { GradientTrace } from '../../neural/inspect/gradient';
import type { FigureTable } from '../../ui/figure-numbers';
import { tokenLabel } from '../token-layout';
import { candidateLabel, fedLabel } from './layout';

/** One step, counted from 0: its attention, its candidates, and the vectors that it read and made. */
export function stepNumbers(trace: DecoderTrace, step: number): FigureTable[] {
  const { columns: name, tables } = messages.figures;
  const { scores, context, candidates } = trace.steps[step];
  const vectors: [string, Float32Array][] = [
    ...trace.encoderStates.map((state, at): [string, Float32Array] => [`h${at + 1}`, state]),
    [`s${step}`, trace.decoderStates[step]],
    [`a${step + 1}`, context],
    [`s${step + 1}`, trace.decoderStates[step + 1]],
  ];
  const size = Math.max(...vectors.map(([, values]) => values.length));
  return [
    {
      title: tables.scores,
      columns: [name.source, name.score, name.weight],
      rows: Array.from(trace.weights[step], (weight, at) => [
        tokenLabel(trace.source, at),
        scores[at],
        weight,
      ]),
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
