/** How much one output word's loss depends on each source token. */
import { range, sum } from '../../base/arrays';
import { singleTokenBatch, type Example } from '../batch';
import { splitRows, type Network } from '../network';
import type { AttentionMap } from '../translation';
import { idsOf, tagsOf, type Translator } from '../translator';

export interface GradientTrace extends Pick<AttentionMap, 'source' | 'target'> {
  /** The word of `target` whose loss this is. */
  word: number;
  /** J, summed over the word's pieces. */
  loss: number;
  /** ‖∂J/∂x_j‖, where x_j is the embedding at source position j, with its tags' if the model is fused. */
  norms: number[];
  /** α, averaged over the word's pieces. Empty for a model with no attention. */
  attention: number[];
}

/** Σ J_t over these steps, and its gradient at each source embedding. */
async function lossAndGradient(
  network: Network,
  example: Example,
  steps: number[],
): Promise<{ loss: number; rows: Float32Array[] }> {
  let gradient: Float32Array | undefined;
  let loss = 0;
  for (const step of steps) {
    const batch = singleTokenBatch(example, step);
    loss += sum(await network.tokenLosses(batch));
    gradient = (await network.sourceGradient(batch)).map((value, index) => value + (gradient?.[index] ?? 0));
  }
  return { loss, rows: splitRows(gradient!, example.source.length) };
}

/** For a word of the model's own greedy translation. One past its end counts as the last. */
export async function traceGradient(
  translator: Translator,
  sentence: string,
  askedWord: number,
): Promise<GradientTrace> {
  const { source, target, weights } = await translator.translate(sentence);
  const word = Math.min(askedWord, target.at(-1)!.word);
  const steps = range(target.length).filter((step) => target[step].word === word);
  const example = { source: idsOf(source), target: idsOf(target), tags: tagsOf(source) };
  const { loss, rows } = await lossAndGradient(translator.network, example, steps);
  return {
    source,
    target,
    word,
    loss,
    norms: rows.map((row) => Math.hypot(...row)),
    attention: range(weights[0].length).map((j) => sum(steps.map((t) => weights[t][j])) / steps.length),
  };
}
