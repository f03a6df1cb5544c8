/**
 * A corpus that holds the shipped models' dev and test pairs is split as theirs was, so that they can be
 * scored on it. The pairs are known by their hashes, which `scripts/hash-held-out.ts` makes.
 */
import { mix } from '../base/random';
import { normalize } from '../text/normalize';
import type { Corpus, Pair, Part } from './corpus';

/** For each pair in order, its hash in base 36, and after a slash that of its Traditional spelling. */
export type HeldOutHashes = Record<Exclude<Part, 'train'>, string>;

/** In a smaller corpus they would take too much from training. */
const MIN_PAIRS = 15_000;
/** A later export of Tatoeba has lost or reworded a few. */
const MIN_SHARE_FOUND = 0.9;

/** FNV-1a, mixed so that the sums of two do not collide. */
function hashOfSentence(sentence: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < sentence.length; index++)
    hash = Math.imul(hash ^ sentence.charCodeAt(index), 0x01000193);
  return mix(hash);
}

/** The same whichever side is the source. */
export function hashOfPair({ source, target }: Pair): number {
  return (hashOfSentence(source) + hashOfSentence(target)) >>> 0;
}

const lettersOf = (sentence: string): string =>
  normalize(sentence)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** Undefined unless nearly all of one list's pairs are there. Train loses what shares a sentence with them. */
export function splitByHashes(
  name: string,
  pairs: readonly Pair[],
  lists: readonly HeldOutHashes[],
): Corpus | undefined {
  const parse = (hashes: string): number[][] =>
    hashes.split(' ').map((spellings) => spellings.split('/').map((hash) => parseInt(hash, 36)));
  const wanted = lists.map(({ dev, test }) => [dev, test].map(parse));
  const found = new Map<number, Pair | undefined>(wanted.flat(3).map((hash) => [hash, undefined]));
  for (const pair of pairs) {
    const hash = hashOfPair(pair);
    if (found.has(hash)) found.set(hash, found.get(hash) ?? pair);
  }
  for (const parts of wanted) {
    const [dev, test] = parts.map((part) =>
      part.flatMap((spellings) => spellings.flatMap((hash) => found.get(hash) ?? []).slice(0, 1)),
    );
    if (dev.length + test.length < MIN_SHARE_FOUND * parts.flat().length) continue;
    const heldOut = new Set(
      [...dev, ...test].flatMap(({ source, target }) => [source, target].map(lettersOf)),
    );
    const train = pairs.filter(
      ({ source, target }) => !heldOut.has(lettersOf(source)) && !heldOut.has(lettersOf(target)),
    );
    return { name, generated: false, train, dev, test };
  }
  return undefined;
}

export async function splitAsShipped(name: string, pairs: readonly Pair[]): Promise<Corpus | undefined> {
  if (pairs.length < MIN_PAIRS) return undefined;
  const { default: hashes } = await import('./shipped-held-out.json');
  return splitByHashes(name, pairs, Object.values(hashes));
}
