/** Equality with sacreBLEU, on the cases that scripts/fixtures/sacrebleu_cases.py had it score. */
import { describe, expect, test } from 'vitest';
import { corpusBleu } from './bleu';
import { corpusSettings } from './bleu-settings';
import { traceBleu } from './bleu-trace';
import { corpusChrf } from './chrf';
import { compareSystems } from './comparison';
import fixture from './fixtures/sacrebleu.json';

const cases = fixture.cases.map((scored) => {
  const fields = Object.fromEntries(scored.signature.split('|').map((field) => field.split(':')));
  const settings = {
    tokenizer: fields.tok,
    lowercase: fields.case === 'lc',
    smoothing: fields.smooth.split('[')[0],
    effectiveOrder: fields.eff === 'yes',
    weights: new Array(scored.orders).fill(1 / scored.orders),
  };
  return { ...scored, settings };
});

test('the cases cover every combination of tokeniser, smoothing, case, order and 1 to 4 references', () => {
  expect(cases.length).toBeGreaterThanOrEqual(500);
  expect(new Set(cases.map(({ signature }) => signature)).size).toBe(4 * 4 * 2 * 2 * 4);
});

test.each(['13a', 'zh', 'char', 'none'])('BLEU with the %s tokeniser equals sacreBLEU', (tokenizer) => {
  for (const expected of cases.filter(({ settings }) => settings.tokenizer === tokenizer)) {
    const { segments, settings } = expected;
    const label = JSON.stringify(expected);
    const result = corpusBleu(segments, settings);
    expect(result.score, label).toBeCloseTo(expected.bleu, 6);
    expect([result.candidateLength, result.referenceLength], label).toEqual(expected.lengths);
    expect(result.orders.map(({ precision }) => 100 * precision)).toEqual(
      expected.precisions.map((precision) => expect.closeTo(precision, 6)),
    );
    if (expected.orders === 4) expect(result.signature).toBe(expected.signature);
    if (segments.length === 1) expect(traceBleu(segments[0], settings)).toMatchObject(result);
  }
});

test('chrF equals sacreBLEU', () => {
  for (const { segments, settings, chrf } of cases) {
    expect(corpusChrf(segments, settings).score, JSON.stringify(segments)).toBeCloseTo(chrf, 6);
  }
});

describe('the paired bootstrap agrees with 20,000 resamples by sacreBLEU', () => {
  const { references, systems } = fixture.paired;
  const resamples = 5000;
  const comparison = compareSystems(
    {
      systems: systems.map(({ outputs }, index) => ({ name: String(index), lines: outputs })),
      references: [{ name: 'reference', lines: references }],
      sourceLengths: references.map(() => 1),
      settings: corpusSettings,
    },
    { resamples },
  );

  test('in the width of the intervals', () => {
    comparison.systems.forEach(({ bleu, interval }, index) => {
      expect(bleu.score).toBeCloseTo(systems[index].bleu, 6);
      expect(Math.abs((interval.high - interval.low) / 2 / systems[index].halfWidth - 1)).toBeLessThan(0.05);
    });
  });

  test('in p, within four standard errors', () => {
    const againstBaseline = comparison.pairs.filter(({ first }) => first.system === 0);
    expect(againstBaseline).toHaveLength(systems.length - 1);
    for (const { second, test } of againstBaseline) {
      const expected = systems[second.system].pValue;
      const standardError = Math.sqrt(expected * (1 - expected) * (1 / resamples + 1 / 20000));
      expect(Math.abs(test.pValue - expected)).toBeLessThan(4 * standardError + 1 / resamples);
    }
  });
});
