/** Makes a word-based system deflate well. No entry is dropped and every count stays exact. */
import { range } from '../../src/base/arrays';
import { linkTrie, MAX_ORDER, type NgramCounts } from '../../src/statistical/language-model/ngram-counts';
import type { WordSystemData } from '../../src/statistical/word/translator';

/** Significant bits: an error of at most 0.05% in what the decoder reads, and 0.4% in IBM Model 1's table. */
const BITS = { dictionary: 11, ibm: 8 };

function rounded(value: number, bits: number): number {
  const unit = 2 ** (Math.floor(Math.log2(value)) + 1 - bits);
  return value && Math.round(value / unit) * unit;
}

/** The same trie, by length, then context, then word. */
function sortNgrams(ngrams: NgramCounts): NgramCounts {
  const { contexts, words, counts } = ngrams;
  const { lengths } = linkTrie(ngrams, MAX_ORDER);
  const places = new Int32Array(contexts.length);
  let order = [0];
  for (let length = 1; length <= MAX_ORDER; length++) {
    const nodes = range(lengths.length)
      .filter((node) => lengths[node] === length)
      .sort((a, b) => places[contexts[a]] - places[contexts[b]] || words[a] - words[b]);
    nodes.forEach((node, at) => (places[node] = order.length + at));
    order = order.concat(nodes);
  }
  return {
    contexts: Int32Array.from(order, (node) => places[contexts[node]]),
    words: Int32Array.from(order, (node) => words[node]),
    counts: Int32Array.from(order, (node) => counts[node]),
  };
}

export function compact({ dictionary, cooccurrence, ngrams, ...rest }: WordSystemData): WordSystemData {
  const [direct, channel] = [dictionary.direct, dictionary.channel].map((values) =>
    values.map((value) => rounded(value, BITS.dictionary)),
  );
  const ibm = cooccurrence.ibm.map((value) => rounded(value, BITS.ibm));
  return {
    ...rest,
    dictionary: { ...dictionary, direct, channel },
    cooccurrence: { ...cooccurrence, ibm },
    ngrams: sortNgrams(ngrams),
  };
}
