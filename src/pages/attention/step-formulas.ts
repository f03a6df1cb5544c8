/** The TeX for each part of an RNN's decoder step: its new symbols, this model's equation, and the same with its numbers. */
import { messages } from '../../messages';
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
  joining,
  products,
  SHOWN_TERMS,
  softmax,
  tex,
  vector,
  type Place as PlaceIn,
  type Worked,
} from './step-tex';

type Place = PlaceIn<DecoderTrace>;

const x = (index: number | string): string => inRole('source', `x_{${index}}`);
const w = (index: number | string): string => inRole('source', `w_{${index}}`);
const u = (index: number): string => inRole('target', `u_{${index}}`);
const h = (index: number | string): string => inRole('source', `h_{${index}}`);
const s = (index: number): string => inRole('target', `s_{${index}}`);
const y = (index: number): string => inRole('target', `y_{${index}}`);
const a = (index: number): string => inRole('attention', `a_{${index}}`);

const cellOf = ({ architecture }: DecoderTrace): string => tex`\mathrm{${architecture.cell.toUpperCase()}}`;

function tokens({ trace, step, position }: Place): Worked {
  const text = messages.attention.symbols;
  const { embeddingSize, rules } = trace.architecture;
  return {
    legend: [
      ['j', text.position],
      [w('j'), text.sourceToken],
      [y(step), text.fed(step)],
      ['E_x, E_y', text.tables(embeddingSize)],
      [`${x('j')}, ${u(step)}`, rules === 'none' ? text.embeddings : text.taggedEmbeddings[rules]],
    ],
    equation: tex`${x('j')} = E_x[${w('j')}],\; ${u(step)} = E_y[${y(step)}]`,
    numbers: tex`${x(position + 1)} = ${vector(trace.embeddings[position], SHOWN_TERMS)},\; ${u(step)} = ${vector(trace.steps[step].embedding, SHOWN_TERMS)}`,
  };
}

function states({ trace, step, position }: Place): Worked {
  const text = messages.attention.symbols;
  const { bidirectional, encoderLayers } = trace.architecture;
  const from = (first: number): string => tex`${cellOf(trace)}(${x(first)} \dots ${x('j')})`;
  return {
    legend: [
      [cellOf(trace), text.cell],
      bidirectional && joining(),
      [h('j'), text.encoderState(bidirectional, encoderLayers)],
      [s(step), text.decoderState(step)],
    ],
    equation: `${h('j')} = ${bidirectional ? `[${from(1)}; ${from(trace.source.length)}]` : from(1)}`,
    numbers: tex`${h(position + 1)} = ${vector(trace.encoderStates[position], SHOWN_TERMS)},\; ${s(step)} = ${vector(trace.decoderStates[step], SHOWN_TERMS)}`,
  };
}

function scores({ trace, step, position }: Place): Worked {
  const text = messages.attention.symbols;
  const { attention, hiddenSize } = trace.architecture;
  const query = s(queryIndex(trace.architecture, step));
  const score =
    attention === 'additive'
      ? tex`v^\top \tanh(W_1 ${h('j')} + W_2 ${query})`
      : tex`${query}^\top ${attention === 'multiplicative' ? 'W' : ''} ${h('j')}`;
  return {
    legend: [
      ['e_j', text.score],
      attention === 'multiplicative' && ['W', text.matrix],
      attention === 'additive' && ['W_1, W_2, v', text.additive],
      attention === 'additive' && [tex`\tanh`, text.tanh],
      [tex`\top`, text.dot],
    ],
    equation: `e_j = ${score}`,
    numbers: `e_{${position + 1}} = ${products(trace.steps[step].scoreFactors[position], hiddenSize)} = ${fixed(trace.steps[step].scores[position])}`,
  };
}

function weightedSum({ trace, step }: Place): Worked {
  return {
    legend: [[a(step + 1), messages.attention.symbols.context]],
    equation: tex`${a(step + 1)} = \sum_j ${alpha('j')} ${h('j')}`,
    numbers: `${a(step + 1)} = ${heaviestTerms(trace.weights[step], h)} = ${vector(trace.steps[step].context, SHOWN_TERMS)}`,
  };
}

function update({ trace, step }: Place): Worked {
  const text = messages.attention.symbols;
  const { attention, wiring, inputFeeding, decoderLayers } = trace.architecture;
  const fedBack = wiring === 'update-first' && inputFeeding && `o_{${step}}`;
  const extra = fedBack || (wiring === 'attend-first' && attention !== 'none' && a(step + 1));
  const bottom = extra ? `[${u(step)}; ${extra}]` : u(step);
  // s is the top layer's state, and that layer reads the new state of the one below.
  const below = decoderLayers > 1 && `s^{(${decoderLayers - 1})}_{${step + 1}}`;
  return {
    legend: [
      [s(step + 1), text.newState],
      fedBack && [fedBack, text.fedBack(step)],
      Boolean(extra) && joining(),
      below && [below, text.below],
    ],
    equation: below
      ? tex`${bottom} \to ${below},\; ${s(step + 1)} = ${cellOf(trace)}(${s(step)}, ${below})`
      : tex`${s(step + 1)} = ${cellOf(trace)}(${s(step)}, ${bottom})`,
    numbers: `${s(step + 1)} = ${vector(trace.decoderStates[step + 1])}`,
  };
}

function output({ trace, step }: Place): Worked {
  const text = messages.attention.symbols;
  const { attention, wiring } = trace.architecture;
  const t = step + 1;
  const features = [wiring === 'attend-first' && u(step), attention !== 'none' && a(t), s(t)].filter(Boolean);
  const joins = features.length > 1;
  return {
    legend: [
      [`o_{${t}}`, text.readOut],
      ['W_o, U, b_o, b', text.outputWeights],
      [tex`\tanh`, text.tanh],
      joins && joining(),
      [tex`\mathrm{softmax}`, text.softmax],
      [`P(${y(t)})`, text.probability],
    ],
    equation: tex`o_{${t}} = \tanh(W_o ${joins ? `[${features.join('; ')}]` : features[0]} + b_o)`,
    numbers: tex`P(${y(t)}) = \mathrm{softmax}(U o_{${t}} + b)_{${y(t)}} = ${writtenAt(trace, step).probability.toFixed(3)}`,
  };
}

export const stepFormulas: Record<RecurrentStage, (place: Place) => Worked> = {
  tokens,
  states,
  scores,
  softmax: (place) =>
    softmax(place.trace.steps[place.step].scores, place.trace.weights[place.step], place.trace.whatIf, place),
  sum: weightedSum,
  update,
  output,
};
