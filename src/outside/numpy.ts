/** Reads NumPy's `.npy` and `.npz`. Arrays of objects are pickles, and are never opened. */
import { unzipSync } from 'fflate';
import { parse } from 'npyjs';
import { chunks, product } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { headKinds } from '../neural/transformer/heads';
import { LIMITS, refuseIfMany, within, type RawFile, type RawSentence, type Tensor } from './raw';

const WEIGHTS = ['weights', 'attention', 'attentions'];

/** `np.save` writes a transposed array with its first index running fastest. */
function fromFortranOrder({ shape, values }: Tensor): Tensor {
  const strides = shape.map((_, axis) => product(shape.slice(0, axis)));
  const reordered = values.map((_, index) => {
    let from = 0;
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      from += (index % shape[axis]) * strides[axis];
      index = Math.floor(index / shape[axis]);
    }
    return values[from];
  });
  return { shape, values: reordered };
}

/** npyjs cuts strings by UTF-16 units, so one emoji would shift all later tokens. */
function stringsAtEnd(buffer: ArrayBuffer, count: number, width: number): string[] {
  const points = [...new Uint32Array(buffer.slice(-4 * count * width))];
  return chunks(points, width).map((each) => String.fromCodePoint(...each.filter(Boolean)));
}

function readArray(bytes: Uint8Array): Tensor | string[] {
  const text = messages.outside.faults;
  const { buffer } = new Uint8Array(bytes);
  let array;
  try {
    array = parse(buffer);
  } catch (error) {
    const [, dtype] = /^Unsupported dtype: (.*)/.exec((error as Error).message) ?? [];
    throw new InputError(dtype ? text.dtype(dtype) : text.damaged);
  }
  const { shape, dtype, fortranOrder } = array;
  const data = array.data as unknown as ArrayLike<number>;
  if (dtype.startsWith('U')) return stringsAtEnd(buffer, product(shape), Number(dtype.slice(1)));
  if (dtype.startsWith('c')) throw new InputError(text.dtype(dtype));
  refuseIfMany(product(shape));
  if (data.length !== product(shape)) throw new InputError(text.damaged);
  const tensor = { shape, values: Float32Array.from(data, Number) };
  return fortranOrder ? fromFortranOrder(tensor) : tensor;
}

function readTensor(bytes: Uint8Array): Tensor {
  const array = readArray(bytes);
  if (Array.isArray(array)) throw new InputError(messages.outside.faults.fields.weights);
  return array;
}

export const readNpy = (bytes: Uint8Array): RawFile => ({
  sentences: [{ weights: { any: readTensor(bytes) } }],
});

function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  const text = messages.outside.faults;
  let unpacked = 0;
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!name.endsWith('.npy')) return false;
        if ((unpacked += originalSize) > LIMITS.bytes)
          throw new InputError(text.tooLarge(LIMITS.bytes / 1e6));
        return true;
      },
    });
    return new Map(Object.entries(entries).map(([name, entry]) => [name.slice(0, -4), entry]));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(text.damaged);
  }
}

export function readNpz(bytes: Uint8Array): RawFile {
  const text = messages.outside.faults;
  const arrays = unzip(bytes);
  // A PyTorch checkpoint is a zip too.
  if (arrays.size === 0) throw new InputError(text.foreign);
  const sentence: RawSentence = { weights: {} };
  for (const [name, entry] of arrays) {
    // `transformers` calls them cross_attentions and so on.
    const kind = headKinds.find((each) => each === name.replace(/_attentions?$/, ''));
    within(name, () => {
      if (name === 'source' || name === 'target') {
        const tokens = readArray(entry);
        if (!Array.isArray(tokens)) throw new InputError(text.fields[name]);
        sentence[name] = tokens;
      } else if (kind || WEIGHTS.includes(name) || arrays.size === 1)
        sentence.weights[kind ?? 'any'] = readTensor(entry);
      else throw new InputError(text.unknownArray);
    });
  }
  return { sentences: [sentence] };
}
