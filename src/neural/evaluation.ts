/** How good a model is on sentences that it did not train on. */
import { sum } from '../base/arrays';
import type { Pair } from '../corpus/corpus';
import { qualityBleu } from '../metrics/quality';
import { normalize } from '../text/normalize';
import { END } from '../text/special-tokens';
import { makeBatch, type Example } from './batch';
import { bucketByLength } from './batching';
import { MAX_TRAINING_TOKENS } from './settings';
import { idsOf, type Translator } from './translator';

const BATCH_TOKENS = 1024;

export interface Evaluation {
  loss: number;
  bleu: number;
  /** How many outputs are right. */
  correct: number;
  /** For each pair, the greedy output, and whether it equals the reference but for case and spacing. */
  outputs: { text: string; correct: boolean }[];
}

/** The pairs as ids, less those with an empty or overlong side. */
export function toExamples(
  { sourceTokenizer, targetTokenizer }: Pick<Translator, 'sourceTokenizer' | 'targetTokenizer'>,
  pairs: readonly Pair[],
): Example[] {
  const fits = (ids: number[]): boolean => ids.length > 1 && ids.length <= MAX_TRAINING_TOKENS + 1;
  return pairs
    .map(({ source, target }) => ({
      source: [...idsOf(sourceTokenizer.encode(source)), END],
      target: [...idsOf(targetTokenizer.encode(target)), END],
    }))
    .filter(({ source, target }) => fits(source) && fits(target));
}

const bare = (text: string): string => normalize(text).toLowerCase().replaceAll(' ', '');

export async function evaluate(translator: Translator, pairs: readonly Pair[]): Promise<Evaluation> {
  let [total, tokens] = [0, 0];
  for (const examples of bucketByLength(toExamples(translator, pairs), BATCH_TOKENS)) {
    const losses = await translator.network.tokenLosses(makeBatch(examples));
    total += sum(losses);
    tokens += losses.length;
  }
  const texts = await translator.translateAll(pairs.map(({ source }) => source));
  const outputs = texts.map((text, index) => ({ text, correct: bare(text) === bare(pairs[index].target) }));
  return {
    loss: total / Math.max(1, tokens),
    bleu: qualityBleu(
      texts,
      pairs.map(({ target }) => target),
    ),
    correct: outputs.filter(({ correct }) => correct).length,
    outputs,
  };
}
