/** How Model 3 or 4 would generate one sentence from the other, with the probability of each choice. */
import { range, sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import type { Link } from '../corpus/corpus';
import { messages } from '../messages';
import { parametersOf, sentenceGrid, type Aligner } from './aligner';
import { skipReason, type SentencePair } from './bitext';
import { Cepts } from './cepts';
import { absoluteDistortion, relativeDistortion } from './distortion';
import { logFactorial, logFertility, logInsertion } from './fertility';
import { hasExactPosteriors, type Direction } from './settings';
import { orient } from './word-pairs';

/** Positions are 0-based. P(f, a | e) is the product of every `probability` and every `orders`. */
export interface Story {
  givenWords: readonly string[];
  generatedWords: readonly string[];
  /** Step 1, for each given word: how many copies it makes. `orders` is φ! in Model 3, and 1 in Model 4. */
  fertility: { count: number; probability: number; orders: number }[];
  /** Step 2: after each of `chances` copies NULL inserts a word with probability `rate`, and does so `count` times. */
  insertion: { count: number; chances: number; rate: number; probability: number };
  /** Step 3: each copy becomes a word. They come in the given words' order, and NULL's (`given: null`) last. */
  translation: { given: number | null; generated: number; probability: number }[];
  /** Step 4: each word goes to its position. NULL's words fill the gaps, at no further cost. */
  distortion: { given: number; generated: number; probability: number }[];
  /** ln P(f, a | e), which is −∞ if some step is impossible. */
  logProbability: number;
}

function alignmentOf(pair: SentencePair, links: readonly Link[], direction: Direction): Int32Array {
  const words = orient(direction, pair.sourceWords, pair.targetWords);
  const alignment = new Int32Array(words.generated.length);
  for (const link of links) {
    const { given, generated } = orient(direction, ...link);
    if (words.given[given] === undefined || words.generated[generated] === undefined) {
      throw new InputError(messages.alignment.linkOutsidePair(...link));
    }
    if (alignment[generated] > 0 && alignment[generated] !== given + 1) {
      throw new InputError(messages.alignment.twoLinksForOneWord(words.generated[generated]));
    }
    alignment[generated] = given + 1;
  }
  return alignment;
}

/** `links` must be ones that the direction can express, such as its own best links. */
export function generativeStory(
  aligner: Aligner,
  pair: SentencePair,
  links: readonly Link[],
  direction: Direction,
): Story {
  if (hasExactPosteriors(aligner.model)) throw new InputError(messages.alignment.noStory);
  if (skipReason(pair) === 'empty') throw new InputError(messages.alignment.emptySide);
  const { tables } = parametersOf(aligner, direction);
  const placing = aligner.model === 'ibm3' ? absoluteDistortion : relativeDistortion;
  const { given: ids, t } = sentenceGrid(aligner, pair, direction);
  const words = orient(direction, pair.sourceWords, pair.targetWords);
  const [l, m] = [words.given.length, words.generated.length];
  const cepts = new Cepts(alignmentOf(pair, links, direction), l);
  const [inserted, ...counts] = cepts.fertilities;
  const placements = placing.probabilities(tables.distortion, l, m);

  const fertility = counts.map((count, i) => ({
    count,
    probability: Math.exp(logFertility(tables.fertility, ids[i], count)),
    orders: placing.anyOrder ? Math.round(Math.exp(logFactorial(count))) : 1,
  }));
  const insertion = {
    count: inserted,
    chances: m - inserted,
    rate: tables.insertion[1],
    probability: Math.exp(logInsertion(tables.insertion, inserted, m)),
  };
  const translation = range(m)
    .map((j) => {
      const i = cepts.alignment[j];
      return { given: i === 0 ? null : i - 1, generated: j, probability: t[j * (l + 1) + i] };
    })
    .sort((a, b) => (a.given ?? l) - (b.given ?? l));
  const distortion = translation.flatMap(({ given, generated }) =>
    given === null ? [] : [{ given, generated, probability: placements[placing.entry(cepts, generated)] }],
  );
  const choices = [...fertility, insertion, ...translation, ...distortion].map((step) => step.probability);
  const possible = choices.every((probability) => probability > 0);
  const logProbability = possible
    ? sum([...choices, ...fertility.map((step) => step.orders)].map(Math.log))
    : -Infinity;
  return {
    givenWords: words.given,
    generatedWords: words.generated,
    fertility,
    insertion,
    translation,
    distortion,
    logProbability,
  };
}
