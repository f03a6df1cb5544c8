/** A run as the library keeps it: the checkpoint, the figures so far, and which corpus it trains on. */
import { z } from '../../base/zod';
import { InputError } from '../../base/input-error';
import { parseTrace, stringifyTrace } from '../../base/trace-json';
import { generatedNames } from '../../corpus/generated/names';
import type { CorpusSource, OwnFiles } from '../../corpus/source';
import { messages } from '../../messages';
import { headKinds } from '../../neural/transformer/heads';
import { snapshotBudget, thinSnapshots } from '../../services/training/snapshots';
import type { Item } from '../../storage/item';
import { runDetailsSchema } from '../../storage/run-details';
import { generatedSource } from '../../state/corpus';
import { findItem, type Contents } from '../../state/library';
import type { Progress, Run } from './run';

const tokens = z.array(
  z.object({ id: z.number(), text: z.string(), word: z.number(), unknown: z.boolean() }),
);
const weightRows = z.array(z.instanceof(Float32Array));
const beam = z.object({
  nodes: z.array(
    z.object({
      ...{ id: z.int(), parent: z.int(), token: z.int(), depth: z.int() },
      ...{ logProbability: z.number(), score: z.number() },
      fate: z.enum(['kept', 'pruned', 'finished']),
    }),
  ),
  winner: z.int(),
  pieces: z.map(z.int(), z.object({ text: z.string(), continuesWord: z.boolean() })),
});
const figuresSchema = z.object({
  frames: z.array(
    z.object({
      step: z.number(),
      output: z.string(),
      source: tokens,
      target: tokens,
      weights: weightRows,
      shown: z.object({ kind: z.enum(headKinds), layer: z.int() }).optional(),
      beam: beam.optional(),
      /** How many floats of `heads.f32` are this frame's heads. */
      joined: z.int().optional(),
    }),
  ),
  losses: z.array(z.tuple([z.number(), z.number()])),
});

/** All that is needed to go on from a step. */
export interface Checkpoint extends Pick<Progress, 'frames' | 'losses' | 'snapshots'> {
  file: Blob;
}

export interface Unpacked {
  source: CorpusSource;
  checkpoint: Checkpoint;
  running: boolean;
}

const HEADS = 'heads.f32';
const weightsName = (step: number): string => `step-${step}.f32`;

export function packRun(
  name: string,
  { source, step, prepared, status }: Run,
  { file, frames, losses, snapshots }: Checkpoint,
): Contents {
  const stored = thinSnapshots(snapshots, snapshotBudget('storage'));
  const figures = stringifyTrace({
    frames: frames.map((frame) => ({ ...frame, joined: frame.joined?.length })),
    losses,
  });
  const heads = frames.flatMap(({ joined }) => (joined ? [joined as Float32Array<ArrayBuffer>] : []));
  return {
    kind: 'run',
    name,
    files: [
      new File([file], 'checkpoint.safetensors'),
      new File([figures], 'figures.json'),
      ...(heads.length ? [new File(heads, HEADS)] : []),
      ...stored.map(({ step, weights }) => new File([weights], weightsName(step))),
    ],
    needs: source!.kind === 'files' ? source!.id : undefined,
    details: {
      version: 2,
      step,
      totalSteps: prepared!.totalSteps,
      running: status === 'running',
      // The corpus's options as they were, since the user may change them later.
      corpus: { ...source, files: undefined },
      snapshots: stored.map(({ step, seconds }) => ({ step, seconds })),
    },
  };
}

async function readFigures(figures: File, heads?: File): Promise<Pick<Checkpoint, 'frames' | 'losses'>> {
  const { frames, losses } = figuresSchema.parse(parseTrace(await figures.text()));
  const bytes = await (heads ?? new Blob()).arrayBuffer();
  let end = 0;
  const take = (length: number): Float32Array =>
    new Float32Array(bytes, 4 * ((end += length) - length), length);
  return {
    frames: frames.map(({ joined, ...frame }) => (joined ? { ...frame, joined: take(joined) } : frame)),
    losses,
  };
}

export async function unpackRun({ name, files, details, needs }: Item): Promise<Unpacked> {
  const text = messages.train.saved;
  const { data } = runDetailsSchema.safeParse(details);
  if (!data) throw new InputError(text.unreadable(name));
  const generated = generatedNames.find(
    (candidate) => data.corpus.kind === 'generated' && candidate === data.corpus.name,
  );
  const corpus = findItem(needs);
  if (!generated && !corpus) throw new InputError(text.noCorpus(name, data.corpus.name));
  const fileNamed = (wanted: string): File | undefined => files.find((file) => file.name === wanted);
  const snapshots = data.snapshots.flatMap((snapshot) => {
    const weights = fileNamed(weightsName(snapshot.step));
    return weights ? { ...snapshot, weights } : [];
  });
  try {
    return {
      source: generated
        ? generatedSource(generated)
        : ({ ...data.corpus, id: needs, files: corpus!.files } as OwnFiles),
      checkpoint: { file: files[0], snapshots, ...(await readFigures(files[1], fileNamed(HEADS))) },
      running: data.running,
    };
  } catch {
    throw new InputError(text.unreadable(name));
  }
}
