/** A corpus as an aligner sees it: pairs of word lists. */
import type { Aligner } from '../../alignment/aligner';
import type { SentencePair } from '../../alignment/bitext';
import type { CorpusLines } from '../../alignment/link-file';
import { chooseSplitter, loadSplitter, partMarks, visible, type Splitter } from '../../alignment/splitter';
import { argmax } from '../../base/arrays';
import { checksumOf } from '../../corpus/checksum';
import type { Link, Pair } from '../../corpus/corpus';
import { finishLoading, loadWholeCorpus } from '../../corpus/load';
import type { CorpusSource } from '../../corpus/source';
import type { ReferenceLinks } from '../../metrics/aer';
import { simplifyFor } from '../../text/traditional';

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
  /** Where those pairs stand in the user's files, for a link file that counts their lines. */
  lines?: CorpusLines;
  showiest: number;
}

export interface OpenCorpus {
  listing: Listing;
  train: Pair[];
  credit?: string;
  toWords(pair: Pair): WordedPair;
}

/** The word splitter is loaded only if some pair lacks words, as it can weigh megabytes. */
async function wordingOf(splitter: Splitter, pairs: Pair[]): Promise<(pair: Pair) => WordedPair> {
  const split = await loadSplitter(pairs.every(({ gold }) => gold) ? 'spaces' : splitter);
  return ({ source, target, gold }) => ({
    source,
    target,
    sourceWords: gold?.sourceWords.map(visible) ?? split(source),
    targetWords: gold?.targetWords.map(visible) ?? split(target),
    reference: gold && { sure: gold.sure, possible: gold.possible },
  });
}

/** Nobody types a space before a comma, so for a corpus that has them, the marks are set apart here. */
export async function cutTyped({ splitter = 'spaces', wordPairs }: Aligner, pair: Pair): Promise<WordedPair> {
  const cut = (await wordingOf(splitter, [pair]))(pair);
  if (splitter !== 'spaces') return cut;
  const [sourceWords, targetWords] = (['source', 'target'] as const).map((side) =>
    cut[`${side}Words`].flatMap((word) => partMarks(word, (piece) => wordPairs[side].ids.has(piece))),
  );
  return { ...cut, sourceWords, targetWords };
}

export interface TypedPair {
  /** Its texts are as typed, and its words as read. */
  pair: WordedPair;
  /** What the aligner read in place of a source in Traditional Chinese. */
  simplified?: string;
}

/** As `cutTyped`, with the source converted as it is for a neural model. */
export async function readTyped(aligner: Aligner, { source, target }: Pair): Promise<TypedPair> {
  const read = await simplifyFor(aligner.wordPairs.source.words, source);
  const pair = { ...(await cutTyped(aligner, { source: read, target })), source };
  return { pair, simplified: read === source ? undefined : read };
}

function showiness({ sourceWords, targetWords, reference }: WordedPair): number {
  const links: Link[] = reference?.sure ?? [];
  const crossings = links.flatMap((a) => links.filter((b) => a[0] < b[0] && a[1] > b[1])).length;
  const misfit = Math.abs(sourceWords.length - SHOWY.words) + Math.abs(targetWords.length - SHOWY.words);
  return Math.min(crossings, SHOWY.crossings) - misfit;
}

async function open(source: CorpusSource): Promise<OpenCorpus> {
  const whole = await loadWholeCorpus(source);
  const { corpus } = finishLoading(source, whole);
  // A link file follows the order of the user's files.
  const listed = whole.inFileOrder?.slice(0, MAX_LISTED) ?? corpus.test;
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
    lines: whole.numbering && {
      ...whole.numbering,
      places: whole.numbering.places.slice(0, MAX_LISTED),
      pairCount: whole.pairsRead,
    },
    showiest: argmax(pairs.slice(0, SHOWY.among).map(showiness)),
  };
  return { listing, train: corpus.train, credit: corpus.credit, toWords };
}

let last: { id: string; opening: Promise<OpenCorpus> } | undefined;

/** One corpus is held at a time. A failure is not, since the word splitter may arrive at the next try. */
export function openCorpus({ id, source }: CorpusHandle): Promise<OpenCorpus> {
  if (last?.id === id) return last.opening;
  const opening = open(source);
  last = { id, opening };
  opening.catch(() => {
    if (last?.opening === opening) last = undefined;
  });
  return opening;
}
