import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { useLinked } from '../../state/link';
import { translateLink } from '../../state/links/translate';
import { PageLink } from '../../ui/page-link';
import './start-link.css';

/** The way into the first lesson, for whoever is not in a lesson already. */
export function StartLink(): ReactNode {
  if (useLinked(translateLink, 'lesson') !== undefined) return null;
  return (
    <PageLink
      className="button start-link"
      to={translateLink}
      changes={{ lesson: 'tour', lessonStep: undefined }}
      data-testid="start-tour"
    >
      {messages.translate.startHere}
    </PageLink>
  );
}
