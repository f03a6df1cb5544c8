/** The sizes of a network's parts, and where each parameter lies in its one flat array of weights. */
import { deriveSeed, Random } from '../base/random';
import type { Architecture, NetworkShape } from './settings';

const gateCounts = { rnn: 1, gru: 3, lstm: 4 };

export interface Sizes {
  embedding: number;
  /** The decoder's state s. */
  hidden: number;
  gates: number;
  directions: number;
  /** One direction of the encoder. */
  direction: number;
  /** An encoder state h, both directions joined. */
  memory: number;
  /** The attention output a; 0 with no attention. */
  context: number;
  /** The decoder's LSTM cell; 0 for other cells. */
  cell: number;
  /** The read-out vector where input feeding passes it on; otherwise 0. */
  fed: number;
  /** What the read-out layer reads: [y; a; s] or [a; s]. */
  features: number;
  /** What one decoder step hands to the next: [s; cell; fed]. */
  carry: number;
}

export function sizesOf(architecture: Architecture): Sizes {
  const { embeddingSize: embedding, hiddenSize: hidden, attention, wiring } = architecture;
  const directions = architecture.bidirectional ? 2 : 1;
  // s · h needs equal sizes.
  const direction = attention === 'dot' ? hidden / directions : hidden;
  const memory = directions * direction;
  const context = attention === 'none' ? 0 : memory;
  const cell = architecture.cell === 'lstm' ? hidden : 0;
  const fed = wiring === 'update-first' && architecture.inputFeeding ? embedding : 0;
  const features = (wiring === 'attend-first' ? embedding : 0) + context + hidden;
  const gates = gateCounts[architecture.cell];
  return {
    embedding,
    hidden,
    gates,
    directions,
    direction,
    memory,
    context,
    cell,
    fed,
    features,
    carry: hidden + cell + fed,
  };
}

/** Layers compute x W, so a weight is [inputs, outputs]. A part that the model lacks has no elements. */
function parameterShapes(shape: NetworkShape) {
  const { embedding, hidden, gates, direction, memory, context, cell, fed, features } = sizesOf(shape);
  const bridged = memory === hidden ? 0 : 1;
  const additive = shape.attention === 'additive' ? 1 : 0;
  const keyed = additive || shape.attention === 'multiplicative' ? 1 : 0;
  const decoderInput = embedding + (shape.wiring === 'attend-first' ? context : fed);
  return {
    'source.embedding': [shape.sourceVocabulary, embedding],
    'encoder.input': [embedding, gates * memory],
    'encoder.inputBias': [1, gates * memory],
    'encoder.recurrent': [direction, gates * memory],
    'encoder.recurrentBias': [1, gates * memory],
    'bridge.state': [memory, bridged * hidden],
    'bridge.cell': [memory, bridged * cell],
    'attention.key': [memory, keyed * hidden],
    'attention.query': [hidden, additive * hidden],
    'attention.v': [1, additive * hidden],
    'target.embedding': [shape.targetVocabulary, embedding],
    'decoder.input': [decoderInput, gates * hidden],
    'decoder.inputBias': [1, gates * hidden],
    'decoder.recurrent': [hidden, gates * hidden],
    'decoder.recurrentBias': [1, gates * hidden],
    'readout.weight': [features, embedding],
    'readout.bias': [1, embedding],
    'output.embedding': [shape.targetVocabulary, shape.tiedOutput ? 0 : embedding],
    'output.bias': [1, shape.targetVocabulary],
  };
}

export type ParameterName = keyof ReturnType<typeof parameterShapes>;

export interface Parameter {
  name: ParameterName;
  rows: number;
  columns: number;
  offset: number;
  size: number;
}

export function listParameters(shape: NetworkShape): Parameter[] {
  let end = 0;
  return Object.entries(parameterShapes(shape))
    .filter(([, [, columns]]) => columns > 0)
    .map(([name, [rows, columns]]) => {
      const offset = end;
      end += rows * columns;
      return { name: name as ParameterName, rows, columns, offset, size: rows * columns };
    });
}

export function countParameters(shape: NetworkShape): number {
  const { offset, size } = listParameters(shape).at(-1)!;
  return offset + size;
}

export function valuesOf(weights: Float32Array, { offset, size }: Parameter): Float32Array {
  return weights.subarray(offset, offset + size);
}

/** The table whose rows score the target words. */
export function outputTable(shape: NetworkShape): ParameterName {
  return shape.tiedOutput ? 'target.embedding' : 'output.embedding';
}

/** Biases start at 0 and the rest uniform, with variance 1 / inputs, so that each layer keeps its input's scale. */
export function initialWeights(shape: NetworkShape, seed: number): Float32Array {
  const weights = new Float32Array(countParameters(shape));
  listParameters(shape).forEach((parameter, index) => {
    const { name, rows, columns } = parameter;
    if (/bias$/i.test(name)) return;
    const inputs = name.endsWith('embedding') || name === 'attention.v' ? columns : rows;
    const bound = Math.sqrt(3 / inputs);
    const random = new Random(deriveSeed(seed, index));
    const values = valuesOf(weights, parameter);
    for (let at = 0; at < values.length; at++) values[at] = bound * (2 * random.next() - 1);
  });
  return weights;
}
