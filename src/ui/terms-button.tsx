/** The way to the glossary's terms in one part of the page, for the keyboard and for terms that stand on a control. */
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { messages } from '../messages';
import { Icon } from './icon';

/** The parts of a page that each mark a term once. Each has one `TermsButton`. */
export const TERM_SCOPES = '.panel, dialog, aside, main';

/** The glossary loads later than the page. It sets this, and listens to the buttons. */
export const useTermScopes = create<{ withTerms: Element[]; open?: Element; describedBy?: string }>(() => ({
  withTerms: [],
}));

/** It keeps its room where there are no terms, so that nothing moves when they are found. */
export function TermsButton(): ReactNode {
  const [button, setButton] = useState<HTMLElement | null>(null);
  const scope = button?.closest(TERM_SCOPES);
  const hasTerms = useTermScopes(({ withTerms }) => withTerms.some((each) => each === scope));
  const describedBy = useTermScopes(({ open, describedBy }) => (open === scope ? describedBy : undefined));
  return (
    <button
      ref={setButton}
      className={hasTerms ? 'terms-button icon-only quiet' : 'terms-button icon-only idle'}
      aria-label={messages.ui.explain}
      aria-expanded={describedBy !== undefined}
      aria-describedby={describedBy}
      data-testid="explain-terms"
      data-uses-arrows
    >
      <Icon name="question" />
    </button>
  );
}
