/** The fast form with its weights in one flat array, which it can train. */
import { grad, tidy } from '@tensorflow/tfjs-core';
import type { Kernels } from '../../kernels/kernels';
import { matrixOf, type Matrix } from '../../kernels/matrix';
import type { Batch, Regularisation } from '../batch';
import { asTensor, operation } from '../layers/pass';
import type { AdamUpdate, Moments, TrainableNetwork } from '../network';
import { listParameters } from '../parameters';
import { tagTermsOf } from '../recurrent/tag-loss';
import type { NetworkShape } from '../settings';
import { heldRms, TAG_EPSILON } from '../unit-tags';
import { FrozenNetwork } from './frozen-network';
import { muonStep, type MuonLayer } from './muon-step';

/** The flat arrays are padded to rows of this width, which spreads one pass over them across a GPU. */
const FLAT_COLUMNS = 1024;

export class FastNetwork extends FrozenNetwork implements TrainableNetwork {
  private readonly count: number;
  private readonly weights: Matrix;
  private readonly gradient: Matrix;
  /** Made on first use, as a model that only translates needs none. */
  private moments?: Record<keyof Moments, Matrix>;

  constructor(kernels: Kernels, shape: NetworkShape, weights: Float32Array) {
    super(kernels, shape);
    const { workspace, parameters } = this.pass;
    const rows = Math.ceil(weights.length / FLAT_COLUMNS);
    this.count = weights.length;
    this.weights = workspace.zeros('weights', rows, FLAT_COLUMNS);
    this.gradient = workspace.matrix('gradient', rows, FLAT_COLUMNS);
    kernels.write(this.weights, weights);

    for (const { name, rows, columns, offset } of listParameters(shape)) {
      parameters[name] = {
        value: matrixOf(this.weights.data, rows, columns, offset, true),
        gradient: matrixOf(this.gradient.data, rows, columns, offset),
      };
    }
  }

  readWeights(): Promise<Float32Array> {
    return this.readFlat(this.weights);
  }

  readGradient(): Promise<Float32Array> {
    return this.readFlat(this.gradient);
  }

  async readMoments(): Promise<Moments> {
    const moments = this.adamMoments();
    const [first, second] = await Promise.all([this.readFlat(moments.first), this.readFlat(moments.second)]);
    return { first, second };
  }

  writeMoments({ first, second }: Moments): void {
    this.kernels.write(this.adamMoments().first, first);
    this.kernels.write(this.adamMoments().second, second);
  }

  backpropagate(batch: Batch, regularisation: Regularisation): Promise<Float32Array> {
    const { embed, losses } = this.operations(batch, regularisation, true);
    this.kernels.run('zero', { out: this.gradient });
    const embedding = operation(() => {
      const { output, backward } = embed();
      // This runs last, when every later operation has added its parameters' share to the flat gradient.
      return { output, backward: (dOutput) => (backward(dOutput), this.gradient) };
    });
    tidy(() => void grad((weights) => losses(embedding(weights)))(asTensor(this.weights)));
    return this.readLosses(batch);
  }

  readTagTerms(batch: Batch): Promise<Float32Array> {
    return this.kernels.read(tagTermsOf(this.pass, batch));
  }

  async update({ muonRate, unitTags, ...adam }: AdamUpdate): Promise<number> {
    const { kernels, weights, gradient } = this;
    const rowSquares = this.pass.workspace.matrix('row squares', gradient.rows, 1);
    const squaredNorm = this.pass.workspace.zeros('squared norm', 1, 1);
    kernels.run('sumSquares', { out: rowSquares, x: gradient });
    kernels.run('sumRows', { out: squaredNorm, x: rowSquares });
    const flats = { weights, gradient, ...this.adamMoments() };
    if (muonRate === undefined) kernels.run('adam', { ...flats, squaredNorm, ...adam });
    else this.updateWithMuon(flats, squaredNorm, adam, muonRate);
    if (unitTags) this.holdTags();
    return Math.sqrt((await kernels.read(squaredNorm))[0]);
  }

  private updateWithMuon(
    flats: Record<string, Matrix>,
    squaredNorm: Matrix,
    adam: AdamUpdate,
    rate: number,
  ): void {
    const layers: MuonLayer[] = [];
    for (const parameter of listParameters(this.shape)) {
      const { rows, columns, offset, isLayer } = parameter;
      const own = Object.fromEntries(
        Object.entries(flats).map(([name, { data }]) => [name, matrixOf(data, rows, columns, offset)]),
      );
      // With no step of its own, Adam still keeps a layer's momentum and decays its weights.
      this.kernels.run('adam', { ...own, squaredNorm, ...adam, stepSize: isLayer ? 0 : adam.stepSize });
      if (isLayer) layers.push({ parameter, weights: own.weights, momentum: own.first });
    }
    muonStep(this.pass, layers, squaredNorm, rate);
  }

  /** An RMS norm in place, with one gain for all columns, gives every row the same length. */
  private holdTags(): void {
    const { workspace, parameters } = this.pass;
    for (const parameter of listParameters(this.shape)) {
      const rms = heldRms(this.shape, parameter);
      if (!rms) continue;
      const { name, rows, columns } = parameter;
      const table = parameters[name]!.value;
      this.kernels.run('normForward', {
        out: table,
        standard: table,
        inverse: workspace.matrix(`${name} inverse`, rows, 1),
        x: table,
        gain: workspace.upload(`${name} gain`, new Float32Array(columns).fill(rms), columns),
        rms: true,
        epsilon: TAG_EPSILON,
      });
    }
  }

  private adamMoments(): Record<keyof Moments, Matrix> {
    const zeros = (name: string): Matrix => this.pass.workspace.zeros(name, this.weights.rows, FLAT_COLUMNS);
    return (this.moments ??= { first: zeros('first moment'), second: zeros('second moment') });
  }

  private readFlat({ data }: Matrix): Promise<Float32Array> {
    return this.kernels.read(matrixOf(data, 1, this.count));
  }
}
