/** What the fast form's operations share: kernels, buffers, parameters, and the tape. */
import { customGrad, engine, type Tensor } from '@tensorflow/tfjs-core';
import type { Dropout } from '../../kernels/dropout';
import type { Kernels } from '../../kernels/kernels';
import { columnsOf, matrixOf, rowsOf, type Matrix } from '../../kernels/matrix';
import type { Workspace } from '../../kernels/workspace';
import { dropoutFor, type Batch, type Padded, type Regularisation } from '../batch';
import { splitRows, type Encoding } from '../network';
import type { Architecture, NetworkShape } from '../settings';
import type { Probe } from '../transformer/probe';

/** A matrix and its gradient, which have one shape and one layout. */
export interface Paired {
  value: Matrix;
  /** A published model's weights are only read, so this has no columns. Its matrices have one row an output. */
  gradient: Matrix;
  /** If `value` holds 8-bit integers: what each of its rows is multiplied by. */
  scales?: Matrix;
}

export interface Pass<Of extends Architecture = Architecture> {
  shape: NetworkShape<Of>;
  kernels: Kernels;
  workspace: Workspace;
  regularisation: Regularisation;
  /** Views into the flat weights and the flat gradient. Backward passes add to the gradient in place. */
  parameters: Partial<Record<string, Paired>>;
  /** Where in the network the pass stands, such as `decoder.1.`. It keeps one layer's names apart from another's. */
  path: string;
}

export function scope<Scoped extends Pass>(pass: Scoped, name: string): Scoped {
  return { ...pass, path: `${pass.path}${name}.` };
}

export function ownParameter({ parameters, path }: Pass, name: string): Paired {
  return parameters[path + name]!;
}

/** A buffer that no other scope overwrites. What need not last until the backward pass can share the workspace's. */
export function ownMatrix({ workspace, path }: Pass, name: string, rows: number, columns: number): Matrix {
  return workspace.matrix(path + name, rows, columns);
}

export function ownDropout({ regularisation, path }: Pass, site: string): Dropout {
  return dropoutFor(regularisation, path + site);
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

/** One sentence's rows of the encoder's states, without its padding. */
export async function readStates(
  { kernels }: Pass,
  memory: Matrix,
  source: Padded,
  sentence: number,
): Promise<Float32Array[]> {
  const length = source.lengths[sentence];
  const rows = { ...rowsOf(memory, sentence, length), stride: source.size * memory.stride };
  return splitRows(await kernels.read(rows), length);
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

/** What a family of networks gives the fast form. */
export interface FastForm {
  /** What the encoder reads. */
  embedSource(source: Padded): { output: Matrix; backward(dOutput: Matrix): void };
  /** The operations that lead from there to the vectors that score the words, one row a scored token. */
  operations(batch: Batch, differentiate: boolean): ((input: Matrix) => Computed)[];
  encode(source: Padded, probe: Probe): Promise<Encoding>;
}
