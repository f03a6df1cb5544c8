import { chunks, range } from '../base/arrays';
import { qualityBleu } from '../metrics/quality';
import { perplexity } from '../statistical/language-model/inspect';
import { LanguageModel } from '../statistical/language-model/language-model';
import { MAX_ORDER, type NgramCounts } from '../statistical/language-model/ngram-counts';
import { writeSystemFile } from '../statistical/system-file';
import { BOOK_SENTENCE, bookSystem } from '../statistical/word/book';
import type { SearchSettings } from '../statistical/word/decoder';
import type { Step } from '../statistical/word/lattice';
import { meetingsOf } from '../statistical/word/meetings';
import { translateBy, type Method } from '../statistical/word/stages';
import type { WordProgress } from '../statistical/word/system';
import type { WordSystem } from '../statistical/word/translator';
import { viewSamples, viewSearch, viewSentence, viewWords } from '../statistical/word/views';
import { breathe } from '../services/breathe';
import { serve } from './serve';
import { openWorkbench, type WorkbenchHandle } from '../services/statistical/workbench';

const SENTENCES_A_BREATH = 10;
const modelsByCounts = new WeakMap<NgramCounts, LanguageModel[]>();
const scores = new Map<string, Promise<number | undefined>>();
let book: Promise<WordSystem> | undefined;
let latestTrial = 0;

async function systemOf(handle: WorkbenchHandle | 'book'): Promise<WordSystem> {
  return handle === 'book' ? (book ??= bookSystem()) : (await openWorkbench(handle)).system;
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

const api = {
  open: async (handle: WorkbenchHandle, onProgress: (progress: WordProgress) => void) =>
    (await openWorkbench(handle, onProgress)).summary,

  file: async (handle: WorkbenchHandle) => writeSystemFile((await openWorkbench(handle)).stored),

  bleu(handle: WorkbenchHandle, method: Method) {
    const key = `${handle.id} ${method}`;
    if (!scores.has(key))
      scores.set(
        key,
        testBleu(handle, (system, source) => translateBy(method, system, source)),
      );
    return scores.get(key)!;
  },

  /** Test BLEU with the student's settings. A later trial ends an earlier one. */
  trial(handle: WorkbenchHandle, settings: SearchSettings) {
    const own = ++latestTrial;
    return testBleu(
      handle,
      (system, source) => system.translate(source, settings),
      () => own === latestTrial,
    );
  },

  sentence: async (handle: WorkbenchHandle, sentence: string) =>
    viewSentence(await systemOf(handle), sentence),

  book: async () => viewSentence(await systemOf('book'), BOOK_SENTENCE),

  async path(handle: WorkbenchHandle | 'book', sentence: string, path: Step[]) {
    const system = await systemOf(handle);
    const scored = system.score(system.lattice(handle === 'book' ? BOOK_SENTENCE : sentence), path);
    return { ...scored, weights: system.data.weights };
  },

  meetings: async (handle: WorkbenchHandle, source: string, target: string) =>
    meetingsOf(await systemOf(handle), source, target),

  async words(handle: WorkbenchHandle, order: number, texts: string[]) {
    const system = await systemOf(handle);
    return texts.map((text) => viewWords(system, modelOf(system, order), text));
  },

  async samples(handle: WorkbenchHandle, order: number, seed: number) {
    const system = await systemOf(handle);
    return viewSamples(system, modelOf(system, order), seed);
  },

  /** On the test set, for each order. Without a test set there are none. */
  async perplexities(handle: WorkbenchHandle) {
    const { system, test } = await openWorkbench(handle);
    const sentences = test.map(({ target }) => system.target.read(target).ids);
    return range(test.length ? MAX_ORDER : 0).map((index) =>
      perplexity(modelOf(system, index + 1), sentences),
    );
  },

  search: async (handle: WorkbenchHandle, sentence: string, settings: SearchSettings, stackSize?: number) =>
    viewSearch(await systemOf(handle), sentence, settings, stackSize),
};

export type StatisticalApi = typeof api;
serve(api);
