/** A derivation as plain data: the tree of rules that turned a sentence into its translation. */

/** A word, or a gap: 0 is X₁ and 1 is X₂, numbered from the left of the source side. */
export type RuleSymbol = string | number;

export interface Derivation {
  /** `glue` is S → ⟨S X, S X⟩ or S → ⟨X, X⟩; `unknown` passes a word through; it and `rule` rewrite an X. */
  kind: 'rule' | 'unknown' | 'glue';
  /** The source words start … end − 1. */
  start: number;
  end: number;
  source: RuleSymbol[];
  target: RuleSymbol[];
  /** A learned rule's place in its grammar. */
  index?: number;
  /** One for each gap. */
  children: Derivation[];
}

export function targetWords({ target, children }: Derivation): string[] {
  return target.flatMap((symbol) => (typeof symbol === 'string' ? symbol : targetWords(children[symbol])));
}

/** Top down and leftmost gap first: the order in which a derivation is replayed. */
export function rulesInOrder(derivation: Derivation): Derivation[] {
  return [derivation, ...derivation.children.flatMap(rulesInOrder)];
}

/** The source side, with each word as its position in the sentence and each gap as the rule that fills it. */
export function sourceParts({ start, source, children }: Derivation): (number | Derivation)[] {
  let position = start;
  return source.map((symbol) => {
    if (typeof symbol === 'string') return position++;
    position = children[symbol].end;
    return children[symbol];
  });
}

/** One side as it is written: "与 X₁ 有 X₂", "S X". */
export function writeSide(symbols: readonly RuleSymbol[], kind: Derivation['kind'] = 'rule'): string {
  const gaps = kind !== 'glue' ? ['X₁', 'X₂'] : symbols.length === 2 ? ['S', 'X'] : ['X'];
  return symbols.map((symbol) => (typeof symbol === 'string' ? symbol : gaps[symbol])).join(' ');
}
