/** Model 1 on a few short pairs, with the sum behind every number. The trainer and aligner compute them all. */
import { chunks, sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { posteriorsOf, sentenceGrid, type Aligner } from './aligner';
import { indexBitext, skipReason, type Bitext, type SentencePair } from './bitext';
import type { Lexicon } from './lexicon';
import { plainSettings } from './settings';
import { trainingSteps, type Iteration } from './train';
import { ABSENT, slotOf, type WordPairs } from './word-pairs';

export const BY_HAND_LIMITS = { pairs: 8, words: 10 };

/** The E step for one target word. Lists run over NULL and then the source words of its pair. */
export interface WordStep {
  t: number[];
  /** Σ t. */
  total: number;
  /** t / total. */
  posteriors: number[];
}

export interface PairStep {
  /** The pair's place in the input. */
  pair: number;
  words: WordStep[];
  /** ln Π_j (total_j / (l + 1)). */
  logLikelihood: number;
}

/** One posterior that went into a count. `source` is a position, or null for NULL. */
export interface CountTerm {
  pair: number;
  source: number | null;
  target: number;
  posterior: number;
}

/** Tables are indexed [row][column] by the trace's `rows` and `columns`. */
export interface HandIteration {
  /** The table t that the E step reads. */
  before: number[][];
  pairs: PairStep[];
  /** The sum over the pairs. */
  logLikelihood: number;
  countTerms: CountTerm[][][];
  /** Expected counts: the sums of `countTerms`. */
  counts: number[][];
  /** The sum of each row of counts. */
  rowTotals: number[];
  /** The table t that the M step writes: count / row total. */
  after: number[][];
}

export interface HandTrace {
  /** NULL, as null, and then the source words in order of appearance. */
  rows: (string | null)[];
  /** The target words in order of appearance. */
  columns: string[];
  skipped: Bitext['skipped'];
  iterations: HandIteration[];
}

type Axes = Pick<HandTrace, 'rows' | 'columns'>;

function tableOf(
  axes: Axes,
  wordPairs: WordPairs,
  values: Lexicon<ArrayLike<number>>,
  unmet = 0,
): number[][] {
  return axes.rows.map((row) =>
    axes.columns.map((column) => {
      const target = wordPairs.target.ids.get(column)!;
      if (row === null) return values.fromNull[target];
      const slot = slotOf(wordPairs, wordPairs.source.ids.get(row)!, target);
      return slot === ABSENT ? unmet : values.words[slot];
    }),
  );
}

function pairStep(aligner: Aligner, words: SentencePair, pair: number): PairStep {
  const { links, fromNull, logLikelihood } = posteriorsOf(aligner, words, 'forward');
  const grid = sentenceGrid(aligner, words, 'forward');
  const steps = chunks([...grid.t], words.sourceWords.length + 1).map((t, j) => ({
    t,
    total: sum(t),
    posteriors: [fromNull[j], ...links.map((row) => row[j])],
  }));
  return { pair, words: steps, logLikelihood };
}

function countTermsOf(
  { rows, columns }: Axes,
  sentences: readonly SentencePair[],
  steps: PairStep[],
): CountTerm[][][] {
  const terms = rows.map(() => columns.map((): CountTerm[] => []));
  for (const { pair, words } of steps) {
    const { sourceWords, targetWords } = sentences[pair];
    words.forEach(({ posteriors }, target) =>
      [null, ...sourceWords].forEach((word, i) => {
        const term = { pair, source: i === 0 ? null : i - 1, target, posterior: posteriors[i] };
        terms[rows.indexOf(word)][columns.indexOf(targetWords[target])].push(term);
      }),
    );
  }
  return terms;
}

function traceIteration(
  axes: Axes,
  sentences: readonly SentencePair[],
  last: Iteration,
  next: Iteration,
): HandIteration {
  const { wordPairs } = next.aligner;
  const pairs = sentences.flatMap((words, pair) =>
    skipReason(words) ? [] : [pairStep(last.aligner, words, pair)],
  );
  const counts = tableOf(axes, wordPairs, next.counts.forward!);
  // The uniform start also covers the words that never meet, which the sparse table leaves out.
  const unmet = last.iteration === 0 ? 1 / axes.columns.length : 0;
  return {
    before: tableOf(axes, wordPairs, last.aligner.forward!.lexicon, unmet),
    pairs,
    logLikelihood: next.logLikelihood.forward!,
    countTerms: countTermsOf(axes, sentences, pairs),
    counts,
    rowTotals: counts.map(sum),
    after: tableOf(axes, wordPairs, next.aligner.forward!.lexicon),
  };
}

/** The source words, and NULL, generate the target words. */
export function traceByHand(sentences: readonly SentencePair[], iterations: number): HandTrace {
  const { pairs, words } = BY_HAND_LIMITS;
  if (
    sentences.length > pairs ||
    sentences.some((pair) => Math.max(pair.sourceWords.length, pair.targetWords.length) > words)
  ) {
    throw new InputError(messages.alignment.tooLargeByHand(pairs, words));
  }
  const bitext = indexBitext(sentences);
  const usable = sentences.filter((pair) => !skipReason(pair));
  const axes = {
    rows: [null, ...new Set(usable.flatMap((pair) => pair.sourceWords))],
    columns: [...new Set(usable.flatMap((pair) => pair.targetWords))],
  };
  const trace: HandTrace = { ...axes, skipped: bitext.skipped, iterations: [] };
  let last: Iteration | undefined;
  for (const step of trainingSteps(bitext, { ...plainSettings('ibm1'), iterations })) {
    if (step.kind !== 'iteration') continue;
    if (last) trace.iterations.push(traceIteration(axes, sentences, last, step));
    last = step;
  }
  return trace;
}
