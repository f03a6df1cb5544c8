/** What each model and system of a comparison learned from, and the test sentences that none of them has seen. */
import { range } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { readSafetensors } from '../../base/safetensors';
import { checksumOf } from '../../corpus/checksum';
import { sides, type Side } from '../../corpus/corpus';
import {
  fingerprintOf,
  hashesFromTensors,
  hashSentences,
  holds,
  joinHashes,
  overlapOf,
  type SentenceHashes,
} from '../../corpus/fingerprint';
import { english, messages } from '../../messages';
import type { Background } from '../../neural/experiments/fairness';
import type { ExperimentCorpus } from '../../neural/experiments/run';
import type { TestSet } from '../../neural/experiments/study';
import type { ModelData } from '../../neural/model';
import { fingerprintOfModel } from '../../neural/seen-sentences';
import { fingerprintPath } from '../../neural/shipped';
import type { ModelSummary } from '../../neural/summary';
import type { Translator } from '../../neural/translator';
import { UNKNOWN } from '../../statistical/parallel-text';
import type { System, SystemTranslator } from '../../statistical/system';
import { wordsOf } from '../../text/word-spans';
import { modelBytes } from '../inference/model-bytes';
import { openModel, readModel, type ModelHandle } from '../inference/models';

/** Two corpora are the same if this share of the smaller one is in the larger. */
const SAME_CORPUS = 0.5;
/** A vocabulary that holds less than this share of a text's running words is of another language. */
export const LEAST_KNOWN = 1 / 3;
const LANGUAGE_SAMPLE = 200;

interface Learned {
  /** The latest that it was trained on. */
  corpus: { name: string; checksum: number; generator?: string };
  hashes: SentenceHashes;
  /** Whether `hashes` has all the sentences. */
  complete: boolean;
}

export interface Learner extends Learned {
  name: string;
  pairs: number;
  earlierCorpora: string[];
  /** A text's words, and whether its vocabulary holds each whole. */
  read(text: string, side: Side): { text: string; known: boolean }[];
}

const readerOf =
  (translator: Translator): Learner['read'] =>
  (text, side) =>
    wordsOf(translator[`${side}Tokenizer`].encode(text)).map((word) => ({
      text: word.text,
      known: word.pieces === 1 && !word.unknown,
    }));

/** `site` is the address that a shipped model's fingerprint is fetched from. */
export async function neuralLearner(
  name: string,
  model: Pick<ModelData, 'record' | 'fingerprint'>,
  translator: Translator,
  site: string,
): Promise<Learner> {
  const { corpus, origins = [] } = model.record;
  const { hashes, shipped, complete } = fingerprintOfModel(model);
  const file = shipped && (await modelBytes({ name, file: new URL(fingerprintPath(shipped), site).href }));
  const inherited = file ? hashesFromTensors(readSafetensors(new Uint8Array(await file.arrayBuffer())))! : [];
  return {
    ...{ name, corpus, complete, pairs: corpus.pairs },
    hashes: joinHashes(hashes, inherited),
    earlierCorpora: origins.map((origin) => origin.corpus),
    read: readerOf(translator),
  };
}

/** Nothing is known of its training sentences. */
function publishedLearner(name: string, published: string, translator: Translator): Learner {
  return {
    ...{ name, pairs: 0, earlierCorpora: [], hashes: new Int32Array(), complete: false },
    corpus: { name: english.checkpoint.trainedOn(published), checksum: NaN },
    read: readerOf(translator),
  };
}

export async function openLearner(
  model: ModelHandle,
  site: string,
): Promise<{ translator: Translator; summary: ModelSummary; learner: Learner }> {
  const { translator, summary } = await openModel(model);
  const learner = summary.published
    ? publishedLearner(model.name, summary.published.name, translator)
    : await neuralLearner(model.name, await readModel(model), translator, site);
  return { translator, summary, learner };
}

export function statisticalLearner(
  name: string,
  { record: { corpus }, fingerprint }: Pick<System, 'record' | 'fingerprint'>,
  translator: SystemTranslator,
): Learner {
  return {
    ...{ name, corpus, pairs: corpus.pairs, earlierCorpora: [] },
    hashes: fingerprint ?? new Int32Array(),
    complete: fingerprint !== undefined,
    read(text, side) {
      const { words, ids } = translator[side].read(text);
      return words.map((word, at) => ({ text: word, known: ids[at] !== UNKNOWN }));
    },
  };
}

/** Without both fingerprints, the corpora's names are all there is to go by. */
function learnedAlike(one: Learned, other: Learned): boolean {
  const [first, second] = [one.corpus, other.corpus];
  if (first.checksum === second.checksum || overlapOf(one.hashes, other.hashes) >= SAME_CORPUS) return true;
  return !(one.complete && other.complete) && first.name === second.name;
}

/** The share of a text's running words that one side's vocabulary holds whole. */
export function knownShare({ read }: Learner, lines: readonly string[], side: Side): number {
  const words = lines
    .slice(0, LANGUAGE_SAMPLE)
    .flatMap((line) => read(line, side))
    .filter(({ text }) => /\p{L}/u.test(text));
  return words.filter(({ known }) => known).length / words.length;
}

function foreignSide(learner: Learner, { sources, references }: TestSet): Background['foreign'] {
  const shares = sides.map((side) => ({
    side,
    known: knownShare(learner, side === 'source' ? sources! : references[0].lines, side),
  }));
  return shares.find(({ known }) => known < LEAST_KNOWN);
}

export interface Screening {
  /** One for each learner. */
  backgrounds: Background[];
  /** The test sentences that no learner is known to have seen, counted from 0. */
  unseen: number[];
}

/** `corpus` is the one that the test set comes from, unless it is the user's files. */
export async function screen(
  learners: readonly Learner[],
  testSet: TestSet,
  corpus?: ExperimentCorpus,
): Promise<Screening> {
  const all = range(testSet.lengths.length);
  if (learners.length === 0) return { backgrounds: [], unseen: all };
  const asked = await hashSentences(testSet.sources!);
  const home = corpus && {
    corpus: { name: corpus.name, checksum: checksumOf(corpus.train) },
    hashes: await fingerprintOf(corpus.train),
    complete: true,
  };
  // A corpus's test set is held out from its training set, so one that learned from just that has seen none of it.
  const heldOut = learners.map(
    (learner) => learner.corpus.checksum === home?.corpus.checksum && learner.earlierCorpora.length === 0,
  );
  const seen = learners.map(
    ({ hashes }, index) => new Set(heldOut[index] ? [] : all.filter((at) => holds(hashes, asked[at]))),
  );
  const unseen = all.filter((at) => seen.every((own) => !own.has(at)));
  if (unseen.length === 0) {
    const names = learners.filter((_, index) => seen[index].size > 0).map(({ name }) => name);
    throw new InputError(messages.compare.training.allSeen(all.length, names));
  }
  const backgrounds = learners.map((learner, index): Background => {
    const atHome = home !== undefined && learnedAlike(learner, home);
    return {
      corpora: [...new Set([learner.corpus.name, ...learner.earlierCorpora])],
      pairs: learner.pairs,
      group: learners.findIndex((other) => learnedAlike(learner, other)),
      atHome,
      seen: seen[index].size,
      complete: learner.complete || heldOut[index],
      foreign: atHome ? undefined : foreignSide(learner, testSet),
    };
  });
  return { backgrounds, unseen };
}
