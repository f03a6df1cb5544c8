/** Each lesson's question. The answer, and what each common slip would give, are computed when it is asked. */
import { traceByHand } from '../../alignment/by-hand';
import { argmax, sum } from '../../base/arrays';
import { messages } from '../../messages';
import { byHandSettings } from '../../metrics/bleu-settings';
import { traceBleu } from '../../metrics/bleu-trace';
import { changedWeights, UNCHANGED, withDragged } from '../../neural/inspect/what-if';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { wordAttention } from '../../neural/word-attention';
import { LECTURE_WIDTH, lectureWords, searchLecture } from '../../search/lecture';
import { finalScore, pathTo } from '../../search/trace';
import { weigh } from '../../statistical/word/lattice';
import { wordsOf } from '../../text/word-spans';
import type { Algorithms } from '../../services/lessons/algorithms';
import { attentionLink } from '../../state/links/attention';
import type { Problem } from './answers';
import { course, type LessonId } from './course';
import { kitchen, petPairs, sentences, translations } from './sentences';

const texts = (): typeof messages.lessons.problems => messages.lessons.problems;

async function tour({ translate }: Algorithms): Promise<Problem> {
  const translation = await translate(sentences.library, { width: HOME_BEAM_WIDTH });
  const [sources, targets] = [translation.source, translation.target].map(wordsOf);
  const rows = wordAttention(translation);
  const word = targets.findIndex(({ text }) => text === 'tomorrow');
  const column = argmax(rows[word]);
  return {
    kind: 'share',
    prompt: () => texts().tour.prompt(targets[word].text),
    answer: rows[word][column],
    tolerance: 0.011,
    slips: rows.map((row) => [Math.max(...row), () => texts().tour.otherRow]),
    working: () => texts().tour.working(rows[word][column], sources[column].text),
  };
}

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

async function decoder({ traceForcing }: Algorithms): Promise<Problem> {
  const { reference, forced } = await traceForcing(sentences.library, translations.library);
  const step = reference.findIndex(({ text }) => text === 'will');
  const loss = forced.losses[step];
  const answer = Math.exp(-loss);
  return {
    kind: 'share',
    prompt: () => texts().decoder.prompt(reference[step].text),
    answer,
    tolerance: 0.011,
    slips: [
      [loss, () => texts().decoder.loss],
      [Math.exp(loss), () => texts().decoder.sign],
      [10 ** -loss, () => texts().decoder.base],
      [2 ** -loss, () => texts().decoder.base],
      [Math.exp(-forced.mean), () => texts().decoder.mean],
    ],
    working: () => texts().decoder.working(loss, answer),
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

async function bottleneck({ traceDecoder }: Algorithms): Promise<Problem> {
  const { source, steps, weights } = await traceDecoder(sentences.library, UNCHANGED);
  const step = attentionLink.read(course.bottleneck.question.address).step! - 1;
  const top = argmax(weights[step]);
  const next = argmax(weights[step].with(top, 0));
  const [freed, own] = [weights[step][top], weights[step][next]];
  const answer = changedWeights(steps[step].scores, withDragged(UNCHANGED, step, top, 0), step)[next];
  return {
    kind: 'share',
    prompt: () => texts().bottleneck.prompt(source[top].text, source[next].text),
    answer,
    tolerance: 0.02,
    slips: [
      [own, () => texts().bottleneck.unchanged],
      [own + freed / (source.length - 1), () => texts().bottleneck.shared],
      [own + freed, () => texts().bottleneck.shared],
    ],
    working: () => texts().bottleneck.working(own, freed, answer),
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

async function failures({ translate }: Algorithms): Promise<Problem> {
  const { source } = await translate(sentences.rates, { width: 1 });
  const [tokens, cutWords] = [source.length - 1, wordsOf(source).length];
  const pieces = source.slice(0, -1).map(({ text }) => text);
  return {
    kind: 'number',
    prompt: () => texts().failures.prompt,
    answer: tokens,
    tolerance: 0,
    slips: [
      [cutWords, () => texts().failures.words],
      [[...sentences.rates].length, () => texts().failures.characters],
      [source.length, () => texts().failures.end],
    ],
    working: () => texts().failures.working(cutWords, pieces),
  };
}

async function closing({ translate, scoreReference }: Algorithms): Promise<Problem> {
  const { search: trace } = await translate(sentences.car, { width: HOME_BEAM_WIDTH, normalize: false });
  const { steps } = await scoreReference(sentences.car, translations.carInSourceOrder);
  const [own, other] = [trace.nodes[trace.winner].score, sum(steps.map((step) => step.logProbability))];
  const answer = (own - other) / Math.LN10;
  return {
    kind: 'number',
    prompt: () => texts().closing.prompt,
    answer,
    tolerance: 0.11,
    slips: [
      [own - other, () => texts().closing.nats],
      [other / own, () => texts().closing.divided],
    ],
    working: () => texts().closing.working(own - other, answer),
  };
}

export const problems: Record<LessonId, (algorithms: Algorithms) => Promise<Problem>> = {
  ...{ tour, words, channel, alignment, decoder, search },
  ...{ bleu, bottleneck, kinds, rules, failures, closing },
};
