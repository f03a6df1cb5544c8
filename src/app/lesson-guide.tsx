import { lazy, Suspense, type ReactNode } from 'react';
import { anyPage, useLinked } from '../state/link';
import { Boundary } from '../ui/panel';

const Guide = lazy(async () => ({ default: (await import('../pages/lessons/guide')).Guide }));

/** Draws and loads nothing unless the link names a lesson. */
export function LessonGuide(): ReactNode {
  if (useLinked(anyPage, 'lesson') === undefined) return null;
  return (
    <Boundary>
      <Suspense>
        <Guide />
      </Suspense>
    </Boundary>
  );
}
