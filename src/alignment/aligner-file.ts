/** An aligner as one safetensors file. */
import { z } from '../base/zod';
import { InputError } from '../base/input-error';
import {
  readSafetensors,
  SafetensorsError,
  writeSafetensors,
  type Safetensors,
  type StoredTensor,
} from '../base/safetensors';
import { sides } from '../corpus/corpus';
import { messages } from '../messages';
import type { Aligner, DirectionParameters, TrainedOn } from './aligner';
import { emptyTables, TABLE_NAMES } from './model';
import { MODELS } from './models';
import { BOTH_DIRECTIONS, MODEL_NAMES, STAGES, type Direction, type ModelName } from './settings';
import { SPLITTERS } from './splitter';
import { orient, wordList, type WordList, type WordPairs } from './word-pairs';

const FORMAT = 'attention-lab-aligner';
const VERSION = 1;

const trainedOnSchema = z.object({
  name: z.string(),
  pairs: z.int().positive(),
  checksum: z.int(),
  example: z.object({ source: z.string(), target: z.string() }),
});

export function saveAligner(aligner: Aligner): Uint8Array<ArrayBuffer> {
  const { model, wordPairs, splitter, credit, trainedOn } = aligner;
  const tensors: Record<string, StoredTensor> = {};
  const store = (name: string, dtype: StoredTensor['dtype'], values: ArrayLike<number>): void => {
    tensors[name] = { dtype, shape: [values.length], values };
  };
  store('rowStarts', 'I32', wordPairs.rowStarts);
  store('targets', 'I32', wordPairs.targets);
  for (const direction of BOTH_DIRECTIONS) {
    if (!aligner[direction]) continue;
    const { lexicon, tables } = aligner[direction];
    for (const [name, values] of Object.entries({ ...lexicon, ...tables }))
      store(`${direction}.${name}`, 'F32', values);
  }
  for (const side of sides) {
    store(`${side}.words`, 'U8', new TextEncoder().encode(JSON.stringify(wordPairs[side].words)));
    store(`${side}.counts`, 'I32', wordPairs[side].counts);
  }
  const metadata = { format: FORMAT, version: String(VERSION), model };
  return writeSafetensors(tensors, {
    ...metadata,
    ...(splitter && { splitter }),
    ...(credit && { credit }),
    ...(trainedOn && { trainedOn: JSON.stringify(trainedOn) }),
  });
}

/** Hands out the parts of a file, each checked, so that a damaged one cannot cause a wrong look-up later. */
class PartReader {
  constructor(
    private readonly tensors: Safetensors['tensors'],
    private readonly name: string,
  ) {}

  damaged(part: string): InputError {
    return new InputError(messages.alignment.alignerFile.damaged(this.name, part));
  }

  wordPairs(): WordPairs {
    const [source, target] = [this.wordList('source'), this.wordList('target')];
    const targets = this.integers('targets', (id) => id >= 0 && id < target.words.length);
    const rowStarts = this.integers('rowStarts', (start, row, all) =>
      row === 0 ? start === 0 : start >= all[row - 1],
    );
    if (rowStarts[source.words.length] !== targets.length) throw this.damaged('rowStarts');
    return { source, target, rowStarts, targets };
  }

  parameters(direction: Direction, model: ModelName, wordPairs: WordPairs): DirectionParameters {
    const { given, generated } = orient(
      direction,
      wordPairs.source.words.length,
      wordPairs.target.words.length,
    );
    const [plain, refined] = [false, true].map((isRefined) =>
      STAGES[model].reduce(
        (tables, stage) => ({ ...tables, ...MODELS[stage].start(given, isRefined) }),
        emptyTables(),
      ),
    );
    const tables = emptyTables();
    for (const name of TABLE_NAMES) {
      tables[name] = this.probabilities(`${direction}.${name}`, plain[name].length, refined[name].length);
    }
    const words = this.probabilities(`${direction}.words`, wordPairs.targets.length);
    return { tables, lexicon: { words, fromNull: this.probabilities(`${direction}.fromNull`, generated) } };
  }

  trainedOn(json: string): TrainedOn {
    return this.parsed('trainedOn', json, trainedOnSchema);
  }

  private wordList(side: 'source' | 'target'): WordList {
    const json = new TextDecoder().decode(this.tensors.get(`${side}.words`)?.values);
    const words = this.parsed(`${side}.words`, json, z.array(z.string()));
    const counts = this.integers(`${side}.counts`, (count) => count > 0);
    if (counts.length !== words.length) throw this.damaged(`${side}.counts`);
    return wordList(words, counts);
  }

  private parsed<Value>(part: string, json: string, schema: z.ZodType<Value>): Value {
    try {
      return schema.parse(JSON.parse(json));
    } catch {
      throw this.damaged(part);
    }
  }

  private integers(
    part: string,
    isValid: (value: number, index: number, all: Int32Array) => boolean,
  ): Int32Array {
    const values = this.tensors.get(part)?.values;
    if (!(values instanceof Int32Array && values.every(isValid))) throw this.damaged(part);
    return values;
  }

  private probabilities(part: string, ...lengths: number[]): Float32Array {
    const values = this.tensors.get(part)?.values;
    const fits = values instanceof Float32Array && lengths.includes(values.length);
    if (!fits || !values.every((value) => value >= 0 && value < Infinity)) throw this.damaged(part);
    return values;
  }
}

function readContainer(bytes: Uint8Array, name: string): Safetensors {
  try {
    return readSafetensors(bytes);
  } catch (error) {
    if (!(error instanceof SafetensorsError)) throw error;
    throw new InputError(messages.alignment.alignerFile[error.fault](name));
  }
}

/** `name` is the file's, for errors. */
export function openAligner(bytes: Uint8Array, name: string): Aligner {
  const { tensors, metadata } = readContainer(bytes, name);
  const text = messages.alignment.alignerFile;
  if (metadata.format !== FORMAT) throw new InputError(text.foreign(name));
  const version = Number(metadata.version);
  if (version > VERSION) throw new InputError(text.newer(name, version));
  const reader = new PartReader(tensors, name);
  if (version !== VERSION) throw reader.damaged('version');
  const model = MODEL_NAMES.find((each) => each === metadata.model);
  if (!model) throw reader.damaged('model');
  const splitter = SPLITTERS.find((each) => each === metadata.splitter);
  if (splitter !== metadata.splitter) throw reader.damaged('splitter');

  const aligner: Aligner = { model, wordPairs: reader.wordPairs(), splitter, credit: metadata.credit };
  if (metadata.trainedOn) aligner.trainedOn = reader.trainedOn(metadata.trainedOn);
  const directions = BOTH_DIRECTIONS.filter((direction) => tensors.has(`${direction}.words`));
  if (directions.length === 0) throw reader.damaged('forward.words');
  for (const direction of directions)
    aligner[direction] = reader.parameters(direction, model, aligner.wordPairs);
  return aligner;
}
