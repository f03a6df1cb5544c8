/** The first questions that are about the default model. Each takes its example, so that the build can try it on candidates. */
import { argmax, sum } from '../../base/arrays';
import type { Facts } from '../../messages/lesson-facts';
import { UNCHANGED } from '../../neural/inspect/what-if';
import { HOME_BEAM_WIDTH } from '../../neural/translation';
import { wordAttention } from '../../neural/word-attention';
import { wordsOf } from '../../text/word-spans';
import type { ModelAlgorithms } from '../../services/lessons/algorithms';
import type { Problem } from './answers';
import { solve, texts, withRemark } from './solutions';

export const CLOSING_SEARCH = { width: HOME_BEAM_WIDTH, normalize: false };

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
  return {
    ...solve.decoder(forced.losses[step], forced.mean),
    prompt: () => texts().decoder.prompt(reference[step].text),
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
  return {
    ...withRemark(solve.bottleneck(steps[step].scores, top, next), () => texts().bottleneck.onPage),
    prompt: () => texts().bottleneck.prompt(source[top].text, source[next].text),
  };
}

export async function failures(
  { translate }: ModelAlgorithms,
  { sentence }: Facts['news'],
): Promise<Problem> {
  const { source } = await translate(sentence, { width: 1 });
  const words = wordsOf(source).map(({ first, pieces }) =>
    source.slice(first, first + pieces).map(({ text }) => text),
  );
  return { ...solve.failures(words), prompt: () => texts().failures.prompt };
}

export async function closing(
  { translate, scoreReference }: ModelAlgorithms,
  { sentence, reference }: Facts['wordOrder'],
): Promise<Problem> {
  const { search: trace } = await translate(sentence, CLOSING_SEARCH);
  const { steps } = await scoreReference(sentence, reference);
  const [own, other] = [trace.nodes[trace.winner].score, sum(steps.map((step) => step.logProbability))];
  return {
    ...withRemark(solve.closing(own, other), () => texts().closing.onPage),
    prompt: () => texts().closing.prompt,
  };
}
