/** What the fast form's operations share: kernels, buffers, parameters, and the linear layer. */
import { customGrad, engine, type Tensor } from '@tensorflow/tfjs-core';
import type { Kernels } from '../../kernels/kernels';
import { columnsOf, matrixOf, type Matrix } from '../../kernels/matrix';
import type { Workspace } from '../../kernels/workspace';
import type { Regularisation } from '../batch';
import type { ParameterName, Sizes } from '../parameters';
import type { NetworkShape } from '../settings';

/** A matrix and its gradient, which have one shape and one layout. */
export interface Paired {
  value: Matrix;
  gradient: Matrix;
}

export interface Pass {
  shape: NetworkShape;
  sizes: Sizes;
  kernels: Kernels;
  workspace: Workspace;
  regularisation: Regularisation;
  /** Views into the flat weights and the flat gradient. Backward passes add to the gradient in place. */
  parameters: Partial<Record<ParameterName, Paired>>;
}

/** The same view of a matrix and of its gradient. */
export function viewOf({ value, gradient }: Paired, view: (matrix: Matrix) => Matrix): Paired {
  return { value: view(value), gradient: view(gradient) };
}

/** Cuts a matrix into named bands of columns, left to right. */
export function bands<Name extends string>(
  matrix: Matrix,
  widths: Record<Name, number>,
): Record<Name, Matrix> {
  let end = 0;
  const entries = Object.entries<number>(widths).map(([name, width]) => {
    end += width;
    return [name, columnsOf(matrix, end - width, width)];
  });
  return Object.fromEntries(entries);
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

/** A tensor that shares the storage of a whole buffer. */
export function asTensor({ data, rows, columns }: Matrix): Tensor {
  engine().backend.incRef(data);
  return engine().makeTensorFromTensorInfo({ dataId: data, shape: [rows, columns], dtype: 'float32' });
}

export function asMatrix({ dataId, shape }: Tensor): Matrix {
  return matrixOf(dataId, shape[0], shape[1]!);
}

export interface Computed {
  output: Matrix;
  /** May overwrite dOutput, and the buffers that the forward pass filled. */
  backward(dOutput: Matrix): Matrix;
}

/** Makes a forward and a backward pass over buffers one operation on TensorFlow.js's tape. */
export function operation(compute: (input: Matrix) => Computed): (input: Tensor) => Tensor {
  return customGrad((input) => {
    const { output, backward } = compute(asMatrix(input as Tensor));
    return { value: asTensor(output), gradFunc: (dOutput: Tensor) => asTensor(backward(asMatrix(dOutput))) };
  });
}
