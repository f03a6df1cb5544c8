/** Moving through the lessons, which is only ever a change of the link. */
import { go, useLink } from '../../state/link';
import { stepsOf, type LessonId } from './course';
import type { Settings } from './step';

/** The student's own choices, which a step leaves alone. All else is the step's, so that its text holds. */
const KEPT = ['lang', 'backend', 'present'];

/** Steps count from 1. */
export function stepAddress(lesson: LessonId, number: number, changes: Settings = {}): string {
  const { path, parameters } = stepsOf(lesson)[number - 1];
  const kept = [...useLink.getState().parameters].filter(([name]) => KEPT.includes(name));
  const own = Object.entries({ ...parameters, ...changes, lesson, lessonStep: String(number) });
  return `#${path}?${new URLSearchParams([...own, ...kept])}`;
}

export function openStep(lesson: LessonId, number: number, mode?: 'push' | 'replace'): void {
  go(stepAddress(lesson, number), mode);
}

export const NO_LESSON = { lesson: undefined, lessonStep: undefined };
