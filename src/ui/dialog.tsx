import { useId, type ReactNode } from 'react';
import { messages } from '../messages';
import './dialog.css';
import { Icon } from './icon';
import { TermsButton } from './terms-button';

interface Props {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

function openModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** A window over the page, open while it is mounted. The browser keeps the focus inside it, and gives it back. */
export function Dialog({ title, className = '', onClose, children }: Props): ReactNode {
  const heading = useId();
  return (
    <dialog
      ref={openModal}
      className={`dialog ${className}`}
      aria-labelledby={heading}
      onClose={onClose}
      // Its backdrop counts as the dialog itself.
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
    >
      <div className="stack">
        <header>
          <h2 id={heading}>{title}</h2>
          <button
            className="icon-only quiet"
            aria-label={messages.figures.close}
            onClick={({ currentTarget }) => currentTarget.closest('dialog')!.close()}
          >
            <Icon name="close" />
          </button>
          <TermsButton />
        </header>
        {children}
      </div>
    </dialog>
  );
}
