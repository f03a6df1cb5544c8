/** Trains and holds aligners, and posts only what a figure draws. */
import type { LinkMethod } from '../alignment/aligner';
import type { SentencePair } from '../alignment/bitext';
import type { Direction } from '../alignment/settings';
import type { Pair } from '../corpus/corpus';
import {
  alignerAt,
  holds,
  open,
  save,
  type AlignerHandle,
  type OnProgress,
} from '../services/align/aligners';
import { readTyped, openCorpus, type CorpusHandle } from '../services/align/corpora';
import {
  alignAll,
  reportGlosses,
  reportPair,
  reportStory,
  reportTables,
  summarize,
} from '../services/align/reports';
import { serve } from './serve';

const api = {
  holds,
  save,

  async list(corpus: CorpusHandle) {
    return (await openCorpus(corpus)).listing;
  },

  async read(handle: AlignerHandle, pair: Pair) {
    return readTyped(await alignerAt(handle), pair);
  },

  async open(handle: AlignerHandle, onProgress?: OnProgress) {
    return summarize(await open(handle, onProgress));
  },

  async align(handle: AlignerHandle, pair: SentencePair, method?: LinkMethod, entry?: number) {
    return reportPair(await alignerAt(handle, entry), pair, method);
  },

  async alignAll(handle: AlignerHandle, pairs: SentencePair[], method: LinkMethod) {
    return alignAll(await alignerAt(handle), pairs, method);
  },

  async tables(
    handle: AlignerHandle,
    pair: SentencePair,
    direction: Direction,
    word: string | null,
    entry?: number,
  ) {
    return reportTables(await alignerAt(handle, entry), pair, direction, word);
  },

  async story(handle: AlignerHandle, pair: SentencePair, direction: Direction) {
    return reportStory(await alignerAt(handle), pair, direction);
  },

  async glosses(handle: AlignerHandle, words: string[]) {
    return reportGlosses(await alignerAt(handle), words);
  },
};

export type AlignApi = typeof api;
serve(api);
