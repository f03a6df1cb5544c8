/** The recurrent model as plain equations in stock TensorFlow.js operations. Read this first; the fast form equals it. */
import * as tf from '@tensorflow/tfjs';
import { argmax, range } from '../../base/arrays';
import type { Batch, Padded } from '../batch';
import { affine, Equations, type Losses } from '../layers/equations';
import { concat, gatherRows, matMul, split } from '../reference/patches';
import type { Recurrent } from '../settings';
import { tagDigits } from '../tag-code';
import { layerName, sizesOf } from './parameters';

/** [batch, size] each. Only an LSTM has a cell. */
export interface State {
  state: tf.Tensor;
  cell?: tf.Tensor;
}

/** `input` is x W + b and `recurrent` is h U + b, with the gates side by side. */
type Cell = (input: tf.Tensor, recurrent: tf.Tensor, previous: State) => State;

/** In PyTorch's equations and gate order. */
const cells: Record<Recurrent['cell'], Cell> = {
  rnn: (input, recurrent) => ({ state: tf.tanh(tf.add(input, recurrent)) }),

  gru(input, recurrent, { state }) {
    const [inputReset, inputUpdate, inputCandidate] = split(input, 3, 1);
    const [recurrentReset, recurrentUpdate, recurrentCandidate] = split(recurrent, 3, 1);
    const reset = tf.sigmoid(tf.add(inputReset, recurrentReset));
    const update = tf.sigmoid(tf.add(inputUpdate, recurrentUpdate));
    const candidate = tf.tanh(tf.add(inputCandidate, tf.mul(reset, recurrentCandidate)));
    return { state: tf.add(tf.mul(tf.sub(1, update), candidate), tf.mul(update, state)) };
  },

  lstm(input, recurrent, previous) {
    const [write, forget, candidate, output] = split(tf.add(input, recurrent), 4, 1);
    const cell = tf.add(
      tf.mul(tf.sigmoid(forget), previous.cell!),
      tf.mul(tf.sigmoid(write), tf.tanh(candidate)),
    );
    return { state: tf.mul(tf.sigmoid(output), tf.tanh(cell)), cell };
  },
};

/** What attention reads: h_j and its key, [positions, batch, size], and the mask, [positions, batch]. */
export interface Memory {
  states: tf.Tensor;
  keys: tf.Tensor;
  mask: tf.Tensor;
}

export interface DecoderState {
  /** From the bottom. The top layer's state is s. */
  layers: State[];
  /** The last read-out vector, with input feeding. */
  fed?: tf.Tensor;
}

/** e and α are [positions, batch]; a is [batch, memory]. */
export interface Attended {
  scores: tf.Tensor;
  weights: tf.Tensor;
  context: tf.Tensor;
}

const join = (...parts: (tf.Tensor | undefined)[]): tf.Tensor => concat(parts, 1);
const stateOf = ({ layers }: DecoderState): tf.Tensor => layers.at(-1)!.state;

export class RecurrentEquations extends Equations<Recurrent> {
  readonly sizes = sizesOf(this.shape);

  /** x for each token, or [x; r_x] with fusion. */
  embedSource({ ids, tags }: Padded): tf.Tensor {
    const words = this.dropout(gatherRows(this.weights['source.embedding']!, ids), 'source');
    return join(words, this.sizes.tag ? this.dropout(this.embedTags(tags!), 'source tags') : undefined);
  }

  /** y for each token, or [y; r_y] with dual-side fusion. */
  embedTarget(ids: ArrayLike<number>): tf.Tensor {
    const words = this.dropout(gatherRows(this.weights['target.embedding']!, ids), 'target');
    const tags = this.weights['target.tags'];
    return join(words, tags && this.dropout(gatherRows(tags, ids), 'target tags'));
  }

