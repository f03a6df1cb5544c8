import { range } from '../../base/arrays';
import type { Random } from '../../base/random';
import type { Link, Pair } from '../corpus';

const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];

/** Letters and the same letters backwards: 21 to 30 of them if `long`, or else 3 to 20. */
export function drawReversal(random: Random, long: boolean): Required<Pair> {
  // The smaller of two draws favours short sequences and leaves out no length.
  const skewed = (bound: number): number => Math.min(random.integer(bound), random.integer(bound));
  const length = long ? 21 + skewed(10) : 3 + skewed(18);
  const sourceWords = range(length).map(() => random.pick(alphabet));
  const targetWords = sourceWords.toReversed();
  const sure = range(length).map((index): Link => [index, length - 1 - index]);
  return {
    source: sourceWords.join(' '),
    target: targetWords.join(' '),
    gold: { sourceWords, targetWords, sure, possible: [] },
  };
}
