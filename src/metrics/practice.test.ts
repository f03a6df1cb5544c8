import { describe, expect, test } from 'vitest';
import { range } from '../base/arrays';
import { byHandSettings } from './bleu-settings';
import { traceBleu } from './bleu-trace';
import { generateExercise } from './practice';
import { checkAnswers } from './practice-check';

describe('generated exercises', () => {
  const exercises = range(200).map(generateExercise);

  test('a seed keeps its exercise, since links hold seeds', () => {
    const { candidate, references } = generateExercise(1);
    expect([candidate, ...references]).toMatchInlineSnapshot(`
      [
        "mends he mends clocks so all",
        "the old man is fixing broken clocks all day",
        "he mends clocks in his shop or so they say",
      ]
    `);
  });

  test('they differ, need clipping, score strictly between 0 and 1, and mostly have a penalty', () => {
    expect(new Set(exercises.map(({ candidate }) => candidate)).size).toBeGreaterThan(190);
    for (const { solution } of exercises) {
      expect(solution.orders[0].occurrences.map(({ status }) => status)).toContain('clipped');
      expect(solution.score).toBeGreaterThan(0);
      expect(solution.score).toBeLessThan(100);
    }
    const penalised = exercises.filter(({ solution }) => solution.brevityPenalty < 1).length;
    expect(penalised).toBeGreaterThan(120);
    expect(penalised).toBeLessThan(180);
  });

  test('no one answer fits many of them', () => {
    const scores = exercises.map(({ solution }) => solution.score.toFixed(6));
    const repeats = scores.map((score) => scores.filter((other) => other === score).length);
    expect(Math.max(...repeats) / scores.length).toBeLessThan(0.08);
  });

  test.each([Math.round, Math.floor])('working to two decimals at every step passes (%o)', (shorten) => {
    const short = (value) => shorten(100 * value + 1e-9) / 100;
    for (const { solution } of exercises) {
      const [unigrams, bigrams] = solution.orders.map(({ precision }) => short(precision));
      const penalty = short(solution.brevityPenalty);
      const score = short(penalty * Math.sqrt(unigrams * bigrams));
      const answers = {
        unigrams: `${unigrams}`,
        bigrams: `${bigrams}`,
        brevityPenalty: `${penalty}`,
        score: `${score}`,
      };
      expect(checkAnswers(solution, answers)).toEqual({ correct: true });
    }
  });
});

describe('checking', () => {
  // p_1 = 5/7, p_2 = 2/6, BP = exp(1 − 9/7) = 0.7515, BLEU = 0.3667
  const solution = traceBleu(
    { candidate: 'a a a a b c d', references: ['a a b x x x x x x', 'a x c x d x x x x x x x'] },
    byHandSettings,
  );
  const right = { unigrams: '5/7', bigrams: '2/6', brevityPenalty: '0.7515', score: '0.3667' };
  const check = (answers) => checkAnswers(solution, { ...right, ...answers });

  test.each(['0.37', '.37', '0,37', '0.36', '36.7', '36,67', '37', ' 37 % ', '０．３７', '11 / 30'])(
    'the score may be typed as %j',
    (score) => expect(check({ score })).toEqual({ correct: true }),
  );

  test.each([
    ['unigrams', '', 'blank'],
    ['unigrams', 'five', 'unreadable'],
    ['unigrams', '5/0', 'unreadable'],
    ['unigrams', '7/7', 'no-clipping'],
    ['unigrams', '6/7', 'summed-references'],
    ['unigrams', '3/7', 'one-reference'],
    ['unigrams', '5/9', 'divided-by-reference'],
    ['bigrams', '4/6', 'no-clipping'],
    ['bigrams', '2/7', 'divided-by-words'],
    ['bigrams', '2/4', 'distinct-ngrams'],
    ['brevityPenalty', '0.49', 'wrong-reference-length'],
    ['brevityPenalty', '1', 'penalty-skipped'],
    ['brevityPenalty', '1.25', 'inverted-ratio'],
    ['brevityPenalty', '7/9', 'plain-ratio'],
    ['score', '48.8', 'no-penalty'],
    ['score', '0.394', 'arithmetic-mean'],
    ['score', '0.18', 'no-weights'],
    ['score', '0.525', 'quarter-weights'],
    ['score', '0.55', 'base-ten'],
    ['score', '−0.54', 'no-exponential'],
    ['score', '0.35', 'unexplained'],
  ])('%s = %j is %s', (step, typed, diagnosis) => {
    expect(check({ [step]: typed })).toMatchObject({ correct: false, step, diagnosis });
  });

  test('only the first wrong step is named', () => {
    expect(check({ bigrams: '1', score: '' })).toMatchObject({ step: 'bigrams', expected: 2 / 6 });
  });

  test('a long candidate earns no bonus', () => {
    const long = traceBleu({ candidate: 'a b c d e', references: ['a b c d'] }, byHandSettings);
    const answers = { unigrams: '4/5', bigrams: '¾', brevityPenalty: '1.22', score: '' };
    expect(checkAnswers(long, answers).diagnosis).toBe('penalty-when-long');
  });
});
