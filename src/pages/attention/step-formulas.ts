/** The TeX for each part of a decoder step: this model's equation, and the same with its numbers. */
import { range } from '../../base/arrays';
import { queryIndex, writtenAt, type DecoderTrace, type Stage } from '../../neural/inspect/decoder-trace';
import { logNormalizer } from '../../neural/inspect/what-if';
import { inRole } from '../../ui/formula';

export interface Worked {
  equation: string;
  numbers: string;
}

/** Steps and positions count from 0 here, and from 1 in what is written. */
interface Place {
  trace: DecoderTrace;
  step: number;
  position: number;
}

const tex = String.raw;
const SHOWN_COMPONENTS = 3;
const SHOWN_TERMS = 2;

const fixed = (value: number): string => value.toFixed(2).replace(/^-(?=[0.]+$)/, '');
const vector = (values: Float32Array, shown = SHOWN_COMPONENTS): string =>
  tex`[${[...values.slice(0, shown)].map((value) => `{${fixed(value)}}`)}${values.length > shown ? tex`,\dots` : ''}]`;

/** exp(x) to three digits, without computing it, since a low temperature would overflow. */
function exponential(x: number): string {
  const power = Math.floor(x / Math.LN10);
  if (Math.abs(power) < 4) return String(Number(Math.exp(x).toPrecision(3)));
  return tex`(${Math.exp(x - power * Math.LN10).toFixed(2)} {\cdot} 10^{${power}})`;
}

const h = (index: number | string): string => inRole('source', `h_{${index}}`);
const s = (index: number): string => inRole('target', `s_{${index}}`);
const y = (index: number): string => inRole('target', `y_{${index}}`);
const a = (index: number): string => inRole('attention', `a_{${index}}`);
const alpha = (index: number | string): string => inRole('attention', tex`\alpha_{${index}}`);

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
  const factors = trace.steps[step].scoreFactors[position];
  const terms = factors.map(([left, right]) => `(${fixed(left)})(${fixed(right)})`);
  if (hiddenSize > terms.length) terms.push(tex`\dots`);
  return {
    equation: `e_j = ${score}`,
    numbers: `e_{${position + 1}} = ${terms.join(' + ')} = ${fixed(trace.steps[step].scores[position])}`,
  };
}

function softmax({ trace: { whatIf, steps, weights }, step, position }: Place): Worked {
  const { temperature, masked, dragged } = whatIf;
  const scaled = (index: string): string =>
    temperature === 1 ? `e_${index}` : `e_${index} / ${temperature}`;
  const listed = masked
    .slice(0, SHOWN_COMPONENTS + 1)
    .map((at, index) => (index < SHOWN_COMPONENTS ? at + 1 : tex`\dots`));
  const over = masked.length ? tex`k \notin \{${listed}\}` : 'k';
  const equation = tex`${alpha('j')} = \exp(${scaled('j')}) \,/\, \sum_{${over}} \exp(${scaled('k')})`;
  if (masked.includes(position)) return { equation, numbers: `${alpha(position + 1)} = 0` };

  const { scores } = steps[step];
  const [top, bottom] = [scores[position] / temperature, logNormalizer(scores, whatIf)];
  const changed = dragged.some((drag) => drag.step === step)
    ? tex` \to ${fixed(weights[step][position])}`
    : '';
  return {
    equation,
    numbers: tex`${alpha(position + 1)} = ${exponential(top)} \,/\, ${exponential(bottom)} = ${fixed(Math.exp(top - bottom))}${changed}`,
  };
}

function weightedSum({ trace, step }: Place): Worked {
  const weights = trace.weights[step];
  const terms = range(weights.length)
    .sort((first, second) => weights[second] - weights[first])
    .slice(0, SHOWN_TERMS)
    .map((j) => tex`${inRole('attention', fixed(weights[j]))}\,${h(j + 1)}`);
  if (weights.length > SHOWN_TERMS) terms.push(tex`\dots`);
  return {
    equation: tex`${a(step + 1)} = \sum_j ${alpha('j')} ${h('j')}`,
    numbers: `${a(step + 1)} = ${terms.join(' + ')} = ${vector(trace.steps[step].context, SHOWN_TERMS)}`,
  };
}

function update({ trace, step }: Place): Worked {
  const { cell, attention, wiring, inputFeeding } = trace.architecture;
  const extra =
    wiring === 'attend-first' ? attention !== 'none' && a(step + 1) : inputFeeding && `o_{${step}}`;
  const input = extra ? `[${y(step)}; ${extra}]` : y(step);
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

export const stepFormulas: Record<Stage, (place: Place) => Worked> = {
  states,
  scores,
  softmax,
  sum: weightedSum,
  update,
  output,
};
