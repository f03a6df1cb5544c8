/** An aligner's tables as plain data. "Given" words generate: source words forward, target words in reverse. */
import { argmax, chunks, range, sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { parametersOf, type Aligner } from './aligner';
import { absoluteDistortion, headEntry, tailEntry } from './distortion';
import { FERTILITIES, fertilityEntry } from './fertility';
import { BUCKETS, FAR_RIGHT, FIRST_ROW, jumpRow, NULL_PROBABILITY, STAY } from './jumps';
import type { Lexicon } from './lexicon';
import type { Tables } from './model';
import { POSITION_PRIORS } from './position-models';
import { MAX_SENTENCE_WORDS, type Direction } from './settings';
import { ABSENT, orient, slotOf, type WordList } from './word-pairs';

export interface Translation {
  word: string;
  /** t(word | the given word). */
  probability: number;
}

export interface JumpWidths {
  /** The chance that a word comes from NULL, and so makes no jump. */
  nullProbability: number;
  /** `orBeyond` marks the two ends, each of which stands for all the wider jumps too. Weights sum to 1. */
  widths: { width: number; orBeyond: boolean; first: number; later: number }[];
}

export interface Fertilities {
  /** n(φ | word) at [φ]. */
  probabilities: number[];
  /** p₁, the chance that NULL inserts a word after a real one. */
  insertion: number;
}

export interface RelativeDistortions {
  /** d₁: a word's first translation, from the centre of the cept before. */
  head: { offset: number; probability: number }[];
  /** d>1: each later translation, from the one before it. */
  tail: { offset: number; probability: number }[];
}

/**
 * A word seen once is paired with whatever was left over in its sentence, so it gets no gloss. Nor do two words
 * that both come from NULL far more often than most, such as 了 and "the": they pair up for want of partners.
 */
const GLOSS_LIMITS = { occurrences: 2, forward: 0.1, product: 0.002, nullExcess: 1.5 };

function givenId({ wordPairs }: Aligner, direction: Direction, word?: string): number {
  const { given } = orient(direction, wordPairs.source, wordPairs.target);
  return word === undefined ? ABSENT : (given.ids.get(word) ?? ABSENT);
}

/** The likeliest words that a given word, or NULL (null), generates. An unseen word has none. */
export function topTranslations(
  aligner: Aligner,
  direction: Direction,
  word: string | null,
  count = 10,
): Translation[] {
  const { wordPairs } = aligner;
  const { lexicon } = parametersOf(aligner, direction);
  const { generated } = orient(direction, wordPairs.source, wordPairs.target);
  const id = word === null ? ABSENT : givenId(aligner, direction, word);
  const probabilityOf = (other: number): number => {
    if (word === null) return lexicon.fromNull[other];
    const slot = direction === 'forward' ? slotOf(wordPairs, id, other) : slotOf(wordPairs, other, id);
    return slot === ABSENT ? 0 : lexicon.words[slot];
  };
  return generated.words
    .map((other, otherId) => ({ word: other, probability: probabilityOf(otherId) }))
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, count);
}

function isParticle({ counts }: WordList, { fromNull }: Lexicon, id: number): boolean {
  return fromNull[id] > (GLOSS_LIMITS.nullExcess * counts[id]) / sum(counts);
}

/** A source word's best translation, or nothing if the evidence is poor. It needs both directions. */
export function gloss(aligner: Aligner, word: string): string | undefined {
  const { rowStarts, targets, source, target } = aligner.wordPairs;
  const forward = parametersOf(aligner, 'forward').lexicon;
  const reverse = parametersOf(aligner, 'reverse').lexicon;
  const id = givenId(aligner, 'forward', word);
  if (id === ABSENT || source.counts[id] < GLOSS_LIMITS.occurrences) return undefined;
  const row = range(rowStarts[id + 1] - rowStarts[id]).map((at) => rowStarts[id] + at);
  const products = row.map((slot) =>
    forward.words[slot] < GLOSS_LIMITS.forward ? 0 : forward.words[slot] * reverse.words[slot],
  );
  const best = argmax(products);
  if (!(products[best] > GLOSS_LIMITS.product)) return undefined;
  const translation = targets[row[best]];
  const particles = isParticle(source, reverse, id) && isParticle(target, forward, translation);
  return particles ? undefined : target.words[translation];
}

