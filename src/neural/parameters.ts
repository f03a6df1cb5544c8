/** The sizes of a network's parts, and where each parameter lies in its one flat array of weights. */
import { deriveSeed, Random } from '../base/random';
import { isFused, type Architecture, type NetworkShape } from './settings';
import { embeddedTags, TAG_SEQUENCES } from './tag-code';

const gateCounts = { rnn: 1, gru: 3, lstm: 4 };
const WORD_TO_TAG_SIZE = 10;

export interface Sizes {
  embedding: number;
  /** One tag's embedding; 0 without fusion. */
  tag: number;
  /** A source token's five tag embeddings, r_x. */
  sourceTags: number;
  /** A target word's tag vector r_y; 0 without dual-side fusion. */
  targetTags: number;
  /** What the encoder reads of a token, [x; r_x], and what the decoder does, [y; r_y]. */
  sourceWord: number;
  targetWord: number;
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
  const tag = isFused(architecture) ? Math.max(1, Math.round(embedding / WORD_TO_TAG_SIZE)) : 0;
  const sourceTags = TAG_SEQUENCES * tag;
  const targetTags = architecture.rules === 'dual' ? sourceTags : 0;
  const targetWord = embedding + targetTags;
  const features = (wiring === 'attend-first' ? targetWord : 0) + context + hidden;
  const gates = gateCounts[architecture.cell];
  return {
    embedding,
    tag,
    sourceTags,
    targetTags,
    sourceWord: embedding + sourceTags,
    targetWord,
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
  const sizes = sizesOf(shape);
  const { embedding, hidden, gates, direction, memory, context, cell, fed, features, targetTags } = sizes;
  const bridged = memory === hidden ? 0 : 1;
  const additive = shape.attention === 'additive' ? 1 : 0;
  const keyed = additive || shape.attention === 'multiplicative' ? 1 : 0;
  const decoderInput = sizes.targetWord + (shape.wiring === 'attend-first' ? context : fed);
  return {
    'source.embedding': [shape.sourceVocabulary, embedding],
    'encoder.input': [sizes.sourceWord, gates * memory],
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
    // Last, so that the other parameters start from the same random numbers with fusion as without.
    'source.tags': [embeddedTags.length, sizes.tag],
    'target.tags': [shape.targetVocabulary, targetTags],
    'tags.projection': [targetTags, targetTags],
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

/** How many of a parameter's values meet in one sum. A token's five tag embeddings count as one vector. */
function inputsOf(shape: NetworkShape, { name, rows, columns }: Parameter): number {
  if (name.endsWith('.tags')) return sizesOf(shape).sourceTags;
  return name.endsWith('embedding') || name === 'attention.v' ? columns : rows;
}

/** Biases start at 0 and the rest uniform, with variance 1 / inputs, so that each layer keeps its input's scale. */
export function initialWeights(shape: NetworkShape, seed: number): Float32Array {
  const weights = new Float32Array(countParameters(shape));
  listParameters(shape).forEach((parameter, index) => {
    if (/bias$/i.test(parameter.name)) return;
    const bound = Math.sqrt(3 / inputsOf(shape, parameter));
    const random = new Random(deriveSeed(seed, index));
    const values = valuesOf(weights, parameter);
    for (let at = 0; at < values.length; at++) values[at] = bound * (2 * random.next() - 1);
  });
  return weights;
}