  encode(source: Padded, embedded: tf.Tensor): { memory: Memory; start: DecoderState } {
    const { size, steps } = source;
    const mask = tf.tensor2d(source.mask, [steps, size]);
    const masks = tf.unstack(tf.expandDims(mask, 2));
    let [rows, ends] = [embedded, [] as State[]];
    for (const layer of range(this.shape.encoderLayers)) {
      const directions = range(this.sizes.directions).map((direction) =>
        this.readSource(layerName('encoder', layer), split(rows, steps), masks, direction),
      );
      rows = join(...directions.map(({ states }) => concat(states)));
      ends = directions.map(({ last }) => last);
    }
    const key = this.weights['attention.key'];
    const [states, keys] = [rows, key ? matMul(rows, key) : rows].map((x) =>
      tf.reshape(x, [steps, size, -1]),
    );

    // The top layer's last state starts every layer of the decoder.
    const last = (part: keyof State): tf.Tensor => join(...ends.map((end) => end[part]));
    const [stateBridge, cellBridge] = [this.weights['bridge.state'], this.weights['bridge.cell']];
    const start: State = {
      state: stateBridge ? tf.tanh(matMul(last('state'), stateBridge)) : last('state'),
    };
    if (this.sizes.cell) start.cell = cellBridge ? matMul(last('cell'), cellBridge) : last('cell');
    const fed = this.sizes.fed ? tf.zeros([size, this.sizes.fed]) : undefined;
    return {
      memory: { states, keys, mask },
      start: { layers: range(this.shape.decoderLayers).map(() => start), fed },
    };
  }

  /** One decoder step on the embedded previous word. `output` goes to `predict`. */
  step(
    word: tf.Tensor,
    previous: DecoderState,
    memory: Memory,
    givenWeights?: tf.Tensor,
  ): { next: DecoderState; output: tf.Tensor; attended?: Attended } {
    if (this.shape.wiring === 'attend-first') {
      // a_t = attend(s_{t−1});  s_t = cell(s_{t−1}, [y_{t−1}; a_t])
      const attended = this.attend(stateOf(previous), memory, givenWeights);
      const next = this.update(join(word, attended?.context), previous);
      return { next, attended, output: join(word, attended?.context, stateOf(next)) };
    }
    // s_t = cell(s_{t−1}, y_{t−1});  a_t = attend(s_t)
    const next = this.update(join(word, previous.fed), previous);
    const attended = this.attend(stateOf(next), memory, givenWeights);
    const output = this.readOut(join(attended?.context, stateOf(next)));
    return { next: previous.fed ? { ...next, fed: output } : next, attended, output };
  }

  /** log P of every target word. */
  predict(outputs: tf.Tensor): tf.Tensor {
    const readout =
      this.shape.wiring === 'attend-first' ? this.readOut(this.dropout(outputs, 'features')) : outputs;
    return this.predictWords(this.dropout(readout, 'readout'));
  }

  loss(batch: Batch, sourceEmbedded: tf.Tensor): Losses {
    const { memory, start } = this.encode(batch.source, sourceEmbedded);
    let state = start;
    const words = split(this.embedTarget(batch.decoderInput.ids), batch.decoderInput.steps);
    const steps = words.map((word) => {
      const step = this.step(word, state, memory);
      state = step.next;
      return step;
    });
    const outputs = steps.map(({ output }) => output);
    const { tokenLosses, objective } = this.crossEntropy(
      this.predict(gatherRows(concat(outputs), batch.scoredRows)),
      batch,
    );
    if (!this.sizes.targetTags) return { tokenLosses, objective };
    const terms = this.tagTerms(
      batch,
      steps.map(({ attended }) => attended!.weights),
    );
    return { tokenLosses, tagTerms: tf.stack(terms, 1), objective: tf.add(objective, tf.mean(terms[0])) };
  }

  /** r_x for each code: five tag embeddings side by side, with zeros for a masked sequence. */
  private embedTags(codes: ArrayLike<number>): tf.Tensor {
    const table = concat([tf.zeros([1, this.sizes.tag]), this.weights['source.tags']]);
    return tf.reshape(gatherRows(table, Array.from(codes).flatMap(tagDigits)), [codes.length, -1]);
  }

