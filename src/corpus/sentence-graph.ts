/** Pairs as edges between numbered sentences, in typed arrays, since there may be millions. Edge i is pair i. */
import { mix } from '../base/random';
import { normalize } from '../text/normalize';
import type { Pair } from './corpus';

const SPACE = 32;
const NONE = -1;

/** Numbers 64-bit keys in order of first sight (open addressing). A Map of this size is several times slower. */
class Numbering {
  count = 0;
  private readonly slots: Int32Array;
  private readonly keys: Int32Array;

  constructor(most: number) {
    this.slots = new Int32Array(2 * most + 1).fill(NONE);
    this.keys = new Int32Array(2 * most);
  }

  numberOf(high: number, low: number): number {
    const { slots, keys } = this;
    for (let slot = mix(mix(high) + low) % slots.length; ; slot = (slot + 1) % slots.length) {
      const known = slots[slot];
      if (known === NONE) {
        keys[2 * this.count] = high;
        keys[2 * this.count + 1] = low;
        return (slots[slot] = this.count++);
      }
      if (keys[2 * known] === high && keys[2 * known + 1] === low) return known;
    }
  }
}

/**
 * Two 32-bit hashes of a sentence, whatever its case and spaces. Were two sentences ever to share both, they
 * would only be kept in the same part, so nothing could leak.
 */
function fingerprint(sentence: string): [high: number, low: number] {
  const text = normalize(sentence).toLowerCase();
  let [high, low] = [1, 2];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === SPACE) continue;
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ (low >>> 15) ^ code, 0x5bd1e995);
  }
  return [high, low];
}

/** Nothing about it depends on which side is the source. */
export class SentenceGraph {
  readonly sentenceCount: number;
  /** The first edge of each set of equal ones. */
  readonly distinct: number[] = [];
  private readonly sentences: Int32Array;

  constructor(pairs: readonly Pair[]) {
    const sentenceNumbers = new Numbering(2 * pairs.length);
    const pairNumbers = new Numbering(pairs.length);
    this.sentences = new Int32Array(2 * pairs.length);
    pairs.forEach(({ source, target }, edge) => {
      const [a, b] = [fingerprint(source), fingerprint(target)];
      const inOrder = (a[0] - b[0] || a[1] - b[1]) <= 0;
      const first = (this.sentences[2 * edge] = sentenceNumbers.numberOf(...(inOrder ? a : b)));
      const second = (this.sentences[2 * edge + 1] = sentenceNumbers.numberOf(...(inOrder ? b : a)));
      if (pairNumbers.numberOf(first, second) === this.distinct.length) this.distinct.push(edge);
    });
    this.sentenceCount = sentenceNumbers.count;
  }

  ends(edge: number): [number, number] {
    return [this.sentences[2 * edge], this.sentences[2 * edge + 1]];
  }

  /** Distinct edges that are joined, directly or not, by shared sentences (union-find). */
  connectedGroups(): { count: number; edgesOf(group: number): number[] } {
    const { sentences, distinct, sentenceCount } = this;
    const parents = new Int32Array(sentenceCount).map((_, sentence) => sentence);
    const root = (sentence: number): number => {
      while (parents[sentence] !== sentence) sentence = parents[sentence] = parents[parents[sentence]];
      return sentence;
    };
    for (const edge of distinct) parents[root(sentences[2 * edge + 1])] = root(sentences[2 * edge]);

    // Each group is a linked list, from its root's latest edge back to its first.
    const roots: number[] = [];
    const latest = new Int32Array(sentenceCount).fill(NONE);
    const earlier = new Int32Array(sentences.length / 2);
    for (const edge of distinct) {
      const group = root(sentences[2 * edge]);
      if (latest[group] === NONE) roots.push(group);
      earlier[edge] = latest[group];
      latest[group] = edge;
    }
    const edgesOf = (group: number): number[] => {
      const edges = [];
      for (let edge = latest[roots[group]]; edge !== NONE; edge = earlier[edge]) edges.push(edge);
      return edges.reverse();
    };
    return { count: roots.length, edgesOf };
  }
}