function checkLengths(l: number, m: number): void {
  if (Math.min(l, m) < 1) throw new InputError(messages.alignment.emptySide);
  if (Math.max(l, m) > MAX_SENTENCE_WORDS)
    throw new InputError(messages.alignment.sentenceTooLong(MAX_SENTENCE_WORDS));
}

/** The tables of an aligner whose model is one of those named; nothing otherwise. */
function tablesIf(aligner: Aligner, direction: Direction, ...models: Aligner['model'][]): Tables | undefined {
  return models.includes(aligner.model) ? parametersOf(aligner, direction).tables : undefined;
}

/** Models 1 and 2 and the diagonal model: a(i | j, l, m) at [generated position j][NULL, then the l given words]. */
export function positionTable(
  aligner: Aligner,
  direction: Direction,
  l: number,
  m: number,
): number[][] | undefined {
  checkLengths(l, m);
  const { model } = aligner;
  if (model !== 'ibm1' && model !== 'ibm2' && model !== 'diagonal') return undefined;
  return chunks([...POSITION_PRIORS[model](l, m, parametersOf(aligner, direction).tables)], l + 1);
}

/** The HMM: the first link's jump from position 0, and later jumps, from `word` if it has widths of its own. */
export function jumpWidths(aligner: Aligner, direction: Direction, word?: string): JumpWidths | undefined {
  const jumps = tablesIf(aligner, direction, 'hmm')?.jumps;
  if (!jumps) return undefined;
  const row = jumpRow(jumps, givenId(aligner, direction, word));
  const widths = range(BUCKETS).map((bucket) => ({
    width: bucket - STAY,
    orBeyond: bucket === 0 || bucket === FAR_RIGHT,
    first: jumps[FIRST_ROW * BUCKETS + bucket],
    later: jumps[row * BUCKETS + bucket],
  }));
  return { nullProbability: NULL_PROBABILITY, widths };
}

/** Models 3 and 4. With no word, or an unseen one, the fertilities are those over all words. */
export function fertilities(aligner: Aligner, direction: Direction, word?: string): Fertilities | undefined {
  const tables = tablesIf(aligner, direction, 'ibm3', 'ibm4');
  if (!tables) return undefined;
  const start = fertilityEntry(givenId(aligner, direction, word), 0);
  return {
    probabilities: [...tables.fertility.subarray(start, start + FERTILITIES)],
    insertion: tables.insertion[1],
  };
}

/** Model 3: d(j | i, l, m) at [given position][generated position]. */
export function distortionTable(
  aligner: Aligner,
  direction: Direction,
  l: number,
  m: number,
): number[][] | undefined {
  checkLengths(l, m);
  const table = tablesIf(aligner, direction, 'ibm3')?.distortion;
  return (
    table && chunks([...absoluteDistortion.probabilities(table, l, m)], m + 1).map((row) => row.slice(1))
  );
}

/** Model 4, for offsets of up to `reach` words. */
export function relativeDistortions(
  aligner: Aligner,
  direction: Direction,
  reach = 8,
): RelativeDistortions | undefined {
  const table = tablesIf(aligner, direction, 'ibm4')?.distortion;
  if (!table) return undefined;
  return {
    head: range(2 * reach + 1).map((at) => ({
      offset: at - reach,
      probability: table[headEntry(at - reach)],
    })),
    tail: range(reach).map((at) => ({ offset: at + 1, probability: table[tailEntry(at + 1)] })),
  };
}
