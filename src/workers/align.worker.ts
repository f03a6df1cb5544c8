/** Trains and holds aligners, and posts only what a figure draws. */
import { alignPair, type LinkMethod } from '../alignment/aligner';
import { saveAligner } from '../alignment/aligner-file';
import type { SentencePair } from '../alignment/bitext';
import { gloss } from '../alignment/inspect';
import type { Direction } from '../alignment/settings';
import type { Splitter } from '../alignment/splitter';
import { generativeStory } from '../alignment/story';
import type { Pair } from '../corpus/corpus';
import { alignerAt, open, type AlignerHandle, type OnProgress } from '../services/align/aligners';
import { openCorpus, wordingOf, type CorpusHandle } from '../services/align/corpora';
import { reportPair, reportTables, summarize } from '../services/align/reports';
import { serve } from './serve';

const api = {
  async list(corpus: CorpusHandle) {
    return (await openCorpus(corpus)).listing;
  },

  async cut(splitter: Splitter, pair: Pair) {
    return (await wordingOf(splitter, [pair]))(pair);
  },

  async open(handle: AlignerHandle, onProgress?: OnProgress) {
    return summarize(await open(handle, onProgress));
  },

  async align(handle: AlignerHandle, pair: SentencePair, method?: LinkMethod, entry?: number) {
    return reportPair(await alignerAt(handle, entry), pair, method);
  },

  async alignAll(handle: AlignerHandle, pairs: SentencePair[], method: LinkMethod) {
    const aligner = await alignerAt(handle);
    return pairs.map((pair) => alignPair(aligner, pair, method));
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

  /** The story of the direction's own best links. */
  async story(handle: AlignerHandle, pair: SentencePair, direction: Direction) {
    const aligner = await alignerAt(handle);
    return generativeStory(aligner, pair, alignPair(aligner, pair, direction), direction);
  },

  async glosses(handle: AlignerHandle, words: string[]) {
    const aligner = await alignerAt(handle);
    return new Map(words.map((word) => [word, gloss(aligner, word)]));
  },

  async save(handle: AlignerHandle) {
    return new Blob([saveAligner(await alignerAt(handle))]);
  },
};

export type AlignApi = typeof api;
serve(api);
