/** Greedy decoding that keeps every step, and lets the caller give any step's token or attention. */
import { messages } from '../../messages';
import { NoCandidates } from '../../search/beam';
import { likeliest } from '../../search/scorer';
import { END } from '../../text/special-tokens';
import type { Encoding, StepOutput } from '../network';
import { NEVER_WRITTEN, startOf } from '../translator';

export interface Guidance {
  tokenAt?(step: number): number | undefined;
  weightsAt?(step: number, scores: Float32Array): number[] | undefined;
}

export interface TakenStep extends StepOutput {
  ownWeights: Float32Array;
  /** What it wrote, and so what the next step is fed. */
  token: number;
}

/** The likeliest tokens that a search could write, best first. */
export function likeliestWritable(logProbabilities: Float32Array, count: number): number[] {
  const tokens = likeliest(logProbabilities, count + NEVER_WRITTEN.length)
    .filter((token) => !NEVER_WRITTEN.includes(token))
    .slice(0, count);
  if (tokens.length === 0) throw new NoCandidates(messages.neural.noCandidates);
  return tokens;
}

export async function runDecoder(
  encoding: Encoding,
  stepLimit: number,
  { tokenAt, weightsAt }: Guidance = {},
): Promise<TakenStep[]> {
  const steps: TakenStep[] = [];
  let input = startOf(encoding);
  while (steps.length < stepLimit && input.token !== END) {
    // A step's scores do not depend on its weights: step once for the scores, and again with the new weights.
    const [own] = await encoding.step([input]);
    const given = weightsAt?.(steps.length, own.scores);
    const [output] = given ? await encoding.step([input], [given]) : [own];
    const token = tokenAt?.(steps.length) ?? likeliestWritable(output.logProbabilities, 1)[0];
    steps.push({ ...output, scores: own.scores, ownWeights: own.weights, token });
    input = { ...input, token, carry: output.carry };
  }
  return steps;
}
