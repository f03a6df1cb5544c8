/** Divides pairs into train, dev and test, so that no sentence on either side is in two of them. */
import { range, sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { Random } from '../base/random';
import { messages } from '../messages';
import { normalize } from '../text/normalize';
import type { Corpus, Pair } from './corpus';

const MIN_PAIRS = 10;
const HELD_OUT_SHARE = 0.05;
const MAX_DEV = 500;
const MAX_TEST = 1000;
/** The share of pairs that training may lose when held-out pairs must be cut out of a connected mass. */
const MAX_LOSS = 0.3;

/** A pair, as the edge between its two numbered sentences. Nothing about it depends on which is the source. */
interface Edge {
  pair: Pair;
  ends: [number, number];
}

interface Part {
  pairs: Pair[];
  quota: number;
}

function numberSentences(pairs: readonly Pair[]): { edges: Edge[]; sentenceCount: number } {
  const numbers = new Map<string, number>();
  const edges = pairs.map((pair): Edge => {
    const keys = [pair.source, pair.target]
      .map((text) => normalize(text).toLowerCase().replaceAll(' ', ''))
      .sort();
    for (const key of keys) if (!numbers.has(key)) numbers.set(key, numbers.size);
    return { pair, ends: [numbers.get(keys[0])!, numbers.get(keys[1])!] };
  });
  return { edges, sentenceCount: numbers.size };
}

/** Pairs that are joined, directly or not, by shared sentences (union-find). */
function connectedGroups(edges: readonly Edge[], sentenceCount: number): Edge[][] {
  const parents = range(sentenceCount);
  const root = (sentence: number) => {
    while (parents[sentence] !== sentence) sentence = parents[sentence] = parents[parents[sentence]];
    return sentence;
  };
  for (const { ends } of edges) parents[root(ends[1])] = root(ends[0]);
  const groups = new Map<number, Edge[]>();
  for (const edge of edges) {
    const key = root(edge.ends[0]);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(edge);
  }
  return [...groups.values()];
}

class HeldOut {
  /** The part that each held-out sentence belongs to. */
  private readonly owners = new Map<number, Part>();

  constructor(private readonly parts: Part[]) {}

  /** Gives the group to the emptier part, if it fits there and shares nothing with the other. */
  offer(group: readonly Edge[]): boolean {
    const part = this.parts.reduce((a, b) => (b.pairs.length / b.quota < a.pairs.length / a.quota ? b : a));
    if (part.pairs.length + group.length > part.quota) return false;
    const sentences = group.flatMap((edge) => edge.ends);
    if (sentences.some((sentence) => (this.owners.get(sentence) ?? part) !== part)) return false;
    for (const sentence of sentences) this.owners.set(sentence, part);
    part.pairs.push(...group.map((edge) => edge.pair));
    return true;
  }

  /** Holds out single pairs, the least connected first. Training loses every pair that shares a sentence with one. */
  cutFrom(edges: readonly Edge[], allowedLoss: number): void {
    const degrees = new Map<number, number>();
    for (const { ends } of edges) for (const end of ends) degrees.set(end, (degrees.get(end) ?? 0) + 1);
    const lossOf = ({ ends }: Edge) =>
      1 + sum(ends.map((end) => (this.owners.has(end) ? 0 : degrees.get(end)! - 1)));
    for (const edge of edges.toSorted((a, b) => lossOf(a) - lossOf(b))) {
      const loss = lossOf(edge);
      if (loss <= allowedLoss && this.offer([edge])) allowedLoss -= loss;
    }
  }

  isFull(): boolean {
    return this.parts.every((part) => part.pairs.length === part.quota);
  }

  touches(edge: Edge): boolean {
    return edge.ends.some((sentence) => this.owners.has(sentence));
  }
}

/** Train keeps its order and its repeated pairs; dev and test hold each pair once. */
export function splitCorpus(name: string, pairs: readonly Pair[]): Corpus {
  const { edges, sentenceCount } = numberSentences(pairs);
  const distinct = [
    ...new Map(edges.map((edge) => [edge.ends[0] * sentenceCount + edge.ends[1], edge])).values(),
  ];
  if (distinct.length < MIN_PAIRS)
    throw new InputError(messages.corpus.tooFewPairs(distinct.length, MIN_PAIRS));

  const share = Math.round(distinct.length * HELD_OUT_SHARE);
  const [dev, test] = [MAX_DEV, MAX_TEST].map((limit): Part => ({
    pairs: [],
    quota: Math.min(limit, share),
  }));
  const heldOut = new HeldOut([dev, test]);
  const random = new Random(1);
  for (const group of random.shuffled(connectedGroups(distinct, sentenceCount))) {
    // One sentence with its many translations must not make up a whole part.
    if (group.length <= Math.ceil(share / 10)) heldOut.offer(group);
  }
  if (!heldOut.isFull()) {
    const rest = distinct.filter((edge) => !heldOut.touches(edge));
    heldOut.cutFrom(random.shuffled(rest), rest.length * MAX_LOSS);
  }
  if (dev.pairs.length === 0 || test.pairs.length === 0) throw new InputError(messages.corpus.cannotSplit);

  const train = edges.filter((edge) => !heldOut.touches(edge)).map((edge) => edge.pair);
  return { name, generated: false, train, dev: dev.pairs, test: test.pairs };
}
