import { mix } from '../base/random';
import type { Pair } from './corpus';

/** Tells whether two things were trained on the same text. */
export function checksumOf(pairs: readonly Pair[]): number {
  let checksum = 0;
  for (const { source, target } of pairs) {
    for (const character of `${source}\t${target}\n`) checksum = mix(checksum + character.codePointAt(0)!);
  }
  return checksum;
}
