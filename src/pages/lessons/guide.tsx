/** The panel under the page that leads through a lesson. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { hubId } from '../../services/published/id';
import { Icon } from '../../ui/icon';
import { TermsButton } from '../../ui/terms-button';
import { anyPage, go, useBounded, useLink, useLinked } from '../../state/link';
import { lessonsLink, type LessonId } from '../../state/links/lessons';
import { useHasModel } from '../../state/models';
import { restore, useVisit } from '../../state/view';
import { lessonIds, stepsOf, stepText, type StepText } from './course';
import { facts } from './facts';
import './guide.css';
import { lessonsOn, listAddress, NO_LESSON, openStep, stepAddress, useRoute } from './navigate';
import { Question } from './question';
import { focusControl, useScrollClearance, useSpotlight } from './spotlight';
import type { Step } from './step';
import { keep, resumeAt, useWork } from './work';

interface Place {
  lesson: LessonId;
  number: number;
}

function Moves({ lesson, number }: Place): ReactNode {
  const text = messages.lessons.guide;
  const isLast = number === stepsOf(lesson).length;
  const route = useRoute(lesson);
  const following = lessonsOn(route).at(lessonsOn(route).indexOf(lesson) + 1);
  const openList = (): void => {
    go(listAddress(route));
    window.scrollTo(0, 0);
  };
  const forward = (): void => {
    if (!isLast) openStep(lesson, number + 1);
    else if (following) go(stepAddress(following, resumeAt(following), 'address', route));
    else openList();
  };
  return (
    <>
      <button
        data-testid="lesson-back"
        onClick={() => (number > 1 ? openStep(lesson, number - 1) : openList())}
      >
        <Icon name="back" />
        {number > 1 ? text.back : text.list}
      </button>
      <button data-testid="lesson-next" className={isLast ? undefined : 'primary'} onClick={forward}>
        <span>
          {!isLast ? text.next : following ? text.nextLesson : text.finish}
          {isLast && following && (
            <span className="lesson-following">
              {text.following(messages.lessons.course[following].title)}
            </span>
          )}
        </span>
        <Icon name="forward" />
      </button>
    </>
  );
}

interface BodyProps extends Place, StepText {
  step: Step;
  onShow(): void;
}

function Body({ lesson, number, step, says, task, onShow }: BodyProps): ReactNode {
  const text = messages.lessons.guide;
  const isQuestion = number === stepsOf(lesson).length;
  const tools = (
    <>
      <button className="quiet" data-testid="lesson-show" onClick={onShow}>
        {text.show}
      </button>
      {step.done && (
        <button
          className="quiet"
          data-testid="lesson-do"
          onClick={() => go(stepAddress(lesson, number, 'done'))}
        >
          {text.doIt}
        </button>
      )}
      <button
        className="quiet"
        data-testid="lesson-restore"
        onClick={() => restore(stepAddress(lesson, number))}
      >
        {text.restore}
      </button>
      <span className="note lesson-key">{text.key}</span>
    </>
  );
  if (isQuestion) return <Question {...{ lesson, step, says, tools }} hint={task} />;
  return (
    <>
      <p>{says}</p>
      <div>
        <p className="lesson-task">
          <b>{text.task}</b> {task}
        </p>
        <span className="lesson-tools">{tools}</span>
      </div>
    </>
  );
}

function Dock({ lesson }: { lesson: LessonId }): ReactNode {
  const text = messages.lessons.guide;
  const steps = stepsOf(lesson);
  const [number] = useBounded(anyPage, 'lessonStep', 1, 1, steps.length);
  const step = steps[number - 1];
  const isHere = useLink(({ path }) => path === step.page.path);
  const unsaved = useWork((state) => state.unsaved.length > 0);
  const [foldedAt, setFoldedAt] = useState<Step>();
  const folded = foldedAt === step;
  const dock = useRef<HTMLElement>(null);
  const restores = useVisit((visit) => visit.restores);
  const words = stepText(lesson, number, useHasModel(hubId(facts.published.name)));
  const hasNewNumbers = useWork(({ work }) => number === steps.length && !!work[`${lesson}.set`]);
  useSpotlight(isHere && !hasNewNumbers ? step : undefined, dock, restores);
  useScrollClearance(dock);

  useEffect(() => keep(`${lesson}.step`, number), [lesson, number]);
  useEffect(() => {
    const enter = (): void => dock.current!.focus({ preventScroll: true });
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== 'KeyG' || !event.altKey || event.ctrlKey) return;
      event.preventDefault();
      enter();
    };
    enter();
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  const comeBack = (): void => {
    openStep(lesson, number);
    dock.current!.focus({ preventScroll: true });
  };
  const leave = (): void => {
    anyPage.change(NO_LESSON);
    document.querySelector('main')!.focus({ preventScroll: true });
  };
  return (
    <aside
      ref={dock}
      className="lesson-guide"
      tabIndex={-1}
      aria-label={text.label}
      aria-keyshortcuts="Alt+G"
      data-lesson={lesson}
      data-lesson-step={number}
    >
      <div className="lesson-place" aria-live="polite">
        <span className="note no-terms">
          {messages.lessons.course[lesson].title} · {text.place(number, steps.length)}
        </span>
        <h2>{words.title}</h2>
      </div>
      <div className="lesson-body" key={`${lesson} ${number}`} hidden={folded} tabIndex={0}>
        {isHere ? (
          <Body {...{ lesson, number, step, ...words }} onShow={() => focusControl(step, dock.current!)} />
        ) : (
          <p className="row">
            {text.elsewhere}
            <button data-testid="lesson-return" onClick={comeBack}>
              {text.comeBack}
            </button>
          </p>
        )}
        {unsaved && <p className="note warning">{messages.lessons.unsaved}</p>}
      </div>
      <p className="visually-hidden" aria-live="polite">
        {words.says}
      </p>
      <div className="lesson-moves" data-repeats>
        <Moves {...{ lesson, number }} />
      </div>
      <div className="lesson-window">
        <TermsButton />
        <button
          className="icon-only quiet"
          data-testid="lesson-fold"
          aria-label={text.fold}
          title={text.fold}
          aria-expanded={!folded}
          onClick={() => setFoldedAt(folded ? undefined : step)}
        >
          <Icon name={folded ? 'up' : 'down'} />
        </button>
        <button
          className="icon-only quiet"
          data-testid="lesson-leave"
          aria-label={text.leave}
          title={text.leave}
          onClick={leave}
        >
          <Icon name="close" />
        </button>
      </div>
      <progress value={number} max={steps.length} aria-hidden="true" />
    </aside>
  );
}

export function Guide(): ReactNode {
  const named = useLinked(anyPage, 'lesson');
  const lesson = lessonIds.find((id) => id === named);
  const hasStep = useLinked(anyPage, 'lessonStep') !== undefined;
  // A link that names only a lesson opens its first step, and one that names no known lesson opens the list.
  useEffect(() => {
    if (!lesson) go(lessonsLink.to(NO_LESSON), 'replace');
    else if (!hasStep) openStep(lesson, 1, 'replace');
  }, [lesson, hasStep]);
  return lesson && hasStep && <Dock lesson={lesson} />;
}
