/** What each stage of the page shows of one sentence, as plain data. */
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import { sampleSentence, traceSentence, type WordScore } from '../language-model/inspect';
import type { LanguageModel } from '../language-model/language-model';
import type { SearchSettings } from './decoder';
import { wordsOfPath, type Lattice, type Step } from './lattice';
import { dictionaryPath, METHODS, translateBy, type Method } from './stages';
import { traceSearch, type StackTrace } from './trace';
import type { ScoredPath, WordSystem } from './translator';

const SAMPLES = { count: 5, longest: 30 };
const N_BEST = 8;

export interface SentenceView {
  lattice: Lattice;
  outputs: Record<Method, string>;
  wordForWord: Step[];
  best: ScoredPath;
  /** The best translation's words in another order: that of the source or, if that is the same, backwards. */
  shuffled: string;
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
  trace: StackTrace;
  found: ScoredPath;
  /** Of the search with stacks of the system's own size. */
  nBest: ScoredPath[];
  settings: SearchSettings;
}

export function viewSearch(
  system: WordSystem,
  sentence: string,
  settings: SearchSettings,
  stackSize: number,
): SearchView {
  const lattice = system.lattice(sentence);
  const small = { ...settings, beam: stackSize };
  return {
    trace: traceSearch(lattice, system.model, small),
    found: system.nBest(lattice, 1, small)[0],
    nBest: system.nBest(lattice, N_BEST, settings),
    settings,
  };
}
