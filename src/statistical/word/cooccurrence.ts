/** A dictionary by counting: c(u, v) = (times u is in x) × (times v is in y), summed over pairs. */
import type { Bitext } from '../../alignment/bitext';
import { plainSettings } from '../../alignment/settings';
import { trainAligner } from '../../alignment/train';

/** Every source and target word that met in a pair, as compressed sparse rows, the targets of a row ascending. */
export interface Cooccurrence {
  rowStarts: Int32Array;
  targets: Int32Array;
  counts: Int32Array;
  /** IBM Model 1's t(target | source), which EM learns from the same meetings. */
  ibm: Float32Array;
}

export function countCooccurrence(bitext: Bitext): Cooccurrence {
  const { rowStarts, targets } = bitext.wordPairs;
  const counts = new Int32Array(targets.length);
  for (const { slots } of bitext.pairs) for (let at = 0; at < slots.length; at++) counts[slots[at]]++;
  const ibm = trainAligner(bitext, plainSettings('ibm1')).forward!.lexicon.words;
  return { rowStarts, targets, counts, ibm };
}
