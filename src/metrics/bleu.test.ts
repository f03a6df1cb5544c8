import { describe, expect, test } from 'vitest';
import { bleuNotes, corpusBleu } from './bleu';
import {
  byHandSettings,
  corpusSettings,
  parseWeights,
  sentenceSettings,
  smoothingNames,
} from './bleu-settings';
import { reportCorpus } from './corpus-report';
import { toSegments } from './segments';

const bleu = (candidate, references, settings) => corpusBleu([{ candidate, references }], settings);
const unsmoothed = { ...corpusSettings, smoothing: 'none' };
const twoSentences = [
  { candidate: 'we like green tea', references: ['we like green tea'] },
  { candidate: 'he reads old books', references: ['she sells new cars'] },
];

test('a corpus sums its counts before it divides', () => {
  const result = corpusBleu(twoSentences, corpusSettings);
  expect(result.score).toBeCloseTo(50, 9);
  expect(result.orders.map(({ matches, total }) => `${matches}/${total}`)).toEqual([
    '4/8',
    '3/6',
    '2/4',
    '1/2',
  ]);
  expect(bleuNotes(result)).toEqual([]);
});

test.each([
  ['good night', 'good night', sentenceSettings, 100],
  ['come here now', 'come now here', sentenceSettings, 39.685],
  ['tea', 'tea is very hot', sentenceSettings, 4.9787],
  ['我今天喝茶。', '我今天喝水。', { ...corpusSettings, tokenizer: 'zh' }, 53.7285],
  [
    '__proto__ constructor <s> NULL',
    '__proto__ constructor <s> NULL',
    { ...unsmoothed, tokenizer: 'none' },
    100,
  ],
])('%s against %s', (candidate, reference, settings, score) => {
  expect(bleu(candidate, [reference], settings).score).toBeCloseTo(score, 4);
});

describe('a score of 0 has its reason', () => {
  test.each([
    [
      'good night',
      'good night',
      corpusSettings,
      { kind: 'too-short', order: 3 },
      /too short to have a 3-gram/,
    ],
    ['come here now', 'come now here', unsmoothed, { kind: 'no-match', order: 2 }, /no 2-gram/],
    ['milk', 'tea', sentenceSettings, { kind: 'no-match', order: 1 }, /no token/],
    ['tea', ' ', sentenceSettings, { kind: 'empty-reference' }, /reference is empty/],
    ['', '', sentenceSettings, { kind: 'empty-candidate' }, /candidate is empty/],
    ['tea', 'tea '.repeat(800), sentenceSettings, { kind: 'brevity' }, /penalty/],
    ['tea', 'tea', { ...sentenceSettings, weights: [0, 1] }, { kind: 'too-short', order: 2 }, /2-gram/],
  ])('%#: %s', (candidate, reference, settings, zeroReason, note) => {
    const result = bleu(candidate, [reference], settings);
    expect(result).toMatchObject({ score: 0, zeroReason });
    expect(bleuNotes(result)).toEqual([expect.stringMatching(note)]);
  });

  test.each(smoothingNames)('an empty candidate gives no NaN under %s', (smoothing) => {
    for (const effectiveOrder of [false, true]) {
      const { zeroReason, suggestedTokenizer, ...numbers } = bleu('', ['tea is very hot'], {
        ...corpusSettings,
        smoothing,
        effectiveOrder,
      });
      expect([numbers.score, zeroReason.kind, suggestedTokenizer]).toEqual([0, 'empty-candidate', null]);
      expect(JSON.parse(JSON.stringify(numbers))).toEqual(numbers);
    }
  });

  test('Chinese under 13a calls for zh, and Japanese for char', () => {
    const chinese = bleu('我今天喝茶。', ['我今天喝水。'], corpusSettings);
    expect(chinese).toMatchObject({ score: 0, suggestedTokenizer: 'zh' });
    expect(bleuNotes(chinese)[1]).toMatch(/zh tokeniser/);
    expect(bleu('お茶です', ['お水です'], corpusSettings).suggestedTokenizer).toBe('char');
    expect(bleu('茶', ['水'], { ...corpusSettings, tokenizer: 'zh' }).suggestedTokenizer).toBeNull();
  });
});

