/** The reference: the plain equations under autodiff, on TensorFlow.js's own wasm backend. */
import * as tf from '@tensorflow/tfjs';
import '@tensorflow/tfjs-backend-wasm';
import { sum } from '../../base/arrays';
import { pad, UNREGULARISED, type Batch, type Regularisation } from '../batch';
import type { Equations, Weights } from '../layers/equations';
import { LEAST_SQUARED_NORM, muonStepSize, QUINTIC, TURNS } from '../muon';
import { bestOfRow, type AdamUpdate, type Encoding, type Moments, type TrainableNetwork } from '../network';
import { countParameters, listParameters, valuesOf, type Parameter } from '../parameters';
import { RecurrentEquations } from '../recurrent/equations';
import { decodeRecurrent } from '../recurrent/reference-decoding';
import type { NetworkShape } from '../settings';
import { TransformerEquations } from '../transformer/equations';
import type { Probe } from '../transformer/probe';
import { decodeTransformer } from '../transformer/reference-decoding';
import { heldRms, TAG_EPSILON } from '../unit-tags';
import { flip, floats } from './patches';

function orthogonalised(momentum: tf.Tensor): tf.Tensor {
  const gramOf = (x: tf.Tensor): tf.Tensor => tf.matMul(x, flip(x));
  let x = tf.div(momentum, tf.pow(tf.add(tf.sum(tf.square(gramOf(momentum))), LEAST_SQUARED_NORM), 1 / 4));
  for (let turn = 0; turn < TURNS; turn++) {
    const gram = gramOf(x);
    const polynomial = tf.add(tf.mul(gram, QUINTIC.b), tf.mul(tf.matMul(gram, gram), QUINTIC.c));
    x = tf.add(tf.mul(x, QUINTIC.a), tf.matMul(polynomial, x));
  }
  return x;
}

function withRowRms(table: tf.Tensor, rms: number): tf.Tensor {
  return tf.div(tf.mul(table, rms), tf.sqrt(tf.add(tf.mean(tf.square(table), 1, true), TAG_EPSILON)));
}

export class ReferenceNetwork implements TrainableNetwork {
  private readonly parameters: Parameter[];
  /** One tensor a parameter, in the order of `parameters`. */
  private readonly weights: tf.Variable[];
  private readonly first: tf.Variable[];
  private readonly second: tf.Variable[];
  private gradients: tf.Tensor[] = [];
  private scored: Record<'losses' | 'tagTerms', Float32Array> = {
    losses: new Float32Array(0),
    tagTerms: new Float32Array(0),
  };

  constructor(
    readonly shape: NetworkShape,
    weights: Float32Array,
  ) {
    this.parameters = listParameters(shape);
    const variables = (flat: Float32Array): tf.Variable[] =>
      tf.tidy(() => this.unflatten(flat).map((tensor) => tf.variable(tensor)));
    this.weights = variables(weights);
    this.first = variables(new Float32Array(weights.length));
    this.second = variables(new Float32Array(weights.length));
  }

  async readWeights(): Promise<Float32Array> {
    return this.flatten(this.weights);
  }

  async readGradient(): Promise<Float32Array> {
    return this.flatten(this.gradients);
  }

  async readMoments(): Promise<Moments> {
    return { first: this.flatten(this.first), second: this.flatten(this.second) };
  }

  writeMoments(moments: Moments): void {
    for (const name of ['first', 'second'] as const) {
      tf.tidy(() =>
        this.unflatten(moments[name]).forEach((tensor, index) => this[name][index].assign(tensor)),
      );
    }
  }

  async tokenLosses(batch: Batch): Promise<Float32Array> {
    tf.tidy(() => void this.score(batch, UNREGULARISED));
    return this.scored.losses;
  }

  async backpropagate(batch: Batch, regularisation: Regularisation): Promise<Float32Array> {
    tf.dispose(this.gradients);
    this.gradients = tf.tidy(() => {
      const { grads } = tf.variableGrads(() => this.score(batch, regularisation), this.weights);
      return this.weights.map(({ name }) => grads[name]);
    });
    return this.scored.losses;
  }

