import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { PageHeading } from '../../ui/page-heading';
import { AddressLink } from '../../ui/page-link';
import { lessonIds, minutesOf, stepsOf, type LessonId } from './course';
import { HandIn } from './hand-in';
import './lessons.css';
import { stepAddress } from './navigate';
import { isFinished, resumeAt, useWork } from './work';

/** `isNext` marks the first that is not finished. The tour has no number. */
function LessonCard({ id, number, isNext }: { id: LessonId; number: number; isNext: boolean }): ReactNode {
  const { list: text, course, status, guide } = messages.lessons;
  const answer = useWork(({ work }) => work[`${id}.answer`]);
  const reached = useWork(({ work }) => work[`${id}.step`]);
  const steps = stepsOf(id).length;
  const finished = isFinished(answer);
  const step = resumeAt(id);
  const state = finished ? 'finished' : reached ? 'begun' : 'new';
  return (
    <li>
      <AddressLink
        className="lesson-card"
        address={() => stepAddress(id, step)}
        data-testid={`lesson-${id}`}
        data-state={state}
      >
        <span className="lesson-number" aria-hidden="true">
          {finished ? '✓' : number || '★'}
        </span>
        <h2>{course[id].title}</h2>
        <p className="note">{course[id].about}</p>
        <p className="lesson-status">
          <span className={answer?.outcome === 'right' ? 'kept' : 'note'}>
            {finished
              ? status[answer!.outcome]
              : reached
                ? guide.place(step, steps)
                : text.length(steps, minutesOf(id))}
          </span>
          <span className={isNext ? 'button primary' : 'button'}>{text.actions[state]}</span>
        </p>
      </AddressLink>
    </li>
  );
}

export function LessonsPage(): ReactNode {
  const text = messages.lessons;
  const next = useWork(({ work }) => lessonIds.find((id) => !isFinished(work[`${id}.answer`])));
  return (
    <>
      <PageHeading title={text.title} intro={text.intro} />
      <div className="lessons">
        <ol>
          {lessonIds.map((id, number) => (
            <LessonCard key={id} {...{ id, number }} isNext={id === next} />
          ))}
        </ol>
        <HandIn />
      </div>
    </>
  );
}
