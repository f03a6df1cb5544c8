/** A word-based system, ready to translate. */
import { MAX_SENTENCE_WORDS } from '../../alignment/settings';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { LanguageModel } from '../language-model/language-model';
import type { NgramCounts } from '../language-model/ngram-counts';
import type { Language, LanguageData, ReadSentence } from '../parallel-text';
import type { Cooccurrence } from './cooccurrence';
import { searchLattice, type SearchSettings } from './decoder';
import {
  buildLattice,
  featuresOfPath,
  weigh,
  wordsOfPath,
  type Features,
  type Lattice,
  type Step,
  type TranslationModel,
} from './lattice';
import { bestPaths } from './n-best';

const BEAM = 30;
const INSERTIONS_TRIED = 5;

/** All that training learns, as plain data. */
export interface WordSystemData extends TranslationModel {
  source: LanguageData;
  target: LanguageData;
  cooccurrence: Cooccurrence;
  /** Counted to the highest order, whatever the decoder's. */
  ngrams: NgramCounts;
  /** The order of the decoder's language model. */
  order: number;
  weights: Features;
  /** How many pairs it learned from. */
  pairs: number;
  /** Dev BLEU in each round of tuning. The weights are those of the best. With no dev set it is empty. */
  tuning: number[];
}

export interface ScoredPath {
  path: Step[];
  text: string;
  features: Features;
  score: number;
}

function withinLimit(sentence: ReadSentence): ReadSentence {
  const { length } = sentence.ids;
  if (length > MAX_SENTENCE_WORDS)
    throw new InputError(messages.statistical.errors.tooLong(length, MAX_SENTENCE_WORDS));
  return sentence;
}

export class WordSystem {
  readonly model: LanguageModel;
  readonly settings: SearchSettings;

  constructor(
    readonly data: WordSystemData,
    readonly source: Language,
    readonly target: Language,
  ) {
    this.model = new LanguageModel(data.ngrams, data.order);
    this.settings = {
      weights: data.weights,
      beam: BEAM,
      reach: data.reordering.reach,
      insertions: INSERTIONS_TRIED,
      recombine: true,
      futureCost: true,
    };
  }

  read(text: string): ReadSentence {
    return withinLimit(this.source.read(text));
  }

  readTarget(text: string): ReadSentence {
    return withinLimit(this.target.read(text));
  }

  lattice(text: string): Lattice {
    return buildLattice(this.data, this.read(text), this.data.target.words);
  }

  score(lattice: Lattice, path: Step[], weights = this.data.weights): ScoredPath {
    const features = featuresOfPath(lattice, this.model, path);
    const text = this.target.write(wordsOfPath(lattice, path));
    return { path, text, features, score: weigh(features, weights) };
  }

  /** Up to `count` different translations, best first. There is always one. */
  nBest(lattice: Lattice, count: number, changes: Partial<SearchSettings> = {}): ScoredPath[] {
    const settings = { ...this.settings, ...changes };
    const paths = bestPaths(lattice, searchLattice(lattice, this.model, settings), count);
    return paths.map((path) => this.score(lattice, path, settings.weights));
  }

  /** A blank line gives an empty one. */
  translate(text: string, changes?: Partial<SearchSettings>): string {
    return this.nBest(this.lattice(text), 1, changes)[0].text;
  }
}
