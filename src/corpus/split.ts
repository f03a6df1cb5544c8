/** Divides pairs into train, dev and test, so that no sentence on either side is in two of them. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import { Random } from '../base/random';
import { messages } from '../messages';
import type { Corpus, Pair } from './corpus';
import { SentenceGraph } from './sentence-graph';

const MIN_PAIRS = 10;
const LARGEST_TRIAL = 10_000;
const HELD_OUT_SHARE = 0.05;
const MAX_DEV = 500;
const MAX_TEST = 1000;
/** The share of pairs that training may lose when held-out pairs must be cut out of a connected mass. */
const MAX_LOSS = 0.3;

interface Part {
  edges: number[];
  quota: number;
}

class HeldOut {
  /** The part that each held-out sentence belongs to. */
  private readonly owners = new Map<number, Part>();

  constructor(
    private readonly graph: SentenceGraph,
    private readonly parts: Part[],
  ) {}

  /** Gives the group to the emptier part, if it fits there and shares nothing with the other. */
  offer(group: readonly number[]): boolean {
    const part = this.parts.reduce((a, b) => (b.edges.length / b.quota < a.edges.length / a.quota ? b : a));
    if (part.edges.length + group.length > part.quota) return false;
    const sentences = group.flatMap((edge) => this.graph.ends(edge));
    if (sentences.some((sentence) => (this.owners.get(sentence) ?? part) !== part)) return false;
    for (const sentence of sentences) this.owners.set(sentence, part);
    part.edges.push(...group);
    return true;
  }

  /** Holds out single pairs, the least connected first. Training loses every pair that shares a sentence with one. */
  cutFrom(edges: readonly number[], allowedLoss: number): void {
    const degrees = new Int32Array(this.graph.sentenceCount);
    for (const edge of edges) for (const end of this.graph.ends(edge)) degrees[end]++;
    const lossOf = (edge: number): number =>
      this.graph.ends(edge).reduce((loss, end) => loss + (this.owners.has(end) ? 0 : degrees[end] - 1), 1);
    for (const edge of edges.toSorted((a, b) => lossOf(a) - lossOf(b))) {
      const loss = lossOf(edge);
      if (loss <= allowedLoss && this.offer([edge])) allowedLoss -= loss;
    }
  }

  isFull(): boolean {
    return this.parts.every((part) => part.edges.length === part.quota);
  }

  touches(edge: number): boolean {
    const [first, second] = this.graph.ends(edge);
    return this.owners.has(first) || this.owners.has(second);
  }
}

/** Train keeps its order and its repeated pairs; dev and test hold each pair once. */
export function splitCorpus(name: string, pairs: readonly Pair[]): Corpus {
  const graph = new SentenceGraph(pairs);
  const { distinct } = graph;
  if (distinct.length < MIN_PAIRS)
    throw new InputError(messages.corpus.tooFewPairs(distinct.length, MIN_PAIRS));

  const share = Math.round(distinct.length * HELD_OUT_SHARE);
  const parts = [MAX_DEV, MAX_TEST].map((limit): Part => ({ edges: [], quota: Math.min(limit, share) }));
  const heldOut = new HeldOut(graph, parts);
  const random = new Random(1);
  const groups = graph.connectedGroups();
  for (const index of random.shuffled(range(groups.count))) {
    if (heldOut.isFull()) break;
    const group = groups.edgesOf(index);
    // One sentence with its many translations must not make up a whole part.
    if (group.length <= Math.ceil(share / 10)) heldOut.offer(group);
  }
  if (!heldOut.isFull()) {
    const rest = distinct.filter((edge) => !heldOut.touches(edge));
    heldOut.cutFrom(random.shuffled(rest), rest.length * MAX_LOSS);
  }
  if (parts.some(({ edges }) => edges.length === 0)) throw new InputError(messages.corpus.cannotSplit);

  const [dev, test] = parts.map(({ edges }) => edges.map((edge) => pairs[edge]));
  return { name, generated: false, train: pairs.filter((_, edge) => !heldOut.touches(edge)), dev, test };
}

/** Refuses a small corpus that cannot be split before it is kept. A large one seldom fails, and is slow to try. */
export function checkSplit(pairs: readonly Pair[]): void {
  if (pairs.length <= LARGEST_TRIAL) splitCorpus('', pairs);
}
