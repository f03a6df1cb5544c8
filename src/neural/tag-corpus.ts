/** The work behind `learnRules`. Loaded on demand. */
import { readSafetensors, writeSafetensors } from '../base/safetensors';
import type { TaggedSentence } from '../statistical/hiero/hiero';
import { trainHieroWithTags, type HieroProgress } from '../statistical/hiero/system';
import { hieroToTensors } from '../statistical/hiero/stored';
import type { StoredGrammar } from './model';
import { openTagger, wordCodes } from './tagger';
import type { TrainingData } from './training-data';

const PAIRS_PER_REPORT = 200;
/** A model carries its grammar, so from this many pairs on, it keeps only rules that three of them give. */
const LARGE_CORPUS = 40_000;

interface Tagged {
  grammar: StoredGrammar;
  trainingTags: Uint16Array;
}

type Report = (progress: HieroProgress) => void;

const pack = (tags: TaggedSentence[]): Uint16Array => Uint16Array.from(tags.flatMap(wordCodes));

export async function learnAndTag({ train, dev = [] }: TrainingData, report: Report): Promise<Tagged> {
  const options = train.length >= LARGE_CORPUS ? { leastPairs: 3 } : {};
  const { data, tags } = await trainHieroWithTags({ train, dev }, options, report);
  const { tensors, metadata } = hieroToTensors(data);
  // Through the file format, so that the run tags new sentences exactly as its saved model will.
  return { grammar: readSafetensors(writeSafetensors(tensors, metadata)), trainingTags: pack(tags) };
}

/** For data that the grammar did not learn from. */
export async function tagWith(
  grammar: StoredGrammar,
  { train }: TrainingData,
  report: Report,
): Promise<Tagged> {
  const { system } = await openTagger(grammar);
  const tags = train.map(({ source }, index) => {
    if (index % PAIRS_PER_REPORT === 0) report({ stage: 'tagging', fraction: index / train.length });
    return system.tag(source);
  });
  return { grammar, trainingTags: pack(tags) };
}
