/** From a question's numbers to its answer and to what each common slip gives, whether they are a page's or new. */
import { traceByHand } from '../../alignment/by-hand';
import { argmax, sum } from '../../base/arrays';
import { messages } from '../../messages';
import { byHandSettings } from '../../metrics/bleu-settings';
import { traceBleu } from '../../metrics/bleu-trace';
import { changedWeights, UNCHANGED, type WhatIf } from '../../neural/inspect/what-if';
import { finalScore, type SearchNode } from '../../search/trace';
import { weigh, type Features } from '../../statistical/word/lattice';
import type { Solution } from './answers';

export const texts = (): typeof messages.lessons.problems => messages.lessons.problems;

/** The softmax of the Attention page. */
export const softmax = (scores: ArrayLike<number>, changes?: Partial<WhatIf>): number[] =>
  changedWeights(Float32Array.from(scores), { ...UNCHANGED, ...changes }, 0);

export const dot = (one: number[], other: number[]): number => sum(one.map((part, at) => part * other[at]));

/** Adds to the working what holds only of the page's own example. */
export const withRemark = <Solved extends Solution>(solution: Solved, remark: () => string): Solved => ({
  ...solution,
  working: () => texts().remarked(solution.working(), remark()),
});

function channel(features: Features, weights: Features): Solution {
  const doubled = { ...weights, language: 2 * weights.language };
  const [score, answer] = [weights, doubled].map((each) => weigh(features, each));
  return {
    kind: 'number',
    answer,
    tolerance: 0.06,
    slips: [
      [score, () => texts().channel.unchanged],
      [2 * score, () => texts().channel.allDoubled],
      [weigh(features, { ...doubled, jumps: 0 }), () => texts().channel.noOrder],
      [weigh(features, { ...doubled, direct: 1 }), () => texts().channel.unweighted],
    ],
    working: () => texts().channel.working(features.channel, features.jumps, features.language, answer),
  };
}

/** The second iteration. `met` has the source word's expected counts, and `old` is the t that is replaced. */
function alignment(
  pairs: [string, string][],
  source: string,
  target: string,
): Solution & { met: [string, number][]; old: number } {
  const { rows, columns, iterations } = traceByHand(
    pairs.map(([one, other]) => ({ sourceWords: one.split(' '), targetWords: other.split(' ') })),
    2,
  );
  const { before, counts, rowTotals, after } = iterations[1];
  const [row, column] = [rows.indexOf(source), columns.indexOf(target)];
  const count = counts[row][column];
  return {
    kind: 'share',
    answer: after[row][column],
    tolerance: 0.011,
    slips: [
      [count, () => texts().alignment.undivided],
      [before[row][column], () => texts().alignment.notByRow],
      [count / sum(counts.map((each) => each[column])), () => texts().alignment.notByRow],
    ],
    working: () => texts().alignment.working(count, rowTotals[row], after[row][column]),
    met: columns.map((word, at): [string, number] => [word, counts[row][at]]).filter(([, each]) => each > 0),
    old: before[row][column],
  };
}

function decoder(loss: number, mean: number): Solution {
  const answer = Math.exp(-loss);
  return {
    kind: 'share',
    answer,
    tolerance: 0.011,
    slips: [
      [loss, () => texts().decoder.loss],
      [Math.exp(loss), () => texts().decoder.sign],
      [10 ** -loss, () => texts().decoder.base],
      [2 ** -loss, () => texts().decoder.base],
      [Math.exp(-mean), () => texts().decoder.mean],
    ],
    working: () => texts().decoder.working(loss, answer),
  };
}

function search(parent: SearchNode, node: SearchNode): Solution {
  const answer = finalScore(node, true);
  return {
    kind: 'number',
    answer,
    tolerance: 0.011,
    slips: [
      [node.score, () => texts().search.raw],
      [node.score / parent.depth, () => texts().search.length],
      [node.score / (node.depth + 1), () => texts().search.length],
      [finalScore(parent, true), () => texts().search.parent],
    ],
    working: () => texts().search.working(parent.score, node.logProbability, node.depth, answer),
  };
}

function bleu(candidate: string, reference: string): Solution {
  const { score, brevityPenalty, orders } = traceBleu({ candidate, references: [reference] }, byHandSettings);
  const [first, second] = orders.map(({ matches, total }) => matches / total);
  return {
    kind: 'share',
    answer: score / 100,
    tolerance: 0.011,
    slips: [
      [score / 100 / brevityPenalty, () => texts().bleu.noPenalty],
      [(brevityPenalty * (first + second)) / 2, () => texts().bleu.arithmetic],
      [brevityPenalty * first * second, () => texts().bleu.noRoot],
      [0, () => texts().bleu.zero],
    ],
    working: () => texts().bleu.working(brevityPenalty, first, second, score),
  };
}

/** The weight of position `asked` once position `left` is left out. */
function bottleneck(scores: ArrayLike<number>, left: number, asked: number): Solution {
  const weights = softmax(scores);
  const [freed, own] = [weights[left], weights[asked]];
  const answer = softmax(scores, { masked: [left] })[asked];
  return {
    kind: 'share',
    answer,
    tolerance: 0.02,
    slips: [
      [own, () => texts().bottleneck.unchanged],
      [own + freed / (scores.length - 1), () => texts().bottleneck.shared],
      [own + freed, () => texts().bottleneck.shared],
    ],
    working: () => texts().bottleneck.working(own, freed, answer),
  };
}

function kinds(query: number[], values: number[][]): Solution {
  const scores = values.map((value) => dot(value, query));
  const firsts = values.map(([first]) => first);
  const weights = softmax(scores);
  const answer = dot(weights, firsts);
  return {
    kind: 'number',
    answer,
    tolerance: 0.05,
    slips: [
      [dot(scores, firsts), () => texts().kinds.noSoftmax],
      [dot(scores, firsts) / sum(scores), () => texts().kinds.noSoftmax],
      [sum(firsts) / firsts.length, () => texts().kinds.average],
      [firsts[argmax(scores)], () => texts().kinds.picked],
      [weights[0], () => texts().kinds.weight],
    ],
    working: () => texts().kinds.working(scores, weights, answer),
  };
}

/** Each word is a list of its tokens. */
function failures(words: string[][]): Solution {
  const tokens = words.flat();
  const cut = words.flatMap((pieces) => (pieces.length > 1 ? [pieces.join('')] : []));
  return {
    kind: 'number',
    answer: tokens.length,
    tolerance: 0,
    slips: [
      [words.length, () => texts().failures.words],
      [[...tokens.join('')].length, () => texts().failures.characters],
      [tokens.length + 1, () => texts().failures.end],
    ],
    working: () => texts().failures.working(words.length, tokens, cut),
  };
}

/** From two natural logarithms. */
function closing(own: number, other: number): Solution {
  const answer = (own - other) / Math.LN10;
  return {
    kind: 'number',
    answer,
    tolerance: 0.11,
    slips: [
      [own - other, () => texts().closing.nats],
      [other / own, () => texts().closing.divided],
    ],
    working: () => texts().closing.working(own - other, answer),
  };
}

export const solve = { channel, alignment, decoder, search, bleu, bottleneck, kinds, failures, closing };