  /** r_x is that of the position attended most, and r_y that of the right word. Reading α out cuts its gradient. */
  private tagTerms({ source, scoredRows, answers }: Batch, attention: tf.Tensor[]): tf.Tensor[] {
    const weights = attention.flatMap((step) => tf.transpose(step).arraySync() as number[][]);
    const sourceTags = this.embedTags(
      scoredRows.map((row) => source.tags![argmax(weights[row]) * source.size + (row % source.size)]),
    );
    const targetTags = gatherRows(this.weights['target.tags']!, answers);
    const difference = tf.sub(matMul(sourceTags, this.weights['tags.projection']!), targetTags);
    return [difference, sourceTags, targetTags].map((vectors) => tf.sum(tf.square(vectors), 1));
  }

  /** One direction of one layer of the encoder. Padding leaves the state as it was. */
  private readSource(
    layer: string,
    words: tf.Tensor[],
    masks: tf.Tensor[],
    direction: number,
  ): { states: tf.Tensor[]; last: State } {
    const [input, inputBias, recurrent, recurrentBias] = (
      ['input', 'inputBias', 'recurrent', 'recurrentBias'] as const
    ).map((name) => split(this.weights[`${layer}.${name}`]!, this.sizes.directions, 1)[direction]);
    const zeros = tf.zeros([words[0].shape[0], this.sizes.direction]);
    let last: State = { state: zeros, cell: this.sizes.cell ? zeros : undefined };
    const states: tf.Tensor[] = [];
    for (const position of direction === 0 ? range(words.length) : range(words.length).reverse()) {
      const next = cells[this.shape.cell](
        affine(words[position], input, inputBias),
        affine(last.state, recurrent, recurrentBias),
        last,
      );
      const ifReal = (fresh: tf.Tensor, old: tf.Tensor): tf.Tensor =>
        tf.add(old, tf.mul(masks[position], tf.sub(fresh, old)));
      last = { state: ifReal(next.state, last.state), cell: next.cell && ifReal(next.cell, last.cell!) };
      states[position] = last.state;
    }
    return { states, last };
  }

  private attend(
    query: tf.Tensor,
    { states, keys, mask }: Memory,
    givenWeights?: tf.Tensor,
  ): Attended | undefined {
    if (this.shape.attention === 'none') return undefined;
    // e_j = vᵀ tanh(W₁ h_j + W₂ s), or s · key_j where key_j is h_j or W h_j.
    const terms =
      this.shape.attention === 'additive'
        ? tf.mul(
            tf.tanh(tf.add(keys, matMul(query, this.weights['attention.query']!))),
            this.weights['attention.v']!,
          )
        : tf.mul(keys, query);
    const scores = tf.sum(terms, 2);
    const overRealTokens = tf.add(scores, tf.mul(tf.sub(mask, 1), 1e9));
    const weights = givenWeights ?? tf.transpose(tf.softmax(tf.transpose(overRealTokens)));
    return { scores, weights, context: tf.sum(tf.mul(tf.expandDims(weights, 2), states), 0) };
  }

  /** Each layer reads the new state of the one below. */
  private update(input: tf.Tensor, previous: DecoderState): DecoderState {
    const layers: State[] = [];
    for (const [layer, before] of previous.layers.entries()) {
      const own = (name: string): tf.Tensor => this.weights[`${layerName('decoder', layer)}.${name}`]!;
      const gates = affine(layers.at(-1)?.state ?? input, own('input'), own('inputBias'));
      layers.push(
        cells[this.shape.cell](gates, affine(before.state, own('recurrent'), own('recurrentBias')), before),
      );
    }
    return { layers };
  }

  private readOut(features: tf.Tensor): tf.Tensor {
    return tf.tanh(affine(features, this.weights['readout.weight']!, this.weights['readout.bias']!));
  }
}
