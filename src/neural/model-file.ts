/** The model file: safetensors, one tensor a parameter, with the rest as JSON in its metadata. */
import { z } from '../base/zod';
import { InputError } from '../base/input-error';
import {
  readSafetensors,
  SafetensorsError,
  writeSafetensors,
  type Safetensors,
  type StoredTensor,
} from '../base/safetensors';
import { messages } from '../messages';
import { descriptionSchema, shapeOf, type ModelData, type ModelDescription } from './model';
import { countParameters, listParameters, valuesOf, type Parameter } from './parameters';
import { restoreMatrix, storeMatrix, type Precision } from './precision';
import { checkSize } from './size-limit';

const FORMAT = 'attention-lab-model';
const VERSION = 2;
const describedParts = descriptionSchema.keyof().options;

export function writeModelFile(model: ModelData, precision: Precision = 'F32'): Uint8Array<ArrayBuffer> {
  const tensors: Record<string, StoredTensor> = {};
  const flats = {
    '': model.weights,
    'adam.first.': model.moments?.first,
    'adam.second.': model.moments?.second,
  };
  for (const [prefix, flat] of Object.entries(flats)) {
    if (!flat) continue;
    for (const parameter of listParameters(shapeOf(model))) {
      Object.assign(
        tensors,
        storeMatrix(prefix + parameter.name, valuesOf(flat, parameter), parameter, precision),
      );
    }
  }
  const described = describedParts.map((part) => [part, JSON.stringify(model[part])]);
  return writeSafetensors(tensors, {
    format: FORMAT,
    version: String(VERSION),
    ...Object.fromEntries(described),
  });
}

function openContainer(bytes: Uint8Array, name: string): Safetensors {
  const text = messages.neural.file;
  try {
    const container = readSafetensors(bytes);
    const { format, version } = container.metadata;
    if (format !== FORMAT) throw new InputError(text.foreign(name));
    if (Number(version) > VERSION) throw new InputError(text.newer(name, version, VERSION));
    if (!/^[1-9]$/.test(version)) throw new InputError(text.damaged(name, 'version'));
    return container;
  } catch (error) {
    throw error instanceof SafetensorsError ? new InputError(text[error.fault](name)) : error;
  }
}

function readDescription({ metadata }: Safetensors, name: string): ModelDescription {
  const parts = describedParts.map((part) => {
    try {
      return [part, descriptionSchema.shape[part].parse(JSON.parse(metadata[part]))];
    } catch (error) {
      const path = error instanceof z.ZodError ? error.issues[0].path : [];
      throw new InputError(messages.neural.file.damaged(name, [part, ...path].join('.')));
    }
  });
  return Object.fromEntries(parts);
}

/** `name` is the file's, for error messages. */
export function readModelFile(bytes: Uint8Array, name: string): ModelData {
  const container = openContainer(bytes, name);
  const description = readDescription(container, name);
  const shape = shapeOf(description);
  checkSize(shape);

  const readTensor = (key: string, parameter: Parameter): ArrayLike<number> => {
    const values = restoreMatrix(key, container.tensors, parameter);
    if (!values?.every(Number.isFinite)) throw new InputError(messages.neural.file.damaged(name, key));
    return values;
  };
  const readFlat = (prefix: string): Float32Array => {
    const flat = new Float32Array(countParameters(shape));
    for (const parameter of listParameters(shape))
      flat.set(readTensor(prefix + parameter.name, parameter), parameter.offset);
    return flat;
  };
  const isCheckpoint = container.tensors.has('adam.first.output.bias');
  return {
    ...description,
    weights: readFlat(''),
    moments: isCheckpoint ? { first: readFlat('adam.first.'), second: readFlat('adam.second.') } : undefined,
  };
}
