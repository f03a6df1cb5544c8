/** Whether an engine computes what another does. A faulty driver can be fast, and gives no error. */
import { Random } from '../base/random';
import { START } from '../text/special-tokens';
import { makeBatch } from './batch';
import { adamAt } from './batching';
import type { Engine } from './engine';
import { initialWeights } from './parameters';
import { examplesOf, type Workload } from './timing';

/** Results by name, such as `losses` or `d encoder.input`. */
export type Results = Record<string, ArrayLike<number>>;

/** ‖actual − expected‖ / ‖expected‖, and ∞ where that has no meaning. */
export function relativeError(actual: ArrayLike<number> | undefined, expected: ArrayLike<number>): number {
  if (actual?.length !== expected.length) return Infinity;
  let [squaredError, squaredNorm] = [0, 0];
  for (let index = 0; index < expected.length; index++) {
    squaredError += (actual[index] - expected[index]) ** 2;
    squaredNorm += expected[index] ** 2;
  }
  const error = Math.sqrt(squaredError / squaredNorm);
  return Number.isNaN(error) ? Infinity : error;
}

/** The results whose relative error is not under 1e-3. */
export function disagreements(actual: Results, expected: Results): string[] {
  return Object.keys({ ...actual, ...expected })
    .map((name) => ({ name, error: relativeError(actual[name], expected[name] ?? []) }))
    .filter(({ error }) => error >= 1e-3)
    .map(({ name, error }) => `${name}: ${error.toExponential(1)}`);
}

/** What one training step gives, and then one decoder step. Every engine gets the same weights and sentences. */
export async function sampleResults(engine: Engine, workload: Workload): Promise<Results> {
  const random = new Random(1);
  // A new network's loss is near log V whatever its kernels do, and its biases are zero.
  const weights = initialWeights(workload.shape, 1).map((weight) => weight + 0.1 * (random.next() - 0.5));
  const examples = examplesOf(workload);
  const batch = makeBatch(examples);
  const network = engine.createNetwork(workload.shape, weights);
  try {
    const [losses, gradient, gradientNorm, lossesAfterUpdate] = await Promise.all([
      network.backpropagate(batch, { dropout: 0.1, labelSmoothing: 0.1, seed: 1 }),
      network.readGradient(),
      network.update(adamAt(0, 0.001, 1)),
      network.tokenLosses(batch),
    ]);
    const [{ source, tags }] = examples;
    const encoding = await network.encode([source], tags && [tags]);
    const inputs = [{ sentence: 0, token: START, carry: encoding.starts[0] }];
    const [[{ logProbabilities }], [{ candidates }]] = await Promise.all([
      encoding.step(inputs),
      encoding.searchStep(inputs, 5),
    ]).finally(() => encoding.dispose());
    // By their scores, since words that nearly tie may change places.
    const bestWords = candidates.flatMap(({ token, logProbability }) => [
      logProbability,
      logProbabilities[token],
    ]);
    return { losses, gradient, gradientNorm: [gradientNorm], lossesAfterUpdate, logProbabilities, bestWords };
  } finally {
    network.dispose();
  }
}
