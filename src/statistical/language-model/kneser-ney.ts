/**
 * Interpolated Kneser-Ney (Chen and Goodman 1998), with one discount D for each order:
 *
 *   P(w | h) = max(c(h w) − D, 0) / c(h •) + γ(h) P(w | h without its first word),  γ(h) = D |{w : c(h w) > 0}| / c(h •)
 *
 * Below the model's own order, c counts the different words seen before an n-gram, unless it begins the sentence.
 * Below unigrams, all words, END and the unknown word are equally likely.
 */
import { MARKERS, type NgramCounts, type Trie } from './ngram-counts';

/** For an order whose counts cannot estimate a discount, as in a tiny or very regular text. */
const USUAL_DISCOUNT = 0.75;

export interface Estimates {
  /** ln P(last word | context), by n-gram. */
  logProbabilities: Float64Array;
  /** ln γ, by context. */
  logBackoffs: Float64Array;
}

function adjustedCounts({ counts }: NgramCounts, { lengths, suffixes }: Trie, order: number): Int32Array {
  const predecessors = new Int32Array(counts.length);
  for (let node = 1; node < counts.length; node++) {
    if (lengths[node] <= order) predecessors[suffixes[node]]++;
  }
  // Only the longest n-grams, and those that begin the sentence, have no predecessor.
  return predecessors.map((different, node) => (lengths[node] > order ? 0 : different || counts[node]));
}

/** D = n₁ / (n₁ + 2 n₂) for each order, where n_k n-grams have the count k. */
function discountsOf(counts: Int32Array, lengths: Uint8Array, order: number): Float64Array {
  const once = new Float64Array(order + 1);
  const twice = new Float64Array(order + 1);
  for (let node = 1; node < counts.length; node++) {
    if (counts[node] === 1) once[lengths[node]]++;
    if (counts[node] === 2) twice[lengths[node]]++;
  }
  return once.map((n1, length) => (n1 && twice[length] ? n1 / (n1 + 2 * twice[length]) : USUAL_DISCOUNT));
}

export function estimateKneserNey(ngrams: NgramCounts, trie: Trie, order: number): Estimates {
  const { contexts } = ngrams;
  const { lengths, suffixes, vocabularySize } = trie;
  const counts = adjustedCounts(ngrams, trie, order);
  const discounts = discountsOf(counts, lengths, order);
  const totals = new Float64Array(counts.length);
  const freed = new Float64Array(counts.length);
  for (let node = 1; node < counts.length; node++) {
    totals[contexts[node]] += counts[node];
    if (counts[node] > 0) freed[contexts[node]] += discounts[lengths[node]];
  }
  const backoffs = freed.map((mass, node) => (totals[node] ? mass / totals[node] : 1));

  const probabilities = new Float64Array(counts.length);
  probabilities[0] = 1 / (vocabularySize + MARKERS - 1);
  for (let node = 1; node < counts.length; node++) {
    const context = contexts[node];
    const own = counts[node] ? (counts[node] - discounts[lengths[node]]) / totals[context] : 0;
    probabilities[node] = own + backoffs[context] * probabilities[suffixes[node]];
  }
  return { logProbabilities: probabilities.map(Math.log), logBackoffs: backoffs.map(Math.log) };
}
