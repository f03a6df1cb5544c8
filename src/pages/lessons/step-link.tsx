import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { useLink } from '../../state/link';
import type { LessonId } from './course';
import { openStep, stepAddress } from './navigate';

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  lesson: LessonId;
  step: number;
}

/** Unlike a `PageLink`, it takes no sentence or model along. */
export function StepLink({ lesson, step, ...attributes }: Props): ReactNode {
  useLink();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openStep(lesson, step);
  };
  return <a href={stepAddress(lesson, step)} onClick={follow} {...attributes} />;
}
