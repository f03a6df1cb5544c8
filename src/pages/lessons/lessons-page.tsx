import type { ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { lessonsLink, type LessonId, type RouteId } from '../../state/links/lessons';
import { PageHeading } from '../../ui/page-heading';
import { AddressLink } from '../../ui/page-link';
import { minutesOf, stepsOf } from './course';
import { HandIn } from './hand-in';
import './lessons.css';
import { lessonsOn, routeIds, stepAddress, useRoute } from './navigate';
import { answersTo, hasFinished, outcomeOf, resumeAt, useWork } from './work';

function RouteCard({ id, isCurrent }: { id: RouteId; isCurrent: boolean }): ReactNode {
  const { list: text, routes } = messages.lessons;
  const lessons = lessonsOn(id);
  const finished = useWork(({ work }) => lessons.filter((lesson) => hasFinished(work, lesson)).length);
  return (
    <AddressLink
      className="route-card"
      address={() => lessonsLink.to({ route: id === routeIds[0] ? undefined : id })}
      aria-current={isCurrent || undefined}
      data-testid={`route-${id}`}
    >
      <b>{routes[id].title}</b>
      <span>{routes[id].about}</span>
      <span className="note">{text.route(finished, lessons.length, sum(lessons.map(minutesOf)))}</span>
    </AddressLink>
  );
}

/** `isNext` marks the first that is not finished. The tour has no number. */
function LessonCard({ id, number, isNext }: { id: LessonId; number: number; isNext: boolean }): ReactNode {
  const { list: text, course, status, guide } = messages.lessons;
  const { work } = useWork();
  const steps = stepsOf(id).length;
  const step = resumeAt(id);
  const state = hasFinished(work, id) ? 'finished' : work[`${id}.step`] ? 'begun' : 'new';
  const solved = answersTo(work, id).filter(({ outcome }) => outcome === 'right').length;
  const progress = {
    finished: () => (solved > 1 ? text.solved(solved) : status[outcomeOf(work, id)!]),
    begun: () => guide.place(step, steps),
    new: () => text.length(steps, minutesOf(id)),
  };
  return (
    <li>
      <AddressLink
        className="lesson-card"
        address={() => stepAddress(id, step)}
        data-testid={`lesson-${id}`}
        data-state={state}
      >
        <span className="lesson-number" aria-hidden="true">
          {state === 'finished' ? '✓' : number || '★'}
        </span>
        <h2>{course[id].title}</h2>
        <p className="note">{course[id].about}</p>
        <p className="lesson-status">
          <span className={solved ? 'kept' : 'note'}>{progress[state]()}</span>
          <span className={isNext ? 'button primary' : 'button'}>{text.actions[state]}</span>
        </p>
      </AddressLink>
    </li>
  );
}

export function LessonsPage(): ReactNode {
  const text = messages.lessons;
  const route = useRoute();
  const next = useWork(({ work }) => lessonsOn(route).find((id) => !hasFinished(work, id)));
  return (
    <>
      <PageHeading title={text.title} intro={text.intro} />
      <div className="lessons">
        <div className="lesson-routes" role="group" aria-label={text.list.routes}>
          {routeIds.map((id) => (
            <RouteCard key={id} id={id} isCurrent={id === route} />
          ))}
        </div>
        <ol aria-label={text.routes[route].title}>
          {lessonsOn(route).map((id, number) => (
            <LessonCard key={id} {...{ id, number }} isNext={id === next} />
          ))}
        </ol>
        <HandIn />
      </div>
    </>
  );
}
