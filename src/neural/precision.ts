/** How a matrix of weights is stored: as floats, or as 8-bit integers with a scale for each row. */
import type { Safetensors, StoredTensor } from '../base/safetensors';
import { splitRows } from './network';

export type Precision = 'F32' | 'F16' | 'I8';

interface Size {
  rows: number;
  columns: number;
}

const LARGEST_BYTE = 127;
export const scaleKey = (key: string): string => `${key}.scale`;

export function storeMatrix(
  key: string,
  values: Float32Array,
  { rows, columns }: Size,
  precision: Precision,
): Record<string, StoredTensor> {
  const shape = [rows, columns];
  if (precision !== 'I8') return { [key]: { dtype: precision, shape, values } };
  // A bias is small, and spans too wide a range for one scale.
  if (rows === 1) return { [key]: { dtype: 'F32', shape, values } };
  const scales = new Float32Array(rows);
  const bytes = new Int8Array(values.length);
  splitRows(values, rows).forEach((row, index) => {
    let largest = 0;
    for (let at = 0; at < columns; at++) largest = Math.max(largest, Math.abs(row[at]));
    scales[index] = largest / LARGEST_BYTE || 1;
    for (let at = 0; at < columns; at++) bytes[index * columns + at] = Math.round(row[at] / scales[index]);
  });
  return {
    [key]: { dtype: 'I8', shape, values: bytes },
    [scaleKey(key)]: { dtype: 'F32', shape: [rows], values: scales },
  };
}

/** Whether the matrix is there in this shape, with its scales if it has 8 bits, and holds only numbers. */
export function holdsMatrix(key: string, tensors: Safetensors['tensors'], { rows, columns }: Size): boolean {
  const tensor = tensors.get(key);
  if (tensor?.shape.join() !== `${rows},${columns}`) return false;
  const [floats, count] =
    tensor.dtype === 'I8' ? [tensors.get(scaleKey(key))?.values, rows] : [tensor.values, rows * columns];
  return floats instanceof Float32Array && floats.length === count && floats.every(Number.isFinite);
}

export function restoreMatrix(key: string, tensors: Safetensors['tensors'], { columns }: Size): Float32Array {
  const tensor = tensors.get(key)!;
  if (tensor.values instanceof Float32Array) return tensor.values;
  const scales = tensors.get(scaleKey(key))!.values;
  const values = new Float32Array(tensor.values);
  for (let at = 0; at < values.length; at++) values[at] *= scales[Math.floor(at / columns)];
  return values;
}
