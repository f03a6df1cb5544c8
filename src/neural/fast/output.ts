/** The read-out layer, the scores of the target words, and the loss. */
import { alignedStride, columnsOf, rowsOf, type Matrix } from '../../kernels/matrix';
import { chainedIds } from '../../kernels/signatures';
import { dropoutFor, type Batch } from '../batch';
import { outputTable } from '../parameters';
import { Decoded } from './decoded';
import { addWeightGradient, type Computed, type Pass } from './pass';

/** Logits are made this many at a time (16 MiB), to fit any GPU's binding. */
const MAX_LOGITS = 2 ** 22;

/** out = tanh(features W + b) */
export function readOut({ kernels, parameters }: Pass, features: Matrix, out: Matrix): void {
  const [weight, bias] = [parameters['readout.weight']!, parameters['readout.bias']!];
  kernels.run('matmul', { out, a: features, b: weight.value, bias: bias.value });
  kernels.run('tanhForward', { x: out });
}

export function scoreWords({ kernels, workspace, parameters, shape }: Pass, readout: Matrix): Matrix {
  const words = shape.targetVocabulary;
  const out = columnsOf(workspace.matrix('logits', readout.rows, alignedStride(words)), 0, words);
  const [table, bias] = [parameters[outputTable(shape)]!, parameters['output.bias']!];
  kernels.run('matmul', { out, a: readout, b: table.value, bias: bias.value, transposeB: true });
  return out;
}

/** From the buffer of a `Decoded` to the read-out vectors of the scored tokens alone, after dropout. */
export function runReadout(
  pass: Pass,
  { source, decoderInput, scoredRows }: Batch,
  decodedBuffer: Matrix,
): Computed {
  const { kernels, workspace, parameters, sizes, regularisation } = pass;
  const { size, steps } = decoderInput;
  const { all } = new Decoded(pass, source.steps, size, decodedBuffer);
  const ids = workspace.upload('scored rows', chainedIds(scoredRows), 3);
  const scored = (name: string, columns: number): Matrix => workspace.matrix(name, ids.rows, columns);
  const zeroGradient = (): Decoded => Decoded.zeros(pass, 'd decoded', source.steps, size, steps);
  const output = scored('dropped readout', sizes.embedding);
  const dropout = dropoutFor(regularisation, 'readout');

  if (pass.shape.wiring === 'update-first') {
    kernels.run('gather', { out: output, table: all.readout, ids, ...dropout });
    const backward = (dOutput: Matrix): Matrix => {
      const dDecoded = zeroGradient();
      kernels.run('scatter', { table: dDecoded.all.readout, x: dOutput, ids, ...dropout });
      return dDecoded.buffer;
    };
    return { output, backward };
  }

  const features = scored('features', sizes.features);
  const readout = scored('readout', sizes.embedding);
  const featureDropout = dropoutFor(regularisation, 'features');
  kernels.run('gather', { out: features, table: all.features, ids, ...featureDropout });
  readOut(pass, features, readout);
  kernels.run('copy', { out: output, x: readout, ...dropout });
  const backward = (dOutput: Matrix): Matrix => {
    const weight = parameters['readout.weight']!;
    const dReadout = scored('d readout', sizes.embedding);
    const dFeatures = scored('d features', sizes.features);
    const dDecoded = zeroGradient();
    kernels.run('copy', { out: dReadout, x: dOutput, ...dropout });
    kernels.run('tanhBackward', { dY: dReadout, y: readout });
    addWeightGradient(pass, features, dReadout, weight, parameters['readout.bias']);
    kernels.run('matmul', { out: dFeatures, a: dReadout, b: weight.value, transposeB: true });
    kernels.run('scatter', { table: dDecoded.all.features, x: dFeatures, ids, ...featureDropout });
    return dDecoded.buffer;
  };
  return { output, backward };
}

/**
 * From read-out vectors to each J_t. Logits are too large to keep, so with `differentiate` each block of
 * them is used at once for the gradient of the mean loss; this must be the last operation on the tape.
 */
export function runLoss(pass: Pass, { answers }: Batch, readout: Matrix, differentiate: boolean): Computed {
  const { kernels, workspace, parameters, shape } = pass;
  const table = parameters[outputTable(shape)]!;
  const targets = workspace.upload('answers', Float32Array.from(answers));
  const losses = workspace.matrix('losses', readout.rows, 1);
  const dReadout = workspace.matrix('d dropped readout', readout.rows, readout.columns);
  const blockRows = Math.floor(MAX_LOGITS / shape.targetVocabulary);

  for (let first = 0; first < readout.rows; first += blockRows) {
    const block = (matrix: Matrix): Matrix =>
      rowsOf(matrix, first, Math.min(blockRows, readout.rows - first));
    const logits = scoreWords(pass, block(readout));
    kernels.run('crossEntropy', {
      logits,
      losses: block(losses),
      targets: block(targets),
      smoothing: pass.regularisation.labelSmoothing,
      scale: 1 / readout.rows,
    });
    if (!differentiate) continue;
    kernels.run('matmul', { out: block(dReadout), a: logits, b: table.value });
    kernels.run('matmul', {
      out: table.gradient,
      a: logits,
      b: block(readout),
      transposeA: true,
      accumulate: true,
    });
    kernels.run('sumRows', { out: parameters['output.bias']!.gradient, x: logits });
  }
  return { output: losses, backward: () => dReadout };
}
