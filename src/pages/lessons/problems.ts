/** Each lesson's question. Its first is about the example on the page, and the later ones have new numbers. */
import { LECTURE_WIDTH, lectureWords, searchLecture } from '../../search/lecture';
import { pathTo } from '../../search/trace';
import type { Algorithms } from '../../services/lessons/algorithms';
import type { LessonId } from '../../state/links/lessons';
import type { Problem } from './answers';
import { facts } from './facts';
import { freshProblem } from './fresh-problems';
import { bottleneck, closing, decoder, failures, tour } from './model-problems';
import { kitchen, petPairs } from './sentences';
import { solve, texts, withRemark } from './solutions';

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
    working: () => texts().remarked(texts().words.working(outputs.words), texts().words.onPage),
  };
}

async function channel({ book }: Algorithms): Promise<Problem> {
  const { best, weights } = await book();
  return { ...solve.channel(best.features, weights), prompt: () => texts().channel.prompt(best.text) };
}

function alignment(): Problem {
  const [source, target] = ['猫', 'cat'];
  return {
    ...withRemark(solve.alignment(petPairs, source, target), () => texts().alignment.onPage),
    prompt: () => texts().alignment.prompt(target, source),
  };
}

async function search(): Promise<Problem> {
  const trace = await searchLecture(LECTURE_WIDTH);
  const path = pathTo(trace, trace.winner).slice(0, 5);
  const [parent, node] = path.slice(-2);
  const written = path.map(({ token }) => lectureWords[token]);
  return {
    ...solve.search(parent, node),
    prompt: () => texts().search.prompt(written.slice(0, -1).join(' '), written.at(-1)!, node.logProbability),
  };
}

const bleu = (): Problem => ({
  ...solve.bleu(kitchen.exercise, kitchen.exerciseReference),
  prompt: () => texts().bleu.prompt,
});

function kinds(): Problem {
  const query = [1, 2];
  const values = [
    [4, -1],
    [-1, 1],
  ];
  return { ...solve.kinds(query, values), prompt: () => texts().kinds.prompt(query, values) };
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

/** A lesson that has none here begins with drawn numbers. */
const firstProblems: Partial<Record<LessonId, (algorithms: Algorithms) => Problem | Promise<Problem>>> = {
  ...{ words, channel, alignment, search, bleu, kinds, rules },
  tour: (algorithms) => tour(algorithms, facts.look),
  decoder: (algorithms) => decoder(algorithms, facts.surprise),
  bottleneck: (algorithms) => bottleneck(algorithms, facts.divided),
  failures: (algorithms) => failures(algorithms, facts.news),
  closing: (algorithms) => closing(algorithms, facts.wordOrder),
};

/** `set` numbers the questions of a lesson from 0. The same set is the same question for everyone. */
export async function problemOf(lesson: LessonId, algorithms: Algorithms, set = 0): Promise<Problem> {
  const first = set === 0 && firstProblems[lesson];
  return first ? first(algorithms) : freshProblem(lesson, set);
}
