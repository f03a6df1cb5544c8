/** A grammar and the tags of its training sentences: the slow part of starting a fused run, as plain data. */
import { InputError } from '../base/input-error';
import { checksumOf } from '../corpus/checksum';
import { messages } from '../messages';
import type { HieroProgress } from '../statistical/hiero/system';
import type { ModelData, StoredGrammar } from './model';
import type { TrainingData } from './training-data';

export interface LearnedRules {
  grammar: StoredGrammar;
  /** For each training pair in turn, the `tagCode` of each source word and then that of END. */
  trainingTags: Uint16Array;
  /** Of the training text. */
  checksum: number;
}

export type RulesProgress = HieroProgress;

/** Learns a grammar from the data, unless one is given, and tags the training sentences. Any number of runs can share the result. */
export async function learnRules(
  data: TrainingData,
  onProgress: (progress: RulesProgress) => void = () => {},
  grammar?: StoredGrammar,
): Promise<LearnedRules> {
  const { learnAndTag, tagWith } = await import('./tag-corpus');
  const tagged = await (grammar ? tagWith(grammar, data, onProgress) : learnAndTag(data, onProgress));
  return { ...tagged, checksum: checksumOf(data.train) };
}

export function rulesOfCheckpoint({ grammar, trainingTags, record }: ModelData): LearnedRules {
  if (!grammar || !trainingTags) throw new InputError(messages.neural.noTrainingTags);
  return { grammar, trainingTags, checksum: record.corpus.checksum };
}
