import { describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { Random } from '../../base/random';
import { LanguageModel } from '../language-model/language-model';
import { countNgrams } from '../language-model/ngram-counts';
import { canineSystem } from './canine';
import { Decoder } from './decoder';
import { rulesInOrder, targetWords, writeSide } from './derivation';
import { CANINE } from './examples';
import { FEATURE_NAMES, featureVector, LANGUAGE_MODEL, ruleFeatures } from './features';
import { Grammar, packGrammar, type ScoredRule } from './grammar';

const WORDS = 4;
const SHAPES = [
  [0],
  [1],
  [0, 1],
  [1, 1],
  [0, -1],
  [-1, 1],
  [1, -1, 0],
  [-1, 0, -2],
  [-1, 2, -2],
  [1, -1, 1, -2],
];

function problem(seed: number) {
  const random = new Random(seed);
  const words = (most: number) => range(1 + random.integer(most)).map(() => random.integer(WORDS));
  const rules = SHAPES.flatMap((source) =>
    range(1 + random.integer(2)).map((): ScoredRule => ({
      source,
      target: random.shuffled([...words(2), ...source.filter((symbol) => symbol < 0)]),
      costs: range(4).map(() => random.integer(24) / 8),
      count: 1 + random.integer(4),
    })),
  );
  const order = 1 + (seed % 4);
  const model = new LanguageModel(
    countNgrams(
      range(30).map(() => words(6)),
      WORDS,
      order,
    ),
    order,
  );
  const weights = FEATURE_NAMES.map((_, at) => (at === LANGUAGE_MODEL ? 1 : 2 * random.next() - 0.7));
  const ids = range(3 + random.integer(3)).map(() => random.pick([0, 0, 1, 1, 1, 2, -1]));
  const endings = [
    { target: [], logProbability: -1 },
    { target: [3], logProbability: -0.5 },
  ];
  const parts = {
    grammar: new Grammar(packGrammar(rules)),
    model,
    weights,
    targetWords: range(WORDS).map(String),
  };
  return { rules, parts, input: { ids, words: ids.map((_, at) => `?${at}`), endings } };
}

interface Reading {
  words: string[];
  score: number;
}

/** Every derivation, with the language model applied to whole sentences. Gives each translation's best score. */
function bruteForce({
  rules,
  parts: { model, weights },
  input: { ids, endings },
}: ReturnType<typeof problem>) {
  const weigh = (features: number[]) => sum(features.map((value, at) => value * weights[at]));
  const fillings = (source: number[], at: number, end: number): Reading[][] => {
    if (source.length === 0 || at === end) return source.length === 0 && at === end ? [[]] : [];
    if (source[0] >= 0) return ids[at] === source[0] ? fillings(source.slice(1), at + 1, end) : [];
    return range(end - at).flatMap((extra) =>
      fillings(source.slice(1), at + extra + 1, end).flatMap((rest) =>
        x(at, at + extra + 1).map((first) => [first, ...rest]),
      ),
    );
  };
  const x = (start: number, end: number): Reading[] => {
    const found = rules.flatMap((rule) =>
      fillings(rule.source, start, end).map((gaps) => ({
        words: rule.target.flatMap((symbol) => (symbol < 0 ? gaps[-1 - symbol].words : String(symbol))),
        score: weigh(ruleFeatures(rule)) + sum(gaps.map((gap) => gap.score)),
      })),
    );
    if (found.length > 0 || end - start > 1) return found;
    return [{ words: [`?${start}`], score: weigh(featureVector({ unknown: 1, words: 1 })) }];
  };
  const s = (end: number): Reading[] => [
    ...x(0, end),
    ...range(end - 1).flatMap((last) =>
      s(last + 1).flatMap((left) =>
        x(last + 1, end).map((right) => ({
          words: [...left.words, ...right.words],
          score: left.score + right.score + weigh(featureVector({ glue: 1 })),
        })),
      ),
    ),
  ];
  const best = new Map<string, number>();
  for (const reading of s(ids.length)) {
    for (const { target, logProbability } of endings) {
      const words = [...reading.words, ...target.map(String)];
      const languageModel = model.scoreSentence(words.map((word) => (word[0] === '?' ? -1 : Number(word))));
      const score =
        reading.score +
        weigh(featureVector({ forward: logProbability, words: target.length, languageModel }));
      best.set(words.join(), Math.max(score, best.get(words.join()) ?? -Infinity));
    }
  }
  return { best, weigh };
}

describe('the decoder', () => {
  it.each(range(24))('equals brute force when nothing is pruned (seed %i)', (seed) => {
    const task = problem(seed);
    const { best, weigh } = bruteForce(task);
    const expected = [...best.values()].sort((a, b) => b - a).slice(0, 40);
    const found = new Decoder({ ...task.parts, beam: Infinity }).decode(task.input, 40);
    expect(found).toHaveLength(expected.length);
    found.forEach(({ derivation, ending, score, features }, rank) => {
      const words = [...targetWords(derivation), ...task.input.endings[ending].target];
      for (const other of [expected[rank], best.get(words.join())!, weigh(features)])
        expect(score).toBeCloseTo(other, 8);
    });

    const [pruned] = new Decoder({ ...task.parts, beam: 1 }).decode(task.input, 1);
    expect(pruned.score).toBeCloseTo(weigh(pruned.features), 8);
    expect(pruned.score).toBeLessThanOrEqual(expected[0] + 1e-8);
  });

  it("decodes the paper's example from its rules, with its tags", async () => {
    const system = await canineSystem();
    const [best, second] = system.nBest(CANINE.source, 2);
    expect(best.text).toBe(CANINE.target);
    expect(second.score).toBeLessThan(best.score);
    const sides = rulesInOrder(best.derivation!).map(({ source, kind }) => writeSide(source, kind));
    expect(sides.slice(0, 9)).toEqual([
      'S X',
      'S X',
      'X',
      '犬类',
      '是',
      'X₁ 之一',
      'X₁ 的 X₂',
      '与 X₁ 有 X₂',
      '人类',
    ]);
    const rows = ['OTXXXXXXXX', 'OOXXXXXXXT', 'OOXXXXTXXO', 'OOTXTXOOOO', 'OOOTOOOOOO'];
    const tags = (text: string) => system.tag(text).rows.map((row) => row.join(''));
    expect(tags(CANINE.source)).toEqual(rows);
    expect(tags(`${CANINE.source}。`)).toEqual(rows.map((row) => `${row}O`));
  });
});
