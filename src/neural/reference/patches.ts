/** Stock operations, mended so that the wasm backend can take their gradients, and at speed; and two aids to reading results. */
import * as tf from '@tensorflow/tfjs';

/** Transposes a matrix, or each of a stack of them. */
export const flip = (x: tf.Tensor): tf.Tensor => tf.transpose(x, x.rank === 2 ? [1, 0] : [0, 2, 1]);

/** The stock gradient sets matMul's transpose flags, which that backend runs in a scalar loop. */
export const matMul = tf.customGrad((...[a, b, save]) => {
  (save as tf.GradSaveFunc)([a, b] as tf.Tensor[]);
  return {
    value: tf.matMul(a as tf.Tensor, b as tf.Tensor),
    gradFunc: (dy: tf.Tensor, [left, right]: tf.Tensor[]) => [
      tf.matMul(dy, flip(right)),
      tf.matMul(flip(left), dy),
    ],
  };
});

/** Rows of a table. The stock gradient needs UnsortedSegmentSum, which that backend lacks. */
export function gatherRows(table: tf.Tensor, rows: ArrayLike<number>): tf.Tensor {
  const ids = (): tf.Tensor => tf.tensor1d(Int32Array.from(rows), 'int32');
  return tf.customGrad(() => ({
    value: tf.gather(table, ids()),
    gradFunc: (dy: tf.Tensor) => tf.scatterND(tf.expandDims(ids(), 1), dy, table.shape),
  }))(table);
}

/** The stock gradient fails on a split into one part. */
export function split(x: tf.Tensor, parts: number, axis = 0): tf.Tensor[] {
  return parts === 1 ? [x] : tf.split(x, parts, axis);
}

/** The stock gradient fails on a single part. Parts that a model lacks are left out. */
export function concat(parts: (tf.Tensor | undefined)[], axis = 0): tf.Tensor {
  const present = parts.filter((part) => part !== undefined);
  return present.length === 1 ? present[0] : tf.concat(present, axis);
}

export const floats = (tensor?: tf.Tensor): Float32Array =>
  (tensor?.dataSync() as Float32Array) ?? new Float32Array(0);

/** Frees every tensor that `compute` makes. */
export function tidily<Result>(compute: () => Result): Result {
  let result!: Result;
  tf.tidy(() => void (result = compute()));
  return result;
}
