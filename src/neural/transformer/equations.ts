/**
 * The Transformer as plain equations in stock TensorFlow.js operations. Read this first; the fast form equals it.
 * States are [positions × sentences, size]: position t of sentence b is row t × sentences + b.
 */
import * as tf from '@tensorflow/tfjs';
import { range } from '../../base/arrays';
import { positionsOf, type Batch, type Padded } from '../batch';
import { affine, Equations, type Losses } from '../layers/equations';
import { NORM_EPSILON } from '../layers/parameters';
import { concat, flip, gatherRows, matMul, split } from '../reference/patches';
import type { Transformer } from '../settings';
import { LEARNED_POSITIONS, sinusoids } from './parameters';
import type { Changes } from './probe';

/** The encoder's output, with the sentences that it is of. */
export interface Memory {
  states: tf.Tensor;
  source: Padded;
}

/** Whether the query at one position of a sentence may look at the key at another. */
type Mask = (sentence: number, query: number, key: number) => boolean;

const realTokensOf =
  ({ lengths }: Padded): Mask =>
  (sentence, _, key) =>
    key < lengths[sentence];
const causal: Mask = (_, query, key) => key <= query;

export class TransformerEquations extends Equations<Transformer> {
  /** The what-ifs, which training has none of. */
  changes: Changes = {};
  /** Every result passes through here by name, so that it can be read or replaced. */
  hook: (name: string, x: tf.Tensor) => tf.Tensor = (_, x) => x;

  private readonly size = this.shape.embeddingSize;
  private readonly headSize = this.size / this.shape.heads;

  loss(batch: Batch, sourceEmbedded: tf.Tensor): Losses {
    const { source, decoderInput, scoredRows } = batch;
    const states = this.decode(decoderInput, this.encode(source, sourceEmbedded));
    return this.crossEntropy(this.predict(gatherRows(states, scoredRows)), batch);
  }

  embedSource(source: Padded): tf.Tensor {
    return this.embed('source', source, !this.changes.unordered);
  }

  encode(source: Padded, embedded: tf.Tensor): Memory {
    let x = embedded;
    for (const layer of range(this.shape.encoderLayers)) {
      x = this.selfAttention(
        `encoder.${layer}.self`,
        x,
        source,
        realTokensOf(source),
        !this.changes.unordered,
      );
      x = this.feedForward(`encoder.${layer}.feedForward`, x);
    }
    return { states: this.lastNorm('encoder', x), source };
  }

  decode(target: Padded, memory: Memory): tf.Tensor {
    let x = this.embed('target', target, true);
    for (const layer of range(this.shape.decoderLayers)) {
      x = this.selfAttention(`decoder.${layer}.self`, x, target, causal, true);
      x = this.crossAttention(`decoder.${layer}.cross`, x, memory);
      x = this.feedForward(`decoder.${layer}.feedForward`, x);
    }
    return x;
  }

  /** log P of every target word, from a state of the decoder. */
  predict(states: tf.Tensor): tf.Tensor {
    return this.predictWords(this.lastNorm('decoder', states));
  }

  /** √d E[token] + the position's vector. Learned ones are scaled like the words. */
  private embed(side: 'source' | 'target', tokens: Padded, ordered: boolean): tf.Tensor {
    const scaled = (table: string, rows: ArrayLike<number>): tf.Tensor =>
      tf.mul(gatherRows(this.weights[`${side}.${table}`]!, rows), Math.sqrt(this.size));
    let x = this.hook(`${side}.words`, scaled('embedding', tokens.ids));
    if (ordered && this.shape.positions === 'sinusoidal') x = tf.add(x, this.sinusoids(tokens, this.size));
    if (ordered && this.shape.positions === 'learned')
      x = tf.add(
        x,
        scaled(
          'positions',
          positionsOf(tokens).map((t) => Math.min(t, LEARNED_POSITIONS - 1)),
        ),
      );
    return this.hook(`${side}.state`, this.dropout(x, side));
  }

  private selfAttention(
    name: string,
    x: tf.Tensor,
    tokens: Padded,
    mayLook: Mask,
    ordered: boolean,
  ): tf.Tensor {
    return this.residual(name, x, (input) => {
      const [queries, keys, values] = split(this.linear(`${name}.queryKeyValue`, input), 3, 1);
      const placed = (y: tf.Tensor): tf.Tensor =>
        ordered && this.shape.positions === 'rotary' ? this.rotate(y, tokens) : y;
      return this.attend(name, [placed(queries), placed(keys), values], tokens.size, mayLook);
    });
  }

