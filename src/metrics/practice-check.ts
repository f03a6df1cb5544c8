import type { BleuTrace } from './bleu-trace';
import { parseNumber } from './parse-number';
import { practiceSteps, type Mistake, type PracticeStep, type StepValues } from './practice-mistakes';

/** What the student typed for p_1, p_2, BP and the score. */
export type PracticeAnswers = Record<PracticeStep, string>;

export type Diagnosis = Mistake | 'blank' | 'unreadable' | 'unexplained';

export type PracticeVerdict =
  | { correct: true }
  | {
      correct: false;
      /** The first step that is not right. */
      step: PracticeStep;
      diagnosis: Diagnosis;
      /** The right value for that step, from 0 to 1. */
      expected: number;
    };

/** Two decimals pass, rounded or cut off. An exercise's fractions lie further apart than this. */
export const answerTolerance = 0.01 - 1e-9;

/** The typed number on the scale of 0 to 1. A penalty gone wrong can be a little over 1; 2 is a percentage. */
function readAnswer(text: string): number | null {
  const value = parseNumber(text);
  return value !== null && value >= 2 ? value / 100 : value;
}

function isNear(value: number, target: number): boolean {
  return Math.abs(value - target) <= answerTolerance;
}

/** The score that follows from the student's own rounded figures, which may drift past the tolerance. */
function carriedScore(answers: PracticeAnswers): number {
  const read = (step: PracticeStep): number => readAnswer(answers[step]) ?? NaN;
  return read('brevityPenalty') * Math.sqrt(read('unigrams') * read('bigrams'));
}

function diagnose(answers: PracticeAnswers, { step, right, wrong }: StepValues): Diagnosis | null {
  if (answers[step].trim() === '') return 'blank';
  const value = readAnswer(answers[step]);
  if (value === null) return 'unreadable';
  if (isNear(value, right) || (step === 'score' && isNear(value, carriedScore(answers)))) return null;
  return wrong.find(([, target]) => isNear(value, target))?.[0] ?? 'unexplained';
}

/** `solution` is the exercise's trace under the by-hand settings. */
export function checkAnswers(solution: BleuTrace, answers: PracticeAnswers): PracticeVerdict {
  for (const values of practiceSteps(solution)) {
    const diagnosis = diagnose(answers, values);
    if (diagnosis) return { correct: false, step: values.step, diagnosis, expected: values.right };
  }
  return { correct: true };
}
