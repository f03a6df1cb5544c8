/** From a name on the hub, or a folder, to a model file. The page and the command both come this way. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { publishedText } from '../../messages/published';
import {
  readCheckpoint,
  WEIGHT_FILES,
  type Checkpoint,
  type Folder,
} from '../../neural/published/checkpoint';
import { convertCheckpoint, type Conversion as Converting } from '../../neural/published/convert';
import { findTarget } from '../../neural/published/model';
import type { FileFacts, HubModel } from './hub';
import { bytesHeld, fetchWeights, type Parts, type Progress } from './weights';

/** In bytes: the memory that a model may take, the largest model file, and the free storage. */
export interface Room {
  memory: number;
  file: number;
  storage: number;
}

export interface Conversion extends Omit<Converting, 'onProgress'> {
  room: Room;
  /** A target language that the model must have, to be worth the wait. */
  to?: string;
  report(progress: Progress): void;
}

function checkRoom(
  name: string,
  checkpoint: Checkpoint,
  toFetch: number,
  { room, precision }: Conversion,
): void {
  const text = publishedText().faults;
  const { parameters, memoryBytes } = checkpoint;
  const fileBytes = precision === 'F32' ? 4 * parameters : checkpoint.fileBytes;
  if (memoryBytes > room.memory)
    throw new InputError(text.tooLarge(name, parameters, memoryBytes, room.memory));
  if (fileBytes > room.file) throw new InputError(text.fileTooLarge(name, fileBytes, room.file));
  if (toFetch + fileBytes > room.storage)
    throw new InputError(text.noStorage(name, toFetch + fileBytes, room.storage));
}

function checkTarget({ description: { card } }: Checkpoint, { to }: Conversion): void {
  const codes = card.targets.map(({ code }) => code);
  if (to !== undefined && !findTarget(card, to))
    throw new InputError(messages.checkpoint.noTarget(to, codes));
}

function convert(checkpoint: Checkpoint, { precision, engine, report }: Conversion): Promise<Blob> {
  return convertCheckpoint(checkpoint, {
    precision,
    engine,
    onProgress: (share) => report({ stage: 'converting', share }),
  });
}

export async function convertFolder(folder: Folder, conversion: Conversion): Promise<Blob> {
  conversion.report({ stage: 'reading' });
  const checkpoint = await readCheckpoint(folder);
  checkTarget(checkpoint, conversion);
  checkRoom(folder.name, checkpoint, 0, conversion);
  return convert(checkpoint, conversion);
}

async function findWeights(model: HubModel): Promise<FileFacts> {
  for (const file of WEIGHT_FILES) {
    const facts = await model.describe(file);
    if (facts) return facts;
  }
  throw new InputError(messages.checkpoint.noWeights(model.name, [...WEIGHT_FILES]));
}

/** All that can be refused is, before the weights are fetched. Discard `parts` once the result is stored. */
export async function downloadModel(model: HubModel, parts: Parts, conversion: Conversion): Promise<Blob> {
  conversion.report({ stage: 'reading' });
  const weights = new Map<string, Blob>();
  const isWeights = (file: string): boolean => (WEIGHT_FILES as readonly string[]).includes(file);
  const checkpoint = await readCheckpoint({
    name: model.name,
    file: async (file) => (isWeights(file) ? weights.get(file) : model.read(file)),
  });
  checkTarget(checkpoint, conversion);
  // A model that is far too large comes in several files, and its size is the better reason to give.
  checkRoom(model.name, checkpoint, 0, conversion);
  const facts = await findWeights(model);
  checkRoom(model.name, checkpoint, facts.size - (await bytesHeld(parts, facts)), conversion);

  weights.set(facts.file, await fetchWeights(model, facts, parts, conversion.report));
  return convert(checkpoint, conversion).catch(async (error: Error) => {
    // Kept, weights that cannot be read would fail every later try as well.
    if (error instanceof InputError) await parts.discard();
    throw error;
  });
}
