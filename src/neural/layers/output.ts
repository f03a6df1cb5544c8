/** The fast form of the output layer: the scores of the target words, and the loss. */
import { alignedStride, columnsOf, rowsOf, type Matrix } from '../../kernels/matrix';
import type { Batch } from '../batch';
import { isLearned, throughRows, timesRows } from './layers';
import { outputTable } from './parameters';
import type { Computed, Pass } from './pass';

/** Logits are made this many at a time (16 MiB), to fit any GPU's binding. */
const MAX_LOGITS = 2 ** 22;

function scoreWords(pass: Pass, readout: Matrix): Matrix {
  const { workspace, parameters, shape } = pass;
  const words = shape.targetVocabulary;
  const out = columnsOf(workspace.matrix('logits', readout.rows, alignedStride(words)), 0, words);
  const [table, bias] = [parameters[outputTable(shape)]!, parameters['output.bias']!];
  timesRows(pass, readout, table, { out, bias: bias.value });
  return out;
}

/** log P of every target word, for each row. The next call overwrites it. */
export function predictWords(pass: Pass, readout: Matrix): Matrix {
  const logits = scoreWords(pass, readout);
  pass.kernels.run('logSoftmax', { logits });
  return logits;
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
    throughRows(pass, logits, table, block(dReadout));
    if (!isLearned(table)) continue;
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
