import type { Random } from '../../base/random';
import type { Link, Pair } from '../corpus';
import type { Features, Item, Rule, RuleTable, Terminal } from './grammar';
import { english, type Spelling, type Word } from './spelling';

/** A word whose form stays open, in `pending`, until a phrase around it has the feature that it needs. */
interface OpenWord extends Word {
  pending?: Terminal;
}

interface Phrase {
  source: OpenWord[];
  target: OpenWord[];
  features: Features;
}

/** Draws a sentence and its English translation together, so that their links are known. */
export function derivePair(
  rules: RuleTable,
  start: string,
  spelling: Spelling,
  random: Random,
): Required<Pair> {
  const phrase = derive(rules, start, random);
  const source = spelling.adjust(phrase.source);
  const target = english.adjust(phrase.target);
  const lowerCase = (word: Word): string => word.text.toLowerCase();
  return {
    source: spelling.write(source),
    target: english.write(target),
    gold: {
      sourceWords: source.map(lowerCase),
      targetWords: target.map(lowerCase),
      sure: linksBetween(source, target),
      possible: [],
    },
  };
}

function derive(rules: RuleTable, start: string, random: Random): Phrase {
  const used: Rule[] = [];
  let groupCount = 0;

  /** No entry of the lexicon comes twice, so the teacher never meets the teacher. */
  function choose(category: string): Rule {
    const rule = random.pick(rules.get(category)!);
    if (rule.parts.length > 0) return rule;
    if (used.includes(rule)) return choose(category);
    used.push(rule);
    return rule;
  }

  function expand(category: string): Phrase {
    const rule = choose(category);
    const firstGroup = groupCount;
    groupCount += rule.groupCount;
    const parts = rule.parts.map(expand);
    const features = inherit(rule.features, parts);

    function fill(items: Item[], side: 'source' | 'target'): OpenWord[] {
      const words: OpenWord[] = [];
      for (const item of items) {
        if (typeof item === 'number') for (const word of parts[item][side]) words.push(word);
        else words.push(openWord(item, firstGroup));
      }
      for (const word of words) inflect(word, features);
      return words;
    }

    return { source: fill(rule.source, 'source'), target: fill(rule.target, 'target'), features };
  }

  return expand(start);
}

function inherit(own: Features, parts: Phrase[]): Features {
  if (parts.length === 0) return own;
  const features = { ...own };
  for (const part of parts) for (const name in part.features) features[name] ??= part.features[name];
  return features;
}

function openWord(terminal: Terminal, firstGroup: number): OpenWord {
  return {
    text: terminal.forms[0],
    groups: terminal.group === undefined ? [] : [firstGroup + terminal.group],
    pending: terminal.feature ? terminal : undefined,
  };
}

function inflect(word: OpenWord, features: Features): void {
  if (!word.pending) return;
  const value = features[word.pending.feature!];
  if (value === undefined) return;
  word.text = word.pending.forms[value];
  word.pending = undefined;
}

function linksBetween(source: Word[], target: Word[]): Link[] {
  const links: Link[] = [];
  for (let from = 0; from < source.length; from++) {
    for (const group of source[from].groups) {
      for (let to = 0; to < target.length; to++) if (target[to].groups[0] === group) links.push([from, to]);
    }
  }
  return links;
}
