/** From linked pairs to a scored grammar. Rules are collected once, and can then be counted over any of the pairs. */
import { cutSide, forEachRule, type Box, type LinkedPair } from './extract';
import type { ScoredRule } from './grammar';
import { WordTable } from './lexical-weights';
import { IntList, SequenceTable } from './sequence-table';

/** It bounds memory. Pairs that come after so many occurrences of rules give none. */
const MAX_OCCURRENCES = 12_000_000;
/** The translations kept for one source side. */
const TABLE_LIMIT = 20;
/** A rule with a gap, or with more source words than this, must come from several pairs. */
const LONGEST_SINGLETON = 3;

interface Tally {
  /** By rule: occurrences, pairs that give it, and the least lexical cost in each direction. */
  occurrences: Int32Array;
  pairs: Int32Array;
  forward: Float32Array;
  reverse: Float32Array;
  /** Occurrences by side. */
  sources: Int32Array;
  targets: Int32Array;
}

function share(
  sums: readonly number[],
  phrase: Box,
  gaps: readonly Box[],
  side: 'source' | 'target',
): number {
  const over = (box: Box): number =>
    side === 'source' ? sums[box.end] - sums[box.start] : sums[box.to] - sums[box.from];
  let cost = over(phrase);
  for (const gap of gaps) cost -= over(gap);
  return cost;
}

/** The likeliest translation first. Among the many that were seen once, the lexical weight decides. */
const rank = ({ costs }: ScoredRule): number => costs[0] + 0.1 * costs[2];

export class RuleCollection {
  /** Those that the rules come from. */
  readonly pairs: LinkedPair[] = [];
  private readonly sources = new SequenceTable();
  private readonly targets = new SequenceTable();
  /** A rule is the ids of its two sides. */
  private readonly rules = new SequenceTable();
  /** Rule ids, in the order of `forEachRule`. */
  private readonly occurrences = new IntList();
  private readonly firstOccurrences: number[] = [];

  constructor(pairs: readonly LinkedPair[], onPair?: (index: number) => void) {
    for (const pair of pairs) {
      if (this.occurrences.length > MAX_OCCURRENCES) break;
      onPair?.(this.pairs.length);
      this.pairs.push(pair);
      this.firstOccurrences.push(this.occurrences.length);
      forEachRule(pair, (phrase, gaps) => {
        const source = this.sources.add(cutSide(pair.source, phrase, gaps, 'source'));
        const target = this.targets.add(cutSide(pair.target, phrase, gaps, 'target'));
        this.occurrences.push(this.rules.add([source, target]));
      });
    }
  }

  /** Different rules, before any is dropped. */
  get size(): number {
    return this.rules.size;
  }

  /** The grammar of the chosen pairs alone, with the rules of one source side together. */
  *estimate(isChosen: (index: number) => boolean, leastPairs = 2): Generator<ScoredRule> {
    const chosen = this.pairs.filter((_, index) => isChosen(index));
    const [reverse, forward] = [new WordTable(chosen, 0), new WordTable(chosen, 1)];
    const tally = this.tally(isChosen, forward, reverse);
    // Each source side's rules, as a linked list.
    const heads = new Int32Array(this.sources.size).fill(-1);
    const next = new Int32Array(this.size);
    for (let rule = this.size - 1; rule >= 0; rule--) {
      if (!this.isTrusted(rule, tally.pairs[rule], leastPairs)) continue;
      next[rule] = heads[this.rules.at(rule, 0)];
      heads[this.rules.at(rule, 0)] = rule;
    }
    const translated = new Set<number>();
    for (const head of heads) {
      if (head < 0) continue;
      const rules: ScoredRule[] = [];
      for (let rule = head; rule >= 0; rule = next[rule]) rules.push(this.score(rule, tally));
      if (rules[0].source.length === 1) translated.add(rules[0].source[0]);
      yield* rules.sort((a, b) => rank(a) - rank(b)).slice(0, TABLE_LIMIT);
    }
    // A word that was linked but never made a phrase alone gets its commonest link, or it would pass through.
    for (const { given, word, count } of forward.favourites()) {
      if (translated.has(given)) continue;
      const costs = [
        -Math.log(forward.probability(word, given)),
        -Math.log(reverse.probability(given, word)),
      ];
      yield { source: [given], target: [word], costs: [...costs, ...costs], count };
    }
  }

  private score(rule: number, { occurrences, pairs, forward, reverse, sources, targets }: Tally): ScoredRule {
    const [source, target] = [this.rules.at(rule, 0), this.rules.at(rule, 1)];
    const cost = (total: number): number => Math.log(total / occurrences[rule]);
    return {
      source: this.sources.get(source),
      target: this.targets.get(target),
      costs: [cost(sources[source]), cost(targets[target]), forward[rule], reverse[rule]],
      count: pairs[rule],
    };
  }

  private isTrusted(rule: number, pairs: number, leastPairs: number): boolean {
    if (pairs === 0 || pairs >= leastPairs) return pairs > 0;
    const source = this.rules.at(rule, 0);
    const length = this.sources.lengthOf(source);
    for (let at = 0; at < length; at++) if (this.sources.at(source, at) < 0) return false;
    return length <= LONGEST_SINGLETON;
  }

  private tally(isChosen: (index: number) => boolean, forward: WordTable, reverse: WordTable): Tally {
    const tally: Tally = {
      occurrences: new Int32Array(this.size),
      pairs: new Int32Array(this.size),
      forward: new Float32Array(this.size).fill(Infinity),
      reverse: new Float32Array(this.size).fill(Infinity),
      sources: new Int32Array(this.sources.size),
      targets: new Int32Array(this.targets.size),
    };
    const lastPair = new Int32Array(this.size).fill(-1);
    this.pairs.forEach((pair, index) => {
      if (!isChosen(index)) return;
      const [targetCosts, sourceCosts] = [forward.runningCosts(pair), reverse.runningCosts(pair)];
      let occurrence = this.firstOccurrences[index];
      forEachRule(pair, (phrase, gaps) => {
        const rule = this.occurrences.values[occurrence++];
        tally.occurrences[rule]++;
        if (lastPair[rule] !== index) tally.pairs[rule]++;
        lastPair[rule] = index;
        tally.sources[this.rules.at(rule, 0)]++;
        tally.targets[this.rules.at(rule, 1)]++;
        tally.forward[rule] = Math.min(tally.forward[rule], share(targetCosts, phrase, gaps, 'target'));
        tally.reverse[rule] = Math.min(tally.reverse[rule], share(sourceCosts, phrase, gaps, 'source'));
      });
    });
    return tally;
  }
}
