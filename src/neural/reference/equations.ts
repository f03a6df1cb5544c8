/** The model as plain equations in stock TensorFlow.js operations. Read this first; the fast form equals it. */
import * as tf from '@tensorflow/tfjs-core';
import { range } from '../../base/arrays';
import { dropoutMask } from '../../kernels/dropout';
import { dropoutFor, type Batch, type DropoutSite, type Padded, type Regularisation } from '../batch';
import { outputTable, sizesOf, type ParameterName, type Sizes } from '../parameters';
import type { NetworkShape } from '../settings';
import { cells, type State } from './cells';
import { concat, gatherRows, matMul, split } from './patches';

export type Weights = Partial<Record<ParameterName, tf.Tensor>>;

/** What attention reads: h_j and its key, [positions, batch, size], and the mask, [positions, batch]. */
export interface Memory {
  states: tf.Tensor;
  keys: tf.Tensor;
  mask: tf.Tensor;
}

export interface DecoderState extends State {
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
const affine = (x: tf.Tensor, weight: tf.Tensor, bias: tf.Tensor): tf.Tensor =>
  tf.add(matMul(x, weight), bias);

export class Equations {
  private readonly sizes: Sizes;

  constructor(
    private readonly shape: NetworkShape,
    private readonly weights: Weights,
    private readonly regularisation: Regularisation,
  ) {
    this.sizes = sizesOf(shape);
  }

  /** [tokens, embedding] */
  embed(side: 'source' | 'target', ids: ArrayLike<number>): tf.Tensor {
    return this.dropout(gatherRows(this.weights[`${side}.embedding`]!, ids), side);
  }

  encode(source: Padded, embedded: tf.Tensor): { memory: Memory; start: DecoderState } {
    const { size, steps } = source;
    const mask = tf.tensor2d(source.mask, [steps, size]);
    const directions = range(this.sizes.directions).map((direction) =>
      this.readSource(split(embedded, steps), tf.unstack(tf.expandDims(mask, 2)), direction),
    );
    const states = concat(
      directions.map(({ states }) => tf.stack(states)),
      2,
    );
    const key = this.weights['attention.key'];
    const keys = key
      ? tf.reshape(matMul(tf.reshape(states, [steps * size, -1]), key), [steps, size, -1])
      : states;

    const last = (part: keyof State): tf.Tensor => join(...directions.map(({ last }) => last[part]));
    const [stateBridge, cellBridge] = [this.weights['bridge.state'], this.weights['bridge.cell']];
    const start: DecoderState = {
      state: stateBridge ? tf.tanh(matMul(last('state'), stateBridge)) : last('state'),
    };
    if (this.sizes.cell) start.cell = cellBridge ? matMul(last('cell'), cellBridge) : last('cell');
    if (this.sizes.fed) start.fed = tf.zeros([size, this.sizes.fed]);
    return { memory: { states, keys, mask }, start };
  }

  /** One decoder step on the embedded previous word. `output` goes to `logits`. */
  step(
    word: tf.Tensor,
    previous: DecoderState,
    memory: Memory,
    givenWeights?: tf.Tensor,
  ): { next: DecoderState; output: tf.Tensor; attended?: Attended } {
    if (this.shape.wiring === 'attend-first') {
      // a_t = attend(s_{t−1});  s_t = cell(s_{t−1}, [y_{t−1}; a_t])
      const attended = this.attend(previous.state, memory, givenWeights);
      const next = this.update(join(word, attended?.context), previous);
      return { next, attended, output: join(word, attended?.context, next.state) };
    }
    // s_t = cell(s_{t−1}, y_{t−1});  a_t = attend(s_t)
    const next = this.update(join(word, previous.fed), previous);
    const attended = this.attend(next.state, memory, givenWeights);
    const output = this.readOut(join(attended?.context, next.state));
    return { next: previous.fed ? { ...next, fed: output } : next, attended, output };
  }

  /** [rows, target vocabulary] */
  logits(outputs: tf.Tensor): tf.Tensor {
    const readout =
      this.shape.wiring === 'attend-first' ? this.readOut(this.dropout(outputs, 'features')) : outputs;
    const table = this.weights[outputTable(this.shape)]!;
    return affine(this.dropout(readout, 'readout'), tf.transpose(table), this.weights['output.bias']!);
  }

  /** Each J_t under teacher forcing, and the mean loss with label smoothing. */
  loss(batch: Batch, sourceEmbedded: tf.Tensor): { tokenLosses: tf.Tensor; objective: tf.Scalar } {
    const { memory, start } = this.encode(batch.source, sourceEmbedded);
    let state = start;
    const words = split(this.embed('target', batch.decoderInput.ids), batch.decoderInput.steps);
    const outputs = words.map((word) => {
      const { next, output } = this.step(word, state, memory);
      state = next;
      return output;
    });
    const logProbabilities = tf.logSoftmax(this.logits(gatherRows(concat(outputs), batch.scoredRows)));
    const answers = batch.answers.map((answer, row) => row * this.shape.targetVocabulary + answer);
    const tokenLosses = tf.neg(gatherRows(tf.reshape(logProbabilities, [-1, 1]), answers));
    const smoothing = this.regularisation.labelSmoothing;
    const likelihood = tf.mul(1 - smoothing, tf.mean<tf.Scalar>(tokenLosses));
    const objective = smoothing
      ? tf.sub(likelihood, tf.mul(smoothing, tf.mean(logProbabilities)))
      : likelihood;
    return { tokenLosses, objective: objective as tf.Scalar };
  }

  /** One direction of the encoder. Padding leaves the state as it was. */
  private readSource(
    words: tf.Tensor[],
    masks: tf.Tensor[],
    direction: number,
  ): { states: tf.Tensor[]; last: State } {
    const [input, inputBias, recurrent, recurrentBias] = (
      ['input', 'inputBias', 'recurrent', 'recurrentBias'] as const
    ).map((name) => split(this.weights[`encoder.${name}`]!, this.sizes.directions, 1)[direction]);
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

  private update(input: tf.Tensor, previous: State): State {
    const { weights } = this;
    return cells[this.shape.cell](
      affine(input, weights['decoder.input']!, weights['decoder.inputBias']!),
      affine(previous.state, weights['decoder.recurrent']!, weights['decoder.recurrentBias']!),
      previous,
    );
  }

  private readOut(features: tf.Tensor): tf.Tensor {
    return tf.tanh(affine(features, this.weights['readout.weight']!, this.weights['readout.bias']!));
  }

  private dropout(x: tf.Tensor, site: DropoutSite): tf.Tensor {
    if (this.regularisation.dropout === 0) return x;
    return tf.mul(x, tf.tensor(dropoutMask(dropoutFor(this.regularisation, site), x.size), x.shape));
  }
}
