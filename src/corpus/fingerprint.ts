/**
 * Which source sentences a system learned from, without the sentences: a sorted set of their 32-bit hashes.
 * It never misses one. It takes an unseen sentence for a seen one with chance n / 2³², for n sentences.
 */
import { mix } from '../base/random';
import type { Safetensors, StoredTensor } from '../base/safetensors';
import { normalize } from '../text/normalize';
import type { Pair } from './corpus';
import { scriptsOf, simplify } from './sides';

export type SentenceHashes = Int32Array;

const HASHES_TENSOR = 'training.sentences';

/** Case, spaces and final marks do not count. Files hold these hashes, so this must never change. */
function hashOf(sentence: string): number {
  const key = normalize(sentence).toLowerCase().replaceAll(' ', '');
  let end = key.length;
  while (end > 1 && '.?!。'.includes(key[end - 1])) end--;
  let hash = 1;
  for (let index = 0; index < end; index++) hash = mix(hash + key.charCodeAt(index));
  return hash | 0;
}

/** One hash for each sentence. Traditional and Simplified Chinese give the same. */
export async function hashSentences(sentences: readonly string[]): Promise<number[]> {
  const pairs = sentences.map((source) => ({ source, target: '' }));
  const folded = scriptsOf(pairs).source === 'han' ? await simplify(pairs) : pairs;
  return folded.map(({ source }) => hashOf(source));
}

export function joinHashes(...sets: ArrayLike<number>[]): SentenceHashes {
  const all = Int32Array.from(sets.flatMap((set) => Array.from(set))).sort();
  return all.filter((hash, at) => hash !== all[at - 1]);
}

export async function fingerprintOf(pairs: readonly Pair[]): Promise<SentenceHashes> {
  return joinHashes(await hashSentences(pairs.map(({ source }) => source)));
}

export function holds(set: SentenceHashes, hash: number): boolean {
  let [low, high] = [0, set.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (set[middle] < hash) low = middle + 1;
    else high = middle;
  }
  return set[low] === hash;
}

/** The share of the smaller set that the larger one also has. */
export function overlapOf(one: SentenceHashes, other: SentenceHashes): number {
  const [small, large] = one.length < other.length ? [one, other] : [other, one];
  return small.filter((hash) => holds(large, hash)).length / Math.max(1, small.length);
}

export function hashesToTensors(set?: SentenceHashes): Record<string, StoredTensor> {
  return set ? { [HASHES_TENSOR]: { dtype: 'I32', shape: [set.length], values: set } } : {};
}

/** Nothing if the file has none, or none that can be searched. */
export function hashesFromTensors({ tensors }: Safetensors): SentenceHashes | undefined {
  const set = tensors.get(HASHES_TENSOR)?.values;
  return set instanceof Int32Array && set.every((hash, at) => at === 0 || hash > set[at - 1])
    ? set
    : undefined;
}
