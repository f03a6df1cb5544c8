/** The TeX for each part of a Transformer's step, in one head: its new symbols, the equation, and its numbers. */
import { range, sum } from '../../base/arrays';
import { messages } from '../../messages';
import { writtenAt, type HeadStage, type HeadTrace } from '../../neural/inspect/decoder-trace';
import { forHead, UNCHANGED } from '../../neural/inspect/what-if';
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
  type Definition,
  type Place as PlaceIn,
  type Worked,
} from './step-tex';

type Place = PlaceIn<HeadTrace>;

const ACTIVATIONS = { relu: 'ReLU', swish: 'swish', gelu: 'GELU', geluTanh: 'GELU' };

const short = (values: Float32Array): string => vector(values, SHOWN_TERMS);
const own = (symbol: string): string => inRole('target', symbol);
const [q, x, z] = [own('q'), own('x'), inRole('attention', 'z')];

/** A symbol of one of the tokens that the head looks at. */
const looked =
  ({ head }: HeadTrace, symbol: string) =>
  (index: number | string): string =>
    inRole(head.kind === 'cross' ? 'source' : 'target', `${symbol}_{${index}}`);

const norming = ({ architecture }: HeadTrace): Definition => [
  tex`\mathrm{norm}`,
  messages.attention.headSymbols.norm(Boolean(architecture.variant?.rms)),
];

function tokens({ trace, step }: Place): Worked {
  const text = messages.attention.headSymbols;
  const { embedding, position } = trace.steps[step];
  const scale =
    trace.architecture.variant?.scalesEmbeddings === false ? '' : tex`\sqrt{${embedding.length}}\,`;
  const word = tex`${scale}E[${own(`y_{${step}}`)}]`;
  const adds = ['sinusoidal', 'learned'].includes(trace.architecture.positions);
  const total = embedding.map((value, at) => value + position[at]);
  const legend: Worked['legend'] = [
    [own(`y_{${step}}`), messages.attention.symbols.fed(step)],
    ['E', text.table(embedding.length, scale !== '')],
    adds && [`p_{${step}}`, text.position],
    [own('x^{(0)}'), text.firstState],
  ];
  return adds
    ? {
        legend,
        equation: `${own('x^{(0)}')} = ${word} + p_{${step}}`,
        numbers: `${vector(embedding, 1)} + ${vector(position, 1)} = ${vector(total, 1)}`,
      }
    : {
        legend,
        equation: `${own('x^{(0)}')} = ${word}`,
        numbers: `${own('x^{(0)}')} = ${vector(embedding)}`,
      };
}

function project({ trace, step, position }: Place): Worked {
  const [h, k, v] = ['h', 'k', 'v'].map((symbol) => looked(trace, symbol));
  const isTurned = trace.architecture.positions === 'rotary' && trace.head.kind === 'decoder';
  const turn = (index: string): string => (isTurned ? `R_${index}` : '');
  const text = messages.attention.headSymbols;
  const isCross = trace.head.kind === 'cross';
  return {
    legend: [
      [own('u'), text.input(trace.architecture.norm === 'pre')],
      [h('j'), isCross ? text.encoded : text.earlier],
      ['W_Q, W_K, W_V', text.projections(!trace.architecture.variant?.rms)],
      isTurned && ['R_t, R_j', text.rotations],
      [q, text.query],
      [k('j'), text.key],
      [v('j'), text.value],
    ],
    equation: tex`${q} = ${own('u')} W_Q ${turn('t')},\; ${k('j')} = ${h('j')} W_K ${turn('j')},\; ${v('j')} = ${h('j')} W_V`,
    numbers: tex`${q} = ${short(trace.steps[step].query)},\; ${k(position + 1)} = ${short(trace.looked[position].key)}`,
  };
}

function scores({ trace, step, position }: Place): Worked {
  const { query, scores } = trace.steps[step];
  const { key } = trace.looked[position];
  const factors = range(Math.min(SHOWN_TERMS, query.length)).map((at): [number, number] => [
    query[at],
    key[at],
  ]);
  const terms = products(factors, query.length);
  const root = tex`\,/\sqrt{${query.length}}`;
  const { variant, positions } = trace.architecture;
  const unscaled = trace.whatIf.unscaled || variant?.scalesScores === false;
  const text = messages.attention.headSymbols;
  const score: Definition = ['e_j', text.score];
  if (positions === 'relative' && trace.head.kind === 'decoder') {
    const learned = scores[position] - sum(query.map((value, at) => value * key[at]));
    return {
      legend: [score, ['b_{t-j}', text.distance]],
      equation: tex`e_j = ${q} \cdot ${looked(trace, 'k')('j')} + b_{t-j}`,
      numbers: `e_{${position + 1}} = ${terms} + (${fixed(learned)}) = ${fixed(scores[position])}`,
    };
  }
  return {
    legend: [score, !unscaled && [tex`\sqrt{d}`, text.root(query.length)]],
    equation: tex`e_j = ${q} \cdot ${looked(trace, 'k')('j')}${unscaled ? '' : tex`\,/\sqrt{d}`}`,
    numbers: `e_{${position + 1}} = ${unscaled ? terms : `(${terms})${root}`} = ${fixed(scores[position])}`,
  };
}

