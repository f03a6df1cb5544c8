/** The aligner of the corpus that a model was trained on. It is trained once, and then lives in the library. */
import type { TrainingRecord } from '../neural/model';
import { MOST_ACCURATE } from '../alignment/settings';
import { InputError } from '../base/input-error';
import { generatedNames } from '../corpus/generated/names';
import type { CorpusSource, OwnFiles } from '../corpus/source';
import { english, messages } from '../messages';
import type { Item } from '../storage/item';
import { proxy } from 'comlink';
import type { TrainingProgress } from '../services/align/aligners';
import {
  alignerToTrain,
  connectAligners,
  corpusHandle,
  detailsOf,
  keepAligner,
  QUICK_PAIRS,
} from './aligner';
import { factsOf, withBundled, type Listed } from './bundled';
import { generatedSource, storedSource } from './corpus';
import { Job, useJobFor, type Context, type JobView } from './job';
import { findItem, useLibrary, useListed } from './library';

/** More would take minutes, and improve the links little. */
const MOST_PAIRS = 50_000;

type Learned = Pick<TrainingRecord['corpus'], 'name' | 'generator' | 'checksum'>;

/** The job's input is the same for every model of one corpus. */
const inputFor = ({ name, generator, checksum }: Learned): Learned => ({ name, generator, checksum });

/** Of the bundled and stored aligners of this corpus, the one that saw most. A trial on a few generated pairs does not count. */
function keptFor({ checksum, generator }: Learned, items: Item[]): Listed | undefined {
  const pairsOf = (item: Listed): number => detailsOf(item).trainedOn!.pairs;
  return withBundled('aligner', items)
    .filter((item) => detailsOf(item).trainedOn?.checksum === checksum)
    .filter((item) => !generator || pairsOf(item) >= QUICK_PAIRS)
    .sort((one, other) => pairsOf(other) - pairsOf(one))[0];
}

/** What the corpus may be, likeliest first. A run has its corpus's options as they were, which may since have changed. */
function candidatesFor({ name, generator }: Learned): CorpusSource[] {
  const generated = generatedNames.find((each) => each === generator);
  if (generated) return [generatedSource(generated)];
  const { items } = useLibrary.getState();
  const asTrained = items.flatMap(({ kind, details, needs }): OwnFiles[] => {
    const read = kind === 'run' && (details as { corpus?: OwnFiles } | undefined)?.corpus;
    const files = findItem(needs)?.files;
    return read && read.name === name && files ? [{ ...read, files }] : [];
  });
  return [...asTrained, ...items.filter(({ kind }) => kind === 'corpus').map(storedSource)];
}

const training = new Job(
  async (corpus: Learned, { report, signal }: Context<number>): Promise<void> => {
    const worker = connectAligners();
    signal.addEventListener('abort', () => worker.stop());
    try {
      for (const source of candidatesFor(corpus)) {
        // A corpus that cannot be read is not the one that the model learned from.
        const listing = await worker.call((api) =>
          api.list(corpusHandle(source)).catch((error: Error) => {
            if (error.name !== 'InputError') throw error;
          }),
        );
        if (!listing || listing.checksum !== corpus.checksum) continue;
        const handle = alignerToTrain(source, source.kind === 'generated' ? QUICK_PAIRS : MOST_PAIRS);
        const onProgress = proxy(({ fraction }: TrainingProgress) => report(fraction));
        const summary = await worker.call((api) => api.open(handle, onProgress));
        const name = english.align.aligner.itemName(english.align.models[MOST_ACCURATE.model], listing.name);
        await keepAligner(name, await worker.call((api) => api.save(handle)), summary);
        return;
      }
      throw new InputError(messages.align.home.noCorpus(corpus.name));
    } finally {
      worker.stop();
    }
  },
  { queue: true },
);

/** Begins to train the aligner, unless the library has one. It goes on whichever page shows. */
export function provideAligner(corpus: Learned): void {
  if (!keptFor(corpus, useLibrary.getState().items)) void training.start(inputFor(corpus));
}

export interface ModelAligner {
  kept?: Listed;
  /** It never starts by itself, so one that the user has cancelled or deleted stays so. */
  training: JobView;
  /** Whether the library has any corpus that may be the model's. */
  canTrain: boolean;
}

/** A published model has no record, and so no corpus. A lecturer may have bundled an aligner with any model. */
export function useModelAligner(
  model: { id: string },
  record: { corpus: Learned } | undefined,
): ModelAligner {
  const corpus = record?.corpus;
  const bundled = useListed('aligner').find(({ id }) => id === factsOf(model)?.aligner);
  return {
    kept: useLibrary(({ items }) => bundled ?? (corpus && keptFor(corpus, items))),
    training: useJobFor(training, corpus && inputFor(corpus), false),
    canTrain: useLibrary(({ items }) => Boolean(corpus) && items.some(({ kind }) => kind === 'corpus')),
  };
}
