import { describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { Random } from '../../base/random';
import { loadWordSplitter } from '../../text/words';
import type { Corpus, GoldLinks, Pair } from '../corpus';
import { chineseGrammar } from './chinese-grammar';
import { derivePair } from './derive';
import { frenchGrammar } from './french-grammar';
import { generateCorpus, generatedGlosses } from './generate';
import { parseGrammar, punctuation, type Rule } from './grammar';
import { defaultProbes, generatedNames } from './names';
import { chinese, french } from './spelling';

const corpora = Object.fromEntries(generatedNames.map((name) => [name, generateCorpus(name)]));
const sides = ['sourceWords', 'targetWords'] as const;

const allPairs = ({ train, dev, test }: Corpus) => [...train, ...dev, ...test];
const golds = (pairs: Pair[]) => pairs.map((pair) => pair.gold!);
const share = <T>(items: T[], holds: (item: T) => boolean) => items.filter(holds).length / items.length;

describe.each(generatedNames)('the corpus %s', (name) => {
  const corpus = corpora[name];

  it('has the default sizes and says that it is generated', () => {
    expect([corpus.train.length, corpus.dev.length, corpus.test.length]).toEqual([8000, 200, 300]);
    expect(corpus.generated).toBe(true);
    expect(corpus.name).toContain('generated');
  });

  it('depends on the seed, and only in its length on the training size', () => {
    expect(generateCorpus(name, { trainSize: 50 })).toEqual({ ...corpus, train: corpus.train.slice(0, 50) });
    expect(generateCorpus(name, { trainSize: 1, seed: 2 }).test).not.toEqual(corpus.test);
  });

  it('repeats no source and leaves out the probe', () => {
    const sources = [...allPairs(corpus), defaultProbes[name]].map((pair) => pair.source);
    expect(new Set(sources).size).toBe(8501);
  });

  it('has links that index its words', () => {
    const isSound = ({ sourceWords, targetWords, sure }: GoldLinks) =>
      sure.length >= 3 && sure.every(([from, to]) => from in sourceWords && to in targetWords);
    expect(golds(allPairs(corpus)).filter((gold) => !isSound(gold))).toEqual([]);
  });

  it.each(sides)('has each of its %s at least 40 times in train', (side) => {
    const counts = new Map(golds(allPairs(corpus)).flatMap((gold) => gold[side].map((word) => [word, 0])));
    for (const gold of golds(corpus.train))
      for (const word of gold[side]) counts.set(word, counts.get(word)! + 1);
    expect([...counts].filter(([, count]) => count < 40)).toEqual([]);
  });
});

describe.each(['zh-en', 'fr-en', 'reversal'] as const)('the words of %s', (name) => {
  it.each(sides)('number 3 to 30 in %s, and over 20 in 10% to 12% of pairs', (side) => {
    for (const pairs of [corpora[name].train, corpora[name].test]) {
      const lengths = golds(pairs).map((gold) => gold[side].length);
      expect(Math.min(...lengths)).toBeGreaterThanOrEqual(3);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(30);
      expect(sum(lengths) / lengths.length).toBeGreaterThanOrEqual(8);
      expect(share(lengths, (length) => length > 20)).toBeGreaterThanOrEqual(0.1);
      expect(share(lengths, (length) => length > 20)).toBeLessThanOrEqual(0.12);
    }
  });

  it('are those of the word splitter @full', async () => {
    const split = await loadWordSplitter(name === 'zh-en');
    const differs = ({ source, target, gold }: Pair) =>
      split(source).join(' ') !== gold!.sourceWords.join(' ') ||
      split(target).join(' ') !== gold!.targetWords.join(' ');
    expect(allPairs(corpora[name]).filter(differs)).toEqual([]);
  });
});

describe.each([
  { name: 'zh-en', grammar: chineseGrammar, spelling: chinese },
  { name: 'fr-en', grammar: frenchGrammar, spelling: french },
] as const)('the grammar of $name', ({ name, grammar, spelling }) => {
  const rules = parseGrammar(grammar);
  const train = golds(corpora[name].train);

  it('gives each source one translation @full', () => {
    const random = new Random(7);
    const pairs = range(50_000).map((index) =>
      derivePair(rules, index % 10 ? 'Sentence' : 'LongSentence', spelling, random),
    );
    const translations = new Map(pairs.map(({ source, target }) => [source, target]));
    expect(translations.size).toBeLessThan(40_000); // Enough sources recur for a clash to show.
    expect(pairs.filter(({ source, target }) => translations.get(source) !== target)).toEqual([]);
  }, 30_000);

  it('uses every category, and places the same parts on both sides of each rule', () => {
    const all = [...rules.values()].flat();
    const used = new Set(['Sentence', 'LongSentence', ...all.flatMap((rule) => rule.parts)]);
    expect(used).toEqual(new Set(rules.keys()));
    for (const { target, parts } of all) {
      expect(target.filter((item) => typeof item === 'number').sort()).toEqual(range(parts.length).sort());
    }
  });

  it('can derive the probe', () => {
    const { source, target } = defaultProbes[name];
    const inProbe = (rule: Rule) =>
      rule.source.every(
        (item) => typeof item === 'number' || item.forms.some((form) => source.toLowerCase().includes(form)),
      );
    const narrowed = new Map(
      [...rules].map(([category, all]) => [
        category,
        all.some(inProbe) && all[0].parts.length === 0 ? all.filter(inProbe) : all,
      ]),
    );
    const random = new Random(1);
    const derived = range(100_000).some(() => {
      const pair = derivePair(narrowed, 'Sentence', spelling, random);
      return pair.source === source && pair.target === target;
    });
    expect(derived).toBe(true);
  }, 30_000);

  it.each(sides)('has a few hundred %s', (side) => {
    const { size } = new Set(train.flatMap((gold) => gold[side]));
    expect(size).toBeGreaterThan(230);
    expect(size).toBeLessThan(300);
  });

  it('has crossing links, one-to-many links and unlinked words', () => {
    const crosses = ({ sure }: GoldLinks) => sure.some(([a, b]) => sure.some(([c, d]) => a < c && b > d));
    const fansOut = ({ sure }: GoldLinks) => new Set(sure.map(([from]) => from)).size < sure.length;
    expect(share(train, crosses)).toBeGreaterThan(0.3);
    expect(share(train, fansOut)).toBeGreaterThan(0.1);
    for (const end of [0, 1]) {
      const hasUnlinked = (gold: GoldLinks) =>
        new Set(gold.sure.map((link) => link[end])).size < gold[sides[end]].length;
      expect(share(train, hasUnlinked)).toBeGreaterThan(0.1);
    }
  });

  it('glosses every source word', () => {
    const glosses = generatedGlosses(name);
    const vocabulary = [...new Set(train.flatMap((gold) => gold.sourceWords))];
    expect(vocabulary.filter((word) => !punctuation.test(word) && !glosses.get(word))).toEqual([]);
  });

  it('writes English with capitals, stops, articles and agreement in order', () => {
    const fault =
      /^[^A-Z]|[^.?]$| [.,?']|\ba [aeiou]|\ban [^aeiou]|\b(I|[Ww]e|[Tt]hey) (is|does|likes)\b|\b[Ss]?[Hh]e (am|are|be|like)\b|\b(will|to) \w+ing\b(?<!jing)|[~@:<]/;
    expect(corpora[name].train.filter((pair) => fault.test(pair.target))).toEqual([]);
  });
});

describe('dates', () => {
  const pairs = allPairs(corpora.dates);

  it('mean what Date.parse reads, and name the true weekday', () => {
    const wrong = pairs.filter(({ source, target }) => {
      const date = new Date(`${source.replace(/(?<=\d)(st|nd|rd|th)( of)?/, '')} UTC`);
      const weekday = /^(Mon|Tue|Wed|Thu|Fri|Sat|Sun)/.exec(source)?.[0] ?? '';
      return !date.toISOString().startsWith(`${target}T`) || !date.toUTCString().startsWith(weekday);
    });
    expect(wrong).toEqual([]);
  });

  it('have the right ordinal suffixes', () => {
    const plurals = new Intl.PluralRules('en', { type: 'ordinal' });
    const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
    const written = new Set(pairs.flatMap(({ source }) => source.match(/\d+[a-z]{2}/) ?? []));
    expect(written).toEqual(
      new Set(range(31).map((day) => `${day + 1}${suffixes[plurals.select(day + 1)]}`)),
    );
  });

  it('link digits to the same digits, and the name of the month to its number', () => {
    const isSound = ({ sourceWords, targetWords, sure }: GoldLinks) =>
      sure.every(([from, to]) =>
        to === 5 || to === 6 ? /[a-z]/.test(sourceWords[from]) : sourceWords[from] === targetWords[to],
      );
    expect(
      pairs.filter(
        ({ source, gold }) => gold!.sourceWords.join('') !== source.toLowerCase() || !isSound(gold!),
      ),
    ).toEqual([]);
  });
});

it('reverses letters and links each to itself', () => {
  for (const { source, target, gold } of corpora.reversal.test) {
    expect(target).toBe([...source].reverse().join(''));
    expect(gold!.sure.map(([, to]) => gold!.targetWords[to])).toEqual(gold!.sourceWords);
  }
});

it('has no glosses for dates and letters', () => {
  expect([generatedGlosses('dates').size, generatedGlosses('reversal').size]).toEqual([0, 0]);
});

it.each([0, -1, 2.5, NaN, 100_001])('refuses a training size of %d', (trainSize) => {
  expect(() => generateCorpus('dates', { trainSize })).toThrow(InputError);
});
