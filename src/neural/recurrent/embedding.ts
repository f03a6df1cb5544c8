/** What the encoder and the decoder read of a token: its embedding, and with fusion its tags beside it. */
import { reshaped, type Matrix } from '../../kernels/matrix';
import { chainedIds } from '../../kernels/signatures';
import { dropoutFor, type Padded } from '../batch';
import { addWeightGradient, lookUp } from '../layers/layers';
import { bands } from '../layers/pass';
import { embeddedTags, oneHotTags, TAG_SEQUENCES } from '../tag-code';
import type { RecurrentPass } from './cell';

type Backward = (dOut: Matrix) => void;

/** One row a source token, with its five tags one-hot. */
export function uploadTags({ workspace }: RecurrentPass, name: string, { tags }: Padded): Matrix {
  return workspace.upload(name, oneHotTags(tags!), TAG_SEQUENCES * embeddedTags.length);
}

/** out = r_x for each row of one-hot tags. As a product, a masked sequence gives zeros and takes no gradient. */
export function embedTags(pass: RecurrentPass, oneHot: Matrix, out: Matrix): Backward {
  const table = pass.parameters['source.tags']!;
  const tags = reshaped(oneHot, embeddedTags.length);
  pass.kernels.run('matmul', { out: reshaped(out, pass.sizes.tag), a: tags, b: table.value });
  return (dOut) => addWeightGradient(pass, tags, reshaped(dOut, pass.sizes.tag), table);
}

function embedSourceTags(pass: RecurrentPass, source: Padded, out: Matrix): Backward {
  const { kernels, workspace, regularisation } = pass;
  const dropout = dropoutFor(regularisation, 'source tags');
  const whole = workspace.matrix('source tags', out.rows, out.columns);
  const backward = embedTags(pass, uploadTags(pass, 'one-hot tags', source), whole);
  kernels.run('copy', { out, x: whole, ...dropout });
  return (dOut) => {
    kernels.run('copy', { out: whole, x: dOut, ...dropout });
    backward(whole);
  };
}

/** Fills `out` with the side's word embeddings, and any columns after them by `addTags`. */
function embed(
  pass: RecurrentPass,
  side: 'source' | 'target',
  tokens: ArrayLike<number>,
  out: Matrix,
  addTags?: (out: Matrix, ids: Matrix) => Backward,
): Backward {
  const { embedding } = pass.sizes;
  const split = (matrix: Matrix) => bands(matrix, { words: embedding, tags: out.columns - embedding });
  const ids = pass.workspace.upload(`${side} ids`, chainedIds(tokens), 3);
  const { words, tags } = split(out);
  const wordsBackward = lookUp(
    pass,
    pass.parameters[`${side}.embedding`]!,
    ids,
    dropoutFor(pass.regularisation, side),
    words,
  );
  const tagsBackward = tags.columns ? addTags?.(tags, ids) : undefined;
  return (dOut) => {
    wordsBackward(split(dOut).words);
    tagsBackward?.(split(dOut).tags);
  };
}

/** [x; r_x], with dropout. */
export function embedSource(pass: RecurrentPass, source: Padded): { output: Matrix; backward: Backward } {
  const output = pass.workspace.matrix('source embedded', source.ids.length, pass.sizes.sourceWord);
  return {
    output,
    backward: embed(pass, 'source', source.ids, output, (tags) => embedSourceTags(pass, source, tags)),
  };
}

/** [y; r_y], with dropout. Returns the backward pass. */
export function embedTarget(pass: RecurrentPass, tokens: ArrayLike<number>, out: Matrix): Backward {
  return embed(pass, 'target', tokens, out, (tags, ids) =>
    lookUp(pass, pass.parameters['target.tags']!, ids, dropoutFor(pass.regularisation, 'target tags'), tags),
  );
}