  async readTagTerms(): Promise<Float32Array> {
    return this.scored.tagTerms;
  }

  async sourceGradient(batch: Batch): Promise<Float32Array> {
    const equations = this.equations(UNREGULARISED);
    const gradient = tf.grad((embedded) => equations.loss(batch, embedded).objective);
    return tf.tidy(() => gradient(equations.embedSource(batch.source)).dataSync<'float32'>());
  }

  async update(adam: AdamUpdate): Promise<number> {
    const { clip, beta1, beta2, stepSize, epsilon, decay = 0, muonRate, unitTags } = adam;
    const norm = tf.tidy(() =>
      Math.sqrt(sum(this.gradients.map((gradient) => tf.sum(tf.square(gradient)).dataSync()[0]))),
    );
    if (!Number.isFinite(norm)) return norm;
    this.weights.forEach((weight, index) =>
      tf.tidy(() => {
        const [first, second] = [this.first[index], this.second[index]];
        const gradient = tf.mul(this.gradients[index], Math.min(1, clip / norm));
        first.assign(tf.add(tf.mul(first, beta1), tf.mul(gradient, 1 - beta1)));
        second.assign(tf.add(tf.mul(second, beta2), tf.mul(tf.square(gradient), 1 - beta2)));
        const parameter = this.parameters[index];
        const step =
          muonRate !== undefined && parameter.isLayer
            ? tf.mul(orthogonalised(first), muonStepSize(parameter, muonRate))
            : tf.mul(tf.div(first, tf.add(tf.sqrt(second), epsilon)), stepSize);
        const moved = tf.sub(tf.mul(weight, 1 - decay), step);
        const rms = unitTags && heldRms(this.shape, parameter);
        weight.assign(rms ? withRowRms(moved, rms) : moved);
      }),
    );
    return norm;
  }

  async encode(sources: number[][], tags?: number[][], probe: Probe = {}): Promise<Encoding> {
    const { shape, named } = this;
    const encoding =
      shape.family === 'transformer'
        ? decodeTransformer(shape, named, pad(sources), probe)
        : decodeRecurrent(new RecurrentEquations(shape, named, UNREGULARISED), pad(sources, tags));
    return {
      ...encoding,
      searchStep: async (inputs, count) =>
        (await encoding.step(inputs)).map(({ carry, weights, logProbabilities }) => ({
          carry,
          weights,
          candidates: bestOfRow(logProbabilities, count),
        })),
    };
  }

  dispose(): void {
    tf.dispose([this.weights, this.first, this.second, this.gradients]);
  }

  /** Returns the objective, and keeps each token's terms. */
  private score(batch: Batch, regularisation: Regularisation): tf.Scalar {
    const equations = this.equations(regularisation);
    const { tokenLosses, tagTerms, objective } = equations.loss(batch, equations.embedSource(batch.source));
    this.scored = { losses: floats(tokenLosses), tagTerms: floats(tagTerms) };
    return objective;
  }

  private get named(): Weights {
    return Object.fromEntries(this.parameters.map(({ name }, index) => [name, this.weights[index]]));
  }

  private equations(regularisation: Regularisation): Equations {
    const { shape, named } = this;
    return shape.family === 'transformer'
      ? new TransformerEquations(shape, named, regularisation)
      : new RecurrentEquations(shape, named, regularisation);
  }

  private unflatten(flat: Float32Array): tf.Tensor[] {
    return this.parameters.map((parameter) =>
      tf.tensor2d(valuesOf(flat, parameter).slice(), [parameter.rows, parameter.columns]),
    );
  }

  private flatten(tensors: tf.Tensor[]): Float32Array {
    const flat = new Float32Array(countParameters(this.shape));
    this.parameters.forEach(({ offset }, index) => flat.set(tensors[index].dataSync(), offset));
    return flat;
  }
}
