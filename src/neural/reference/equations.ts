/** The model as plain equations in stock TensorFlow.js operations. Read this first; the fast form equals it. */
import * as tf from '@tensorflow/tfjs-core';
import { argmax, range } from '../../base/arrays';
import { dropoutMask } from '../../kernels/dropout';
import { dropoutFor, type Batch, type DropoutSite, type Padded, type Regularisation } from '../batch';
import { outputTable, sizesOf, type ParameterName, type Sizes } from '../parameters';
import type { NetworkShape } from '../settings';
import { tagDigits } from '../tag-code';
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

export interface Losses {
  /** Each J_t. */
  tokenLosses: tf.Tensor;
  /** With dual-side fusion, [scored tokens, 3]: ‖W r_x − r_y‖², ‖r_x‖² and ‖r_y‖². */
  tagTerms?: tf.Tensor;
  objective: tf.Scalar;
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

  /** Under teacher forcing. The objective is the mean over tokens of the smoothed J_t, plus any tag loss. */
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
    const logProbabilities = tf.logSoftmax(this.logits(gatherRows(concat(outputs), batch.scoredRows)));
    const answers = batch.answers.map((answer, row) => row * this.shape.targetVocabulary + answer);
    const tokenLosses = tf.neg(gatherRows(tf.reshape(logProbabilities, [-1, 1]), answers));
    const smoothing = this.regularisation.labelSmoothing;
    const likelihood = tf.mul(1 - smoothing, tf.mean<tf.Scalar>(tokenLosses));
    const objective = smoothing
      ? tf.sub<tf.Scalar>(likelihood, tf.mul(smoothing, tf.mean(logProbabilities)))
      : (likelihood as tf.Scalar);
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
