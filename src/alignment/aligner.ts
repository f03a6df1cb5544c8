/** A trained aligner, and the links and posteriors that it gives a sentence pair. */
import { InputError } from '../base/input-error';
import type { Link } from '../corpus/corpus';
import { messages } from '../messages';
import { skipReason, type IndexedPair, type SentencePair } from './bitext';
import { gridOf, type Lexicon } from './lexicon';
import { sortLinks } from './links';
import type { Grid, Tables } from './model';
import { MODELS } from './models';
import { LINK_METHODS, MAX_SENTENCE_WORDS, type Direction, type ModelName } from './settings';
import type { Splitter } from './splitter';
import { symmetrize } from './symmetrize';
import { ABSENT, orient, slotOf, wordIds, type WordPairs } from './word-pairs';

/** The corpus that an aligner learned from. */
export interface TrainedOn {
  name: string;
  /** How many of its training pairs were used. */
  pairs: number;
  /** Of all its training pairs, as in a neural model's record. */
  checksum: number;
  /** A pair to open the aligner on. */
  example: { source: string; target: string };
}

export interface DirectionParameters {
  lexicon: Lexicon;
  tables: Tables;
}

export interface Aligner extends Partial<Record<Direction, DirectionParameters>> {
  model: ModelName;
  wordPairs: WordPairs;
  /** How the training text was cut into words. */
  splitter?: Splitter;
  trainedOn?: TrainedOn;
  /** Whose text it was trained on. */
  credit?: string;
}

/** One direction's best links, a symmetrisation of both, or the links on which both posteriors agree. */
export type LinkMethod = (typeof LINK_METHODS)[number];
export { LINK_METHODS };

export interface Posteriors {
  /** P(link | the pair) at [source position][target position], in either direction. */
  links: number[][];
  /** P(NULL generated it), for each target word going forward and for each source word in reverse. */
  fromNull: number[];
  /** ln P(generated words | given words). */
  logLikelihood: number;
}

/** `product` keeps the links whose √(forward × reverse) is above this. */
export const PRODUCT_THRESHOLD = 0.4;

/** t for what the table lacks. Unseen words attract their own spelling, then each other; position does the rest. */
const GUESSES = { sameSpelling: 0.5, bothUnseen: 1e-2, oneUnseen: 1e-4, neverMet: 1e-7 };

export function parametersOf(aligner: Aligner, direction: Direction): DirectionParameters {
  const parameters = aligner[direction];
  if (!parameters) throw new InputError(messages.alignment.directionNotTrained(direction));
  return parameters;
}

function indexPair(wordPairs: WordPairs, { sourceWords, targetWords }: SentencePair): IndexedPair {
  const source = wordIds(wordPairs.source, sourceWords);
  const target = wordIds(wordPairs.target, targetWords);
  const slots = Int32Array.from({ length: source.length * target.length }, (_, cell) =>
    slotOf(wordPairs, source[Math.floor(cell / target.length)], target[cell % target.length]),
  );
  return { source, target, slots };
}

/** The grid of any pair, whether or not training met its words. */
export function sentenceGrid(aligner: Aligner, pair: SentencePair, direction: Direction): Grid {
  if (Math.max(pair.sourceWords.length, pair.targetWords.length) > MAX_SENTENCE_WORDS) {
    throw new InputError(messages.alignment.sentenceTooLong(MAX_SENTENCE_WORDS));
  }
  const grid = gridOf(
    indexPair(aligner.wordPairs, pair),
    direction,
    parametersOf(aligner, direction).lexicon,
  );
  const words = orient(direction, pair.sourceWords, pair.targetWords);
  const width = grid.given.length + 1;
  const guess = (i: number, j: number): number => {
    if (i > 0 && words.given[i - 1] === words.generated[j]) return GUESSES.sameSpelling;
    const unseen = Number(grid.given[i - 1] === ABSENT) + Number(grid.generated[j] === ABSENT);
    return [GUESSES.neverMet, GUESSES.oneUnseen, GUESSES.bothUnseen][unseen];
  };
  grid.t.forEach((value, cell) => {
    if (Number.isNaN(value)) grid.t[cell] = guess(cell % width, Math.floor(cell / width));
  });
  return grid;
}

function bestLinks(aligner: Aligner, grid: Grid, direction: Direction): Link[] {
  const links: Link[] = [];
  MODELS[aligner.model].bestAlignment(grid, parametersOf(aligner, direction).tables).forEach((i, j) => {
    if (i > 0) links.push(direction === 'forward' ? [i - 1, j] : [j, i - 1]);
  });
  return sortLinks(links);
}

function productLinks(aligner: Aligner, forward: Grid, reverse: Grid): Link[] {
  MODELS[aligner.model].expect(forward, parametersOf(aligner, 'forward').tables);
  MODELS[aligner.model].expect(reverse, parametersOf(aligner, 'reverse').tables);
  const [sources, targets] = [forward.given.length, reverse.given.length];
  const links: Link[] = [];
  for (let source = 0; source < sources; source++) {
    for (let target = 0; target < targets; target++) {
      const there = forward.posterior[target * (sources + 1) + source + 1];
      const back = reverse.posterior[source * (targets + 1) + target + 1];
      if (there * back > PRODUCT_THRESHOLD ** 2) links.push([source, target]);
    }
  }
  return links;
}

function readLinks(aligner: Aligner, grid: (direction: Direction) => Grid, method: LinkMethod): Link[] {
  const best = (direction: Direction): Link[] => bestLinks(aligner, grid(direction), direction);
  if (method === 'forward' || method === 'reverse') return best(method);
  if (method === 'product') return productLinks(aligner, grid('forward'), grid('reverse'));
  return symmetrize(best('forward'), best('reverse'), method);
}

/** The product if both directions were trained, or else the one that was. */
export function defaultMethod({ forward, reverse }: Aligner): LinkMethod {
  if (forward && reverse) return 'product';
  return forward ? 'forward' : 'reverse';
}

/** The links of any pair, in source order. A pair with an empty side has none. */
export function alignPair(aligner: Aligner, pair: SentencePair, method = defaultMethod(aligner)): Link[] {
  if (skipReason(pair) === 'empty') return [];
  return readLinks(aligner, (direction) => sentenceGrid(aligner, pair, direction), method);
}

/** As `alignPair`, but faster, for one of the pairs of the bitext that the aligner was trained on. */
export function alignTrainingPair(aligner: Aligner, pair: IndexedPair, method: LinkMethod): Link[] {
  if (pair.slots.length === 0) return [];
  return readLinks(
    aligner,
    (direction) => gridOf(pair, direction, parametersOf(aligner, direction).lexicon),
    method,
  );
}

export function posteriorsOf(aligner: Aligner, pair: SentencePair, direction: Direction): Posteriors {
  if (skipReason(pair) === 'empty') throw new InputError(messages.alignment.emptySide);
  const grid = sentenceGrid(aligner, pair, direction);
  const logLikelihood = MODELS[aligner.model].expect(grid, parametersOf(aligner, direction).tables);
  const width = grid.given.length + 1;
  const links = pair.sourceWords.map((_, source) =>
    pair.targetWords.map((_, target) => {
      const { given, generated } = orient(direction, source, target);
      return grid.posterior[generated * width + given + 1];
    }),
  );
  return { links, fromNull: Array.from(grid.generated, (_, j) => grid.posterior[j * width]), logLikelihood };
}
