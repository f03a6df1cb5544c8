/**
 * Vectors of four-byte numbers and their text as one deflated tensor, with nothing lost. Deflate sees bytes, so each
 * vector is first laid out to repeat: ids that mostly rise as their differences, and then the bytes of one rank together.
 */
import { deflateSync, inflateSync } from 'fflate';
import {
  readSafetensors,
  SafetensorsError,
  writeSafetensors,
  type Safetensors,
  type StoredTensor,
} from '../base/safetensors';

const TENSOR = 'packed';
const BYTES = 4;
const MAX_INFLATED_BYTES = 1e9;
const RISING = /\.(rowStarts|targets|contexts)$/;

export interface Tensors {
  tensors: Record<string, StoredTensor>;
  metadata: Record<string, string>;
}

/** Turns a matrix of bytes with this many rows around. */
function transpose(bytes: Uint8Array, rows: number): Uint8Array<ArrayBuffer> {
  const columns = bytes.length / rows;
  const turned = new Uint8Array(bytes.length);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      turned[column * rows + row] = bytes[row * columns + column];
  return turned;
}

const vectorOf = (dtype: StoredTensor['dtype'], buffer: ArrayBuffer): Int32Array | Float32Array =>
  dtype === 'F32' ? new Float32Array(buffer) : new Int32Array(buffer);

export function packTensors({ tensors, metadata }: Tensors): Tensors {
  const laidOut = Object.entries(tensors).map(([name, { dtype, shape, values }]) => {
    const vector = vectorOf(dtype, new ArrayBuffer(BYTES * values.length));
    vector.set(values);
    if (RISING.test(name)) for (let at = vector.length - 1; at > 0; at--) vector[at] -= vector[at - 1];
    // As integers, since a float's bits need not survive a copy if they spell NaN.
    const planes = new Int32Array(transpose(new Uint8Array(vector.buffer), vector.length).buffer);
    return [`${dtype} ${name}`, { dtype: 'I32', shape, values: planes }];
  });
  const inner = writeSafetensors(Object.fromEntries(laidOut), metadata);
  const values = deflateSync(inner);
  return {
    tensors: { [TENSOR]: { dtype: 'U8', shape: [values.length], values } },
    metadata: { [TENSOR]: String(inner.length) },
  };
}

function inflate({ tensors, metadata }: Safetensors): Uint8Array {
  const [deflated, size] = [tensors.get(TENSOR)?.values, Number(metadata[TENSOR])];
  if (!(deflated instanceof Uint8Array && size <= MAX_INFLATED_BYTES)) throw new SafetensorsError('foreign');
  try {
    return inflateSync(deflated, { out: new Uint8Array(size) });
  } catch {
    throw new SafetensorsError('foreign');
  }
}

/** A file that was never packed is given back as it is. Throws a `SafetensorsError` for a damaged one. */
export function unpackTensors(file: Safetensors): Safetensors {
  if (!(TENSOR in file.metadata)) return file;
  const { tensors, metadata } = readSafetensors(inflate(file));
  const restored: Safetensors['tensors'] = new Map();
  for (const [key, { shape, values: planes }] of tensors) {
    const [dtype, name] = key.split(' ') as [StoredTensor['dtype'], string];
    if (!(planes instanceof Int32Array)) throw new SafetensorsError('foreign');
    const values = vectorOf(dtype, transpose(new Uint8Array(planes.buffer), BYTES).buffer);
    if (RISING.test(name)) for (let at = 1; at < values.length; at++) values[at] += values[at - 1];
    restored.set(name, { dtype, shape, values });
  }
  return { tensors: restored, metadata };
}
