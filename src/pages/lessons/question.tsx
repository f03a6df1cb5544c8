import { useCallback, useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { messages } from '../../messages';
import { svgOf } from '../../ui/figure/picture';
import { inference } from '../../state/inference';
import { LineInput } from '../../ui/line-input';
import { shippedModel } from '../../state/models';
import { JobStatus } from '../../ui/job-status';
import { useResult } from '../../state/job';
import type { LessonId } from '../../state/links/lessons';
import { viewAddress } from '../../state/view';
import { Connection } from '../../workers/connect';
import type { LessonsApi } from '../../workers/lessons.worker';
import type { Algorithms } from '../../services/lessons/algorithms';
import { judge, type Problem } from './answers';
import { problemOf } from './problems';
import { figureOf } from './spotlight';
import type { Step } from './step';
import { answersTo, askNewNumbers, isFinished, keep, keepAnswer, LIMITS, useWork, type Answer } from './work';

const TRIES_BEFORE_SHOWING = 3;

const worker = new Connection<LessonsApi>(
  () => new Worker(new URL('../../workers/lessons.worker.ts', import.meta.url), { type: 'module' }),
);

const model = shippedModel('zh-en');
const algorithms: Algorithms = {
  translate: (...asked) => inference.call((api) => api.translate(model, ...asked)),
  traceDecoder: (...asked) => inference.call(async (api) => api.traceDecoder(model, ...asked)),
  traceForcing: (...asked) => inference.call((api) => api.traceForcing(model, ...asked)),
  scoreReference: (...asked) => inference.call((api) => api.scoreReference(model, ...asked)),
  book: () => worker.call((api) => api.book()),
  canine: () => worker.call((api) => api.canine()),
};

/** The answer stands even if its figure cannot be drawn, and the export then says that there is none. */
async function keepFigure(lesson: LessonId, step: Step, answer: Answer): Promise<void> {
  keep(`${lesson}.figure`, undefined);
  const panel = figureOf(step);
  const figure = panel && (await svgOf(panel).catch(() => undefined));
  if (figure && useWork.getState().work[`${lesson}.answer`] === answer) keep(`${lesson}.figure`, figure);
}

interface FormProps {
  lesson: LessonId;
  step: Step;
  /** 0 is the lesson's first question. */
  set: number;
  says: string;
  hint: string;
  problem: Problem;
}

function AnswerForm({ lesson, step, set, says, hint, problem }: FormProps): ReactNode {
  const text = messages.lessons.question;
  const kept = answersTo(useWork().work, lesson).find((answer) => answer.set === set);
  const [checked, setChecked] = useState(kept?.tries.at(-1));
  const [typed, setTyped] = useState(checked ?? '');
  const verdict = checked === undefined ? undefined : judge(problem, checked);
  const isShown = kept?.outcome === 'shown' && checked === kept.tries.at(-1);

  const record = (changes: Pick<Answer, 'outcome' | 'reply' | 'tries' | 'count'>): void => {
    const answer = {
      ...changes,
      prompt: set ? problem.prompt() : `${says} ${problem.prompt()}`,
      address: viewAddress({ lang: undefined, backend: undefined }),
      time: new Date().toISOString(),
    };
    keepAnswer(lesson, set, answer);
    // New numbers are in no figure.
    if (set === 0) void keepFigure(lesson, step, answer);
  };
  const check = (): void => {
    setChecked(typed);
    const { outcome, reply } = judge(problem, typed);
    // Once the answer is found or shown, the record stays as it is.
    if (outcome === 'unreadable' || isFinished(kept) || typed === kept?.tries.at(-1)) return;
    const tries = [...(kept?.tries ?? []), typed].slice(-LIMITS.tries);
    record({ outcome, reply, tries, count: (kept?.count ?? 0) + 1 });
  };
  const show = ({ currentTarget }: MouseEvent): void => {
    // The button is about to go.
    currentTarget.parentElement!.querySelector('input')!.focus();
    setChecked(kept!.tries.at(-1));
    record({ tries: kept!.tries, count: kept!.count, outcome: 'shown', reply: problem.working() });
  };

  // On a small screen the guide's text scrolls, and the reply may lie below it.
  const replyLine = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (replyLine.current!.closest('.lesson-body:focus-within'))
      replyLine.current!.scrollIntoView({ block: 'nearest' });
  }, [checked, isShown]);

  const outcome = isShown ? 'shown' : verdict?.outcome;
  return (
    <>
      <div className="lesson-answer">
        <LineInput
          data-testid="lesson-answer"
          aria-label={text.answer}
          placeholder={text.placeholders[problem.kind]}
          autoCapitalize="off"
          maxLength={LIMITS.answer}
          value={typed}
          onChange={setTyped}
          onEnter={check}
        />
        <button className="primary" data-testid="lesson-check" onClick={check}>
          {text.check}
        </button>
        {kept?.outcome === 'wrong' && kept.count >= TRIES_BEFORE_SHOWING && (
          <button data-testid="lesson-reveal" onClick={show}>
            {text.reveal}
          </button>
        )}
      </div>
      <p
        ref={replyLine}
        role="status"
        className="lesson-reply"
        data-testid="lesson-reply"
        data-outcome={outcome}
      >
        {outcome && outcome !== 'unreadable' && <b>{text.outcomes[outcome]} </b>}
        {isShown ? problem.working() : verdict?.reply} {outcome === 'wrong' && (problem.hint?.() ?? hint)}
      </p>
    </>
  );
}

interface Props extends Omit<FormProps, 'problem' | 'set'> {
  /** They are about the page, so only the first question has them. */
  tools: ReactNode;
}

export function Question({ tools, ...form }: Props): ReactNode {
  const text = messages.lessons.question;
  const { lesson, says } = form;
  const set = useWork(({ work }) => work[`${lesson}.set`]) ?? 0;
  const solving = useResult(useCallback(() => problemOf(lesson, algorithms, set), [lesson, set]));
  const { value: problem, error } = solving;
  const prompt = useRef<HTMLParagraphElement>(null);
  const ask = (change: () => void): void => {
    change();
    // On a small screen the question may have scrolled away.
    prompt.current!.focus({ preventScroll: true });
    prompt.current!.parentElement!.scrollTo(0, 0);
  };
  return (
    <>
      <p ref={prompt} tabIndex={-1} data-testid="lesson-prompt">
        {set ? text.set(set) : says} <b>{problem ? problem.prompt() : !error && messages.ui.loading}</b>
      </p>
      <div>
        <JobStatus job={solving} />
        {problem && <AnswerForm key={set} {...form} {...{ set, problem }} />}
        <span className="lesson-tools">
          <button
            className="quiet"
            data-testid="lesson-fresh"
            onClick={() => ask(() => askNewNumbers(lesson))}
          >
            {text.fresh}
          </button>
          {set === 0 ? (
            tools
          ) : (
            <button
              className="quiet"
              data-testid="lesson-first"
              onClick={() => ask(() => keep(`${lesson}.set`, undefined))}
            >
              {text.first}
            </button>
          )}
        </span>
      </div>
    </>
  );
}
