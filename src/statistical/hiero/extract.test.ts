import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../base/arrays';
import type { Link } from '../../corpus/corpus';
import { RuleCollection } from './estimate';
import { consistentPhrases, cutSide, forEachRule, type Box, type LinkedPair } from './extract';
import { judgeCut } from './judge';
import { Grammar, packGrammar } from './grammar';

const between = (from: number, to: number) => range(to - from).map((at) => from + at);
const spans = (length: number) =>
  range(length).flatMap((from) => between(from + 1, length + 1).map((to) => [from, to]));

/** The definitions, applied to every box. Each word is its own position, so a rule's text tells where it is. */
function bruteForce({ source, target, links }: LinkedPair): string[] {
  const rows = (box: Box) => between(box.start, box.end);
  const columns = (box: Box) => between(box.from, box.to);
  const phrases = spans(source.length)
    .flatMap(([start, end]) => spans(target.length).map(([from, to]) => ({ start, end, from, to })))
    .filter((box) => links.some(([i]) => rows(box).includes(i)))
    .filter((box) => links.every(([i, j]) => rows(box).includes(i) === columns(box).includes(j)));
  const isTight = (box: Box) =>
    [box.start, box.end - 1].every((edge) => links.some(([i]) => i === edge)) &&
    [box.from, box.to - 1].every((edge) => links.some(([, j]) => j === edge));
  const replace = (side: number[], words: number[], gap: number) =>
    words.every((word) => side.includes(word))
      ? side.toSpliced(side.indexOf(words[0]), words.length, gap)
      : null;

  const tight = phrases.filter(isTight);
  const found: string[] = [];
  const cut = (left: number[], right: number[], gaps: number) => {
    const adjacent = left.some((symbol, at) => symbol < 0 && left[at + 1] < 0);
    const linked = links.some(([i, j]) => left.includes(i) && right.includes(j));
    const ordered = gaps < 2 || left.indexOf(-1) < left.indexOf(-2);
    if (left.length <= 5 && !adjacent && linked && ordered) found.push(`${left}/${right}`);
    for (const inner of gaps < 2 ? tight : []) {
      const [nextLeft, nextRight] = [
        replace(left, rows(inner), -1 - gaps),
        replace(right, columns(inner), -1 - gaps),
      ];
      if (nextLeft && nextRight) cut(nextLeft, nextRight, gaps + 1);
    }
  };
  for (const phrase of phrases) cut(rows(phrase), columns(phrase), 0);
  return found;
}

function phraseTexts(source: string, target: string, links: Link[], limit?: number) {
  return consistentPhrases({ source: range(source.length), target: range(target.length), links }, limit)
    .map(({ start, end, from, to }) => `${source.slice(start, end)}|${target.slice(from, to)}`)
    .sort();
}

