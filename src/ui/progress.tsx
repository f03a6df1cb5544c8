import type { ReactNode } from 'react';
import { messages } from '../messages';

interface Props {
  label: string;
  /** From 0 to 1. Without it the bar only shows that work goes on. */
  done?: number;
  onCancel?(): void;
}

export function Progress({ label, done, onCancel }: Props): ReactNode {
  return (
    <div className="progress">
      <span className="note">{label}</span>
      <progress aria-label={label} value={done} />
      {onCancel && <button onClick={onCancel}>{messages.ui.cancel}</button>}
    </div>
  );
}
