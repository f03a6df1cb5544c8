/** The statistical systems that a worker has open: saved ones, and ones that it trains on the spot. */
import { loadCorpus } from '../../corpus/load';
import { generatorOf } from '../../corpus/source';
import {
  openSystem,
  trainSystem,
  type System,
  type SystemProgress,
  type SystemTranslator,
} from '../../statistical/system';
import type { SystemKind, SystemRecord } from '../../statistical/system-summary';
import type { CorpusHandle } from '../align/corpora';
import { readSavedSystem, type SavedSystem } from './saved';

export interface SystemToTrain {
  id: SystemKind;
  name: string;
  corpus: CorpusHandle;
}

export type SystemChoice = SavedSystem | SystemToTrain;

interface OpenSystem {
  translator: SystemTranslator;
  record: SystemRecord;
  fingerprint: System['fingerprint'];
}

/** By id, so a system trained on one corpus makes way for its kind on the next. */
const opened = new Map<string, OpenSystem & { corpus?: string }>();

async function train(
  { id, corpus: { source } }: SystemToTrain,
  onProgress: (progress: SystemProgress) => void,
): Promise<System> {
  const { corpus, summary } = await loadCorpus(source);
  const system = await trainSystem(id, { ...corpus, generator: generatorOf(source) }, { onProgress });
  return {
    ...system,
    record: { ...system.record, example: summary.examples.at(0) ?? system.record.example },
  };
}

export async function openChosenSystem(
  choice: SystemChoice,
  onProgress: (progress: SystemProgress) => void,
): Promise<OpenSystem> {
  const corpus = 'corpus' in choice ? choice.corpus.id : undefined;
  const known = opened.get(choice.id);
  if (known && known.corpus === corpus) return known;
  const system = await ('corpus' in choice ? train(choice, onProgress) : readSavedSystem(choice));
  const { record, fingerprint } = system;
  const open = { translator: await openSystem(system), record, fingerprint, corpus };
  opened.set(choice.id, open);
  return open;
}