describe('extraction', () => {
  it('grows phrases over unlinked words', () => {
    expect(
      phraseTexts('ab', 'xyz', [
        [0, 0],
        [1, 2],
      ]),
    ).toEqual(['ab|xyz', 'a|x', 'a|xy', 'b|yz', 'b|z']);
  });

  it('applies the length limit to the target too', () => {
    expect(
      phraseTexts(
        'a',
        'xyz',
        [
          [0, 0],
          [0, 2],
        ],
        2,
      ),
    ).toEqual([]);
  });

  it('equals a brute-force enumeration', () => {
    const position = fc.nat(6);
    const sparse = fc.uniqueArray(fc.tuple(position, position), { maxLength: 7, selector: String });
    const oneToOne = fc
      .shuffledSubarray(range(7), { minLength: 5 })
      .map((order) => order.map((j, i): Link => [i, j]));
    fc.assert(
      fc.property(fc.oneof(sparse, oneToOne), (links) => {
        const length = (side: number) => Math.max(2, ...links.map((link) => link[side] + 1));
        const pair = { source: range(length(0)), target: range(length(1)), links };
        const rules: string[] = [];
        forEachRule(pair, (phrase, gaps) =>
          rules.push(
            `${cutSide(pair.source, phrase, gaps, 'source')}/${cutSide(pair.target, phrase, gaps, 'target')}`,
          ),
        );
        expect(rules.sort()).toEqual(bruteForce(pair).sort());
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('judging a cut', () => {
  const links: Link[] = [
    [0, 0],
    [1, 3],
    [3, 1],
    [4, 4],
    [4, 5],
  ];
  const pair = { source: range(6), target: range(6), links };
  const box = (start: number, end: number, from: number, to: number) => ({ start, end, from, to });
  const boxes = spans(6).flatMap(([start, end]) => spans(6).map(([from, to]) => box(start, end, from, to)));

  it('accepts exactly what extraction makes', () => {
    const name = (...all: Box[]) => all.map(({ start, end, from, to }) => [start, end, from, to]).join(' ');
    const extracted: string[] = [];
    forEachRule(pair, (phrase, gaps) => extracted.push(name(phrase, ...gaps)));
    const phrases = consistentPhrases(pair);
    const cuts = [
      ...boxes.map((phrase) => [phrase]),
      ...phrases.flatMap((phrase) => boxes.map((gap) => [phrase, gap])),
      ...phrases.flatMap((phrase) =>
        phrases.flatMap((first) =>
          phrases.filter((second) => second.start >= first.start).map((second) => [phrase, first, second]),
        ),
      ),
    ];
    const accepted = cuts.filter(([phrase, ...gaps]) => !judgeCut(pair, phrase, gaps).fault);
    expect(accepted.map((cut) => name(...cut)).sort()).toEqual(extracted.sort());
  });

  it('names the links that leave a box', () => {
    expect(judgeCut(pair, box(0, 2, 0, 2), [])).toEqual({
      fault: 'leaks',
      leaks: [
        [1, 3],
        [3, 1],
      ],
    });
  });
});

describe('estimation', () => {
  const crossed: Link[] = [
    [0, 1],
    [1, 0],
  ];
  const pairs: LinkedPair[] = [
    { source: [0, 1], target: [1, 0], links: crossed },
    { source: [0, 2], target: [2, 0], links: crossed },
    { source: [0], target: [3, 4], links: [[0, 0]] },
    { source: [3], target: [0, 5], links: [[0, 0]] },
  ];
  const rules = [...new RuleCollection(pairs).estimate(() => true)];
  const find = (text: string) => rules.find(({ source, target }) => `${source}/${target}` === text);
  const probabilities = (text: string) => find(text)!.costs.map((cost) => Number(Math.exp(-cost).toFixed(4)));

  it('gives relative frequencies and lexical weights in both directions', () => {
    expect(probabilities('0/0')).toEqual([0.5, 0.6667, 0.6667, 0.6667]);
    // w(3 | 0) · w(4 | NULL) = 1/3 · 1/2
    expect(probabilities('0/3,4')).toEqual([0.25, 1, 0.1667, 1]);
    expect(probabilities('0,-1/-1,0')).toEqual([1, 1, 0.6667, 0.6667]);
  });

  it('keeps a rule with a gap only if two pairs give it', () => {
    expect(find('0,-1/-1,0')!.count).toBe(2);
    expect(find('-1,1/1,-1')).toBeUndefined();
  });

  it('can ask for more pairs, which costs no short phrase', () => {
    const strict = [...new RuleCollection(pairs).estimate(() => true, 3)];
    expect(strict).toEqual(rules.filter(({ source }) => source.every((symbol) => symbol >= 0)));
    expect(strict.length).toBeLessThan(rules.length);
  });

  it('counts a subset as if the other pairs had never been there', () => {
    const texts = (found: Iterable<unknown>) => [...found].map((rule) => JSON.stringify(rule)).sort();
    expect(texts(new RuleCollection(pairs).estimate((index) => index > 0))).toEqual(
      texts(new RuleCollection(pairs.slice(1)).estimate(() => true)),
    );
  });

  it('packs rules to within a sixteenth of a nat', () => {
    const grammar = new Grammar(packGrammar(rules));
    rules.forEach((rule, index) => {
      const packed = grammar.rule(index);
      expect({ ...packed, costs: rule.costs }).toEqual(rule);
      packed.costs.forEach((cost, at) => expect(Math.abs(cost - rule.costs[at])).toBeLessThanOrEqual(1 / 16));
    });
  });
});
