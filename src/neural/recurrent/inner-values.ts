/** What the engine computes and does not give back: a token's embedding, and the products that a score sums. */
import { range } from '../../base/arrays';
import type { Network, TrainableNetwork } from '../network';
import { listParameters, valuesOf } from '../parameters';
import type { NetworkShape, Recurrent } from '../settings';

export interface InnerValues {
  embed(side: 'source' | 'target', token: number): Float32Array;
  /** The factors of the first `count` products of e = score(s, h). */
  factorScore(query: Float32Array, state: Float32Array, count: number): [number, number][];
}

/** Component `column` of x W. */
function project(x: Float32Array, matrix: Float32Array, column: number): number {
  const columns = matrix.length / x.length;
  let total = 0;
  for (let row = 0; row < x.length; row++) total += x[row] * matrix[row * columns + column];
  return total;
}

async function readInnerValues(
  network: TrainableNetwork,
  shape: NetworkShape<Recurrent>,
): Promise<InnerValues> {
  const weights = await network.readWeights();
  const parameters = new Map(
    listParameters(shape)
      .filter(({ name }) => /^attention\.|\.embedding$/.test(name))
      .map((parameter) => [parameter.name, valuesOf(weights, parameter).slice()]),
  );
  const get = (name: string): Float32Array => parameters.get(name)!;
  const size = shape.embeddingSize;
  return {
    embed: (side, token) => get(`${side}.embedding`).slice(token * size, (token + 1) * size),
    factorScore: (s, h, count) =>
      range(count).map((i) => {
        if (shape.attention === 'dot') return [s[i], h[i]];
        const key = project(h, get('attention.key'), i);
        if (shape.attention === 'multiplicative') return [s[i], key];
        return [get('attention.v')[i], Math.tanh(key + project(s, get('attention.query'), i))];
      }),
  };
}

const read = new WeakMap<Network, Promise<InnerValues>>();

/** Reads the weights once, since a drag asks for many traces. So the network must have finished training. */
export function innerValuesOf(network: Network, shape: NetworkShape<Recurrent>): Promise<InnerValues> {
  // No RNN is a published one.
  if (!read.has(network)) read.set(network, readInnerValues(network as TrainableNetwork, shape));
  return read.get(network)!;
}
