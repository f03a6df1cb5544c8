import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { useParameter } from '../../state/link';
import { PageLink } from '../../ui/page-link';
import './start-link.css';

/** The way into the first lesson, for whoever is not in a lesson already. */
export function StartLink(): ReactNode {
  if (useParameter('lesson') !== undefined) return null;
  return (
    <PageLink
      className="button start-link"
      to="/"
      changes={{ lesson: 'tour', lessonStep: undefined }}
      data-testid="start-tour"
    >
      {messages.lessons.start}
    </PageLink>
  );
}