describe('weights', () => {
  test('an order of weight 0 is left out even if its precision is 0', () => {
    const result = bleu('hot tea now', ['now some hot tea'], byHandSettings);
    expect(result.orders[2].precision).toBe(0);
    expect(result.score).toBeCloseTo(100 * Math.exp(1 - 4 / 3) * Math.sqrt(1 / 2), 9);
    expect(result.signature).toBe(
      'nrefs:1|case:mixed|eff:no|tok:13a|smooth:none|weights:0.5,0.5,0,0|version:2.6.0',
    );
  });

  test('the effective order shares out the weight of the orders that it drops', () => {
    const result = bleu('hot tea cup', ['hot tea pot'], { ...sentenceSettings, weights: [0.6, 0.2, 0, 0.2] });
    expect(result.score).toBeCloseTo(100 * (2 / 3) ** 0.75 * (1 / 2) ** 0.25, 9);
  });

  test('thirds may be typed as fractions or rounded', () => {
    const score = (texts) =>
      bleu('a b c d', ['a b c e'], { ...unsmoothed, weights: parseWeights(texts) }).score;
    expect(score(['1/3', ' 1/3', '⅓'])).toBeCloseTo(100 * Math.cbrt(1 / 4), 9);
    expect(score(['0.33', '.33', '0,33'])).toBeCloseTo(100 * Math.cbrt(1 / 4), 9);
  });

  test.each([
    ['0.5,0.6', /add up to 1\.1/],
    ['0,0', /add up to 0/],
    ['1.5,-0.5', /order 2 .*"-0.5"/],
    ['0.5,half', /order 2 .*"half"/],
    ['0.5,,0.5', /order 2/],
    ['1/0', /order 1/],
    ['1,0,0,0,0,0,0,0,0', /9 weights.* 8/],
  ])('%s is refused', (text, message) => {
    expect(() => parseWeights(text.split(','))).toThrow(message);
  });

  test('scoring refuses bad weights too', () => {
    for (const weights of [[], [NaN, 1], [Infinity], [1, 1]]) {
      expect(() => bleu('tea', ['tea'], { ...corpusSettings, weights })).toThrow(/weight/);
    }
  });
});

test('input that cannot be paired is refused with its cause', () => {
  const file = (name, ...lines) => ({ name, lines });
  expect(() => toSegments(file('out', 'a', 'b'), [file('r1', 'a', 'b'), file('r2', 'a', 'b', 'c')])).toThrow(
    'out has 2 lines, but r2 has 3 lines',
  );
  expect(() => toSegments(file('out'), [file('ref')])).toThrow('out has no lines');
  expect(() => toSegments(file('out', 'a'), [])).toThrow('at least one reference');
  expect(() => bleu('tea', [], corpusSettings)).toThrow('at least one reference');
});

test('a report counted in chunks has the score of the whole, which is not the mean of its sentences', () => {
  const pair = [
    { candidate: 'we like green tea a lot', references: ['we like green tea a lot'] },
    twoSentences[1],
  ];
  const segments = new Array(1500).fill(pair).flat();
  const shares = [];
  const report = reportCorpus(segments, corpusSettings, (share) => shares.push(share));
  expect(shares).toEqual([2 / 3, 1]);
  expect(report.bleu.score).toBeCloseTo(100 * ((6 / 10) * (5 / 8) * (4 / 6) * (3 / 4)) ** 0.25, 9);
  expect(report.meanSentenceBleu).toBe(50);
  expect(report.sentences.bleu.slice(-2)).toEqual([100, 0]);
  expect(report.sentences.chrf[0]).toBe(100);
  expect(report.sentences.counts.slice(-2).map(({ candidateLength }) => candidateLength)).toEqual([6, 4]);
});
