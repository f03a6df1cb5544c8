import type { Matrix } from './matrix';
import type { Arguments, KernelName } from './signatures';

/** The kernels of one TensorFlow.js backend. Calls take effect in the order that they are made. */
export interface Kernels {
  run<Name extends KernelName>(name: Name, named: Arguments<Name>): void;
  /** The view must have no gaps between its rows. */
  write(matrix: Matrix, values: Float32Array): void;
  /** The values as they stand after the calls so far, whatever is called before the promise settles. */
  read(matrix: Matrix): Promise<Float32Array>;
  /** How many kernel calls have been made: on WebGPU, each is one dispatch. */
  readonly calls: number;
}
