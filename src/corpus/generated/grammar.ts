/**
 * The notation of a synchronous grammar. A rule is `source | target | settings`, and each side lists:
 *
 *   <Person>        a category, expanded once and placed on both sides (<Person:2> is a second one)
 *   word            linked to every plain word on the other side of this rule
 *   word:1          linked to every word marked :1 on the other side
 *   ~word           linked to nothing
 *   un/une@gender   one form for each value of a feature, in the order of `Grammar.features`
 *
 * Punctuation marks are linked in order. Settings are values of features, and a whole number that
 * makes the rule that many times as likely. A phrase has the features of its rule and then those of
 * its parts, the earliest first. A word takes its form in the smallest phrase that has its feature.
 */
export interface Grammar {
  features: Record<string, string[]>;
  /** Derivations start at `Sentence` and at `LongSentence`. */
  rules: Record<string, string[]>;
  /** Glosses for the source words that their links would explain badly or not at all. */
  glosses: Record<string, string>;
}

export interface Terminal {
  forms: string[];
  feature?: string;
  /** Words of one rule are linked when they have the same group. */
  group?: number;
}

/** A word, or an index into the rule's `parts`. */
export type Item = Terminal | number;

export interface Rule {
  source: Item[];
  target: Item[];
  parts: string[];
  groupCount: number;
  /** For each feature that the rule sets, the index of its value. */
  features: Map<string, number>;
}

/** The rules of each category, each repeated as often as its weight. */
export type RuleTable = Map<string, Rule[]>;

export const punctuation = /^\p{P}$/u;

/** Rules for a list such as `'茶 tea, 果汁 fruit juice'`: one source word, then its translation. */
export function words(list: string, settings = ''): string[] {
  return list.split(',').map((entry) => `${entry.trim().replace(' ', ' | ')} | ${settings}`);
}

export function parseGrammar(grammar: Grammar): RuleTable {
  return new Map(
    Object.entries(grammar.rules).map(([category, rules]) => [
      category,
      rules.flatMap((rule) => parseRule(rule, grammar)),
    ]),
  );
}

function parseRule(text: string, grammar: Grammar): Rule[] {
  const [source, target, settings = []] = text.split('|').map((field): string[] => field.match(/\S+/g) ?? []);
  const slots = source.filter((token) => token.startsWith('<'));
  const labels: string[] = [];

  function groupOf(label: string): number {
    return labels.includes(label) ? labels.indexOf(label) : labels.push(label) - 1;
  }

  function parseSide(tokens: string[]): Item[] {
    let marks = 0;
    return tokens.map((token) => {
      if (token.startsWith('<')) return slots.indexOf(token);
      const [, unlinked, forms, feature, label = ''] = /^(~)?([^@:]+)(?:@(\w+))?(?::(\d))?$/.exec(token)!;
      const group = unlinked ? undefined : groupOf(punctuation.test(forms) ? `mark ${marks++}` : label);
      return { forms: forms.split('/'), feature, group };
    });
  }

  const features = new Map<string, number>();
  for (const [feature, values] of Object.entries(grammar.features)) {
    const index = values.findIndex((value) => settings.includes(value));
    if (index >= 0) features.set(feature, index);
  }
  const sides = { source: parseSide(source), target: parseSide(target) };
  const parts = slots.map((slot) => slot.replace(/[<>]|:\d/g, ''));
  const weight = Number(settings.find((setting) => /^\d+$/.test(setting)) ?? 1);
  return Array<Rule>(weight).fill({ ...sides, parts, groupCount: labels.length, features });
}

/** Each source word with the target words that the first rule to use it links it to. */
export function glossesOf(grammar: Grammar): Map<string, string> {
  const glosses = new Map(Object.entries(grammar.glosses));
  const terminals = (items: Item[]): Terminal[] => items.filter((item) => typeof item !== 'number');
  for (const rule of [...parseGrammar(grammar).values()].flat()) {
    for (const { forms, feature, group } of terminals(rule.source)) {
      const linked = terminals(rule.target).filter((word) => group !== undefined && word.group === group);
      forms.forEach((form, index) => {
        const gloss = linked.map((word) => word.forms[word.feature === feature && feature ? index : 0]);
        const key = form.toLowerCase();
        if (gloss.length > 0 && !punctuation.test(key) && !glosses.has(key))
          glosses.set(key, gloss.join(' '));
      });
    }
  }
  return glosses;
}
