/** A Transformer's parameters, and the table of positions that it does not learn. */
import { range } from '../../base/arrays';
import { bias, outputLayouts, table, weight, within, type Layout, type Layouts } from '../layers/parameters';
import { headSizeOf, type NetworkShape, type Transformer } from '../settings';

/** Training reads no longer sentence. Later positions share the last vector. */
export const LEARNED_POSITIONS = 128;

export function transformerLayouts(shape: NetworkShape<Transformer>): Layouts {
  const { embeddingSize: size, feedForwardSize, heads, variant } = shape;
  const joined = heads * headSizeOf(shape);
  const ownBias = (columns: number): Layout => bias(variant?.rms ? 0 : columns);
  // A published matrix keeps one row an output, so that each output has its own 8-bit scale.
  const linear = (name: string, inputs: number, outputs: number): Layouts =>
    within(name, {
      weight: variant ? table(outputs, inputs) : weight(inputs, outputs),
      bias: ownBias(outputs),
    });
  const norm = { 'norm.gain': bias(size, 1), 'norm.bias': ownBias(size) };
  // What one input is projected to lies side by side, so that it takes one product.
  const self = within('self', {
    ...norm,
    ...linear('queryKeyValue', size, 3 * joined),
    ...linear('out', joined, size),
  });
  const cross = within('cross', {
    ...norm,
    ...linear('query', size, joined),
    ...linear('keyValue', size, 2 * joined),
    ...linear('out', joined, size),
  });
  const feedForward = within('feedForward', {
    ...norm,
    ...linear('in', size, (variant?.gated ? 2 : 1) * feedForwardSize),
    ...linear('out', feedForwardSize, size),
  });
  const stack = (layers: number, layer: Layouts): Layouts =>
    Object.assign(
      {},
      ...range(layers).map((index) => within(String(index), layer)),
      shape.norm === 'pre' && norm,
      shape.positions === 'relative' && { distances: bias(heads * (2 * shape.variant.farthest + 1)) },
    );
  const positions = table(LEARNED_POSITIONS, shape.positions === 'learned' ? size : 0);
  return {
    'source.embedding': table(shape.sourceVocabulary, variant?.sharedEmbeddings ? 0 : size),
    ...within('encoder', stack(shape.encoderLayers, { ...self, ...feedForward })),
    'target.embedding': table(shape.targetVocabulary, size),
    ...within('decoder', stack(shape.decoderLayers, { ...self, ...cross, ...feedForward })),
    ...outputLayouts(shape),
    // Last, so that every kind of position starts the rest from the same random numbers.
    'source.positions': positions,
    'target.positions': positions,
  };
}

const tables = new Map<number, Float32Array>();

/** [positions, size]: for position t, each sin(t ω_i) and then each cos(t ω_i), where ω_i = 10000^(−2i / size). */
export function sinusoids(positions: number, size: number): Float32Array {
  if ((tables.get(size)?.length ?? 0) < positions * size) {
    const sines = Math.ceil(size / 2);
    const values = new Float32Array(2 * positions * size).map((_, at) => {
      const [position, column] = [Math.floor(at / size), at % size];
      const angle = position * 10_000 ** ((-2 * (column % sines)) / size);
      return column < sines ? Math.sin(angle) : Math.cos(angle);
    });
    tables.set(size, values);
  }
  return tables.get(size)!.slice(0, positions * size);
}
