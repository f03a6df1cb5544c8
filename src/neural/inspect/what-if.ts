/** Changes that a user makes to the decoder's run, and what they do to attention. Free of TensorFlow.js. */
import { sum } from '../../base/arrays';
import type { HeadChoice } from '../transformer/heads';

/** Steps and source positions count tokens from 0. */
export interface WhatIf {
  /** Text that the translation must begin with. It holds until the first chosen word. */
  prefix: string;
  chosen: { step: number; token: number }[];
  /** Source positions that get no attention at any step. */
  masked: number[];
  /** Divides every score before the softmax. */
  temperature: number;
  /** Applied in order, after the mask and the temperature. In a Transformer each belongs to one head. */
  dragged: { step: number; position: number; weight: number; head?: Required<HeadChoice> }[];
  /** A Transformer divides no score by √d_k. */
  unscaled?: boolean;
}

export const UNCHANGED: WhatIf = { prefix: '', chosen: [], masked: [], temperature: 1, dragged: [] };

export function changesWeights({ masked, temperature, dragged }: WhatIf, step: number): boolean {
  return masked.length > 0 || temperature !== 1 || dragged.some((drag) => drag.step === step);
}

export function changesAnything({
  prefix,
  chosen,
  masked,
  temperature,
  dragged,
  unscaled = false,
}: WhatIf): boolean {
  return unscaled || prefix !== '' || temperature !== 1 || chosen.length + masked.length + dragged.length > 0;
}

type Drag = WhatIf['dragged'][number];

const isOn = ({ head: own }: Drag, head: Drag['head']): boolean =>
  own?.layer === head?.layer && own?.head === head?.head;

/** The mask and the temperature hold for every head that looks at the source, and a drag for its own. */
export function forHead(whatIf: WhatIf, head: Drag['head']): WhatIf {
  return { ...whatIf, dragged: whatIf.dragged.filter((drag) => isOn(drag, head)) };
}

/** ln Σ exp(e_j / τ) over the positions that are not masked. */
export function logNormalizer(scores: Float32Array, { masked, temperature }: WhatIf): number {
  const open = [...scores].filter((_, position) => !masked.includes(position));
  const top = Math.max(...open);
  return top / temperature + Math.log(sum(open.map((score) => Math.exp((score - top) / temperature))));
}

/** α for one step. It sums to 1, unless every position is masked: then it is 0, and so is the context. */
export function changedWeights(scores: Float32Array, whatIf: WhatIf, step: number): number[] {
  const open = Array.from(scores, (_, position) => Number(!whatIf.masked.includes(position)));
  const normalizer = logNormalizer(scores, whatIf);
  let weights = open.map((isOpen, at) => isOpen && Math.exp(scores[at] / whatIf.temperature - normalizer));
  for (const { position, weight } of whatIf.dragged.filter((drag) => drag.step === step)) {
    if (!open[position] || sum(open) === 1) continue;
    // The others share the rest in their old proportions, or equally if they had nothing.
    const others = weights.with(position, 0);
    const shares = sum(others) > 0 ? others : open.with(position, 0);
    const total = sum(shares);
    weights = shares.map((share) => (1 - weight) * (share / total)).with(position, weight);
  }
  return weights;
}

/** What was changed after this step belonged to the old continuation, so it goes. */
export function withChosen(whatIf: WhatIf, step: number, token: number): WhatIf {
  return {
    ...whatIf,
    chosen: [...whatIf.chosen.filter((choice) => choice.step < step), { step, token }],
    dragged: whatIf.dragged.filter((drag) => drag.step <= step),
  };
}

/** One drag makes many moves, and each replaces the one before. */
export function withDragged(
  whatIf: WhatIf,
  step: number,
  position: number,
  weight: number,
  head?: Drag['head'],
): WhatIf {
  const last = whatIf.dragged.findLast((drag) => drag.step === step && isOn(drag, head));
  const earlier = whatIf.dragged.filter((drag) => drag !== last || drag.position !== position);
  return { ...whatIf, dragged: [...earlier, { step, position, weight, ...(head && { head }) }] };
}
