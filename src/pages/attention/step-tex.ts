/** The TeX that the formulas of every family share. */
import { range } from '../../base/arrays';
import { messages } from '../../messages';
import { logNormalizer, type WhatIf } from '../../neural/inspect/what-if';
import { inRole } from '../../ui/formula';

/** A symbol in TeX, and what it stands for. */
export type Definition = [symbol: string, meaning: string];

export interface Worked {
  /** The symbols that the formulas bring in, to be read before them. */
  legend: (Definition | false | '' | undefined)[];
  equation: string;
  numbers: string;
}

/** Steps and positions count from 0 here, and from 1 in what is written. */
export interface Place<Trace> {
  trace: Trace;
  step: number;
  position: number;
}

export const tex = String.raw;
const SHOWN_COMPONENTS = 3;
export const SHOWN_TERMS = 2;

export const fixed = (value: number): string => value.toFixed(2).replace(/^-(?=[0.]+$)/, '');
export const vector = (values: Float32Array, shown = SHOWN_COMPONENTS): string =>
  tex`[${[...values.slice(0, shown)].map((value) => `{${fixed(value)}}`)}${values.length > shown ? tex`,\dots` : ''}]`;

/** exp(x) to three digits, without computing it, since a low temperature would overflow. */
function exponential(x: number): string {
  const power = Math.floor(x / Math.LN10);
  if (Math.abs(power) < 4) return String(Number(Math.exp(x).toPrecision(3)));
  return tex`(${Math.exp(x - power * Math.LN10).toFixed(2)} {\cdot} 10^{${power}})`;
}

export const joining = (): Definition => [tex`[\,;\,]`, messages.attention.symbols.joined];

export const alpha = (index: number | string): string => inRole('attention', tex`\alpha_{${index}}`);

/** `whatIf` holds the changes that reach this attention, and `weights` is what came of them. */
export function softmax(
  scores: Float32Array,
  weights: Float32Array,
  whatIf: WhatIf,
  { step, position }: Place<unknown>,
  all = 'i',
): Worked {
  const { temperature, masked, dragged } = whatIf;
  const scaled = (index: string): string =>
    temperature === 1 ? `e_${index}` : `e_${index} / ${temperature}`;
  const listed = masked
    .slice(0, SHOWN_COMPONENTS + 1)
    .map((at, index) => (index < SHOWN_COMPONENTS ? at + 1 : tex`\dots`));
  const over = masked.length ? tex`i \notin \{${listed}\}` : all;
  const equation = tex`${alpha('j')} = \exp(${scaled('j')}) \,/\, \sum_{${over}} \exp(${scaled('i')})`;
  const text = messages.attention.symbols;
  const legend: Definition[] = [
    [alpha('j'), text.weight],
    ['i', masked.length ? text.unmasked : text.everyPosition],
  ];
  if (masked.includes(position)) return { legend, equation, numbers: `${alpha(position + 1)} = 0` };

  const [top, bottom] = [scores[position] / temperature, logNormalizer(scores, whatIf)];
  const changed = dragged.some((drag) => drag.step === step) ? tex` \to ${fixed(weights[position])}` : '';
  return {
    legend,
    equation,
    numbers: tex`${alpha(position + 1)} = ${exponential(top)} \,/\, ${exponential(bottom)} = ${fixed(Math.exp(top - bottom))}${changed}`,
  };
}

/** The first products of a dot product of `size` numbers. */
export function products(factors: [number, number][], size: number): string {
  const terms = factors.map(([left, right]) => `(${fixed(left)})(${fixed(right)})`);
  return [...terms, ...(size > terms.length ? [tex`\dots`] : [])].join(' + ');
}

/** The heaviest terms of Σ α_j name(j). */
export function heaviestTerms(weights: Float32Array, name: (index: number) => string): string {
  const terms = range(weights.length)
    .sort((first, second) => weights[second] - weights[first])
    .slice(0, SHOWN_TERMS)
    .map((j) => tex`${inRole('attention', fixed(weights[j]))}\,${name(j + 1)}`);
  return [...terms, ...(weights.length > SHOWN_TERMS ? [tex`\dots`] : [])].join(' + ');
}
