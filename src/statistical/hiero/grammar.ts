/** A grammar in a few flat arrays, and the trie by which a decoder finds its rules. */
import { range, sum } from '../../base/arrays';
import { ChildTable, NO_CHILD } from '../language-model/child-table';
import { IntList } from './sequence-table';

/** Sides hold word ids, and −1 and −2 for gaps. */
export interface ScoredRule {
  source: number[];
  target: number[];
  /** −ln of p(target | source), p(source | target), and the lexical weights in the same two directions. */
  costs: number[];
  /** The training pairs that gave it. */
  count: number;
}

export const COSTS = 4;
/** A cost is kept in one byte, in steps of 1/8. */
const STEPS_A_NAT = 8;

export interface GrammarData {
  /** By source side: its symbols end to end, how many it has, and how many rules. */
  sourceSymbols: Int32Array;
  sourceLengths: Uint8Array;
  translations: Uint8Array;
  /** By rule. */
  targetSymbols: Int32Array;
  targetLengths: Uint8Array;
  costs: Uint8Array;
  counts: Uint16Array;
}

/** Rules with the same source side must be neighbours. */
export function packGrammar(rules: Iterable<ScoredRule>): GrammarData {
  const [sourceSymbols, sourceLengths, translations, targetSymbols, targetLengths, costs, counts] = range(
    7,
  ).map(() => new IntList());
  let last: number[] = [];
  for (const rule of rules) {
    const { source, target } = rule;
    if (last.length !== source.length || last.some((symbol, at) => symbol !== source[at])) {
      for (const symbol of source) sourceSymbols.push(symbol);
      sourceLengths.push(source.length);
      translations.push(0);
      last = source;
    }
    translations.values[translations.length - 1]++;
    for (const symbol of target) targetSymbols.push(symbol);
    targetLengths.push(target.length);
    for (const cost of rule.costs) costs.push(Math.min(0xff, Math.round(cost * STEPS_A_NAT)));
    counts.push(Math.min(0xffff, rule.count));
  }
  return {
    sourceSymbols: new Int32Array(sourceSymbols.filled),
    sourceLengths: new Uint8Array(sourceLengths.filled),
    translations: new Uint8Array(translations.filled),
    targetSymbols: new Int32Array(targetSymbols.filled),
    targetLengths: new Uint8Array(targetLengths.filled),
    costs: new Uint8Array(costs.filled),
    counts: new Uint16Array(counts.filled),
  };
}

function runningSums(lengths: Uint8Array): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  lengths.forEach((length, index) => (starts[index + 1] = starts[index] + length));
  return starts;
}

export const ROOT = 0;

export class Grammar {
  readonly size: number;
  private readonly sourceStarts: Int32Array;
  private readonly targetStarts: Int32Array;
  private readonly firstRules: Int32Array;
  private readonly sideOfRule: Int32Array;
  private readonly children: ChildTable;
  /** The source side that ends at each node, or −1. */
  private readonly sideOfNode: Int32Array;

  constructor(readonly data: GrammarData) {
    this.size = sum(data.translations);
    this.sourceStarts = runningSums(data.sourceLengths);
    this.targetStarts = runningSums(data.targetLengths);
    this.firstRules = runningSums(data.translations);
    this.sideOfRule = new Int32Array(this.size);
    this.children = new ChildTable(data.sourceSymbols.length);
    this.sideOfNode = new Int32Array(data.sourceSymbols.length + 1).fill(-1);
    let nodes = 1;
    for (let side = 0; side < data.sourceLengths.length; side++) {
      let node = ROOT;
      for (let at = this.sourceStarts[side]; at < this.sourceStarts[side + 1]; at++) {
        const parent = node;
        node = this.children.get(parent, data.sourceSymbols[at]);
        if (node === NO_CHILD) this.children.set(parent, data.sourceSymbols[at], (node = nodes++));
      }
      this.sideOfNode[node] = side;
      this.sideOfRule.fill(side, this.firstRules[side], this.firstRules[side + 1]);
    }
  }

  /** The node after one more source symbol, or NO_CHILD. */
  step(node: number, symbol: number): number {
    return this.children.get(node, symbol);
  }

  /** The rules whose source side ends at this node: first … last − 1. */
  rulesAt(node: number): [first: number, last: number] {
    const side = this.sideOfNode[node];
    return side < 0 ? [0, 0] : [this.firstRules[side], this.firstRules[side + 1]];
  }

  rule(index: number): ScoredRule {
    const { sourceSymbols, targetSymbols, costs, counts } = this.data;
    const side = this.sideOfRule[index];
    const rule: ScoredRule = { source: [], target: [], costs: [], count: counts[index] };
    for (let at = this.sourceStarts[side]; at < this.sourceStarts[side + 1]; at++)
      rule.source.push(sourceSymbols[at]);
    for (let at = this.targetStarts[index]; at < this.targetStarts[index + 1]; at++)
      rule.target.push(targetSymbols[at]);
    for (let at = 0; at < COSTS; at++) rule.costs.push(costs[COSTS * index + at] / STEPS_A_NAT);
    return rule;
  }
}
