/** What each stage of the page shows of one sentence, as plain data. */
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import { sampleSentence, traceSentence, type WordScore } from '../language-model/inspect';
import type { LanguageModel } from '../language-model/language-model';
import { isOtherLanguage } from '../parallel-text';
import type { SearchSettings } from './decoder';
import { wordsOfPath, type Lattice, type Step } from './lattice';
import { dictionaryPath, METHODS, translateBy, type Method } from './stages';
import { traceSearch, type StackTrace } from './trace';
import type { ScoredPath, WordSystem } from './translator';

const SAMPLES = { count: 5, longest: 30 };
const N_BEST = 8;
const SMALL_STACKS = [3, 4, 5, 6, 7, 8, 9, 10];

export interface SentenceView {
  lattice: Lattice;
  outputs: Record<Method, string>;
  wordForWord: Step[];
  best: ScoredPath;
  /** The best translation's words in another order: that of the source or, if that is the same, backwards. */
  shuffled: string;
  otherLanguage: boolean;
}

export function viewSentence(system: WordSystem, sentence: string): SentenceView {
  const lattice = system.lattice(sentence);
  const [best] = system.nBest(lattice, 1);
  const write = (path: Step[]): string => system.target.write(wordsOfPath(lattice, path));
  const inSourceOrder = write(best.path.toSorted((a, b) => a.column - b.column));
  const outputs = METHODS.map((method) => [
    method,
    method === 'channel' ? best.text : translateBy(method, system, sentence),
  ]);
  return {
    lattice,
    best,
    otherLanguage: isOtherLanguage(system, sentence),
    outputs: Object.fromEntries(outputs),
    wordForWord: dictionaryPath(lattice, false),
    shuffled: inSourceOrder === best.text ? write(best.path.toReversed()) : inSourceOrder,
  };
}

export interface ScoredWords {
  words: string[];
  /** One more than the words, for END. */
  scores: WordScore[];
}

export function viewWords(system: WordSystem, model: LanguageModel, text: string): ScoredWords {
  const { words, ids } = system.readTarget(text);
  return { words, scores: traceSentence(model, ids) };
}

export function viewSamples({ target }: WordSystem, model: LanguageModel, seed: number): string[] {
  const random = new Random(seed);
  return range(SAMPLES.count).map(() =>
    target.write(sampleSentence(model, random, SAMPLES.longest).map((id) => target.data.words[id])),
  );
}

export interface SearchView {
  /** Of the search with the small stacks that can be drawn, and its result. */
  stackSize: number;
  trace: StackTrace;
  found: ScoredPath;
  /** Of the search with stacks of the system's own size. */
  nBest: ScoredPath[];
  settings: SearchSettings;
}

/** Without a `stackSize`, it draws the smallest search that finds the best translation, if a small one does. */
export function viewSearch(
  system: WordSystem,
  sentence: string,
  settings: SearchSettings,
  stackSize?: number,
): SearchView {
  const lattice = system.lattice(sentence);
  const nBest = system.nBest(lattice, N_BEST, settings);
  const bestWith = (beam: number): ScoredPath => system.nBest(lattice, 1, { ...settings, beam })[0];
  const beam =
    stackSize ?? SMALL_STACKS.find((size) => bestWith(size).text === nBest[0].text) ?? SMALL_STACKS[0];
  const trace = traceSearch(lattice, system.model, { ...settings, beam });
  return { stackSize: beam, trace, found: bestWith(beam), nBest, settings };
}
