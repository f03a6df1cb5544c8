import type { Random } from '../../base/random';
import { normalize } from '../../text/normalize';
import type { Link, Pair } from '../corpus';
import type { Rule, RuleTable } from './grammar';
import { english, type Spelling, type Word } from './spelling';

/** A node of the one tree that both sentences are read from. */
interface Phrase {
  rule: Rule;
  parent?: Phrase;
  parts: Phrase[];
  /** Added to the groups of the rule's words, so that no two phrases share a group. */
  firstGroup: number;
}

/** Draws a sentence and its English translation together, so that their links are known. */
export function derivePair(
  rules: RuleTable,
  start: string,
  spelling: Spelling,
  random: Random,
): Required<Pair> {
  const tree = growTree(rules, start, random);
  const source = spelling.adjust(readOff(tree, 'source', []));
  const target = english.adjust(readOff(tree, 'target', []));
  return {
    source: spelling.write(source),
    target: english.write(target),
    gold: {
      sourceWords: source.map(plainForm),
      targetWords: target.map(plainForm),
      sure: linksBetween(source, target),
      possible: [],
    },
  };
}

function growTree(rules: RuleTable, start: string, random: Random): Phrase {
  const used: Rule[] = [];
  let groupCount = 0;

  function expand(category: string, parent?: Phrase): Phrase {
    const rule = random.pick(rules.get(category)!);
    // No entry of the lexicon comes twice, so the teacher never meets the teacher.
    if (used.includes(rule)) return expand(category, parent);
    if (rule.parts.length === 0) used.push(rule);
    const phrase: Phrase = { rule, parent, parts: [], firstGroup: groupCount };
    groupCount += rule.groupCount;
    phrase.parts = rule.parts.map((part) => expand(part, phrase));
    return phrase;
  }

  return expand(start);
}

/** Appends one side of the phrase to `words`. */
function readOff(phrase: Phrase, side: 'source' | 'target', words: Word[]): Word[] {
  for (const item of phrase.rule[side]) {
    if (typeof item === 'number') readOff(phrase.parts[item], side, words);
    else {
      const text = item.forms[item.feature ? valueAround(phrase, item.feature) : 0];
      words.push({ text, group: item.group === undefined ? undefined : phrase.firstGroup + item.group });
    }
  }
  return words;
}

function valueAround(phrase: Phrase, feature: string): number {
  return valueWithin(phrase, feature) ?? valueAround(phrase.parent!, feature);
}

function valueWithin({ rule, parts }: Phrase, feature: string): number | undefined {
  let value = rule.features.get(feature);
  for (const part of parts) value ??= valueWithin(part, feature);
  return value;
}

/** The word as the splitter gives it. For speed, only capitalised words and full-width marks are converted. */
function plainForm({ text }: Word): string {
  return /^[A-Z，？]/.test(text) ? normalize(text).toLowerCase() : text;
}

function linksBetween(source: Word[], target: Word[]): Link[] {
  const links: Link[] = [];
  for (let from = 0; from < source.length; from++) {
    const { group, absorbed } = source[from];
    for (let to = 0; to < target.length; to++) {
      const other = target[to].group;
      if (other !== undefined && (other === group || other === absorbed)) links.push([from, to]);
    }
  }
  return links;
}
