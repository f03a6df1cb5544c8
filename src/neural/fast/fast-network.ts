/** The fast form: a few coarse operations on TensorFlow.js's tape, over a backend's kernels. */
import { grad, tidy, type Tensor } from '@tensorflow/tfjs-core';
import type { Kernels } from '../../kernels/kernels';
import { matrixOf, type Matrix } from '../../kernels/matrix';
import { Workspace } from '../../kernels/workspace';
import { pad, UNREGULARISED, type Batch, type Regularisation } from '../batch';
import { runLoss } from '../layers/output';
import { asMatrix, asTensor, operation, type FastForm, type Pass } from '../layers/pass';
import type { AdamUpdate, Encoding, Moments, Network } from '../network';
import { listParameters } from '../parameters';
import { recurrentForm } from '../recurrent/fast-form';
import { tagTermsOf } from '../recurrent/tag-loss';
import type { NetworkShape } from '../settings';
import { transformerForm } from '../transformer/fast-form';
import type { Probe } from '../transformer/probe';

/** The flat arrays are padded to rows of this width, which spreads one pass over them across a GPU. */
const FLAT_COLUMNS = 1024;

function formOf(pass: Pass): FastForm {
  const { shape } = pass;
  return shape.family === 'transformer'
    ? transformerForm({ ...pass, shape })
    : recurrentForm({ ...pass, shape });
}

export class FastNetwork implements Network {
  private readonly pass: Pass;
  private readonly count: number;
  private readonly weights: Matrix;
  private readonly gradient: Matrix;
  /** Made on first use, as a model that only translates needs none. */
  private moments?: Record<keyof Moments, Matrix>;

  constructor(
    private readonly kernels: Kernels,
    readonly shape: NetworkShape,
    weights: Float32Array,
  ) {
    const workspace = new Workspace(kernels);
    const rows = Math.ceil(weights.length / FLAT_COLUMNS);
    this.count = weights.length;
    this.weights = workspace.zeros('weights', rows, FLAT_COLUMNS);
    this.gradient = workspace.matrix('gradient', rows, FLAT_COLUMNS);
    kernels.write(this.weights, weights);

    const parameters: Pass['parameters'] = {};
    for (const { name, rows, columns, offset } of listParameters(shape)) {
      parameters[name] = {
        value: matrixOf(this.weights.data, rows, columns, offset, true),
        gradient: matrixOf(this.gradient.data, rows, columns, offset),
      };
    }
    this.pass = {
      shape,
      kernels,
      workspace,
      parameters,
      path: '',
      regularisation: UNREGULARISED,
    };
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

  tokenLosses(batch: Batch): Promise<Float32Array> {
    const { embed, losses } = this.operations(batch, UNREGULARISED, false);
    tidy(() => void losses(embed(asTensor(this.weights))));
    return this.readLosses(batch);
  }

  backpropagate(batch: Batch, regularisation: Regularisation): Promise<Float32Array> {
    const { embed, losses } = this.operations(batch, regularisation, true);
    this.kernels.run('zero', { out: this.gradient });
    tidy(() => void grad((weights) => losses(embed(weights)))(asTensor(this.weights)));
    return this.readLosses(batch);
  }

  readTagTerms(batch: Batch): Promise<Float32Array> {
    return this.kernels.read(tagTermsOf(this.pass, batch));
  }

  sourceGradient(batch: Batch): Promise<Float32Array> {
    const { embed, losses } = this.operations(batch, UNREGULARISED, true);
    const dEmbedded = tidy(() => grad(losses)(embed(asTensor(this.weights))));
    const values = this.kernels.read(asMatrix(dEmbedded));
    dEmbedded.dispose();
    return values;
  }

  async update(adam: AdamUpdate): Promise<number> {
    const { kernels, weights, gradient } = this;
    const rowSquares = this.pass.workspace.matrix('row squares', gradient.rows, 1);
    const squaredNorm = this.pass.workspace.zeros('squared norm', 1, 1);
    kernels.run('sumSquares', { out: rowSquares, x: gradient });
    kernels.run('sumRows', { out: squaredNorm, x: rowSquares });
    kernels.run('adam', { weights, gradient, squaredNorm, ...this.adamMoments(), decay: 0, ...adam });
    return Math.sqrt((await kernels.read(squaredNorm))[0]);
  }

  encode(sources: number[][], tags?: number[][], probe: Probe = {}): Promise<Encoding> {
    return formOf(this.pass).encode(pad(sources, tags), probe);
  }

  dispose(): void {
    this.pass.workspace.dispose();
  }

  private operations(
    batch: Batch,
    regularisation: Regularisation,
    differentiate: boolean,
  ): Record<'embed' | 'losses', (input: Tensor) => Tensor> {
    const pass = { ...this.pass, regularisation };
    const form = formOf(pass);
    const embed = operation(() => {
      const { output, backward } = form.embedSource(batch.source);
      // This runs last, when every later operation has added its parameters' share to the flat gradient.
      return { output, backward: (dOutput) => (backward(dOutput), this.gradient) };
    });
    const loss = operation((readout) => runLoss(pass, batch, readout, differentiate));
    const rest = [...form.operations(batch, differentiate).map(operation), loss];
    return { embed, losses: (embedded) => rest.reduce((input, next) => next(input), embedded) };
  }

  private adamMoments(): Record<keyof Moments, Matrix> {
    const zeros = (name: string): Matrix => this.pass.workspace.zeros(name, this.weights.rows, FLAT_COLUMNS);
    return (this.moments ??= { first: zeros('first moment'), second: zeros('second moment') });
  }

  private readLosses({ answers }: Batch): Promise<Float32Array> {
    return this.kernels.read(this.pass.workspace.matrix('losses', answers.length, 1));
  }

  private readFlat({ data }: Matrix): Promise<Float32Array> {
    return this.kernels.read(matrixOf(data, 1, this.count));
  }
}
