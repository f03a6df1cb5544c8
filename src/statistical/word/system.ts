/** Trains and opens a word-based system. `system-tensors.ts` has its saved form. */
import { alignTrainingPair, type Aligner } from '../../alignment/aligner';
import { indexBitext, type Bitext, type IndexedPair } from '../../alignment/bitext';
import { MOST_ACCURATE } from '../../alignment/settings';
import { trainAligner } from '../../alignment/train';
import type { Corpus, Link, Pair } from '../../corpus/corpus';
import { countNgrams } from '../language-model/ngram-counts';
import { openLanguage, readParallelText, type ParallelText } from '../parallel-text';
import { tuneWeights } from '../tuning/mert';
import { countCooccurrence } from './cooccurrence';
import { DictionaryCounter } from './dictionary';
import { FEATURES, type Features } from './lattice';
import { learnReordering } from './reordering';
import { segmentPair } from './segments';
import { WordSystem, type WordSystemData } from './translator';

export interface WordProgress {
  phase: 'reading' | 'aligning' | 'counting' | 'tuning';
  /** Of the whole training, from 0 to 1. */
  fraction: number;
}

/** A generated corpus is so regular that its first pairs teach nearly all of it, and the page need not wait. */
export const QUICK_PAIRS = 1500;

/** Near to what tuning finds on real text. */
const START: Features = {
  channel: 0.8,
  jumps: 0.5,
  direct: 0.6,
  inserted: -0.3,
  dropped: -1,
  language: 1,
  length: 0.7,
};
const ALIGNER = { ...MOST_ACCURATE, iterations: 2 };
/**
 * What `addGuesses` lends to each word. φ gets next to nothing: it is there for when the translation model is off.
 * With more, dropping all that follows a full stop looks better than starting another sentence.
 */
const LENT = { guess: 0.5, nothing: 1e-30 };
/** Of the decoder's language model. Order 4 is no better on Tatoeba's dev set. */
const ORDER = 3;
const LEAST_WEIGHT = 0.02;
const TUNING = { rounds: 3, sentences: 500, longest: 40, beam: 15, nBest: 20 };
/** Where each phase begins, as a share of the time. */
const PHASES = { aligning: 0.2, counting: 0.45, tuning: 0.65 };

/** t(target | source) × t(source | target) */
function strength({ forward, reverse }: Aligner, slot: number): number {
  return forward!.lexicon.words[slot] * reverse!.lexicon.words[slot];
}

function strongestFirst(aligner: Aligner, pair: IndexedPair): Link[] {
  const of = ([source, target]: Link): number =>
    strength(aligner, pair.slots[source * pair.target.length + target]);
  return alignTrainingPair(aligner, pair, 'product').sort((a, b) => of(b) - of(a));
}

/** A rare word may never get a link, so every word is lent part of a count for the aligner's best guess, and for φ. */
function addGuesses(counter: DictionaryCounter, aligner: Aligner): void {
  const { rowStarts, targets } = aligner.wordPairs;
  for (let source = 0; source + 1 < rowStarts.length; source++) {
    let best = rowStarts[source];
    for (let slot = best; slot < rowStarts[source + 1]; slot++) {
      if (strength(aligner, slot) > strength(aligner, best)) best = slot;
    }
    counter.addCandidate(source, [targets[best]], LENT.guess);
    counter.addCandidate(source, [], LENT.nothing);
  }
}

/** An untuned system. Each pair's links come strongest first, and `counter` may hold counts already. */
export function countSystem(
  { source, target, pairs }: ParallelText,
  bitext: Bitext,
  links: readonly Link[][],
  counter: DictionaryCounter,
  order: number,
): WordSystemData {
  const paths = pairs.map((pair, index) => segmentPair(pair.source.length, pair.target, links[index]));
  paths.forEach((path, index) => counter.addPath(pairs[index].source, path));
  const targets = pairs.map((pair) => pair.target);
  return {
    source: source.data,
    target: target.data,
    dictionary: counter.dictionary(),
    insertions: counter.insertions(),
    reordering: learnReordering(paths),
    cooccurrence: countCooccurrence(bitext),
    ngrams: countNgrams(targets, target.data.words.length),
    order,
    weights: START,
    pairs: pairs.length,
    tuning: [],
  };
}

/**
 * Tuning is free to turn any weight negative, but a likelier translation must never score worse for it.
 * Nor may inserting or dropping earn a bonus, which only the other model would hold in check.
 */
function toWeights(vector: readonly number[]): Features {
  const weights = Object.fromEntries(FEATURES.map((name, at) => [name, vector[at]])) as Features;
  for (const name of ['channel', 'jumps', 'direct', 'language'] as const)
    weights[name] = Math.max(LEAST_WEIGHT, weights[name]);
  for (const name of ['inserted', 'dropped'] as const) weights[name] = Math.min(0, weights[name]);
  return weights;
}

function tune(
  system: WordSystem,
  dev: readonly Pair[],
  seed: number,
  onFraction: (fraction: number) => void,
): Pick<WordSystemData, 'weights' | 'tuning'> {
  const isShort = ({ source }: Pair): boolean => system.source.read(source).ids.length <= TUNING.longest;
  const { rounds } = TUNING;
  const pairs = dev.slice(0, TUNING.sentences).filter(isShort);
  const lattices = pairs.map(({ source }) => system.lattice(source));
  let decoded = 0;
  const tuned = tuneWeights({
    start: FEATURES.map((name) => START[name]),
    references: pairs.map(({ target }) => target),
    rounds,
    seed,
    decode: (vector) =>
      lattices.map((lattice) => {
        if (decoded++ % 50 === 0) onFraction(decoded / (rounds * lattices.length));
        return system
          .nBest(lattice, TUNING.nBest, { weights: toWeights(vector), beam: TUNING.beam })
          .map(({ text, features }) => ({ text, features: FEATURES.map((name) => features[name]) }));
      }),
  });
  return { weights: toWeights(tuned.weights), tuning: tuned.rounds.map(({ bleu }) => bleu) };
}

export async function trainWordSystem(
  { train, dev }: Pick<Corpus, 'train' | 'dev'>,
  { seed = 1 }: { seed?: number } = {},
  onProgress: (progress: WordProgress) => void = () => {},
): Promise<WordSystemData> {
  const within = (phase: keyof typeof PHASES, end: number) => (share: number) =>
    onProgress({ phase, fraction: PHASES[phase] + share * (end - PHASES[phase]) });
  onProgress({ phase: 'reading', fraction: 0 });
  const text = await readParallelText(train);
  const bitext = indexBitext(text.pairs);
  const aligner = trainAligner(bitext, ALIGNER, within('aligning', PHASES.counting));
  onProgress({ phase: 'counting', fraction: PHASES.counting });
  const counter = new DictionaryCounter(text.source.data.words.length);
  addGuesses(counter, aligner);
  const links = bitext.pairs.map((pair) => strongestFirst(aligner, pair));
  const data = countSystem(text, bitext, links, counter, ORDER);
  const system = new WordSystem(data, text.source, text.target);
  return { ...data, ...tune(system, dev, seed, within('tuning', 1)) };
}

export async function openWordSystem(data: WordSystemData): Promise<WordSystem> {
  return new WordSystem(data, await openLanguage(data.source), await openLanguage(data.target));
}
