/** Moving through the lessons, which is only ever a change of the link. */
import { anyPage, go, useLinked, type Changes, type Mode } from '../../state/link';
import { lessonsLink, ROUTES, type LessonId, type RouteId } from '../../state/links/lessons';
import { amended } from '../../state/view';
import { stepsOf } from './course';

export const routeIds = Object.keys(ROUTES) as RouteId[];
export const lessonsOn = (route: RouteId): readonly LessonId[] => ROUTES[route];

/** The link's route, or the default. For a lesson that is not on that one, the route that has it. */
export function routeOf(lesson?: LessonId, named = anyPage.read().route): RouteId {
  const fitting = routeIds.filter((route) => !lesson || lessonsOn(route).includes(lesson));
  return fitting.find((route) => route === named) ?? fitting[0];
}

export const useRoute = (lesson?: LessonId): RouteId => routeOf(lesson, useLinked(anyPage, 'route'));

/** A step or the list leaves the student's display alone. All else is its own, so that its text holds. */
function along(route: RouteId): Changes {
  const { lang, backend, present } = anyPage.read();
  return { lang, backend, present, route: route === routeIds[0] ? undefined : route };
}

/** Steps count from 1. */
export function stepAddress(
  lesson: LessonId,
  number: number,
  moment: 'address' | 'done' = 'address',
  route = routeOf(lesson),
): string {
  return amended(stepsOf(lesson)[number - 1][moment]!, { lesson, lessonStep: number, ...along(route) });
}

export function openStep(lesson: LessonId, number: number, mode?: Mode): void {
  go(stepAddress(lesson, number), mode);
}

export const listAddress = (route: RouteId): string => lessonsLink.address(along(route));

export const NO_LESSON = { lesson: undefined, lessonStep: undefined };
