/** Whether an aligner knows a file's languages, and which way round. */
import type { Aligner } from '../alignment/aligner';
import type { SentencePair } from '../alignment/bitext';
import { sides, type Side } from '../corpus/corpus';

/** Below this share of known words, a side is taken to be in another language than the aligner's. */
const LEAST_KNOWN = 0.7;

export interface Fit {
  /** The file translates from the aligner's target language into its source language. */
  reversed: boolean;
  /** The share of the words of each of the file's sides that the aligner knows. */
  known: Record<Side, number>;
}

export const worstKnown = ({ known }: Fit): number => Math.min(known.source, known.target);
export const isPoor = (fit: Fit): boolean => worstKnown(fit) < LEAST_KNOWN;

/** `pairs` are the file's sentences as this aligner cuts them. Marks and numbers belong to any language. */
export function fitOf({ wordPairs }: Aligner, pairs: SentencePair[]): Fit {
  const [source, target] = sides.map((side) => {
    const all = pairs.flatMap((pair) => pair[`${side}Words`]);
    const lettered = all.filter((word) => /\p{L}/u.test(word));
    return lettered.length ? lettered : all;
  });
  const share = (words: string[], side: Side): number =>
    words.filter((word) => wordPairs[side].ids.has(word)).length / (words.length || 1);
  const [straight, reversed] = [
    { reversed: false, known: { source: share(source, 'source'), target: share(target, 'target') } },
    { reversed: true, known: { source: share(source, 'target'), target: share(target, 'source') } },
  ];
  const total = ({ known }: Fit): number => known.source + known.target;
  return total(reversed) > total(straight) ? reversed : straight;
}
