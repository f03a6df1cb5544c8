/** Where each parameter lies in a network's one flat array of weights, and how it starts. */
import { deriveSeed, Random } from '../base/random';
import type { Layout } from './layers/parameters';
import { recurrentLayouts } from './recurrent/parameters';
import type { NetworkShape } from './settings';
import { transformerLayouts } from './transformer/parameters';

export interface Parameter extends Layout {
  name: string;
  offset: number;
  size: number;
}

export function listParameters(shape: NetworkShape): Parameter[] {
  let end = 0;
  return Object.entries(shape.family === 'transformer' ? transformerLayouts(shape) : recurrentLayouts(shape))
    .filter(([, { columns }]) => columns > 0)
    .map(([name, layout]) => {
      const offset = end;
      end += layout.rows * layout.columns;
      return { ...layout, name, offset, size: end - offset };
    });
}

export function countParameters(shape: NetworkShape): number {
  const { offset, size } = listParameters(shape).at(-1)!;
  return offset + size;
}

export function valuesOf(weights: Float32Array, { offset, size }: Parameter): Float32Array {
  return weights.subarray(offset, offset + size);
}

/** Random values are uniform with variance 1 / inputs, so that each layer keeps its input's scale. */
export function initialWeights(shape: NetworkShape, seed: number): Float32Array {
  const weights = new Float32Array(countParameters(shape));
  listParameters(shape).forEach((parameter, index) => {
    const { start } = parameter;
    const values = valuesOf(weights, parameter);
    if ('constant' in start) return void values.fill(start.constant);
    const bound = Math.sqrt(3 / start.inputs);
    const random = new Random(deriveSeed(seed, index));
    for (let at = 0; at < values.length; at++) values[at] = bound * (2 * random.next() - 1);
  });
  return weights;
}
