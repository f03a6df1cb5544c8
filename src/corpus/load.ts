/** From a corpus's source to its sentences: read, swap, simplify, split, filter. The result is always the same. */
import type { Corpus, Pair } from './corpus';
import { loadFile, type PairFile } from './formats/table';
import { generateCorpus } from './generated/generate';
import { defaultProbes } from './generated/names';
import { filterByLength } from './lengths';
import { checkFiles } from './limits';
import { checkedOptions, isFirstVersion } from './options';
import { readPairs, swapSides, type Numbering, type PairsRead } from './read-pairs';
import { splitAsShipped } from './shipped-split';
import { scriptsOf, simplify } from './sides';
import type { CorpusSource, CorpusSummary } from './source';
import { splitCorpus } from './split';

const EXAMPLES = 50;
const LISTED_SKIPS = 50;
/** A pair of about this many characters fills a heatmap without crowding it. */
const SHOWY_LENGTH = 45;

export interface LoadedCorpus {
  corpus: Corpus;
  summary: CorpusSummary;
}

/** A corpus before its length filter. */
export interface WholeCorpus {
  corpus: Corpus;
  /** The split may drop some: repeats of held-out pairs, and pairs that share a sentence with one. */
  pairsRead: number;
  skipped: PairsRead['skipped'];
  /** The pairs of a user's files before the split, which loses their order. */
  inFileOrder?: Pair[];
  numbering?: Numbering;
}

export function bytesOf(files: readonly File[]): Promise<PairFile[]> {
  checkFiles(files);
  return Promise.all(files.map(loadFile));
}

export async function loadWholeCorpus(source: CorpusSource): Promise<WholeCorpus> {
  if (source.kind === 'generated') {
    const corpus = generateCorpus(source.name);
    return { corpus, pairsRead: corpus.train.length + corpus.dev.length + corpus.test.length, skipped: [] };
  }
  const { swapped, options } = checkedOptions(source);
  const read = await readPairs(await bytesOf(source.files), options);
  const turned = swapped ? swapSides(read.pairs) : read.pairs;
  const pairs = options.simplify ? await simplify(turned) : turned;
  const shipped = isFirstVersion(options) ? undefined : await splitAsShipped(source.name, pairs);
  const corpus = { ...(shipped ?? splitCorpus(source.name, pairs)), credit: options.credit ?? read.credit };
  return {
    corpus,
    pairsRead: pairs.length,
    skipped: read.skipped,
    inFileOrder: pairs,
    numbering: read.numbering,
  };
}

function examplesOf(source: CorpusSource, { dev }: Corpus): Pair[] {
  if (source.kind === 'generated') return [defaultProbes[source.name], ...dev];
  const distance = (pair: Pair): number => Math.abs(pair.source.length + pair.target.length - SHOWY_LENGTH);
  return dev.toSorted((a, b) => distance(a) - distance(b));
}

export function finishLoading(source: CorpusSource, { skipped, ...whole }: WholeCorpus): LoadedCorpus {
  const lengths = source.kind === 'files' && checkedOptions(source).options.lengths;
  const corpus = lengths ? filterByLength(whole.corpus, lengths) : whole.corpus;
  const { name, train, dev, test } = corpus;
  const summary = {
    name,
    sizes: { train: train.length, dev: dev.length, test: test.length },
    scripts: scriptsOf(train),
    skippedCount: skipped.length,
    skipped: skipped.slice(0, LISTED_SKIPS),
    examples: examplesOf(source, corpus)
      .slice(0, EXAMPLES)
      .map(({ source, target }) => ({ source, target })),
  };
  return { corpus, summary };
}

export async function loadCorpus(source: CorpusSource): Promise<LoadedCorpus> {
  return finishLoading(source, await loadWholeCorpus(source));
}
