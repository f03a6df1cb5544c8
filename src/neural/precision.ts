/** How a matrix of weights is stored: as floats, or as 8-bit integers with a scale for each row. */
import type { Safetensors, StoredTensor } from '../base/safetensors';
import { splitRows } from './network';

export type Precision = 'F32' | 'F16' | 'I8';

interface Size {
  rows: number;
  columns: number;
}

const LARGEST_BYTE = 127;
const scaleKey = (key: string): string => `${key}.scale`;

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
  const scales = Float32Array.from(
    splitRows(values, rows),
    (row) => Math.max(...row.map(Math.abs)) / LARGEST_BYTE || 1,
  );
  const bytes = values.map((value, at) => Math.round(value / scales[Math.floor(at / columns)]));
  return {
    [key]: { dtype: 'I8', shape, values: bytes },
    [scaleKey(key)]: { dtype: 'F32', shape: [rows], values: scales },
  };
}

/** Undefined if the matrix is missing or has another shape. */
export function restoreMatrix(
  key: string,
  tensors: Safetensors['tensors'],
  { rows, columns }: Size,
): Float32Array | undefined {
  const tensor = tensors.get(key);
  if (tensor?.shape.join() !== `${rows},${columns}`) return undefined;
  if (tensor.values instanceof Float32Array) return tensor.values;
  const scales = tensors.get(scaleKey(key))?.values;
  if (tensor.dtype !== 'I8' || scales?.length !== rows) return undefined;
  const values = new Float32Array(tensor.values);
  for (let at = 0; at < values.length; at++) values[at] *= scales[Math.floor(at / columns)];
  return values;
}
