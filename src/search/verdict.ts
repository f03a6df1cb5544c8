/** Why a search did not write the reference: its own fault, or the model's. */
import { sum } from '../base/arrays';
import type { BeamSettings } from './beam';
import { followPath, type PathStep } from './paths';
import { finalScore, type SearchTrace } from './trace';
import { compareWording, isSameText } from './wording';

export interface Departure {
  step: number;
  /**
   * `pruned`: it was a candidate, and others were better. `unlisted`: its parent had enough likelier tokens
   * to fill the beam. `stopped`: it was still in the beam when the search ended.
   */
  how: 'pruned' | 'unlisted' | 'stopped';
}

export interface Verdict {
  /**
   * `sameWords`: the output differs only in punctuation or contractions. `impossible`: it has a token that is never
   * written. `tooLong`: it is past the step limit.
   */
  kind: 'found' | 'sameWords' | 'searchError' | 'modelError' | 'impossible' | 'tooLong';
  /** Both by the score that chose the winner. */
  referenceScore: number;
  outputScore: number;
  /** Absent if the reference finished in the beam. */
  departure?: Departure;
  /** By step, from step 1: the lowest score that kept its place. */
  cutoffs: number[];
}

function cutoffsOf({ nodes }: SearchTrace): number[] {
  const cutoffs: number[] = [];
  for (const { depth, score, fate } of nodes.slice(1)) {
    if (fate !== 'pruned') cutoffs[depth - 1] = Math.min(cutoffs[depth - 1] ?? Infinity, score);
  }
  return cutoffs;
}

/** `reference` ends in END. With `texts`, the two are compared as a reader would, and not only token by token. */
export function judgeReference(
  trace: SearchTrace,
  reference: readonly PathStep[],
  { normalize, stepLimit }: BeamSettings,
  texts?: Record<'reference' | 'output', string>,
): Verdict {
  const cutoffs = cutoffsOf(trace);
  const last = followPath(trace.nodes, reference).at(-1) ?? trace.nodes[0];
  const output = trace.nodes[trace.winner];
  const finished = last.fate === 'finished';
  // The tree's own sum where there is one, so that rounding cannot rank a finalist above the winner.
  const score = finished ? last.score : sum(reference.map(({ logProbability }) => logProbability));
  const referenceScore = finalScore({ score, depth: reference.length }, normalize);
  const outputScore = finalScore(output, normalize);

  const kind = (): Verdict['kind'] => {
    if (texts && output.fate === 'finished' && compareWording(texts.output, texts.reference))
      return isSameText(texts.output, texts.reference) ? 'found' : 'sameWords';
    if (score === -Infinity) return 'impossible';
    if (reference.length > stepLimit) return 'tooLong';
    if (finished && last === output) return 'found';
    // An output with no END is no sentence, so any finished one would have beaten it.
    return output.fate !== 'finished' || referenceScore > outputScore ? 'searchError' : 'modelError';
  };
  const departure = (): Departure | undefined => {
    if (finished) return undefined;
    if (last.fate === 'pruned') return { step: last.depth, how: 'pruned' };
    if (last.depth === cutoffs.length) return { step: last.depth, how: 'stopped' };
    return { step: last.depth + 1, how: 'unlisted' };
  };
  return { kind: kind(), referenceScore, outputScore, departure: departure(), cutoffs };
}
