/** The safetensors container: an 8-byte header length, a JSON header, then little-endian tensor bytes. */
import { Float16Array } from '@petamoriken/float16';
import { product } from './arrays';
import { z } from './zod';

const arrayTypes = {
  F32: Float32Array,
  F16: Float16Array,
  I32: Int32Array,
  U16: Uint16Array,
  U8: Uint8Array,
  I8: Int8Array,
};
const LENGTH_BYTES = 8;

export interface StoredTensor {
  dtype: keyof typeof arrayTypes;
  shape: number[];
  values: ArrayLike<number>;
}

export interface Safetensors {
  /** Half-precision values are widened to a Float32Array; the others keep their type. */
  tensors: Map<
    string,
    StoredTensor & { values: Float32Array | Int32Array | Uint16Array | Uint8Array | Int8Array }
  >;
  metadata: Record<string, string>;
}

/** Callers know what kind of file they expected, so they word the message. */
export class SafetensorsError extends Error {
  constructor(readonly fault: 'foreign' | 'truncated') {
    super(`A ${fault} safetensors file`);
  }
}

const count = z.number().int().nonnegative();
const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});
const metadataSchema = z.record(z.string(), z.string()).default({});

export function writeSafetensors(
  tensors: Record<string, StoredTensor>,
  metadata: Record<string, string>,
): Uint8Array<ArrayBuffer> {
  const header: Record<string, unknown> = { __metadata__: metadata };
  let end = 0;
  const bodies = Object.entries(tensors).map(([name, { dtype, shape, values }]) => {
    const type = arrayTypes[dtype];
    const array = values instanceof type ? (values as Uint8Array) : new type(values as number[]);
    header[name] = { dtype, shape, data_offsets: [end, (end += array.byteLength)] };
    return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  });
  const json = new TextEncoder().encode(JSON.stringify(header));
  let position = LENGTH_BYTES + Math.ceil(json.length / 8) * 8;
  const file = new Uint8Array(position + end).fill(' '.charCodeAt(0), LENGTH_BYTES, position);
  new DataView(file.buffer).setBigUint64(0, BigInt(position - LENGTH_BYTES), true);
  file.set(json, LENGTH_BYTES);
  for (const body of bodies) {
    file.set(body, position);
    position += body.length;
  }
  return file;
}

function parseHeader(json: Uint8Array): {
  metadata: Record<string, string>;
  entries: Record<string, z.infer<typeof entrySchema>>;
} {
  try {
    const { __metadata__, ...entries } = JSON.parse(new TextDecoder().decode(json));
    return {
      metadata: metadataSchema.parse(__metadata__),
      entries: z.record(z.string(), entrySchema).parse(entries),
    };
  } catch {
    throw new SafetensorsError('foreign');
  }
}

/** Where the tensors begin, from the first bytes of a file of `size`. */
function startOf(first: Uint8Array, size: number): number {
  if (first[LENGTH_BYTES] !== '{'.charCodeAt(0)) throw new SafetensorsError('foreign');
  const headerLength = Number(new DataView(first.buffer, first.byteOffset).getBigUint64(0, true));
  if (headerLength >= 2 ** 32) throw new SafetensorsError('foreign');
  if (LENGTH_BYTES + headerLength > size) throw new SafetensorsError('truncated');
  return LENGTH_BYTES + headerLength;
}

async function readHeader(file: Blob): Promise<ReturnType<typeof parseHeader> & { start: number }> {
  const read = async (from: number, to: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(from, to).arrayBuffer());
  const start = startOf(await read(0, LENGTH_BYTES + 1), file.size);
  return { ...parseHeader(await read(LENGTH_BYTES, start)), start };
}

export const readMetadata = async (file: Blob): Promise<Record<string, string>> =>
  (await readHeader(file)).metadata;

/** For a file too large to read at once. It reads the header alone, and takes any kind of number. */
export async function listSafetensors(
  file: Blob,
): Promise<{ name: string; dtype: string; shape: number[]; bytes: Blob }[]> {
  const { entries, start } = await readHeader(file);
  return Object.entries(entries).map(([name, { dtype, shape, data_offsets }]) => {
    const [from, to] = data_offsets;
    if (start + to > file.size) throw new SafetensorsError('truncated');
    return { name, dtype, shape, bytes: file.slice(start + from, start + to) };
  });
}

const isKnown = (dtype: string): dtype is StoredTensor['dtype'] => Object.hasOwn(arrayTypes, dtype);

export function readSafetensors(file: Uint8Array): Safetensors {
  const start = startOf(file, file.length);
  const { metadata, entries } = parseHeader(file.subarray(LENGTH_BYTES, start));

  const tensors: Safetensors['tensors'] = new Map();
  for (const [name, { dtype, shape, data_offsets }] of Object.entries(entries)) {
    const [from, to] = data_offsets;
    if (start + to > file.length) throw new SafetensorsError('truncated');
    if (!isKnown(dtype) || to - from !== product(shape) * arrayTypes[dtype].BYTES_PER_ELEMENT)
      throw new SafetensorsError('foreign');
    const { buffer } = new Uint8Array(file.subarray(start + from, start + to));
    const values =
      dtype === 'F16' ? Float32Array.from(new Float16Array(buffer)) : new arrayTypes[dtype](buffer);
    tensors.set(name, { dtype, shape, values });
  }
  return { tensors, metadata };
}
