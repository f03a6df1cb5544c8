/** The equations that every family shares, in stock TensorFlow.js operations: dropout, the output layer and the loss. */
import * as tf from '@tensorflow/tfjs';
import { dropoutMask } from '../../kernels/dropout';
import { dropoutFor, type Batch, type Padded, type Regularisation } from '../batch';
import { splitRows } from '../network';
import { flip, floats, gatherRows, matMul, tidily } from '../reference/patches';
import type { Architecture, NetworkShape } from '../settings';
import { outputTable } from './parameters';

export type Weights = Partial<Record<string, tf.Tensor>>;

export interface Losses {
  /** Each J_t. */
  tokenLosses: tf.Tensor;
  /** With dual-side fusion, [scored tokens, 3]: ‖W r_x − r_y‖², ‖r_x‖² and ‖r_y‖². */
  tagTerms?: tf.Tensor;
  objective: tf.Scalar;
}

export const affine = (x: tf.Tensor, weight: tf.Tensor, bias: tf.Tensor): tf.Tensor =>
  tf.add(matMul(x, weight), bias);

/** One sentence's rows of the encoder's states, [positions, sentences, size], without its padding. */
export function statesOf(states: tf.Tensor, source: Padded, sentence: number): Float32Array[] {
  const values = tidily(() => floats(tf.gather(states, [sentence], 1)));
  return splitRows(values, source.steps).slice(0, source.lengths[sentence]);
}

export abstract class Equations<Of extends Architecture = Architecture> {
  constructor(
    readonly shape: NetworkShape<Of>,
    protected readonly weights: Weights,
    private readonly regularisation: Regularisation,
  ) {}

  /** What the encoder reads, one row a token. */
  abstract embedSource(source: Padded): tf.Tensor;

  /** Under teacher forcing. */
  abstract loss(batch: Batch, sourceEmbedded: tf.Tensor): Losses;

  /** log P of every target word, [rows, target vocabulary]. */
  protected predictWords(readout: tf.Tensor): tf.Tensor {
    const table = this.weights[outputTable(this.shape)]!;
    return tf.logSoftmax(affine(readout, tf.transpose(table), this.weights['output.bias']!));
  }

  /** The objective is the mean over tokens of the smoothed J_t. */
  protected crossEntropy(ofAllWords: tf.Tensor, { answers, shortlist }: Batch): Losses {
    const logProbabilities = shortlist
      ? tf.logSoftmax(tf.add(flip(gatherRows(flip(ofAllWords), shortlist.words)), shortlist.corrections))
      : ofAllWords;
    const places = (shortlist?.answers ?? answers).map(
      (answer, row) => row * logProbabilities.shape[1]! + answer,
    );
    const tokenLosses = tf.neg(gatherRows(tf.reshape(logProbabilities, [-1, 1]), places));
    const smoothing = this.regularisation.labelSmoothing;
    const likelihood = tf.mul<tf.Scalar>(1 - smoothing, tf.mean(tokenLosses));
    const objective = smoothing
      ? tf.sub<tf.Scalar>(likelihood, tf.mul(smoothing, tf.mean(logProbabilities)))
      : likelihood;
    return { tokenLosses, objective };
  }

  protected dropout(x: tf.Tensor, site: string): tf.Tensor {
    if (this.regularisation.dropout === 0) return x;
    return tf.mul(x, tf.tensor(dropoutMask(dropoutFor(this.regularisation, site), x.size), x.shape));
  }
}
