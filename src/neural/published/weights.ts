/** The tensors of a checkpoint, from safetensors or from either form of PyTorch's pickle. */
import { Float16Array } from '@petamoriken/float16';
import { BufferReader, Parser } from 'pickleparser';
import { product } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { listSafetensors } from '../../base/safetensors';
import { z } from '../../base/zod';
import { listZip } from '../../corpus/formats/zip';
import { messages } from '../../messages';
import type { Folder } from './checkpoint';

export const WEIGHT_FILES = ['model.safetensors', 'pytorch_model.bin'];

export interface ListedTensor {
  shape: number[];
  /** Row by row. */
  read(): Promise<Float32Array>;
}

type Listing = Map<string, ListedTensor>;

const numberKinds: Partial<Record<string, { bytes: number; widen(buffer: ArrayBuffer): Float32Array }>> = {
  F32: { bytes: 4, widen: (buffer) => new Float32Array(buffer) },
  F16: { bytes: 2, widen: (buffer) => Float32Array.from(new Float16Array(buffer)) },
  BF16: {
    bytes: 2,
    widen: (buffer) =>
      new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((half) => half << 16).buffer),
  },
};

/** Its message names a kind of number or a Python name, which no weights that we can read would hold. */
class Unreadable extends Error {}

function widen(dtype: string, buffer: ArrayBuffer): Float32Array {
  if (!numberKinds[dtype]) throw new Unreadable(dtype);
  return numberKinds[dtype].widen(buffer);
}

async function listSafe(file: Blob): Promise<Listing> {
  const entries = await listSafetensors(file);
  return new Map(
    entries.map(({ name, dtype, shape, bytes }) => [
      name,
      { shape, read: async () => widen(dtype, await bytes.arrayBuffer()) },
    ]),
  );
}

const count = z.int().nonnegative();
const storageSchema = z.tuple([z.literal('storage'), z.string(), z.string(), z.string(), count], z.unknown());
const tensorSchema = z.tuple([storageSchema, count, z.array(count), z.array(count)], z.unknown());
const storageKinds: Partial<Record<string, string>> = {
  'torch.FloatStorage': 'F32',
  'torch.HalfStorage': 'F16',
  'torch.BFloat16Storage': 'BF16',
};

/** A pickle is a program that calls Python names. Here each name stands for inert data, and any other is refused. */
const parser = new Parser({
  unpicklingTypeOfDictionary: 'Map',
  persistentResolver: { resolve: (id) => id },
  nameResolver: {
    resolve(module, name) {
      const whole = `${module}.${name}`;
      if (whole === 'collections.OrderedDict') return () => new Map();
      if (whole === 'torch._utils._rebuild_tensor_v2') return (...parts) => parts;
      if (whole === 'torch._utils._rebuild_parameter') return (tensor) => tensor;
      if (storageKinds[whole]) return storageKinds[whole] as never;
      throw new Unreadable(whole);
    },
  },
});
const stateSchema = z.map(z.string(), tensorSchema);

/** A tensor is a view into a storage, which tied weights share. */
function listState(
  state: z.infer<typeof stateSchema>,
  readStorage: (key: string) => Promise<ArrayBuffer>,
): Listing {
  return new Map(
    [...state].map(([name, [[, dtype, key], offset, shape, strides]]) => {
      const read = async (): Promise<Float32Array> => {
        const stored = widen(dtype, await readStorage(key)).subarray(offset);
        const [columns, across] = [shape.at(-1) ?? 1, strides.at(-1) ?? 1];
        if (across === 1 && (shape.length < 2 || strides[0] === columns))
          return stored.subarray(0, product(shape));
        return new Float32Array(product(shape)).map(
          (_, at) => stored[Math.floor(at / columns) * strides[0] + (at % columns) * across],
        );
      };
      return [name, { shape, read }];
    }),
  );
}

async function listZipped(file: Blob, name: string): Promise<Listing> {
  const entries = await listZip({ name, bytes: new Uint8Array(await file.arrayBuffer()) });
  const read = (path: string): Promise<Uint8Array> =>
    entries.find(({ name }) => name.endsWith(`/${path}`))!.read();
  return listState(
    stateSchema.parse(parser.parse(await read('data.pkl'))),
    async (key) => new Uint8Array(await read(`data/${key}`)).buffer,
  );
}

/** The pickled magic number that the older form begins with. */
const MAGIC_BYTES = 15;
const MOST_PICKLED_BYTES = 4e6;

/** Pickles of a version, a system, the tensors and the storages' order, and then each storage after its length. */
async function listBare(file: Blob): Promise<Listing> {
  const reader = new BufferReader(new Uint8Array(await file.slice(0, MOST_PICKLED_BYTES).arrayBuffer()));
  reader.skip(MAGIC_BYTES);
  const [, , pickled, keys] = Array.from({ length: 4 }, () => parser.read(reader));
  const state = stateSchema.parse(pickled);
  const sizes = new Map(
    [...state.values()].map(([[, dtype, key, , size]]) => [key, size * numberKinds[dtype]!.bytes]),
  );
  let end = reader.position;
  const storages = new Map(
    z
      .array(z.string())
      .parse(keys)
      .map((key) => [key, file.slice(end + 8, (end += 8 + sizes.get(key)!))]),
  );
  if (end !== file.size) throw new RangeError('The storages do not fill the file');
  return listState(state, (key) => storages.get(key)!.arrayBuffer());
}

async function list(file: Blob, name: string): Promise<Listing> {
  if (name.endsWith('.safetensors')) return listSafe(file);
  return (await file.slice(0, 2).text()) === 'PK' ? listZipped(file, name) : listBare(file);
}

/** Finds the first tensor that has one of these names and this shape, and reads it. */
export type ReadTensor = (names: string[], size?: number) => Promise<Float32Array>;

export async function openWeights(folder: Folder): Promise<ReadTensor> {
  const text = messages.checkpoint;
  for (const name of WEIGHT_FILES) {
    const file = await folder.file(name);
    if (!file) continue;
    const explain = (error: unknown): never => {
      if (error instanceof Unreadable)
        throw new InputError(text.unreadable(folder.name, name, error.message));
      throw new InputError(text.damaged(folder.name, name), { cause: error });
    };
    const listing = await list(file, name).catch(explain);
    return async (names, size) => {
      const tensor = names.flatMap((each) => listing.get(each) ?? listing.get(`model.${each}`) ?? []).at(0);
      if (!tensor || (size !== undefined && product(tensor.shape) !== size))
        throw new InputError(text.otherTensor(folder.name, names[0]));
      const values = await tensor.read().catch(explain);
      if (values.length !== product(tensor.shape) || !values.every(Number.isFinite)) explain(undefined);
      return values;
    };
  }
  throw new InputError(text.noWeights(folder.name, WEIGHT_FILES));
}
