import type { ReactNode } from 'react';
import { messages } from '../messages';
import { dismissUndo, undoLast, useUndo } from '../state/undo';
import { Icon } from '../ui/icon';

export function UndoNotice(): ReactNode {
  const offer = useUndo(({ offers }) => offers.at(-1));
  return (
    offer && (
      <div className="undo-notice" role="status">
        <bdi>{offer.label()}</bdi>
        <button data-testid="undo" onClick={() => void undoLast()}>
          {messages.ui.undo}
        </button>
        <button className="icon-only quiet" aria-label={messages.ui.dismiss} onClick={dismissUndo}>
          <Icon name="close" />
        </button>
      </div>
    )
  );
}
