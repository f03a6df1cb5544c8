/** The sizes of a recurrent network's parts, and its parameters. */
import { range } from '../../base/arrays';
import { bias, outputLayouts, table, weight, within, type Layouts } from '../layers/parameters';
import { isFused, type NetworkShape, type Recurrent } from '../settings';
import { embeddedTags, TAG_SEQUENCES } from '../tag-code';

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
  /** The decoder's state s, which is that of its top layer. */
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
  /** The states and cells of the decoder's other layers, from the bottom. */
  lower: number;
  /** The read-out vector where input feeding passes it on; otherwise 0. */
  fed: number;
  /** What the read-out layer reads: [y; a; s] or [a; s]. */
  features: number;
  /** What one decoder step hands to the next: [s; cell; lower; fed]. */
  carry: number;
}

export function sizesOf(architecture: Recurrent): Sizes {
  const { embeddingSize: embedding, hiddenSize: hidden, attention, wiring } = architecture;
  const directions = architecture.bidirectional ? 2 : 1;
  // s · h needs equal sizes.
  const direction = attention === 'dot' ? hidden / directions : hidden;
  const memory = directions * direction;
  const context = attention === 'none' ? 0 : memory;
  const cell = architecture.cell === 'lstm' ? hidden : 0;
  const lower = (architecture.decoderLayers - 1) * (hidden + cell);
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
    lower,
    fed,
    features,
    carry: hidden + cell + lower + fed,
  };
}

/** The bottom layer has no number, as in a network with only one. */
export function layerName(side: 'encoder' | 'decoder', layer: number): string {
  return layer === 0 ? side : `${side}.${layer}`;
}

export function recurrentLayouts(shape: NetworkShape<Recurrent>): Layouts {
  const sizes = sizesOf(shape);
  const {
    embedding,
    hidden,
    gates,
    direction,
    memory,
    context,
    cell,
    fed,
    features,
    sourceTags,
    targetTags,
  } = sizes;
  const bridged = memory === hidden ? 0 : 1;
  const additive = shape.attention === 'additive' ? 1 : 0;
  const keyed = additive || shape.attention === 'multiplicative' ? 1 : 0;
  const layer = (side: 'encoder' | 'decoder', index: number, inputs: number): Layouts => {
    const [state, outputs] = side === 'encoder' ? [direction, memory] : [hidden, hidden];
    return within(layerName(side, index), {
      input: weight(inputs, gates * outputs),
      inputBias: bias(gates * outputs),
      recurrent: weight(state, gates * outputs),
      recurrentBias: bias(gates * outputs),
    });
  };
  const upperLayers = (side: 'encoder' | 'decoder', inputs: number): Layouts =>
    Object.assign({}, ...range(shape[`${side}Layers`] - 1).map((below) => layer(side, below + 1, inputs)));
  return {
    'source.embedding': table(shape.sourceVocabulary, embedding),
    ...layer('encoder', 0, sizes.sourceWord),
    'bridge.state': weight(memory, bridged * hidden),
    'bridge.cell': weight(memory, bridged * cell),
    'attention.key': weight(memory, keyed * hidden),
    'attention.query': weight(hidden, additive * hidden),
    'attention.v': table(1, additive * hidden),
    'target.embedding': table(shape.targetVocabulary, embedding),
    ...layer('decoder', 0, sizes.targetWord + (shape.wiring === 'attend-first' ? context : fed)),
    'readout.weight': weight(features, embedding),
    'readout.bias': bias(embedding),
    ...outputLayouts(shape),
    // Last, so that the other parameters start from the same random numbers with these as without.
    // A token's five tag embeddings count as one vector.
    'source.tags': table(embeddedTags.length, sizes.tag, sourceTags),
    'target.tags': table(shape.targetVocabulary, targetTags),
    'tags.projection': weight(targetTags, targetTags),
    ...upperLayers('encoder', memory),
    ...upperLayers('decoder', hidden),
  };
}
