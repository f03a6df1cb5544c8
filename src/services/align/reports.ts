/** What a page is told of an aligner. The tables themselves stay in the worker. */
import {
  alignPair,
  posteriorsOf,
  type Aligner,
  type LinkMethod,
  type Posteriors,
} from '../../alignment/aligner';
import type { SentencePair } from '../../alignment/bitext';
import type { HistoryEntry } from '../../alignment/history';
import * as inspect from '../../alignment/inspect';
import { BOTH_DIRECTIONS, type Direction } from '../../alignment/settings';
import { generativeStory, type Story } from '../../alignment/story';
import { orient } from '../../alignment/word-pairs';
import type { Link } from '../../corpus/corpus';
import type { Opened } from './aligners';

const TRANSLATIONS = 6;

export interface AlignerSummary extends Pick<Aligner, 'model' | 'splitter' | 'credit' | 'trainedOn'> {
  /** Empty for an aligner from a file. */
  entries: HistoryEntry[];
  skipped: number;
}

export interface PairReport {
  pair: SentencePair;
  links: Link[];
  posteriors: Record<Direction, Posteriors>;
  /** The positions of the words that training never saw. */
  unseen: Record<'source' | 'target', number[]>;
}

/** The tables that bear on one pair and one given word. Those that the model lacks are undefined. */
export interface TableReport {
  model: Aligner['model'];
  pair: SentencePair;
  direction: Direction;
  word: string | null;
  translations: inspect.Translation[];
  positions?: number[][];
  jumps?: inspect.JumpWidths;
  fertilities?: inspect.Fertilities;
  distortion?: number[][];
  relative?: inspect.RelativeDistortions;
}

export function summarize({ aligner, history, skipped }: Opened): AlignerSummary {
  const { model, splitter, credit, trainedOn } = aligner;
  return { model, splitter, credit, trainedOn, skipped, entries: history?.entries ?? [] };
}

export function reportPair(aligner: Aligner, pair: SentencePair, method?: LinkMethod): PairReport {
  const [forward, reverse] = BOTH_DIRECTIONS.map((direction) => posteriorsOf(aligner, pair, direction));
  const unseen = (side: 'source' | 'target'): number[] =>
    pair[`${side}Words`].flatMap((word, index) => (aligner.wordPairs[side].ids.has(word) ? [] : [index]));
  return {
    pair,
    links: alignPair(aligner, pair, method),
    posteriors: { forward, reverse },
    unseen: { source: unseen('source'), target: unseen('target') },
  };
}

export function reportTables(
  aligner: Aligner,
  pair: SentencePair,
  direction: Direction,
  word: string | null,
): TableReport {
  const { given: l, generated: m } = orient(direction, pair.sourceWords.length, pair.targetWords.length);
  return {
    model: aligner.model,
    pair,
    direction,
    word,
    translations: inspect.topTranslations(aligner, direction, word, TRANSLATIONS),
    positions: inspect.positionTable(aligner, direction, l, m),
    jumps: inspect.jumpWidths(aligner, direction, word ?? undefined),
    fertilities: inspect.fertilities(aligner, direction, word ?? undefined),
    distortion: inspect.distortionTable(aligner, direction, l, m),
    relative: inspect.relativeDistortions(aligner, direction, 6),
  };
}

export function alignAll(aligner: Aligner, pairs: SentencePair[], method: LinkMethod): Link[][] {
  return pairs.map((pair) => alignPair(aligner, pair, method));
}

/** The story of the direction's own best links. */
export function reportStory(aligner: Aligner, pair: SentencePair, direction: Direction): Story {
  return generativeStory(aligner, pair, alignPair(aligner, pair, direction), direction);
}

export function reportGlosses(aligner: Aligner, words: string[]): Map<string, string | undefined> {
  return new Map(words.map((word) => [word, inspect.gloss(aligner, word)]));
}
