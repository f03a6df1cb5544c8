/** The aligners that are open in a worker. Every call names its aligner, so a restarted worker needs no set-up. */
import type { Aligner } from '../../alignment/aligner';
import { openAligner, saveAligner } from '../../alignment/aligner-file';
import { indexBitext } from '../../alignment/bitext';
import { DEFAULT_BUDGET_BYTES, TrainingHistory, type HistoryEntry } from '../../alignment/history';
import { estimateSize, roomLeft } from '../../alignment/memory';
import type { AlignerSettings } from '../../alignment/settings';
import { trainingSteps, type Progress } from '../../alignment/train';
import { turnAround } from '../../alignment/turn-around';
import { memoryBudget } from '../../base/device-memory';
import { download } from '../../base/download';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { breathe } from '../breathe';
import { openCorpus, type CorpusHandle } from './corpora';

/** A file is an address or a blob. Training takes the corpus's first `pairs` training pairs. */
export type AlignerHandle = { id: string } & (
  | { kind: 'file'; name: string; file: string | Blob; turned?: boolean }
  | { kind: 'training'; corpus: CorpusHandle; pairs: number; settings: AlignerSettings }
);

export type TrainingProgress = Progress & { entries: HistoryEntry[] };
export type OnProgress = (progress: TrainingProgress) => void;

export interface Opened {
  aligner: Aligner;
  /** Only an aligner that was trained here has one. */
  history?: TrainingHistory;
  /** Pairs left out of training for an empty or overlong side. */
  skipped: number;
}

/** The current aligner and the one before, so that going back and forth trains nothing. */
const HELD = 2;
const held = new Map<string, Promise<Opened>>();
/** Starting a training abandons any that is under way. */
let latestTraining: AlignerHandle | undefined;

async function fileOf({ name, file }: AlignerHandle & { kind: 'file' }): Promise<Blob> {
  const text = messages.loading;
  if (typeof file !== 'string') return file;
  return download(file, text.failed(file.endsWith('.aligner') ? text.aligner : text.named(name)));
}

async function read(handle: AlignerHandle & { kind: 'file' }): Promise<Opened> {
  const text = messages.alignment.alignerFile;
  const { name, turned } = handle;
  const file = await fileOf(handle);
  const limit = memoryBudget() / HELD;
  if (file.size > limit) throw new InputError(text.tooLarge(name, Math.floor(limit / 1e6)));
  const aligner = openAligner(new Uint8Array(await file.arrayBuffer()), name);
  return { aligner: turned ? turnAround(aligner) : aligner, skipped: 0 };
}

async function train(handle: AlignerHandle & { kind: 'training' }, onProgress?: OnProgress): Promise<Opened> {
  latestTraining = handle;
  const { listing, train, credit, toWords } = await openCorpus(handle.corpus);
  const pairs = train.slice(0, handle.pairs);
  const size = estimateSize(pairs.length, (index) => toWords(pairs[index]));
  const room = roomLeft(size, memoryBudget());
  if (size.bytes > room / HELD) for (const id of held.keys()) if (id !== handle.id) held.delete(id);

  const bitext = indexBitext(pairs.map(toWords));
  const history = new TrainingHistory(Math.min(room, DEFAULT_BUDGET_BYTES));
  for (const step of trainingSteps(bitext, handle.settings)) {
    if (step.kind === 'iteration') history.record(step);
    else onProgress?.({ ...step, entries: history.entries });
    await breathe();
    if (latestTraining !== handle) throw new InputError(messages.align.training.abandoned);
  }
  const { name, checksum, splitter, showiest } = listing;
  const { source, target } = listing.pairs[showiest];
  const trainedOn = { name, checksum, pairs: pairs.length, example: { source, target } };
  const aligner = { ...history.alignerAt(history.entries.length - 1)!, splitter, credit, trainedOn };
  return { aligner, history, skipped: bitext.skipped.length };
}

export function open(handle: AlignerHandle, onProgress?: OnProgress): Promise<Opened> {
  const { id } = handle;
  const opening = held.get(id) ?? (handle.kind === 'file' ? read(handle) : train(handle, onProgress));
  // A Map keeps the order of insertion, so its first key is the one that was used longest ago.
  held.delete(id);
  held.set(id, opening);
  if (held.size > HELD) held.delete(held.keys().next().value!);
  opening.catch(() => held.get(id) === opening && held.delete(id));
  return opening;
}

/** The aligner as it stood at an entry of its history, or else at the end. */
export async function alignerAt(handle: AlignerHandle, entry?: number): Promise<Aligner> {
  const { aligner, history } = await open(handle);
  return (entry !== undefined && history?.alignerAt(entry)) || aligner;
}

export const holds = ({ id }: AlignerHandle): boolean => held.has(id);

/** A file leaves with the bytes that it came with, since links name it by their hash. */
export async function save(handle: AlignerHandle): Promise<Blob> {
  if (handle.kind === 'file' && !handle.turned) return fileOf(handle);
  return new Blob([saveAligner(await alignerAt(handle))]);
}
