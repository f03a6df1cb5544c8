/** For tests: tiny corpora, and the slow sums that the fast algorithms must equal. */
import fc from 'fast-check';
import type { Link } from '../corpus/corpus';
import type { Aligner } from './aligner';
import { indexBitext, type SentencePair } from './bitext';
import { parsePairLines } from './pair-file';
import { BOTH_DIRECTIONS, plainSettings, type AlignerSettings, type ModelName } from './settings';
import { trainAligner } from './train';

export const pairsOf = (...lines: string[]): SentencePair[] => parsePairLines(lines, 'pairs');

export const PETS = pairsOf(
  'the cat sleeps ||| le chat dort',
  'the dog sleeps ||| le chien dort',
  'a cat eats ||| un chat mange',
  'a dog eats ||| un chien mange',
  'the cat eats ||| le chat mange',
  'a black dog ||| un chien noir',
  'the black cat sleeps ||| le chat noir dort',
  'black ||| noir',
  'dog ||| chien',
);

export function trained(model: ModelName, pairs = PETS, changes: Partial<AlignerSettings> = {}): Aligner {
  return trainAligner(indexBitext(pairs), {
    ...plainSettings(model),
    directions: BOTH_DIRECTIONS,
    ...changes,
  });
}

export function randomCorpus(longestSource: number, longestTarget: number): fc.Arbitrary<SentencePair[]> {
  const sentence = (letters: string, maxLength: number): fc.Arbitrary<string[]> =>
    fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength, size: 'max' });
  const pair = fc.record({
    sourceWords: sentence('abcde', longestSource),
    targetWords: sentence('vwxyz', longestTarget),
  });
  return fc.array(pair, { minLength: 1, maxLength: 4 });
}

/** All (l + 1)^m alignments. */
export function allAlignments(l: number, m: number): number[][] {
  if (m === 0) return [[]];
  return allAlignments(l, m - 1).flatMap((start) => Array.from({ length: l + 1 }, (_, i) => [...start, i]));
}

/** Links written as `0-0 1-2`. */
export function linksOf(text: string): Link[] {
  return [...text.matchAll(/(\d+)-(\d+)/g)].map((match) => [Number(match[1]), Number(match[2])]);
}

export const randomLinks: fc.Arbitrary<Link[]> = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { maxLength: 10 });
