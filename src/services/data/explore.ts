/** Holds the Data page's corpus. Every call names its corpus, so an answer never belongs to another. */
import {
  browse as browseCorpus,
  findPairs,
  type Found,
  type FoundPair,
  type Search,
} from '../../corpus/browse';
import { parts, sides, type Pair, type Side } from '../../corpus/corpus';
import { countLengths } from '../../corpus/lengths';
import { finishLoading, loadWholeCorpus, type LoadedCorpus, type WholeCorpus } from '../../corpus/load';
import { readingKey, type CorpusSource, type CorpusSummary } from '../../corpus/source';
import { Survey, type Coverage, type Cutting } from '../../text/survey';
import { breathe } from '../breathe';
import { latest } from '../latest';

const LISTED_SKIPS = 1000;

export interface Overview {
  summary: CorpusSummary;
  credit?: string;
  /** Pairs that the split dropped, and that the length filter did. */
  dropped: number;
  filteredOut: number;
}

const wholeCache = latest<WholeCorpus>();
const filteredCache = latest<LoadedCorpus & { surveys: Partial<Record<Side, Promise<Survey>>> }>();
let onCounted: ((side: Side, done: number) => void) | undefined;

const whole = (source: CorpusSource): Promise<WholeCorpus> =>
  wholeCache(readingKey(source), () => loadWholeCorpus(source));
const allPairs = ({ corpus }: Pick<WholeCorpus, 'corpus'>): Pair[] =>
  ([] as Pair[]).concat(...parts.map((part) => corpus[part]));

function filtered(source: CorpusSource): ReturnType<typeof filteredCache> {
  const key = `${readingKey(source)} ${source.kind === 'files' && source.options?.lengths}`;
  return filteredCache(key, async () => ({ ...finishLoading(source, await whole(source)), surveys: {} }));
}

async function survey(source: CorpusSource, side: Side): Promise<Survey> {
  const { corpus, surveys } = await filtered(source);
  const sentences = (pairs: Pair[]): string[] => pairs.map((pair) => pair[side]);
  return (surveys[side] ??= Survey.of(
    sentences(corpus.train),
    sentences(corpus.dev),
    (done) => {
      onCounted?.(side, done);
      return breathe();
    },
    side,
  ));
}

export async function open(source: CorpusSource): Promise<Overview> {
  const [before, after] = await Promise.all([whole(source), filtered(source)]);
  const [split, kept] = [before, after].map((loaded) => allPairs(loaded).length);
  return {
    summary: { ...after.summary, skipped: before.skipped.slice(0, LISTED_SKIPS) },
    credit: after.corpus.credit,
    dropped: before.pairsRead - split,
    filteredOut: split - kept,
  };
}

export const browse = async (source: CorpusSource, search: Search): Promise<Found> =>
  browseCorpus((await filtered(source)).corpus, search);

export const allFound = async (source: CorpusSource, search: Omit<Search, 'page'>): Promise<FoundPair[]> =>
  findPairs((await filtered(source)).corpus, search);

/** Before the filter, so that it can be widened again. */
export const lengths = async (source: CorpusSource): Promise<Record<Side, number[]>> =>
  countLengths(allPairs(await whole(source)));

/** Of both sides. `onProgress` hears the share of the sentences whose words have been counted. */
export function coverages(
  source: CorpusSource,
  size: number,
  onProgress: (done: number) => void,
): Promise<Coverage[]> {
  const counted = { source: 0, target: 0 };
  onCounted = (side, done) => {
    counted[side] = done;
    onProgress((counted.source + counted.target) / 2);
  };
  return Promise.all(sides.map(async (side) => (await survey(source, side)).coverage(size)));
}

export const cut = async (
  source: CorpusSource,
  side: Side,
  sentence: string,
  size: number,
): Promise<Cutting> => (await survey(source, side)).cut(sentence, size);
