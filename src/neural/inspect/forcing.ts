/** One reference, scored twice: with the decoder fed the reference, and with it fed its own words. */
import { sum } from '../../base/arrays';
import type { Token } from '../../text/tokenizer-data';
import { defaultStepLimit } from '../translation';
import type { Translator } from '../translator';
import { likeliestWritable, runDecoder, type TakenStep } from './run-decoder';

export interface ScoredRun {
  /** Token t is fed to step t + 1. */
  fed: Token[];
  /** The likeliest token at each step. */
  guesses: Token[];
  /** J_t = −ln P(reference token t), for as many steps as both the run and the reference have. */
  losses: number[];
  mean: number;
}

export interface ForcingTrace {
  reference: Token[];
  forced: ScoredRun;
  free: ScoredRun;
}

export async function traceForcing(
  translator: Translator,
  sentence: string,
  referenceText: string,
): Promise<ForcingTrace> {
  const source = translator.tokenize('source', sentence);
  const reference = translator.tokenize('target', referenceText);
  const score = (steps: TakenStep[]): Omit<ScoredRun, 'fed'> => {
    const losses = steps
      .slice(0, reference.length)
      .map(({ logProbabilities }, step) => -logProbabilities[reference[step].id]);
    const guesses = steps.map(({ logProbabilities }) => likeliestWritable(logProbabilities, 1)[0]);
    return { guesses: translator.targetTokenizer.tokens(guesses), losses, mean: sum(losses) / losses.length };
  };
  return translator.withEncoding([source], async (encoding) => {
    const forced = score(await runDecoder(encoding, reference.length, { tokenAt: (t) => reference[t].id }));
    const free = score(await runDecoder(encoding, defaultStepLimit(source.length - 1)));
    return { reference, forced: { ...forced, fed: reference }, free: { ...free, fed: free.guesses } };
  });
}