  private crossAttention(name: string, x: tf.Tensor, { states, source }: Memory): tf.Tensor {
    return this.residual(name, x, (input) => {
      const queries = this.linear(`${name}.query`, input);
      const [keys, values] = split(this.linear(`${name}.keyValue`, states), 2, 1);
      return this.attend(name, [queries, keys, values], source.size, realTokensOf(source));
    });
  }

  private feedForward(name: string, x: tf.Tensor): tf.Tensor {
    return this.residual(name, x, (input) =>
      this.hook(`${name}.hidden`, tf.relu(this.linear(`${name}.in`, input))),
    );
  }

  /** x + W_o part(norm(x)) with pre-norm, and norm(x + W_o part(x)) with post-norm. */
  private residual(name: string, x: tf.Tensor, part: (input: tf.Tensor) => tf.Tensor): tf.Tensor {
    const isPre = this.shape.norm === 'pre';
    const input = this.hook(`${name}.input`, isPre ? this.norm(name, x) : x);
    const branch = this.hook(`${name}.branch`, this.linear(`${name}.out`, part(input)));
    const sum = tf.add(x, this.dropout(branch, `${name}.branch`));
    return this.hook(`${name}.state`, isPre ? sum : this.norm(name, sum));
  }

  /** softmax(Q Kᵀ / √d_k + mask) V in each head, with the heads then joined. */
  private attend(name: string, projected: tf.Tensor[], sentences: number, mayLook: Mask): tf.Tensor {
    const { heads } = this.shape;
    // [sentences × heads, positions, d_k]
    const [q, k, v] = ['queries', 'keys', 'values'].map((part, index) =>
      tf.transpose(
        tf.reshape(this.hook(`${name}.${part}`, projected[index]), [-1, sentences * heads, this.headSize]),
        [1, 0, 2],
      ),
    );
    const mask = range(sentences * heads).map((plane) =>
      range(q.shape[1]!).map((query) =>
        range(k.shape[1]!).map((key) => Number(mayLook(Math.floor(plane / heads), query, key))),
      ),
    );
    const scale = this.changes.unscaled ? 1 : 1 / Math.sqrt(this.headSize);
    const scores = this.hook(`${name}.scores`, tf.mul(matMul(q, flip(k)), tf.mul(mask, scale)));
    const weights = this.hook(`${name}.weights`, tf.softmax(tf.add(scores, tf.mul(tf.sub(mask, 1), 1e9))));
    return this.hook(
      `${name}.context`,
      tf.reshape(tf.transpose(matMul(weights, v), [1, 0, 2]), [-1, this.size]),
    );
  }

  /** Turns each pair (a_i, b_i) of a head's two halves by the angle t ω_i, so that q · k depends on the distance. */
  private rotate(x: tf.Tensor, tokens: Padded): tf.Tensor {
    const [a, b] = split(tf.reshape(x, [-1, this.shape.heads, this.headSize]), 2, 2);
    const [sin, cos] = split(tf.expandDims(this.sinusoids(tokens, this.headSize), 1), 2, 2);
    return tf.reshape(
      concat([tf.sub(tf.mul(a, cos), tf.mul(b, sin)), tf.add(tf.mul(a, sin), tf.mul(b, cos))], 2),
      x.shape,
    );
  }

  private sinusoids(tokens: Padded, size: number): tf.Tensor {
    return tf.gather(tf.tensor2d(sinusoids(tokens.steps, size), [tokens.steps, size]), positionsOf(tokens));
  }

  /** (x − mean) / √(variance + ε) × gain + bias, in each row. */
  private norm(name: string, x: tf.Tensor): tf.Tensor {
    const mean = (y: tf.Tensor): tf.Tensor => tf.expandDims(tf.mean(y, 1), 1);
    const centred = tf.sub(x, mean(x));
    const standard = tf.div(centred, tf.sqrt(tf.add(mean(tf.square(centred)), NORM_EPSILON)));
    return tf.add(tf.mul(standard, this.weights[`${name}.norm.gain`]!), this.weights[`${name}.norm.bias`]!);
  }

  /** A post-norm stack has just ended in a norm. */
  private lastNorm(stack: string, x: tf.Tensor): tf.Tensor {
    return this.shape.norm === 'pre' ? this.norm(stack, x) : x;
  }

  private linear(name: string, x: tf.Tensor): tf.Tensor {
    return affine(x, this.weights[`${name}.weight`]!, this.weights[`${name}.bias`]!);
  }
}
