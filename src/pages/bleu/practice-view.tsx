import { Fragment, useMemo, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { messages } from '../../messages';
import { byHandSettings } from '../../metrics/bleu-settings';
import { generateExercise, type Exercise } from '../../metrics/practice';
import { checkAnswers, type PracticeAnswers, type PracticeVerdict } from '../../metrics/practice-check';
import type { PracticeStep } from '../../metrics/practice-mistakes';
import { NumberField } from '../../ui/fields';
import { Formula } from '../../ui/formula';
import { useSetting } from '../../state/link';
import { bleuLink, MAX_EXERCISE } from '../../state/links/bleu';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { SentenceScores } from './sentence-scores';

const noAnswers: PracticeAnswers = { unigrams: '', bigrams: '', brevityPenalty: '', score: '' };
const steps = Object.keys(noAnswers) as PracticeStep[];

/** By exercise, for as long as the tab lives. They stay out of the link, so that sharing one does not give it away. */
const useAnswers = create(
  persist((): Record<number, PracticeAnswers> => ({}), {
    name: 'attention-lab.bleu-answers',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export const forgetAnswers = (seed: number): void => void useAnswers.setState({ [seed]: noAnswers });

function verdictText(verdict: PracticeVerdict, score: number): string {
  const { decimals, practice: text } = messages.bleu;
  return verdict.correct
    ? text.correct(decimals(score / 100, 2), decimals(score, 0))
    : text.firstWrong(text.steps[verdict.step], messages.metrics.diagnosis[verdict.diagnosis]);
}

function Question({ exercise }: { exercise: Exercise }): ReactNode {
  const { practice: text, texts } = messages.bleu;
  return (
    <Panel id="exercise" title={text.title}>
      <div className="bleu-sentences bleu-exercise">
        <span className="note">{texts.candidate(0, 1)}</span>
        <p className="target">{exercise.candidate}</p>
        {exercise.references.map((reference, index) => (
          <Fragment key={index}>
            <span className="note">{texts.reference(index + 1)}</span>
            <p>{reference}</p>
          </Fragment>
        ))}
      </div>
      <p className="note">{text.method}</p>
      <div className="row bleu-method">
        <Formula tex={'\\mathrm{BLEU} = \\mathrm{BP} \\cdot \\sqrt{p_1 \\, p_2}'} />
        <Formula tex={'\\mathrm{BP} = \\min(1, \\exp(1 - r/c))'} />
      </div>
    </Panel>
  );
}

function Attempt({ seed, exercise }: { seed: number; exercise: Exercise }): ReactNode {
  const text = messages.bleu.practice;
  const { candidate, references, solution } = exercise;
  const answers = useAnswers((all) => all[seed] ?? noAnswers);
  const [verdict, setVerdict] = useState<PracticeVerdict>();
  const [revealed, setRevealed] = useState(false);
  const firstWrong = verdict ? (verdict.correct ? steps.length : steps.indexOf(verdict.step)) : -1;
  return (
    <>
      <Question exercise={exercise} />
      <Panel id="answers" title={text.answers}>
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            setVerdict(checkAnswers(solution, answers));
          }}
        >
          <p className="note">{text.forms}</p>
          <div className="bleu-answers">
            {steps.map((step, index) => (
              <div key={step} data-step={step}>
                <label className="field">
                  <span>{text.steps[step]}</span>
                  <input
                    type="text"
                    autoComplete="off"
                    maxLength={40}
                    aria-invalid={index === firstWrong}
                    value={answers[step]}
                    onChange={({ target }) => {
                      useAnswers.setState({ [seed]: { ...answers, [step]: target.value } });
                      setVerdict(undefined);
                    }}
                  />
                </label>
                <p className={index < firstWrong ? 'kept' : 'warning'}>
                  {index < firstWrong ? text.right : index === firstWrong && text.wrong}
                </p>
              </div>
            ))}
          </div>
          <div className="row">
            <button className="primary">{text.check}</button>
            <button type="button" aria-expanded={revealed} onClick={() => setRevealed(!revealed)}>
              {revealed ? text.hide : text.show}
            </button>
          </div>
          <Notice error={verdict?.correct === false}>
            {verdict && verdictText(verdict, solution.score)}
          </Notice>
        </form>
      </Panel>
      {revealed && (
        <SentenceScores texts={{ candidates: [candidate], references, off: [] }} settings={byHandSettings} />
      )}
    </>
  );
}

export function PracticeView(): ReactNode {
  const text = messages.bleu.practice;
  const [seed, setSeed] = useSetting(bleuLink, 'seed', 'replace');
  const exercise = useMemo(() => generateExercise(seed), [seed]);
  return (
    <>
      <div className="toolbar bleu-seed">
        <NumberField label={text.seed} value={seed} min={0} max={MAX_EXERCISE} onChange={setSeed} />
        <button data-repeats onClick={() => bleuLink.change({ seed: (seed % MAX_EXERCISE) + 1 })}>
          {text.another}
        </button>
        <p className="note">{text.share}</p>
      </div>
      <Attempt key={seed} {...{ seed, exercise }} />
    </>
  );
}
