/** Greedy decoding that keeps every step, and lets the caller give any step's token or attention. */
import { messages } from '../../messages';
import { NoCandidates } from '../../search/beam';
import { likeliest } from '../../search/scorer';
import { END } from '../../text/special-tokens';
import type { Encoding, StepInput, StepOutput } from '../network';
import { NEVER_WRITTEN, startOf } from '../translator';

export interface Guidance {
  tokenAt?(step: number): number | undefined;
  /** Takes a step in its own way, such as with other weights. */
  take?(step: number, input: StepInput): Promise<StepOutput>;
}

export interface TakenStep extends StepOutput {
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
  { tokenAt, take }: Guidance = {},
): Promise<TakenStep[]> {
  const steps: TakenStep[] = [];
  let input = startOf(encoding);
  while (steps.length < stepLimit && input.token !== END) {
    const output = take ? await take(steps.length, input) : (await encoding.step([input]))[0];
    const token = tokenAt?.(steps.length) ?? likeliestWritable(output.logProbabilities, 1)[0];
    steps.push({ ...output, token });
    input = { ...input, token, carry: output.carry };
  }
  return steps;
}
