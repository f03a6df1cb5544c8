/** The TeX for each part of a Transformer's step, in one head: this model's equation, and the same with its numbers. */
import { range, sum } from '../../base/arrays';
import { writtenAt, type HeadStage, type HeadTrace } from '../../neural/inspect/decoder-trace';
import { forHead, UNCHANGED } from '../../neural/inspect/what-if';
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

function tokens({ trace, step }: Place): Worked {
  const { embedding, position } = trace.steps[step];
  const scale =
    trace.architecture.variant?.scalesEmbeddings === false ? '' : tex`\sqrt{${embedding.length}}\,`;
  const word = tex`${scale}E[${own(`y_{${step}}`)}]`;
  const adds = ['sinusoidal', 'learned'].includes(trace.architecture.positions);
  const total = embedding.map((value, at) => value + position[at]);
  return adds
    ? {
        equation: `${own('x^{(0)}')} = ${word} + p_{${step}}`,
        numbers: `${vector(embedding, 1)} + ${vector(position, 1)} = ${vector(total, 1)}`,
      }
    : { equation: `${own('x^{(0)}')} = ${word}`, numbers: `${own('x^{(0)}')} = ${vector(embedding)}` };
}

function project({ trace, step, position }: Place): Worked {
  const [h, k, v] = ['h', 'k', 'v'].map((symbol) => looked(trace, symbol));
  const isTurned = trace.architecture.positions === 'rotary' && trace.head.kind === 'decoder';
  const turn = (index: string): string => (isTurned ? `R_${index}` : '');
  return {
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
  if (positions === 'relative' && trace.head.kind === 'decoder') {
    const learned = scores[position] - sum(query.map((value, at) => value * key[at]));
    return {
      equation: tex`e_j = ${q} \cdot ${looked(trace, 'k')('j')} + b_{t-j}`,
      numbers: `e_{${position + 1}} = ${terms} + (${fixed(learned)}) = ${fixed(scores[position])}`,
    };
  }
  return {
    equation: tex`e_j = ${q} \cdot ${looked(trace, 'k')('j')}${unscaled ? '' : tex`\,/\sqrt{d_k}`}`,
    numbers: `e_{${position + 1}} = ${unscaled ? terms : `(${terms})${root}`} = ${fixed(scores[position])}`,
  };
}

function weights(place: Place): Worked {
  const { steps, head, whatIf } = place.trace;
  const { scores, weights } = steps[place.step];
  return head.kind === 'cross'
    ? softmax(scores, weights, forHead(whatIf, head), place)
    : softmax(scores, weights, UNCHANGED, place, tex`k \le ${place.step + 1}`);
}

function weightedSum({ trace, step }: Place): Worked {
  const v = looked(trace, 'v');
  return {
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
): Worked {
  const normed = (sum: string): string => (architecture.norm === 'post' ? tex`\mathrm{norm}(${sum})` : sum);
  return {
    equation: `${to} = ${normed(`${from} + ${branch}`)}`,
    numbers: `${normed(`${vector(part.before, 1)} + ${vector(part.branch, 1)}`)} = ${vector(part.after, 1)}`,
  };
}

function residual({ trace, step }: Place): Worked {
  const { heads } = trace.architecture;
  const joined = heads > 1 ? tex`[${z}_1; ${heads > 2 ? tex`\dots;` : ''} ${z}_{${heads}}]` : z;
  return added(trace, [x, own("x'")], `${joined} W_O`, trace.steps[step].attention);
}

function feedForward({ trace, step }: Place): Worked {
  // After self-attention, cross-attention has added to the state in between.
  const from = own(trace.head.kind === 'cross' ? "x'" : tex`\tilde{x}`);
  const input = trace.architecture.norm === 'pre' ? tex`\mathrm{norm}(${from})` : from;
  const { activation = 'relu', gated } = trace.architecture.variant ?? {};
  const hidden = tex`\mathrm{${ACTIVATIONS[activation]}}(${input} W_1)`;
  return added(
    trace,
    [from, own("x''")],
    gated ? tex`(${hidden} \odot ${input} V) W_2` : `${hidden} W_2`,
    trace.steps[step].feedForward,
  );
}

function output({ trace, step }: Place): Worked {
  const { norm, decoderLayers } = trace.architecture;
  const [last, y] = [own(`x^{(${decoderLayers})}`), own(`y_{${step + 1}}`)];
  return {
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
