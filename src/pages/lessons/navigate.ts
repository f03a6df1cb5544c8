/** Moving through the lessons, which is only ever a change of the link. */
import { anyPage, go, type Mode } from '../../state/link';
import { amended } from '../../state/view';
import { stepsOf, type LessonId } from './course';

/** Steps count from 1. A step leaves the student's display alone. All else is its own, so that its text holds. */
export function stepAddress(
  lesson: LessonId,
  number: number,
  moment: 'address' | 'done' = 'address',
): string {
  const { lang, backend, present } = anyPage.read();
  return amended(stepsOf(lesson)[number - 1][moment]!, {
    lesson,
    lessonStep: number,
    lang,
    backend,
    present,
  });
}

export function openStep(lesson: LessonId, number: number, mode?: Mode): void {
  go(stepAddress(lesson, number), mode);
}

export const NO_LESSON = { lesson: undefined, lessonStep: undefined };