function weights(place: Place): Worked {
  const { steps, head, whatIf } = place.trace;
  const { scores, weights } = steps[place.step];
  return head.kind === 'cross'
    ? softmax(scores, weights, forHead(whatIf, head), place)
    : softmax(scores, weights, UNCHANGED, place, tex`i \le ${place.step + 1}`);
}

function weightedSum({ trace, step }: Place): Worked {
  const v = looked(trace, 'v');
  return {
    legend: [[z, messages.attention.headSymbols.headOutput]],
    equation: tex`${z} = \sum_j ${alpha('j')} ${v('j')}`,
    numbers: `${z} = ${heaviestTerms(trace.steps[step].weights, v)} = ${short(trace.steps[step].context)}`,
  };
}

/** `after = before + branch`, inside a norm if that comes after. */
function added(
  { architecture }: HeadTrace,
  [from, to]: string[],
  branch: string,
  part: Record<'before' | 'branch' | 'after', Float32Array>,
): Omit<Worked, 'legend'> {
  const normed = (sum: string): string => (architecture.norm === 'post' ? tex`\mathrm{norm}(${sum})` : sum);
  return {
    equation: `${to} = ${normed(`${from} + ${branch}`)}`,
    numbers: `${normed(`${vector(part.before, 1)} + ${vector(part.branch, 1)}`)} = ${vector(part.after, 1)}`,
  };
}

function residual({ trace, step }: Place): Worked {
  const { heads } = trace.architecture;
  const joined = heads > 1 ? tex`[${z}_1; ${heads > 2 ? tex`\dots;` : ''} ${z}_{${heads}}]` : z;
  const text = messages.attention.headSymbols;
  return {
    legend: [
      [`${x}, ${own("x'")}`, text.aroundAttention],
      heads > 1 && joining(),
      ['W_O', text.merge(heads)],
      trace.architecture.norm === 'post' && norming(trace),
    ],
    ...added(trace, [x, own("x'")], `${joined} W_O`, trace.steps[step].attention),
  };
}

function feedForward({ trace, step }: Place): Worked {
  // After self-attention, cross-attention has added to the state in between.
  const from = own(trace.head.kind === 'cross' ? "x'" : tex`\tilde{x}`);
  const input = trace.architecture.norm === 'pre' ? tex`\mathrm{norm}(${from})` : from;
  const { activation = 'relu', gated } = trace.architecture.variant ?? {};
  const activate = tex`\mathrm{${ACTIVATIONS[activation]}}`;
  const hidden = `${activate}(${input} W_1)`;
  const text = messages.attention.headSymbols;
  return {
    legend: [
      trace.head.kind !== 'cross' && [from, text.afterCross],
      norming(trace),
      ['W_1, W_2', text.feedForward(trace.architecture.feedForwardSize)],
      [activate, activation === 'relu' ? text.relu : text.smooth],
      gated && [tex`V, \odot`, text.gate],
      [own("x''"), text.layerOutput],
    ],
    ...added(
      trace,
      [from, own("x''")],
      gated ? tex`(${hidden} \odot ${input} V) W_2` : `${hidden} W_2`,
      trace.steps[step].feedForward,
    ),
  };
}

function output({ trace, step }: Place): Worked {
  const { norm, decoderLayers } = trace.architecture;
  const [last, y] = [own(`x^{(${decoderLayers})}`), own(`y_{${step + 1}}`)];
  const text = { ...messages.attention.symbols, ...messages.attention.headSymbols };
  return {
    legend: [
      [last, text.lastState],
      ['U', text.vocabulary],
      [tex`\mathrm{softmax}`, text.softmax],
      [`P(${y})`, text.probability],
    ],
    equation: tex`P = \mathrm{softmax}(${norm === 'pre' ? tex`\mathrm{norm}(${last})` : last}\,U)`,
    numbers: `P(${y}) = ${writtenAt(trace, step).probability.toFixed(3)}`,
  };
}

export const headFormulas: Record<HeadStage, (place: Place) => Worked> = {
  tokens,
  project,
  scores,
  softmax: weights,
  sum: weightedSum,
  residual,
  feedForward,
  output,
};
