/** Looking rules up in a learned grammar. */
import { UNKNOWN, type Language } from '../parallel-text';
import type { RuleSymbol } from './derivation';
import { flipGap } from './extract';
import type { ScoredRule } from './grammar';
import type { Hiero } from './hiero';

export type RuleKind = 'gaps' | 'swaps' | 'phrases' | 'all';

export interface WrittenRule {
  source: RuleSymbol[];
  target: RuleSymbol[];
  /** p(target | source), p(source | target), and the lexical weights in the same two directions. */
  probabilities: number[];
  count: number;
}

const GAP = /^X[12₁₂]?$/;
const ANY_GAP = Infinity;

const IS_OF_KIND: Record<RuleKind, (rule: ScoredRule) => boolean> = {
  gaps: ({ source }) => source.includes(flipGap(0)),
  swaps: ({ target }) => target.find((symbol) => symbol < 0) === flipGap(1),
  phrases: ({ source }) => !source.includes(flipGap(0)),
  all: () => true,
};

export function writeRule({ grammar, data }: Hiero, index: number): WrittenRule {
  const { source, target, costs, count } = grammar.rule(index);
  const write = (symbols: number[], words: string[]): RuleSymbol[] =>
    symbols.map((symbol) => (symbol < 0 ? flipGap(symbol) : words[symbol]));
  return {
    source: write(source, data.source.words),
    target: write(target, data.target.words),
    probabilities: costs.map((cost) => Math.exp(-cost)),
    count,
  };
}

/** A test for a side that holds the query's words in a row. A capital X stands for either gap. */
function matcher(query: string, language: Language): (side: number[]) => boolean {
  const { typed, ids } = language.read(query);
  const pattern = typed.map((word, at) => (GAP.test(word) ? ANY_GAP : ids[at]));
  if (pattern.includes(UNKNOWN)) return () => false;
  return (side) =>
    side.some((_, start) =>
      pattern.every((wanted, at) =>
        wanted === ANY_GAP ? side[start + at] < 0 : side[start + at] === wanted,
      ),
    );
}

/** The commonest rules that have the query on either side. */
export function searchRules(
  system: Hiero,
  query: string,
  kind: RuleKind,
  limit: number,
): { total: number; rules: WrittenRule[] } {
  const { grammar } = system;
  const [inSource, inTarget] = [matcher(query, system.source), matcher(query, system.target)];
  const found: number[] = [];
  for (let index = 0; index < grammar.size; index++) {
    const rule = grammar.rule(index);
    if (IS_OF_KIND[kind](rule) && (inSource(rule.source) || inTarget(rule.target))) found.push(index);
  }
  const { counts } = grammar.data;
  const commonest = found.sort((a, b) => counts[b] - counts[a]).slice(0, limit);
  return { total: found.length, rules: commonest.map((index) => writeRule(system, index)) };
}
