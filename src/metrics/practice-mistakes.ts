/** The steps of BLEU by hand, each with its right value and the values that common mistakes lead to. */
import { sum } from '../base/arrays';
import { brevityPenalty } from './bleu-score';
import type { BleuTrace, NgramTrace, OrderTrace } from './bleu-trace';

export type PracticeStep = 'unigrams' | 'bigrams' | 'brevityPenalty' | 'score';

export type Mistake =
  | 'no-clipping'
  | 'summed-references'
  | 'one-reference'
  | 'distinct-ngrams'
  | 'divided-by-words'
  | 'divided-by-reference'
  | 'wrong-reference-length'
  | 'penalty-skipped'
  | 'penalty-when-long'
  | 'inverted-ratio'
  | 'plain-ratio'
  | 'no-penalty'
  | 'arithmetic-mean'
  | 'no-weights'
  | 'quarter-weights'
  | 'base-ten'
  | 'no-exponential';

export interface StepValues {
  step: PracticeStep;
  right: number;
  /** The likeliest mistake first, since two may lead to the same value. */
  wrong: [Mistake, number][];
}

function precisionStep(step: PracticeStep, trace: BleuTrace, orderTrace: OrderTrace): StepValues {
  const { order, ngrams, matches, total, precision } = orderTrace;
  const clippedAt = (limit: (ngram: NgramTrace) => number): number =>
    sum(ngrams.map((ngram) => Math.min(ngram.count, limit(ngram)))) / total;
  const found = ngrams.filter(({ clippedCount }) => clippedCount > 0);
  return {
    step,
    right: precision,
    wrong: [
      ['no-clipping', sum(found.map(({ count }) => count)) / total],
      ['summed-references', clippedAt(({ referencePositions }) => referencePositions.flat().length)],
      ['divided-by-words', matches / trace.candidateLength],
      ...trace.references.map((_, reference): [Mistake, number] => [
        'one-reference',
        clippedAt(({ referencePositions }) => referencePositions[reference].length),
      ]),
      ['distinct-ngrams', found.length / ngrams.length],
      ['divided-by-reference', matches / (trace.referenceLength - order + 1)],
    ],
  };
}

function penaltyStep(trace: BleuTrace): StepValues {
  const { candidateLength, referenceLength } = trace;
  const lengths = trace.references.map(({ length }) => length);
  const otherLengths = [...lengths, sum(lengths) / lengths.length];
  return {
    step: 'brevityPenalty',
    right: trace.brevityPenalty,
    wrong: [
      ...otherLengths.map((length): [Mistake, number] => [
        'wrong-reference-length',
        brevityPenalty(candidateLength, length),
      ]),
      ['penalty-skipped', 1],
      ['penalty-when-long', Math.exp(1 - referenceLength / candidateLength)],
      ['inverted-ratio', Math.exp(1 - candidateLength / referenceLength)],
      ['plain-ratio', candidateLength / referenceLength],
    ],
  };
}

function scoreStep({ orders, brevityPenalty: penalty, geometricMean, score }: BleuTrace): StepValues {
  const [first, second] = orders.map(({ precision }) => precision);
  return {
    step: 'score',
    right: score / 100,
    wrong: [
      ['no-penalty', geometricMean],
      ['arithmetic-mean', (penalty * (first + second)) / 2],
      ['no-weights', penalty * first * second],
      ['quarter-weights', penalty * (first * second) ** 0.25],
      ['base-ten', penalty * Math.exp(Math.log10(geometricMean))],
      ['no-exponential', penalty * Math.log(geometricMean)],
    ],
  };
}

/** For a trace under the by-hand settings, in the order that a student works. Values run from 0 to 1. */
export function practiceSteps(trace: BleuTrace): StepValues[] {
  return [
    precisionStep('unigrams', trace, trace.orders[0]),
    precisionStep('bigrams', trace, trace.orders[1]),
    penaltyStep(trace),
    scoreStep(trace),
  ];
}
