/** The fast form of the embedding, the linear layer and the norm. Each runs forward, and returns its backward pass. */
import type { Dropout } from '../../kernels/dropout';
import { columnsOf, matrixOf, rowsOf, type Matrix } from '../../kernels/matrix';
import type { Transformer } from '../settings';
import { NORM_EPSILON } from './parameters';
import { ownMatrix, ownParameter, type Paired, type Pass } from './pass';

/** Takes the gradient at a layer's output, adds to its parameters', and writes or adds that at its input. */
export type LayerBackward = (dOut: Matrix, dX: Matrix, accumulate?: boolean) => void;

/** So many 8-bit weights are widened at a time. */
const WIDENED = 2 ** 20;

export const isLearned = ({ gradient }: Paired): boolean => gradient.columns > 0;

/** out (+)= x tableᵀ + bias */
export function timesRows(
  { kernels }: Pass,
  x: Matrix,
  { value, scales }: Paired,
  rest: { out: Matrix; bias?: Matrix; accumulate?: boolean },
): void {
  if (scales) kernels.run('matmulBytes', { ...rest, a: x, bytes: value, scales });
  else kernels.run('matmul', { ...rest, a: x, b: value, transposeB: true });
}

/** The backward pass of that with respect to x. */
export function throughRows(
  { kernels, workspace }: Pass,
  dOut: Matrix,
  { value, scales }: Paired,
  dX: Matrix,
  accumulate = false,
): void {
  if (!scales) return kernels.run('matmul', { out: dX, a: dOut, b: value, accumulate });
  const most = Math.floor(WIDENED / dX.columns);
  for (let first = 0; first < value.rows; first += most) {
    const rows = Math.min(most, value.rows - first);
    const b = workspace.matrix('widened', rows, dX.columns);
    kernels.run('gatherBytes', {
      out: b,
      table: rowsOf(value, first, rows),
      scales: columnsOf(scales, first, rows),
    });
    kernels.run('matmul', {
      out: dX,
      a: columnsOf(dOut, first, rows),
      b,
      accumulate: accumulate || first > 0,
    });
  }
}

/** out[r] (+)= dropout(table[ids[r]]), with ids from `chainedIds`. */
export function lookUp(
  { kernels }: Pass,
  table: Paired,
  ids: Matrix,
  dropout: Dropout,
  out: Matrix,
  accumulate = false,
): (dOut: Matrix) => void {
  const { value, scales, gradient } = table;
  if (scales) kernels.run('gatherBytes', { out, table: value, scales, ids, scale: dropout.scale });
  else kernels.run('gather', { out, table: value, ids, accumulate, ...dropout });
  return (dOut) => {
    if (isLearned(table)) kernels.run('scatter', { table: gradient, x: dOut, ids, ...dropout });
  };
}

/** The backward pass of x W + b with respect to W and b, over any number of time steps at once. */
export function addWeightGradient(
  { kernels }: Pass,
  x: Matrix,
  dOut: Matrix,
  weight: Paired,
  bias?: Paired,
): void {
  kernels.run('matmul', { out: weight.gradient, a: x, b: dOut, transposeA: true, accumulate: true });
  if (bias) kernels.run('sumRows', { out: bias.gradient, x: dOut });
}

/** The backward pass of x W with respect to x. */
export function addInputGradient({ kernels }: Pass, dX: Matrix, dOut: Matrix, weight: Paired): void {
  kernels.run('matmul', { out: dX, a: dOut, b: weight.value, transposeB: true, accumulate: true });
}

/** out (+)= x W + b, with the scope's `NAME.weight` and `NAME.bias`. */
export function linear(pass: Pass, name: string, x: Matrix, out: Matrix, accumulate = false): LayerBackward {
  const [weight, bias] = [ownParameter(pass, `${name}.weight`), pass.parameters[`${pass.path}${name}.bias`]];
  if (!isLearned(weight)) {
    timesRows(pass, x, weight, { out, bias: bias?.value, accumulate });
    return (dOut, dX, accumulate) => throughRows(pass, dOut, weight, dX, accumulate);
  }
  pass.kernels.run('matmul', { out, a: x, b: weight.value, bias: bias?.value, accumulate });
  return (dOut, dX, accumulate) => {
    addWeightGradient(pass, x, dOut, weight, bias);
    pass.kernels.run('matmul', { out: dX, a: dOut, b: weight.value, transposeB: true, accumulate });
  };
}

/** With the scope's `norm.gain` and `norm.bias`. Its backward pass needs nothing of x, and may work in place. */
export function layerNorm(pass: Pass<Transformer>, x: Matrix): { output: Matrix; backward: LayerBackward } {
  const { kernels, workspace } = pass;
  const { rows, columns } = x;
  const { rms = false, epsilon = NORM_EPSILON } = pass.shape.variant ?? {};
  const gain = ownParameter(pass, 'norm.gain');
  const bias = rms ? undefined : ownParameter(pass, 'norm.bias').value;
  const output = ownMatrix(pass, 'normed', rows, columns);
  const shared = {
    standard: ownMatrix(pass, 'standard', rows, columns),
    inverse: ownMatrix(pass, 'inverse', rows, 1),
    gain: gain.value,
    rms,
  };
  kernels.run('normForward', { ...shared, out: output, x, bias, epsilon });
  const backward: LayerBackward = (dY, dX, accumulate) => {
    const terms = workspace.matrix('norm terms', rows, 2 * columns);
    kernels.run('normBackward', { ...shared, dX, terms, dY, accumulate });
    if (!isLearned(gain)) return;
    // The bias follows the gain in the flat gradient.
    kernels.run('sumRows', {
      out: matrixOf(gain.gradient.data, 1, 2 * columns, gain.gradient.offset),
      x: terms,
    });
  };
  return { output, backward };
}
