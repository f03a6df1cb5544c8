/** The two things that make a sentence worth showing in a lecture on search. */
import { finalScore, ranked, tokensTo, type SearchTrace } from './trace';

export const contrastKinds = ['beamWins', 'lengthMatters'] as const;
export type ContrastKind = (typeof contrastKinds)[number];

/** Whether both finished, on different sentences, and the beam's has the better score. */
export function beatsGreedy(beam: SearchTrace, greedy: SearchTrace, normalize: boolean): boolean {
  const [wide, narrow] = [ranked(beam, normalize)[0], greedy.nodes[greedy.winner]];
  return (
    wide.fate === 'finished' &&
    narrow.fate === 'finished' &&
    tokensTo(beam, wide.id).join() !== tokensTo(greedy, narrow.id).join() &&
    finalScore(wide, normalize) > finalScore(narrow, normalize)
  );
}

export function lengthChangesWinner(beam: SearchTrace): boolean {
  return ranked(beam, true)[0] !== ranked(beam, false)[0];
}
