/** Dual-side fusion's second loss: ‖W r_x − r_y‖², for the position attended most and the right word. */
import type { Matrix } from '../../kernels/matrix';
import { chainedIds } from '../../kernels/signatures';
import type { Batch } from '../batch';
import { addWeightGradient } from '../layers/layers';
import { bands, type Pass } from '../layers/pass';
import { TAG_TERMS } from '../network';
import type { RecurrentPass } from './cell';
import { Decoded } from './decoded';
import { embedTags, uploadTags } from './embedding';

/** Where `runTagLoss` leaves each token's terms. */
export function tagTermsOf({ workspace }: Pass, { answers }: Batch): Matrix {
  return workspace.matrix('tag terms', answers.length, TAG_TERMS);
}

/**
 * No gradient passes through the choice of position, so the loss reaches only its own three parameters and
 * stays off the tape: with `differentiate`, the gradient of its mean is added to theirs at once.
 */
export function runTagLoss(
  pass: RecurrentPass,
  batch: Batch,
  decodedBuffer: Matrix,
  differentiate: boolean,
): void {
  const { kernels, workspace, parameters, sizes } = pass;
  const { source, scoredRows, answers } = batch;
  const [projection, table] = [parameters['tags.projection']!, parameters['target.tags']!];
  const [sourceTags, targetTags, projected] = ['attended tags', 'answer tags', 'projected tags'].map((name) =>
    workspace.matrix(name, answers.length, sizes.targetTags),
  );
  const terms = bands(tagTermsOf(pass, batch), { distance: 1, source: 1, target: 1 });

  const allTags = uploadTags(pass, 'one-hot tags to attend', source);
  const attendedTags = workspace.matrix('attended one-hot tags', answers.length, allTags.columns);
  const ids = workspace.upload('answer ids', chainedIds(answers), 3);
  kernels.run('gatherAttended', {
    out: attendedTags,
    table: allTags,
    weights: new Decoded(pass, source.steps, source.size, decodedBuffer).all.weights,
    ids: workspace.upload('attending rows', Float32Array.from(scoredRows)),
    sentences: source.size,
  });
  const tagsBackward = embedTags(pass, attendedTags, sourceTags);
  kernels.run('gather', { out: targetTags, table: table.value, ids });
  kernels.run('sumSquares', { out: terms.source, x: sourceTags });
  kernels.run('sumSquares', { out: terms.target, x: targetTags });
  kernels.run('matmul', { out: projected, a: sourceTags, b: projection.value });
  const scale = 1 / answers.length;
  kernels.run('squaredDistance', { x: projected, y: targetTags, losses: terms.distance, scale });
  if (!differentiate) return;

  const [dProjected, dTargetTags, dSourceTags] = [projected, targetTags, sourceTags];
  kernels.run('scatter', { table: table.gradient, x: dTargetTags, ids });
  addWeightGradient(pass, sourceTags, dProjected, projection);
  kernels.run('matmul', { out: dSourceTags, a: dProjected, b: projection.value, transposeB: true });
  tagsBackward(dSourceTags);
}
