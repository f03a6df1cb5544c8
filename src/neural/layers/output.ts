/** The fast form of the output layer: the scores of the target words, the best of them, and the loss. */
import { range } from '../../base/arrays';
import { dropoutAt } from '../../kernels/dropout';
import { alignedStride, columnsOf, reshaped, rowsOf, type Matrix } from '../../kernels/matrix';
import { chainedIds } from '../../kernels/signatures';
import type { Candidate } from '../../search/scorer';
import type { Batch } from '../batch';
import { FIRST_WRITTEN, splitRows } from '../network';
import { isLearned, lookUp, throughRows, timesRows } from './layers';
import { outputTable } from './parameters';
import { viewOf, type Computed, type Paired, type Pass } from './pass';

/** Logits are made this many at a time (16 MiB), to fit any GPU's binding. */
const MAX_LOGITS = 2 ** 22;
const NO_DROPOUT = dropoutAt(0, 0);

/** The rows that score some words, and their biases. */
type Scorers = Record<'table' | 'bias', Paired>;

const allWords = ({ parameters, shape }: Pass): Scorers => ({
  table: parameters[outputTable(shape)]!,
  bias: parameters['output.bias']!,
});

/** Copies of a shortlist's rows. `backward` adds the copies' gradients to the parameters'. */
function listedWords(
  pass: Pass,
  { words, corrections }: NonNullable<Batch['shortlist']>,
): Scorers & { backward(): void } {
  const { workspace } = pass;
  const all = allWords(pass);
  const ids = workspace.upload('shortlist', chainedIds(words), 3);
  const size = all.table.value.columns;
  const table = {
    value: workspace.matrix('listed table', words.length, size),
    gradient: workspace.zeros('d listed table', words.length, size),
  };
  const bias = {
    value: workspace.upload('listed bias', Float32Array.from(corrections)),
    gradient: workspace.zeros('d listed bias', words.length, 1),
  };
  const tableBackward = lookUp(pass, all.table, ids, NO_DROPOUT, table.value);
  const biasBackward = lookUp(
    pass,
    viewOf(all.bias, (row) => reshaped(row, 1)),
    ids,
    NO_DROPOUT,
    bias.value,
    true,
  );
  return {
    table,
    bias: viewOf(bias, (column) => reshaped(column, words.length)),
    backward() {
      tableBackward(table.gradient);
      biasBackward(bias.gradient);
    },
  };
}

function scoreWords(pass: Pass, readout: Matrix, { table, bias }: Scorers): Matrix {
  const words = table.value.rows;
  const out = columnsOf(pass.workspace.matrix('logits', readout.rows, alignedStride(words)), 0, words);
  timesRows(pass, readout, table, { out, bias: bias.value });
  return out;
}

/** log P of every target word, for each row. The next call overwrites it. */
export function predictWords(pass: Pass, readout: Matrix): Matrix {
  const logits = scoreWords(pass, readout, allWords(pass));
  pass.kernels.run('logSoftmax', { logits });
  return logits;
}

/** The `count` likeliest words of each row that the decoder may write, picked on the device so that little is read back. */
export async function readBestWords(
  { kernels, workspace }: Pick<Pass, 'kernels' | 'workspace'>,
  scores: Matrix,
  count: number,
): Promise<Candidate[][]> {
  const places = Math.min(count, scores.columns);
  const best = workspace.matrix('best words', scores.rows, 2 * places);
  kernels.run('bestWords', { best, scores, first: FIRST_WRITTEN });
  return splitRows(await kernels.read(best), scores.rows).map((row) =>
    range(places)
      .map((place) => ({ token: row[2 * place], logProbability: row[2 * place + 1] }))
      .filter(({ token }) => token >= 0),
  );
}

/**
 * From read-out vectors to each J_t. Logits are too large to keep, so with `differentiate` each block of
 * them is used at once for the gradient of the mean loss; this must be the last operation on the tape.
 */
export function runLoss(
  pass: Pass,
  { answers, shortlist }: Batch,
  readout: Matrix,
  differentiate: boolean,
): Computed {
  const { kernels, workspace } = pass;
  const listed = shortlist && listedWords(pass, shortlist);
  const { table, bias } = listed ?? allWords(pass);
  const targets = workspace.upload('answers', Float32Array.from(shortlist?.answers ?? answers));
  const losses = workspace.matrix('losses', readout.rows, 1);
  const dReadout = workspace.matrix('d dropped readout', readout.rows, readout.columns);
  const blockRows = Math.floor(MAX_LOGITS / table.value.rows);

  for (let first = 0; first < readout.rows; first += blockRows) {
    const block = (matrix: Matrix): Matrix =>
      rowsOf(matrix, first, Math.min(blockRows, readout.rows - first));
    const logits = scoreWords(pass, block(readout), { table, bias });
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
    kernels.run('sumRows', { out: bias.gradient, x: logits });
  }
  if (differentiate) listed?.backward();
  return { output: losses, backward: () => dReadout };
}
