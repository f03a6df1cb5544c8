/** Turns a checkpoint into a model file, one parameter at a time. */
import { range } from '../../base/arrays';
import type { StoredTensor } from '../../base/safetensors';
import { START, UNK } from '../../text/special-tokens';
import { startEngine, type Engine } from '../engine';
import { writePublishedFile } from '../model-file';
import { joinRows, splitRows } from '../network';
import { listParameters, type Parameter } from '../parameters';
import { storeMatrix } from '../precision';
import type { Checkpoint } from './checkpoint';
import { publishedShape, type PublishedModel } from './model';
import { surveyPublished } from './survey';
import { openWeights, type ReadTensor } from './weights';

/** The bias of the two rows that the checkpoint does not have, so that they take no probability. */
const NEVER = -1e9;
/** How much of the time goes to the weights, and not to measuring the heads. */
const WEIGHTS_SHARE = 0.3;

async function valuesOf(
  { name, rows, columns, size }: Parameter,
  { family, ids }: Checkpoint,
  read: ReadTensor,
): Promise<Float32Array> {
  const parts = family.partsOf(name);
  const [scope, kind] = name.split('.');
  if (name === 'output.bias') {
    const own = parts.length > 0 ? await read(parts[0], family.tokens.target) : [];
    return Float32Array.from(ids.target, (id, token) =>
      token === UNK || token === START ? NEVER : (own[id] ?? 0),
    );
  }
  if (kind === 'embedding') {
    const side = scope === 'source' ? scope : 'target';
    const table = splitRows(await read(parts[0], family.tokens[side] * columns), family.tokens[side]);
    return joinRows(
      ids[side].map((id) => table[id]),
      columns,
    );
  }
  if (kind === 'distances') {
    // From [bucket, head] to each head's number at every distance.
    const { heads, variant } = family.architecture;
    const table = await read(parts[0]);
    const buckets = range(2 * variant.farthest + 1).map((at) =>
      family.bucketOf!(at - variant.farthest, scope),
    );
    return Float32Array.from(
      range(heads).flatMap((head) => buckets.map((bucket) => table[bucket * heads + head])),
    );
  }
  const each = (rows * columns) / parts.length;
  const values = new Float32Array(size);
  for (const [index, names] of parts.entries()) values.set(await read(names, each), index * each);
  return name === 'decoder.norm.gain' ? values.map((gain) => gain * family.outputScale) : values;
}

export async function convertWeights(
  checkpoint: Checkpoint,
  precision: 'I8' | 'F32',
  onProgress?: (share: number) => void,
): Promise<PublishedModel> {
  const read = await openWeights(checkpoint.folder);
  const stored: Record<string, StoredTensor> = {};
  for (const parameter of listParameters(publishedShape(checkpoint.description))) {
    const values = await valuesOf(parameter, checkpoint, read);
    Object.assign(stored, storeMatrix(parameter.name, values, parameter, precision));
    onProgress?.((parameter.offset + parameter.size) / checkpoint.parameters);
  }
  const tensors = new Map(Object.entries(stored)) as PublishedModel['tensors'];
  return { published: checkpoint.description, tensors };
}

export interface Conversion {
  precision?: 'I8' | 'F32';
  /** Measures the heads. Give the thread's engine if it has one, since only one can be active. */
  engine?: Engine;
  onProgress?(share: number): void;
}

export async function convertCheckpoint(
  checkpoint: Checkpoint,
  { precision = 'I8', engine, onProgress }: Conversion = {},
): Promise<Blob> {
  const model = await convertWeights(checkpoint, precision, (share) => onProgress?.(WEIGHTS_SHARE * share));
  const heads = await surveyPublished(engine ?? (await startEngine('simd')), model, (share) =>
    onProgress?.(WEIGHTS_SHARE + (1 - WEIGHTS_SHARE) * share),
  );
  const published = { ...model.published, card: { ...model.published.card, heads } };
  onProgress?.(1);
  return new Blob([writePublishedFile({ ...model, published })]);
}
