/** The TeX for each part of an RNN's decoder step: this model's equation, and the same with its numbers. */
import {
  queryIndex,
  writtenAt,
  type DecoderTrace,
  type RecurrentStage,
} from '../../neural/inspect/decoder-trace';
import { inRole } from '../../ui/formula';
import {
  alpha,
  fixed,
  heaviestTerms,
  products,
  SHOWN_TERMS,
  softmax,
  tex,
  vector,
  type Place as PlaceIn,
  type Worked,
} from './step-tex';

type Place = PlaceIn<DecoderTrace>;

const h = (index: number | string): string => inRole('source', `h_{${index}}`);
const s = (index: number): string => inRole('target', `s_{${index}}`);
const y = (index: number): string => inRole('target', `y_{${index}}`);
const a = (index: number): string => inRole('attention', `a_{${index}}`);

function states({ trace, step, position }: Place): Worked {
  return {
    equation: `${h(position + 1)} = ${vector(trace.encoderStates[position])}`,
    numbers: `${s(step)} = ${vector(trace.decoderStates[step])}`,
  };
}

function scores({ trace, step, position }: Place): Worked {
  const { attention, hiddenSize } = trace.architecture;
  const query = s(queryIndex(trace.architecture, step));
  const score =
    attention === 'additive'
      ? tex`v^\top \tanh(W_1 ${h('j')} + W_2 ${query})`
      : tex`${query}^\top ${attention === 'multiplicative' ? 'W' : ''} ${h('j')}`;
  return {
    equation: `e_j = ${score}`,
    numbers: `e_{${position + 1}} = ${products(trace.steps[step].scoreFactors[position], hiddenSize)} = ${fixed(trace.steps[step].scores[position])}`,
  };
}

function weightedSum({ trace, step }: Place): Worked {
  return {
    equation: tex`${a(step + 1)} = \sum_j ${alpha('j')} ${h('j')}`,
    numbers: `${a(step + 1)} = ${heaviestTerms(trace.weights[step], h)} = ${vector(trace.steps[step].context, SHOWN_TERMS)}`,
  };
}

function update({ trace, step }: Place): Worked {
  const { cell, attention, wiring, inputFeeding, decoderLayers } = trace.architecture;
  const extra =
    wiring === 'attend-first' ? attention !== 'none' && a(step + 1) : inputFeeding && `o_{${step}}`;
  const bottom = extra ? `[${y(step)}; ${extra}]` : y(step);
  // s is the top layer's state, and that layer reads the new state of the one below.
  const input = decoderLayers > 1 ? `s^{(${decoderLayers - 1})}_{${step + 1}}` : bottom;
  return {
    equation: tex`${s(step + 1)} = \mathrm{${cell.toUpperCase()}}(${s(step)}, ${input})`,
    numbers: `${s(step + 1)} = ${vector(trace.decoderStates[step + 1])}`,
  };
}

function output({ trace, step }: Place): Worked {
  const { attention, wiring } = trace.architecture;
  const t = step + 1;
  const features = [wiring === 'attend-first' && y(step), attention !== 'none' && a(t), s(t)].filter(Boolean);
  return {
    equation: tex`o_{${t}} = \tanh(W_o [${features.join('; ')}] + b_o)`,
    numbers: tex`P(${y(t)}) = \mathrm{softmax}(U o_{${t}} + b)_{${y(t)}} = ${writtenAt(trace, step).probability.toFixed(3)}`,
  };
}

export const stepFormulas: Record<RecurrentStage, (place: Place) => Worked> = {
  states,
  scores,
  softmax: (place) =>
    softmax(place.trace.steps[place.step].scores, place.trace.weights[place.step], place.trace.whatIf, place),
  sum: weightedSum,
  update,
  output,
};
