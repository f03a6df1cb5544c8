/** An n-gram model for a decoder's inner loop: a context is one integer, and scores are natural logarithms. */
import { NO_CHILD, type ChildTable } from './child-table';
import { estimateKneserNey } from './kneser-ney';
import { linkTrie, MARKERS, type NgramCounts } from './ngram-counts';

/** The state that knows no word to its left, for future costs and for the first words of a span. */
export const NO_CONTEXT = 0;

/**
 * A state is the longest run of last words, up to order − 1, that training saw. Two histories with the same state
 * score every continuation alike, so they can be recombined. A word id below 0 or above `end` is the unknown word.
 */
export class LanguageModel {
  /** The id that ends a sentence, which is the size of the vocabulary. */
  readonly end: number;
  /** The state before a sentence's first word. */
  readonly start: number;
  /** The state after the word that `score` was last given. A field, so that scoring allocates nothing. */
  next = NO_CONTEXT;
  /** The n-gram that `score` last found. */
  private found = 0;
  private readonly children: ChildTable;
  private readonly lengths: Uint8Array;
  private readonly suffixes: Int32Array;
  private readonly logProbabilities: Float64Array;
  private readonly logBackoffs: Float64Array;

  /** `order` is at most the order that was counted. */
  constructor(
    ngrams: NgramCounts,
    readonly order: number,
  ) {
    const trie = linkTrie(ngrams, order);
    const { logProbabilities, logBackoffs } = estimateKneserNey(ngrams, trie, order);
    this.children = trie.children;
    this.lengths = trie.lengths;
    this.suffixes = trie.suffixes;
    this.logProbabilities = logProbabilities;
    this.logBackoffs = logBackoffs;
    this.end = trie.vocabularySize;
    this.start = order === 1 ? NO_CONTEXT : this.end + MARKERS;
  }

  /** ln P(word | state). Read `next` straight after it. */
  score(state: number, word: number): number {
    const known = word >= 0 && word <= this.end ? word : this.end + 1;
    let backoff = 0;
    let node = NO_CHILD;
    for (let context = state; context !== NO_CONTEXT; context = this.suffixes[context]) {
      node = this.children.get(context, known);
      if (node !== NO_CHILD) break;
      backoff += this.logBackoffs[context];
    }
    if (node === NO_CHILD) node = 1 + known;
    this.found = node;
    this.next = this.lengths[node] === this.order ? this.suffixes[node] : node;
    return backoff + this.logProbabilities[node];
  }

  /** Σ ln P over some words, with no END. `next` is the state after them. */
  scoreWords(state: number, words: ArrayLike<number>): number {
    let total = 0;
    this.next = state;
    for (let at = 0; at < words.length; at++) total += this.score(this.next, words[at]);
    return total;
  }

  /** ln P(sentence), END included. */
  scoreSentence(words: ArrayLike<number>): number {
    return this.scoreWords(this.start, words) + this.score(this.next, this.end);
  }

  /** The length of the n-gram that `score` last found, or 0 for the unknown word: the order that it backed off to. */
  get foundOrder(): number {
    return this.found === this.end + 2 ? 0 : this.lengths[this.found];
  }
}
