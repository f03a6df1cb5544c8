/** The questions about the default model. Each takes its example, so that the build can try it on candidates. */
import { argmax, sum } from '../../base/arrays';
import { messages } from '../../messages';
import type { Facts } from '../../messages/lesson-facts';
import { changedWeights, UNCHANGED, withDragged } from '../../neural/inspect/what-if';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { wordAttention } from '../../neural/word-attention';
import { wordsOf } from '../../text/word-spans';
import type { ModelAlgorithms } from '../../services/lessons/algorithms';
import type { Problem } from './answers';

export const CLOSING_SEARCH = { width: HOME_BEAM_WIDTH, normalize: false };

const texts = (): typeof messages.lessons.problems => messages.lessons.problems;

export async function tour(
  { translate }: ModelAlgorithms,
  { sentence, late: word }: Facts['look'],
): Promise<Problem> {
  const translation = await translate(sentence, { width: HOME_BEAM_WIDTH });
  const [sources, targets] = [translation.source, translation.target].map(wordsOf);
  const rows = wordAttention(translation);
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

export async function decoder(
  { traceForcing }: ModelAlgorithms,
  example: Facts['surprise'],
): Promise<Problem> {
  const { reference, forced } = await traceForcing(example.sentence, example.reference);
  const step = example.step - 1;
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

export async function bottleneck(
  { traceDecoder }: ModelAlgorithms,
  example: Facts['divided'],
): Promise<Problem> {
  const { source, steps, weights } = await traceDecoder(example.sentence, UNCHANGED);
  const step = example.step - 1;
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

export async function failures(
  { translate }: ModelAlgorithms,
  { sentence }: Facts['news'],
): Promise<Problem> {
  const { source } = await translate(sentence, { width: 1 });
  const [tokens, words] = [source.length - 1, wordsOf(source).length];
  const pieces = source.slice(0, -1).map(({ text }) => text);
  const cut = wordsOf(source).flatMap((word) => (word.pieces > 1 ? [word.text] : []));
  return {
    kind: 'number',
    prompt: () => texts().failures.prompt,
    answer: tokens,
    tolerance: 0,
    slips: [
      [words, () => texts().failures.words],
      [[...sentence].length, () => texts().failures.characters],
      [source.length, () => texts().failures.end],
    ],
    working: () => texts().failures.working(words, pieces, cut),
  };
}

export async function closing(
  { translate, scoreReference }: ModelAlgorithms,
  { sentence, reference }: Facts['wordOrder'],
): Promise<Problem> {
  const { search: trace } = await translate(sentence, CLOSING_SEARCH);
  const { steps } = await scoreReference(sentence, reference);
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
