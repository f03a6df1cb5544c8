/** A sentence's lattice, and the score of a path through it. */
import type { LanguageModel } from '../language-model/language-model';
import { UNKNOWN, type ReadSentence } from '../parallel-text';
import { NO_WORD, type Dictionary, type Insertion } from './dictionary';
import { jumpScore, type Reordering } from './reordering';
import { LONGEST_CANDIDATE } from './segments';

/**
 * `channel` and `jumps` add up to ln P(x, a | y), and `language` is ln P(y). `direct` is Σ ln P(candidate | word).
 * The rest are counts of words.
 */
export const FEATURES = ['channel', 'jumps', 'direct', 'inserted', 'dropped', 'language', 'length'] as const;
export type Feature = (typeof FEATURES)[number];
export type Features = Record<Feature, number>;

/** Target words, as ids for the language model and as text. */
export interface Phrase {
  ids: number[];
  words: string[];
  /** Its factor of P(x, a | y). */
  channel: number;
}

export interface Candidate extends Phrase {
  /** P(candidate | source word) */
  direct: number;
}

export interface Column {
  word: string;
  /** An unknown word has one candidate, itself. */
  unknown: boolean;
  /** The likeliest first. φ has no words. */
  candidates: Candidate[];
}

export interface Lattice {
  columns: Column[];
  /** What may be put before any candidate but φ. */
  insertions: Phrase[];
  reordering: Reordering;
}

/** Indices into a lattice. */
export interface Step {
  column: number;
  candidate: number;
  insertion?: number;
}

export interface TranslationModel {
  dictionary: Dictionary;
  insertions: Insertion[];
  reordering: Reordering;
}

function candidatesOf(dictionary: Dictionary, source: number, vocabulary: readonly string[]): Candidate[] {
  const candidates = [];
  for (let at = dictionary.rowStarts[source]; at < dictionary.rowStarts[source + 1]; at++) {
    const padded = dictionary.words.subarray(at * LONGEST_CANDIDATE, (at + 1) * LONGEST_CANDIDATE);
    const ids = Array.from(padded).filter((id) => id !== NO_WORD);
    const words = ids.map((id) => vocabulary[id]);
    candidates.push({ ids, words, channel: dictionary.channel[at], direct: dictionary.direct[at] });
  }
  return candidates;
}

export function buildLattice(
  { dictionary, insertions, reordering }: TranslationModel,
  { typed, ids }: ReadSentence,
  vocabulary: readonly string[],
): Lattice {
  const columns = typed.map((word, at): Column => {
    const unknown = ids[at] === UNKNOWN;
    const candidates = unknown
      ? [{ ids: [UNKNOWN], words: [word], channel: 1, direct: 1 }]
      : candidatesOf(dictionary, ids[at], vocabulary);
    return { word, unknown, candidates };
  });
  return {
    columns,
    reordering,
    insertions: insertions.map(({ words, channel }) => ({
      ids: words,
      words: words.map((id) => vocabulary[id]),
      channel,
    })),
  };
}

/** What a step writes: its insertion, if any, then its candidate. */
export function phrasesOf(lattice: Lattice, { column, candidate, insertion }: Step): Phrase[] {
  const own = lattice.columns[column].candidates[candidate];
  return insertion === undefined ? [own] : [lattice.insertions[insertion], own];
}

export function wordsOfPath(lattice: Lattice, path: readonly Step[]): string[] {
  const words = [];
  for (const step of path) for (const phrase of phrasesOf(lattice, step)) words.push(...phrase.words);
  return words;
}

/** A path that has visited every column is a sentence, so its END is scored too. */
export function featuresOfPath(lattice: Lattice, model: LanguageModel, path: readonly Step[]): Features {
  const features = { channel: 0, jumps: 0, direct: 0, inserted: 0, dropped: 0, language: 0, length: 0 };
  let [state, last] = [model.start, -1];
  for (const step of path) {
    const own = lattice.columns[step.column].candidates[step.candidate];
    features.jumps += jumpScore(lattice.reordering, last, step.column);
    features.direct += Math.log(own.direct);
    if (own.ids.length === 0) features.dropped++;
    for (const phrase of phrasesOf(lattice, step)) {
      features.channel += Math.log(phrase.channel);
      features.language += model.scoreWords(state, phrase.ids);
      features.length += phrase.ids.length;
      if (phrase !== own) features.inserted += phrase.ids.length;
      state = model.next;
    }
    last = step.column;
  }
  if (path.length === lattice.columns.length) features.language += model.score(state, model.end);
  return features;
}

export function weigh(features: Features, weights: Features): number {
  return FEATURES.reduce((total, name) => total + weights[name] * features[name], 0);
}

/** Turns the two models up or down. The bonus for length makes up for P(y)'s love of short sentences, so it follows it. */
export function scaleWeights(weights: Features, translation: number, language: number): Features {
  const scale = (name: Feature): number =>
    name === 'language' || name === 'length' ? language : translation;
  return Object.fromEntries(FEATURES.map((name) => [name, scale(name) * weights[name]])) as Features;
}
