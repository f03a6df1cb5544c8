/** The fast form of the embedding, the linear layer and the norm. Each runs forward, and returns its backward pass. */
import type { Dropout } from '../../kernels/dropout';
import { matrixOf, type Matrix } from '../../kernels/matrix';
import { NORM_EPSILON } from './parameters';
import { ownMatrix, ownParameter, type Paired, type Pass } from './pass';

/** Takes the gradient at a layer's output, adds to its parameters', and writes or adds that at its input. */
export type LayerBackward = (dOut: Matrix, dX: Matrix, accumulate?: boolean) => void;

/** out[r] (+)= dropout(table[ids[r]]), with ids from `chainedIds`. */
export function lookUp(
  { kernels }: Pass,
  table: Paired,
  ids: Matrix,
  dropout: Dropout,
  out: Matrix,
  accumulate = false,
): (dOut: Matrix) => void {
  kernels.run('gather', { out, table: table.value, ids, accumulate, ...dropout });
  return (dOut) => kernels.run('scatter', { table: table.gradient, x: dOut, ids, ...dropout });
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
  const [weight, bias] = [ownParameter(pass, `${name}.weight`), ownParameter(pass, `${name}.bias`)];
  pass.kernels.run('matmul', { out, a: x, b: weight.value, bias: bias.value, accumulate });
  return (dOut, dX, accumulate) => {
    addWeightGradient(pass, x, dOut, weight, bias);
    pass.kernels.run('matmul', { out: dX, a: dOut, b: weight.value, transposeB: true, accumulate });
  };
}

/** With the scope's `norm.gain` and `norm.bias`. Its backward pass needs nothing of x, and may work in place. */
export function layerNorm(pass: Pass, x: Matrix): { output: Matrix; backward: LayerBackward } {
  const { kernels, workspace } = pass;
  const { rows, columns } = x;
  const [gain, bias] = [ownParameter(pass, 'norm.gain'), ownParameter(pass, 'norm.bias')];
  const output = ownMatrix(pass, 'normed', rows, columns);
  const shared = {
    standard: ownMatrix(pass, 'standard', rows, columns),
    inverse: ownMatrix(pass, 'inverse', rows, 1),
    gain: gain.value,
  };
  kernels.run('normForward', { ...shared, out: output, x, bias: bias.value, epsilon: NORM_EPSILON });
  const backward: LayerBackward = (dY, dX, accumulate) => {
    const terms = workspace.matrix('norm terms', rows, 2 * columns);
    kernels.run('normBackward', { ...shared, dX, terms, dY, accumulate });
    // The bias follows the gain in the flat gradient.
    kernels.run('sumRows', {
      out: matrixOf(gain.gradient.data, 1, 2 * columns, gain.gradient.offset),
      x: terms,
    });
  };
  return { output, backward };
}
