import type { ReactNode } from 'react';
import { messages } from '../messages';
import { Icon } from './icon';
import { resetLink } from '../state/link';
import { TermsButton } from './terms-button';

export function ResetButton({ onReset = resetLink }: { onReset?(): void }): ReactNode {
  return (
    <button className="quiet" onClick={() => onReset()}>
      <Icon name="reset" />
      {messages.ui.reset}
    </button>
  );
}

/** A page's question, a sentence or two that say what to do, and room for Reset. */
export function PageHeading({
  title,
  intro,
  children,
}: {
  title: string;
  intro: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <header className="page-heading">
      <h1>{title}</h1>
      <p className="note">{intro}</p>
      <div className="row">
        {children}
        <TermsButton />
      </div>
    </header>
  );
}
