import { useCallback, useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { messages } from '../../messages';
import { svgOf } from '../../ui/figure/picture';
import { inference } from '../../state/inference';
import { LineInput } from '../../ui/line-input';
import { shippedModel } from '../../state/models';
import { JobStatus } from '../../ui/job-status';
import { useResult } from '../../state/job';
import { viewAddress } from '../../state/view';
import { Connection } from '../../workers/connect';
import type { LessonsApi } from '../../workers/lessons.worker';
import type { Algorithms } from '../../services/lessons/algorithms';
import { judge, type Problem } from './answers';
import type { LessonId } from './course';
import { problems } from './problems';
import { figureOf } from './spotlight';
import type { Step } from './step';
import { isFinished, keep, LIMITS, useWork, type Answer } from './work';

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
async function keepAnswer(lesson: LessonId, step: Step, answer: Answer): Promise<void> {
  keep(`${lesson}.figure`, undefined);
  keep(`${lesson}.answer`, answer);
  const panel = figureOf(step);
  const figure = panel && (await svgOf(panel).catch(() => undefined));
  if (figure && useWork.getState().work[`${lesson}.answer`] === answer) keep(`${lesson}.figure`, figure);
}

interface FormProps {
  lesson: LessonId;
  step: Step;
  says: string;
  hint: string;
  problem: Problem;
}

function AnswerForm({ lesson, step, says, hint, problem }: FormProps): ReactNode {
  const text = messages.lessons.question;
  const kept = useWork(({ work }) => work[`${lesson}.answer`]);
  const [checked, setChecked] = useState(kept?.tries.at(-1));
  const [typed, setTyped] = useState(checked ?? '');
  const verdict = checked === undefined ? undefined : judge(problem, checked);
  const isShown = kept?.outcome === 'shown' && checked === kept.tries.at(-1);

  const record = (changes: Pick<Answer, 'outcome' | 'reply' | 'tries' | 'count'>): void =>
    void keepAnswer(lesson, step, {
      ...changes,
      prompt: `${says} ${problem.prompt()}`,
      address: viewAddress({ lang: undefined, backend: undefined }),
      time: new Date().toISOString(),
    });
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
    record({ ...kept!, outcome: 'shown', reply: problem.working() });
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
        {isShown ? problem.working() : verdict?.reply} {outcome === 'wrong' && hint}
      </p>
    </>
  );
}

interface Props extends Omit<FormProps, 'problem'> {
  tools: ReactNode;
}

export function Question({ tools, ...form }: Props): ReactNode {
  const { lesson, says } = form;
  const solving = useResult(useCallback(() => problems[lesson](algorithms), [lesson]));
  const { value: problem, error } = solving;
  return (
    <>
      <p data-testid="lesson-prompt">
        {says} <b>{problem ? problem.prompt() : !error && messages.ui.loading}</b>
      </p>
      <div>
        <JobStatus job={solving} />
        {problem && <AnswerForm {...form} problem={problem} />}
        {tools}
      </div>
    </>
  );
}
