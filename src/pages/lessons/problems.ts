/** Each lesson's question. The answer, and what each common slip would give, are computed when it is asked. */
import { traceByHand } from '../../alignment/by-hand';
import { argmax, sum } from '../../base/arrays';
import { messages } from '../../messages';
import { byHandSettings } from '../../metrics/bleu-settings';
import { traceBleu } from '../../metrics/bleu-trace';
import { changedWeights, UNCHANGED } from '../../neural/inspect/what-if';
import { LECTURE_WIDTH, lectureWords, searchLecture } from '../../search/lecture';
import { finalScore, pathTo } from '../../search/trace';
import { weigh } from '../../statistical/word/lattice';
import type { Algorithms } from '../../services/lessons/algorithms';
import type { Problem } from './answers';
import type { LessonId } from './course';
import { facts } from './facts';
import { bottleneck, closing, decoder, failures, tour } from './model-problems';
import { kitchen, petPairs } from './sentences';

const texts = (): typeof messages.lessons.problems => messages.lessons.problems;

async function words({ book }: Algorithms): Promise<Problem> {
  const { outputs } = await book();
  return {
    kind: 'words',
    prompt: () => texts().words.prompt,
    answer: outputs.words,
    slips: [
      [outputs.lattice, () => texts().words.dropped],
      [outputs.channel, () => texts().words.reordered],
    ],
    working: () => texts().words.working(outputs.words),
  };
}

async function channel({ book }: Algorithms): Promise<Problem> {
  const { best, weights } = await book();
  const { features } = best;
  const doubled = { ...weights, language: 2 * weights.language };
  const answer = weigh(features, doubled);
  return {
    kind: 'number',
    prompt: () => texts().channel.prompt(best.text),
    answer,
    tolerance: 0.06,
    slips: [
      [best.score, () => texts().channel.unchanged],
      [2 * best.score, () => texts().channel.allDoubled],
      [weigh(features, { ...doubled, jumps: 0 }), () => texts().channel.noOrder],
      [weigh(features, { ...doubled, direct: 1 }), () => texts().channel.unweighted],
    ],
    working: () => texts().channel.working(features.channel, features.jumps, features.language, answer),
  };
}

async function alignment(): Promise<Problem> {
  const pairs = petPairs.map(([source, target]) => ({
    sourceWords: source.split(' '),
    targetWords: target.split(' '),
  }));
  const { rows, columns, iterations } = traceByHand(pairs, 2);
  const { before, counts, rowTotals, after } = iterations[1];
  const [source, target] = ['猫', 'cat'];
  const [row, column] = [rows.indexOf(source), columns.indexOf(target)];
  const count = counts[row][column];
  return {
    kind: 'share',
    prompt: () => texts().alignment.prompt(target, source),
    answer: after[row][column],
    tolerance: 0.011,
    slips: [
      [count, () => texts().alignment.undivided],
      [before[row][column], () => texts().alignment.notByRow],
      [count / sum(counts.map((each) => each[column])), () => texts().alignment.notByRow],
    ],
    working: () => texts().alignment.working(count, rowTotals[row], after[row][column]),
  };
}

async function search(): Promise<Problem> {
  const trace = await searchLecture(LECTURE_WIDTH);
  const path = pathTo(trace, trace.winner).slice(0, 5);
  const [parent, node] = path.slice(-2);
  const written = path.map(({ token }) => lectureWords[token]);
  const answer = finalScore(node, true);
  return {
    kind: 'number',
    prompt: () => texts().search.prompt(written.slice(0, -1).join(' '), written.at(-1)!, node.logProbability),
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

async function bleu(): Promise<Problem> {
  const segment = { candidate: kitchen.exercise, references: [kitchen.exerciseReference] };
  const { score, brevityPenalty, orders } = traceBleu(segment, byHandSettings);
  const [first, second] = orders.map(({ matches, total }) => matches / total);
  return {
    kind: 'share',
    prompt: () => texts().bleu.prompt,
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

async function kinds(): Promise<Problem> {
  const query = [1, 2];
  const values = [
    [4, -1],
    [-1, 1],
  ];
  const scores = Float32Array.from(values, (value) => sum(value.map((part, at) => part * query[at])));
  const weights = changedWeights(scores, UNCHANGED, 0);
  const mix = (by: number[]): number => sum(values.map(([first], at) => by[at] * first));
  return {
    kind: 'number',
    prompt: () => texts().kinds.prompt(query, values),
    answer: mix(weights),
    tolerance: 0.05,
    slips: [
      [mix([...scores]), () => texts().kinds.noSoftmax],
      [mix([...scores]) / sum(scores), () => texts().kinds.noSoftmax],
      [mix(values.map(() => 1 / values.length)), () => texts().kinds.average],
      [values[argmax(scores)][0], () => texts().kinds.picked],
      [weights[0], () => texts().kinds.weight],
    ],
    working: () => texts().kinds.working([...scores], weights, mix(weights)),
  };
}

async function rules({ canine }: Algorithms): Promise<Problem> {
  const rows = await canine();
  const [before, row, after] = rows.slice(2).map((tags) => tags.join(' '));
  const withOpenGaps = rows[3].map((tag, at) => (tag === 'O' && rows[2][at] === 'X' ? 'X' : tag));
  return {
    kind: 'tags',
    prompt: () => texts().rules.prompt(rows[3].length),
    answer: row,
    slips: [
      [before, () => texts().rules.otherRule],
      [after, () => texts().rules.otherRule],
      [withOpenGaps.join(' '), () => texts().rules.openGaps],
    ],
    working: () => texts().rules.working(row),
  };
}

export const problems: Record<LessonId, (algorithms: Algorithms) => Promise<Problem>> = {
  ...{ words, channel, alignment, search, bleu, kinds, rules },
  tour: (algorithms) => tour(algorithms, facts.look),
  decoder: (algorithms) => decoder(algorithms, facts.surprise),
  bottleneck: (algorithms) => bottleneck(algorithms, facts.divided),
  failures: (algorithms) => failures(algorithms, facts.news),
  closing: (algorithms) => closing(algorithms, facts.wordOrder),
};
