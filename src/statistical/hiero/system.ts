/** Training: link the words, collect rules, estimate the grammar, tune its weights, and tag the training sentences. */
import { alignTrainingPair, type LinkMethod } from '../../alignment/aligner';
import { indexBitext } from '../../alignment/bitext';
import { MOST_ACCURATE } from '../../alignment/settings';
import { trainAligner } from '../../alignment/train';
import { deriveSeed } from '../../base/random';
import type { Corpus, Pair } from '../../corpus/corpus';
import { countNgrams } from '../language-model/ngram-counts';
import { readParallelText, type ParallelText } from '../parallel-text';
import { tuneWeights } from '../tuning/mert';
import { bodyLength, learnEndings } from './endings';
import { RuleCollection } from './estimate';
import type { LinkedPair } from './extract';
import { START_WEIGHTS } from './features';
import { packGrammar } from './grammar';
import { Hiero, type HieroData, type TaggedSentence } from './hiero';

export interface HieroOptions {
  links: LinkMethod;
  /** Of the language model. */
  order: number;
  beam: number;
  /** How many pairs must give a long rule, or one with a gap. */
  leastPairs: number;
  /** The most times that dev is decoded. With 0 the weights stay as they start. */
  tuningRounds: number;
  /** The most dev sentences to tune on. */
  tuningSentences: number;
  seed: number;
}

export const HIERO_DEFAULTS: HieroOptions = {
  // On Tatoeba's dev set these links give better rules than the aligner's own `product`.
  links: 'grow-diag-final-and',
  order: 3,
  beam: 30,
  leastPairs: 2,
  tuningRounds: 6,
  tuningSentences: 500,
  seed: 1,
};

export interface HieroProgress {
  stage: 'aligning' | 'extracting' | 'tuning' | 'tagging';
  /** Of this stage, from 0 to 1. */
  fraction: number;
}

type Report = (progress: HieroProgress) => void;
type TrainingCorpus = Pick<Corpus, 'train' | 'dev'>;

const N_BEST = 100;
const LONGEST_TUNING_SENTENCE = 60;
const FOLDS = 10;
const PAIRS_A_REPORT = 200;

/** Each pair with its links, and without its final punctuation. */
export function linkWords({ pairs }: ParallelText, method: LinkMethod, report: Report): LinkedPair[] {
  const bitext = indexBitext(pairs);
  const aligner = trainAligner(bitext, MOST_ACCURATE, (fraction) => report({ stage: 'aligning', fraction }));
  return pairs.map((pair, index) => {
    const source = pair.source.subarray(0, bodyLength(pair.sourceWords));
    const target = pair.target.subarray(0, bodyLength(pair.targetWords));
    const links = alignTrainingPair(aligner, bitext.pairs[index], method);
    return {
      source,
      target,
      links: links.filter((link) => link[0] < source.length && link[1] < target.length),
    };
  });
}

/** Makes the system of any subset of the pairs. */
type Builder = (isChosen: (index: number) => boolean, weights: readonly number[]) => Hiero;

function collectRules(text: ParallelText, options: HieroOptions, report: Report): Builder {
  const { links, order, beam, leastPairs } = options;
  const rules = new RuleCollection(linkWords(text, links, report), (index) => {
    if (index % PAIRS_A_REPORT === 0) report({ stage: 'extracting', fraction: index / text.pairs.length });
  });
  return (isChosen, weights) => {
    const pairs = text.pairs.filter((_, index) => isChosen(index));
    const data: HieroData = {
      source: text.source.data,
      target: text.target.data,
      grammar: packGrammar(rules.estimate(isChosen, leastPairs)),
      endings: learnEndings(pairs),
      ngrams: countNgrams(
        pairs.map((pair) => pair.target),
        text.target.data.words.length,
        order,
      ),
      order,
      beam,
      weights: [...weights],
      training: { pairs: rules.pairs.length, extracted: rules.size, tuning: [] },
    };
    return new Hiero(data, text.source, text.target);
  };
}

function tune(system: Hiero, dev: readonly Pair[], options: HieroOptions, report: Report): HieroData {
  const { tuningRounds: rounds, tuningSentences, seed } = options;
  const pairs = dev
    .slice(0, rounds > 0 ? tuningSentences : 0)
    .filter(({ source }) => system.source.read(source).words.length <= LONGEST_TUNING_SENTENCE);
  let decoded = 0;
  const tuning = tuneWeights({
    start: system.data.weights,
    references: pairs.map((pair) => pair.target),
    rounds,
    seed,
    decode: (weights) => {
      const reweighted = system.withWeights(weights);
      return pairs.map(({ source }, index) => {
        if (index % 20 === 0) report({ stage: 'tuning', fraction: decoded / (rounds * pairs.length) });
        decoded++;
        // Without their derivations, which would outweigh the grammar.
        return reweighted.nBest(source, N_BEST).map(({ text, features }) => ({ text, features }));
      });
    },
  });
  const training = { ...system.data.training, tuning: tuning.rounds.map((round) => round.bleu) };
  return { ...system.data, weights: tuning.weights, training };
}

async function learn(
  { train, dev }: TrainingCorpus,
  given: Partial<HieroOptions>,
  report: Report,
): Promise<{ text: ParallelText; build: Builder; data: HieroData }> {
  const options = { ...HIERO_DEFAULTS, ...given };
  const text = await readParallelText(train);
  const build = collectRules(text, options, report);
  return {
    text,
    build,
    data: tune(
      build(() => true, START_WEIGHTS),
      dev,
      options,
      report,
    ),
  };
}

export async function trainHiero(
  corpus: TrainingCorpus,
  options: Partial<HieroOptions> = {},
  onProgress: Report = () => {},
): Promise<HieroData> {
  return (await learn(corpus, options, onProgress)).data;
}

/**
 * Also tags each training pair's source, as if it were new: by a grammar and a language model made without its
 * tenth of the corpus. Its own long rules would otherwise cover it, and its tags would be unlike a new sentence's.
 * Pairs with the same source share a tenth.
 */
export async function trainHieroWithTags(
  corpus: TrainingCorpus,
  options: Partial<HieroOptions> = {},
  onProgress: Report = () => {},
): Promise<{ data: HieroData; tags: TaggedSentence[] }> {
  const { text, build, data } = await learn(corpus, options, onProgress);
  const foldOf = (words: readonly string[]): number =>
    deriveSeed(...words.slice(0, bodyLength(words)).map((word) => text.source.idOf(word))) % FOLDS;
  const learnedFolds = text.pairs.map((pair) => foldOf(pair.sourceWords));
  const folds = corpus.train.map((pair) => foldOf(text.source.read(pair.source).words));
  const tags = new Array<TaggedSentence>(folds.length);
  let tagged = 0;
  for (const fold of new Set(folds)) {
    const stranger = build((index) => learnedFolds[index] !== fold, data.weights);
    corpus.train.forEach(({ source }, index) => {
      if (folds[index] !== fold) return;
      if (tagged++ % PAIRS_A_REPORT === 0) onProgress({ stage: 'tagging', fraction: tagged / folds.length });
      tags[index] = stranger.tag(source);
    });
  }
  return { data, tags };
}
