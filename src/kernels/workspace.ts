import { engine, keep, type Tensor } from '@tensorflow/tfjs-core';
import type { Kernels } from './kernels';
import { matrixOf, type Matrix } from './matrix';

/** Named buffers that outlive a step. They only grow, so a long run soon stops allocating. */
export class Workspace {
  private readonly tensors = new Map<string, Tensor>();

  constructor(private readonly kernels: Kernels) {}

  /** Its contents are left over from earlier use. */
  matrix(name: string, rows: number, columns: number): Matrix {
    let tensor = this.tensors.get(name);
    if (!tensor || tensor.size < rows * columns) {
      tensor?.dispose();
      // The WebGPU backend pools freed buffers by exact size and never shrinks, so keep the sizes few.
      const capacity = 2 ** Math.ceil(Math.log2(Math.max(256, rows * columns)));
      // Both backends take null for storage with no values to upload.
      const dataId = engine().backend.write(null as never, [capacity], 'float32');
      tensor = keep(engine().makeTensorFromTensorInfo({ dataId, shape: [capacity], dtype: 'float32' }));
      this.tensors.set(name, tensor);
    }
    return matrixOf(tensor.dataId, rows, columns);
  }

  zeros(name: string, rows: number, columns: number): Matrix {
    const out = this.matrix(name, rows, columns);
    this.kernels.run('zero', { out });
    return out;
  }

  upload(name: string, values: Float32Array, columns = 1): Matrix {
    const matrix = this.matrix(name, values.length / columns, columns);
    this.kernels.write(matrix, values);
    return matrix;
  }

  dispose(): void {
    this.tensors.forEach((tensor) => tensor.dispose());
    this.tensors.clear();
  }
}
