/** The fast form of a network whose weights are only read: a few coarse operations on TensorFlow.js's tape, over a backend's kernels. */
import { grad, tidy, type Tensor } from '@tensorflow/tfjs-core';
import type { Kernels } from '../../kernels/kernels';
import type { Matrix } from '../../kernels/matrix';
import { Workspace } from '../../kernels/workspace';
import { pad, UNREGULARISED, type Batch, type Regularisation } from '../batch';
import { runLoss } from '../layers/output';
import { asMatrix, asTensor, operation, type Computed, type FastForm, type Pass } from '../layers/pass';
import type { Encoding, Network } from '../network';
import { recurrentForm } from '../recurrent/fast-form';
import type { NetworkShape } from '../settings';
import { transformerForm } from '../transformer/fast-form';
import type { Probe } from '../transformer/probe';

function formOf(pass: Pass): FastForm {
  const { shape } = pass;
  return shape.family === 'transformer'
    ? transformerForm({ ...pass, shape })
    : recurrentForm({ ...pass, shape });
}

export class FrozenNetwork implements Network {
  /** Whoever makes the network fills in its `parameters`. */
  readonly pass: Pass;

  constructor(
    protected readonly kernels: Kernels,
    readonly shape: NetworkShape,
  ) {
    const workspace = new Workspace(kernels);
    this.pass = { shape, kernels, workspace, parameters: {}, path: '', regularisation: UNREGULARISED };
  }

  tokenLosses(batch: Batch): Promise<Float32Array> {
    const { embed, losses } = this.operations(batch, UNREGULARISED, false);
    tidy(() => void losses(asTensor(embed().output)));
    return this.readLosses(batch);
  }

  sourceGradient(batch: Batch): Promise<Float32Array> {
    const { embed, losses } = this.operations(batch, UNREGULARISED, true);
    const dEmbedded = tidy(() => grad(losses)(asTensor(embed().output)));
    const values = this.kernels.read(asMatrix(dEmbedded));
    dEmbedded.dispose();
    return values;
  }

  encode(sources: number[][], tags?: number[][], probe: Probe = {}): Promise<Encoding> {
    return formOf(this.pass).encode(pad(sources, tags), probe);
  }

  dispose(): void {
    this.pass.workspace.dispose();
  }

  protected operations(
    batch: Batch,
    regularisation: Regularisation,
    differentiate: boolean,
  ): { embed(): ReturnType<FastForm['embedSource']>; losses(embedded: Tensor): Tensor } {
    const pass = { ...this.pass, regularisation };
    const form = formOf(pass);
    const loss = (readout: Matrix): Computed => runLoss(pass, batch, readout, differentiate);
    const rest = [...form.operations(batch, differentiate), loss].map(operation);
    return {
      embed: () => form.embedSource(batch.source),
      losses: (embedded) => rest.reduce((input, next) => next(input), embedded),
    };
  }

  protected readLosses({ answers }: Batch): Promise<Float32Array> {
    return this.kernels.read(this.pass.workspace.matrix('losses', answers.length, 1));
  }
}
