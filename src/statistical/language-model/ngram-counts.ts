/** The n-grams of a text as a trie. It is all that is saved: the model of any order follows from the counts. */
import { range, sum } from '../../base/arrays';
import { SafetensorsError, type Safetensors, type StoredTensor } from '../../base/safetensors';
import { ChildTable, NO_CHILD } from './child-table';

export const MAX_ORDER = 4;

/**
 * Node 0 is the empty n-gram. Node 1 + w is the unigram of w, where the text's words are followed by END, the
 * unknown word and START. Every longer n-gram comes after its context (all but its last word) and its suffix.
 */
export interface NgramCounts {
  contexts: Int32Array;
  /** The last word of each n-gram. */
  words: Int32Array;
  counts: Int32Array;
}

/** END, the unknown word and START. */
export const MARKERS = 3;

/** Sentences hold ids from 0 to vocabularySize − 1. */
export function countNgrams(
  sentences: readonly ArrayLike<number>[],
  vocabularySize: number,
  order = MAX_ORDER,
): NgramCounts {
  const [end, start] = [vocabularySize, vocabularySize + MARKERS - 1];
  let size = 1 + vocabularySize + MARKERS;
  const capacity = size + (order - 1) * sum(sentences.map((sentence) => sentence.length + 1));
  const [contexts, words, counts] = range(3).map(() => new Int32Array(capacity));
  words.set(range(size - 1), 1);
  const children = new ChildTable(capacity);
  /** The node of the last 1, 2, … words. */
  const last = new Int32Array(order);
  for (const sentence of sentences) {
    last[0] = 1 + start;
    for (let at = 0; at <= sentence.length; at++) {
      const word = at < sentence.length ? sentence[at] : end;
      let context = last[0];
      counts[(last[0] = 1 + word)]++;
      for (let length = 1; length < Math.min(order, at + 2); length++) {
        let node = children.get(context, word);
        if (node === NO_CHILD) {
          children.set(context, word, (node = size++));
          contexts[node] = context;
          words[node] = word;
        }
        counts[node]++;
        context = last[length];
        last[length] = node;
      }
    }
  }
  return { contexts: contexts.slice(0, size), words: words.slice(0, size), counts: counts.slice(0, size) };
}

export interface Trie {
  vocabularySize: number;
  children: ChildTable;
  /** The number of words in each n-gram. */
  lengths: Uint8Array;
  /** Each n-gram without its first word. */
  suffixes: Int32Array;
}

/** Indexes the n-grams of up to `order` words. Longer ones keep the suffix 0. */
export function linkTrie({ contexts, words }: NgramCounts, order: number): Trie {
  const size = contexts.length;
  const children = new ChildTable(size);
  const lengths = new Uint8Array(size);
  const suffixes = new Int32Array(size);
  let unigrams = 0;
  for (let node = 1; node < size; node++) {
    const context = contexts[node];
    lengths[node] = lengths[context] + 1;
    if (context === 0) unigrams++;
    if (context === 0 || lengths[node] > order) continue;
    children.set(context, words[node], node);
    suffixes[node] = lengths[node] === 2 ? 1 + words[node] : children.get(suffixes[context], words[node]);
  }
  return { vocabularySize: unigrams - MARKERS, children, lengths, suffixes };
}

const TENSOR_NAMES = ['contexts', 'words', 'counts'] as const;

export function ngramTensors(ngrams: NgramCounts): Record<string, StoredTensor> {
  return Object.fromEntries(
    TENSOR_NAMES.map((name) => [
      `ngrams.${name}`,
      { dtype: 'I32', shape: [ngrams[name].length], values: ngrams[name] },
    ]),
  );
}

function isTrie(ngrams: NgramCounts, vocabularySize: number): boolean {
  const { contexts, words, counts } = ngrams;
  const unigrams = vocabularySize + MARKERS;
  const isPlaced = (context: number, node: number): boolean =>
    node <= unigrams
      ? context === 0 && words[node] === Math.max(0, node - 1) && counts[node] >= 0
      : context > 0 &&
        context < node &&
        words[node] >= 0 &&
        words[node] <= vocabularySize &&
        counts[node] > 0;
  if (contexts.length <= unigrams || !contexts.every(isPlaced)) return false;
  const { lengths, suffixes } = linkTrie(ngrams, MAX_ORDER);
  return lengths.every((length, node) => length < 2 || suffixes[node] > 0);
}

/** Throws a `SafetensorsError` unless the tensors hold the n-grams of such a vocabulary. */
export function ngramsFromTensors(tensors: Safetensors['tensors'], vocabularySize: number): NgramCounts {
  const [contexts, words, counts] = TENSOR_NAMES.map((name) => {
    const values = tensors.get(`ngrams.${name}`)?.values;
    if (!(values instanceof Int32Array)) throw new SafetensorsError('foreign');
    return values;
  });
  const ngrams = { contexts, words, counts };
  if (!isTrie(ngrams, vocabularySize)) throw new SafetensorsError('foreign');
  return ngrams;
}
