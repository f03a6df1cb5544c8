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
import { hashesFromTensors, hashesToTensors } from '../corpus/fingerprint';
import { messages } from '../messages';
import { SYSTEM_FORMAT } from '../statistical/system-format';
import {
  descriptionSchema,
  fingerprintSchema,
  shapeOf,
  type Fingerprint,
  type ModelData,
  type ModelDescription,
  type StoredGrammar,
} from './model';
import { countParameters, listParameters, valuesOf, type Parameter } from './parameters';
import { holdsMatrix, restoreMatrix, storeMatrix, type Precision } from './precision';
import { publishedDescriptionSchema, publishedShape, type PublishedModel } from './published/model';
import { checkArchitecture, isFused } from './settings';
import { checkSize } from './size-limit';

const FORMAT = 'attention-lab-model';
const VERSION = 3;
const describedParts = descriptionSchema.keyof().options;
/** Names the tensor and the metadata entry that hold a fused model's grammar. */
const GRAMMAR = 'hiero';
const TRAINING_TAGS = 'training.tags';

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
  const { grammar, trainingTags, moments, fingerprint } = model;
  Object.assign(tensors, Object.fromEntries(grammar?.tensors ?? []), hashesToTensors(fingerprint?.hashes));
  if (moments && trainingTags)
    tensors[TRAINING_TAGS] = { dtype: 'U16', shape: [trainingTags.length], values: trainingTags };
  // Parsing puts the keys in one order, so that a model is the same bytes before and after it is stored.
  const described = describedParts.map((part) => [
    part,
    JSON.stringify(descriptionSchema.shape[part].parse(model[part])),
  ]);
  return writeSafetensors(tensors, {
    format: FORMAT,
    version: String(VERSION),
    ...Object.fromEntries(described),
    ...(fingerprint && { fingerprint: JSON.stringify(fingerprintSchema.parse(fingerprint)) }),
    ...grammar?.metadata,
  });
}

/** A published model has one entry in place of the settings, tokenisers and record. */
export function writePublishedFile({ published, tensors }: PublishedModel): Uint8Array<ArrayBuffer> {
  return writeSafetensors(Object.fromEntries(tensors), {
    format: FORMAT,
    version: String(VERSION),
    published: JSON.stringify(publishedDescriptionSchema.parse(published)),
  });
}

function openContainer(bytes: Uint8Array, name: string): Safetensors {
  const text = messages.neural.file;
  try {
    const container = readSafetensors(bytes);
    const { format, version } = container.metadata;
    if (format === SYSTEM_FORMAT) throw new InputError(messages.systems.file.notNeural(name));
    if (format !== FORMAT) throw new InputError(text.foreign(name));
    if (Number(version) > VERSION) throw new InputError(text.newer(name, version, VERSION));
    if (!/^[1-9]$/.test(version)) throw new InputError(text.damaged(name, 'version'));
    return container;
  } catch (error) {
    throw error instanceof SafetensorsError ? new InputError(text[error.fault](name)) : error;
  }
}

function readEntry<Value>(
  { metadata }: Safetensors,
  key: string,
  schema: z.ZodType<Value>,
  name: string,
): Value {
  try {
    return schema.parse(JSON.parse(metadata[key]));
  } catch (error) {
    const path = error instanceof z.ZodError ? error.issues[0].path : [];
    throw new InputError(messages.neural.file.damaged(name, [key, ...path].join('.')));
  }
}

function readDescription(container: Safetensors, name: string): ModelDescription {
  const parts = describedParts.map((part) => [
    part,
    readEntry<unknown>(container, part, descriptionSchema.shape[part], name),
  ]);
  return Object.fromEntries(parts);
}

function readFingerprint(container: Safetensors, name: string): Fingerprint | undefined {
  if (container.metadata.fingerprint === undefined) return undefined;
  const hashes = hashesFromTensors(container);
  if (!hashes) throw new InputError(messages.neural.file.damaged(name, 'fingerprint'));
  return { ...readEntry(container, 'fingerprint', fingerprintSchema, name), hashes };
}

function readGrammar({ tensors, metadata }: Safetensors, name: string): StoredGrammar {
  const tensor = tensors.get(GRAMMAR);
  if (!tensor || !metadata[GRAMMAR]) throw new InputError(messages.neural.file.damaged(name, GRAMMAR));
  return { tensors: new Map([[GRAMMAR, tensor]]), metadata: { [GRAMMAR]: metadata[GRAMMAR] } };
}

function checkMatrix({ tensors }: Safetensors, key: string, parameter: Parameter, name: string): void {
  if (!holdsMatrix(key, tensors, parameter)) throw new InputError(messages.neural.file.damaged(name, key));
}

function readPublished(container: Safetensors, name: string): PublishedModel {
  const published = readEntry(container, 'published', publishedDescriptionSchema, name);
  for (const parameter of listParameters(publishedShape(published)))
    checkMatrix(container, parameter.name, parameter, name);
  return { published, tensors: container.tensors };
}

function readTrained(container: Safetensors, name: string): ModelData {
  const description = readDescription(container, name);
  const shape = shapeOf(description);
  checkArchitecture(shape);
  checkSize(shape);

  const readFlat = (prefix: string): Float32Array => {
    const flat = new Float32Array(countParameters(shape));
    for (const parameter of listParameters(shape)) {
      checkMatrix(container, prefix + parameter.name, parameter, name);
      flat.set(restoreMatrix(prefix + parameter.name, container.tensors, parameter), parameter.offset);
    }
    return flat;
  };
  const isCheckpoint = container.tensors.has('adam.first.output.bias');
  const trainingTags = container.tensors.get(TRAINING_TAGS)?.values;
  return {
    ...description,
    weights: readFlat(''),
    fingerprint: readFingerprint(container, name),
    grammar: isFused(shape) ? readGrammar(container, name) : undefined,
    trainingTags: trainingTags instanceof Uint16Array ? trainingTags : undefined,
    moments: isCheckpoint ? { first: readFlat('adam.first.'), second: readFlat('adam.second.') } : undefined,
  };
}

/** Any model that can translate. `name` is the file's, for error messages. */
export function openModelFile(bytes: Uint8Array, name: string): ModelData | PublishedModel {
  const container = openContainer(bytes, name);
  return 'published' in container.metadata ? readPublished(container, name) : readTrained(container, name);
}

/** A model that was trained here, and so can be trained further. */
export function readModelFile(bytes: Uint8Array, name: string): ModelData {
  const model = openModelFile(bytes, name);
  if ('published' in model) throw new InputError(messages.checkpoint.notTrainable(name));
  return model;
}
