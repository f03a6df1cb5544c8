/** What each stage of the Statistical page asks of its system. The shipped one's test scores are recorded. */
import { chunks, range } from '../../base/arrays';
import type { Pair } from '../../corpus/corpus';
import { qualityBleu } from '../../metrics/quality';
import { perplexity } from '../../statistical/language-model/inspect';
import { LanguageModel } from '../../statistical/language-model/language-model';
import { MAX_ORDER, type NgramCounts } from '../../statistical/language-model/ngram-counts';
import { writeSystemFile } from '../../statistical/system-file';
import { BOOK_SENTENCE, bookSystem } from '../../statistical/word/book';
import type { SearchSettings } from '../../statistical/word/decoder';
import { dictionaryGap, type DictionaryGap } from '../../statistical/word/dictionary-gap';
import type { Features, Step } from '../../statistical/word/lattice';
import { meetingsOf, type Meetings } from '../../statistical/word/meetings';
import { translateBy, type Method } from '../../statistical/word/stages';
import type { WordProgress } from '../../statistical/word/system';
import type { ScoredPath, WordSystem } from '../../statistical/word/translator';
import {
  viewSamples,
  viewSearch,
  viewSentence,
  viewWords,
  type ScoredWords,
  type SearchView,
  type SentenceView,
} from '../../statistical/word/views';
import { simplifyFor } from '../../text/traditional';
import { breathe } from '../breathe';
import { latest } from '../latest';
import recorded from '../systems/recorded.json' with { type: 'json' };
import { openWorkbench, type WorkbenchHandle, type WorkbenchSummary } from './workbench';

const SENTENCES_A_BREATH = 10;
const modelsByCounts = new WeakMap<NgramCounts, LanguageModel[]>();
const scores = new Map<string, Promise<number | undefined>>();
const heldGap = latest<DictionaryGap | undefined>();
let bookOpening: Promise<WordSystem> | undefined;
let latestTrial = 0;

async function systemOf(handle: WorkbenchHandle | 'book'): Promise<WordSystem> {
  return handle === 'book' ? (bookOpening ??= bookSystem()) : (await openWorkbench(handle)).system;
}

function modelOf({ data: { ngrams } }: WordSystem, order: number): LanguageModel {
  const models = modelsByCounts.get(ngrams) ?? [];
  modelsByCounts.set(ngrams, models);
  return (models[order] ??= new LanguageModel(ngrams, order));
}

/** It lets other calls in as it goes. There is no score for an empty test set, or once `isWanted` fails. */
async function testBleu(
  handle: WorkbenchHandle,
  translate: (system: WordSystem, source: string) => string,
  isWanted = () => true,
): Promise<number | undefined> {
  const { system, test } = await openWorkbench(handle);
  if (test.length === 0) return undefined;
  const outputs = [];
  for (const pairs of chunks(test, SENTENCES_A_BREATH)) {
    await breathe();
    if (!isWanted()) return undefined;
    outputs.push(...pairs.map(({ source }) => translate(system, source)));
  }
  return qualityBleu(
    outputs,
    test.map(({ target }) => target),
  );
}

export const open = async (
  handle: WorkbenchHandle,
  onProgress: (progress: WordProgress) => void,
): Promise<WorkbenchSummary> => (await openWorkbench(handle, onProgress)).summary;

export const file = async (handle: WorkbenchHandle): Promise<Uint8Array<ArrayBuffer>> =>
  writeSystemFile((await openWorkbench(handle)).stored);

export async function bleu(handle: WorkbenchHandle, method: Method): Promise<number | undefined> {
  if (!handle.source) return recorded.words.bleu[method];
  const key = `${handle.id} ${method}`;
  if (!scores.has(key))
    scores.set(
      key,
      testBleu(handle, (system, source) => translateBy(method, system, source)),
    );
  return scores.get(key)!;
}

/** There is none for an empty test set. */
export async function gap(handle: WorkbenchHandle): Promise<DictionaryGap | undefined> {
  if (!handle.source) return recorded.words.gap;
  const { system, test } = await openWorkbench(handle);
  return heldGap(handle.id, async () => (test.length > 0 ? dictionaryGap(system, test) : undefined));
}

/** Test BLEU with the student's settings. A later trial ends an earlier one. */
export function trial(handle: WorkbenchHandle, settings: SearchSettings): Promise<number | undefined> {
  const own = ++latestTrial;
  return testBleu(
    handle,
    (system, source) => system.translate(source, settings),
    () => own === latestTrial,
  );
}

/** `read` is the sentence in the system's own script, which the other calls are then given. */
export async function sentence(
  handle: WorkbenchHandle,
  typed: string,
): Promise<SentenceView & { read: string }> {
  const system = await systemOf(handle);
  const read = await simplifyFor(system.data.source.words, typed);
  return { ...viewSentence(system, read), read };
}

export const book = async (): Promise<SentenceView> => viewSentence(await systemOf('book'), BOOK_SENTENCE);

export async function path(
  handle: WorkbenchHandle | 'book',
  sentence: string,
  path: Step[],
): Promise<ScoredPath & { weights: Features }> {
  const system = await systemOf(handle);
  const scored = system.score(system.lattice(handle === 'book' ? BOOK_SENTENCE : sentence), path);
  return { ...scored, weights: system.data.weights };
}

export const meetings = async (handle: WorkbenchHandle, source: string, target: string): Promise<Meetings> =>
  meetingsOf(await systemOf(handle), source, target);

export async function words(handle: WorkbenchHandle, order: number, texts: string[]): Promise<ScoredWords[]> {
  const system = await systemOf(handle);
  return texts.map((text) => viewWords(system, modelOf(system, order), text));
}

export async function samples(handle: WorkbenchHandle, order: number, seed: number): Promise<string[]> {
  const system = await systemOf(handle);
  return viewSamples(system, modelOf(system, order), seed);
}

export function testPerplexities(system: WordSystem, test: readonly Pair[]): number[] {
  const sentences = test.map(({ target }) => system.target.read(target).ids);
  return range(test.length ? MAX_ORDER : 0).map((index) => perplexity(modelOf(system, index + 1), sentences));
}

/** On the test set, for each order. Without a test set there are none. */
export async function perplexities(handle: WorkbenchHandle): Promise<number[]> {
  if (!handle.source) return recorded.words.perplexities;
  const { system, test } = await openWorkbench(handle);
  return testPerplexities(system, test);
}

export const search = async (
  handle: WorkbenchHandle,
  sentence: string,
  settings: SearchSettings,
  stackSize?: number,
): Promise<SearchView> => viewSearch(await systemOf(handle), sentence, settings, stackSize);
