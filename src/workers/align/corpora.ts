/** A corpus as an aligner sees it: pairs of word lists. */
import type { SentencePair } from '../../alignment/bitext';
import { chooseSplitter, loadSplitter, visible, type Splitter } from '../../alignment/splitter';
import { argmax } from '../../base/arrays';
import type { Link, Pair } from '../../corpus/corpus';
import { bytesOf, loadCorpus } from '../../corpus/load';
import { checkedOptions } from '../../corpus/options';
import { readPairs, swapSides } from '../../corpus/read-pairs';
import { simplify } from '../../corpus/sides';
import type { CorpusSource, OwnFiles } from '../../corpus/source';
import type { ReferenceLinks } from '../../metrics/aer';
import { checksumOf } from '../../neural/trainer';

const MAX_LISTED = 2000;
/** The pair to open on is among the first few, has about this many words a side, and has links that cross. */
const SHOWY = { among: 100, words: 8, crossings: 6 };

/** A pair as written and as words, with its gold links if it has any. */
export interface WordedPair extends SentencePair {
  source: string;
  target: string;
  reference?: ReferenceLinks;
}

/** `id` changes whenever the sentences do. */
export interface CorpusHandle {
  id: string;
  source: CorpusSource;
}

/** What a page holds of a corpus. */
export interface Listing {
  name: string;
  trainingPairs: number;
  checksum: number;
  splitter: Splitter;
  /** A generated corpus's test pairs, or the first pairs of the user's files, in order. */
  pairs: WordedPair[];
  showiest: number;
}

export interface OpenCorpus {
  listing: Listing;
  train: Pair[];
  credit?: string;
  toWords(pair: Pair): WordedPair;
}

/** The word splitter is loaded only if some pair lacks words, as it can weigh megabytes. */
export async function wordingOf(splitter: Splitter, pairs: Pair[]): Promise<(pair: Pair) => WordedPair> {
  const split = await loadSplitter(pairs.every(({ gold }) => gold) ? 'spaces' : splitter);
  return ({ source, target, gold }) => ({
    source,
    target,
    sourceWords: gold?.sourceWords.map(visible) ?? split(source),
    targetWords: gold?.targetWords.map(visible) ?? split(target),
    reference: gold && { sure: gold.sure, possible: gold.possible },
  });
}

function showiness({ sourceWords, targetWords, reference }: WordedPair): number {
  const links: Link[] = reference?.sure ?? [];
  const crossings = links.flatMap((a) => links.filter((b) => a[0] < b[0] && a[1] > b[1])).length;
  const misfit = Math.abs(sourceWords.length - SHOWY.words) + Math.abs(targetWords.length - SHOWY.words);
  return Math.min(crossings, SHOWY.crossings) - misfit;
}

/** A link file follows the order of the user's files, which dividing them into train, dev and test loses. */
async function firstPairsOf(source: OwnFiles): Promise<Pair[]> {
  const { swapped, options } = checkedOptions(source);
  const first = (await readPairs(await bytesOf(source.files), options)).pairs.slice(0, MAX_LISTED);
  const turned = swapped ? swapSides(first) : first;
  return options.simplify ? simplify(turned) : turned;
}

async function open(source: CorpusSource): Promise<OpenCorpus> {
  const { corpus } = await loadCorpus(source);
  const listed = source.kind === 'generated' ? corpus.test : await firstPairsOf(source);
  const isDates = source.kind === 'generated' && source.name === 'dates';
  const splitter = isDates ? 'characters' : chooseSplitter(listed);
  const toWords = await wordingOf(splitter, [...listed, ...corpus.train]);
  const pairs = listed.map(toWords);
  const listing = {
    name: corpus.name,
    trainingPairs: corpus.train.length,
    checksum: checksumOf(corpus.train),
    splitter,
    pairs,
    showiest: argmax(pairs.slice(0, SHOWY.among).map(showiness)),
  };
  return { listing, train: corpus.train, credit: corpus.credit, toWords };
}

let last: { id: string; opening: Promise<OpenCorpus> } | undefined;

/** One corpus is held at a time. */
export function openCorpus({ id, source }: CorpusHandle): Promise<OpenCorpus> {
  if (last?.id !== id) last = { id, opening: open(source) };
  return last.opening;
}
