import type { ReactNode } from 'react';
import { messages } from '../messages';
import type { BackendChoice } from '../neural/backends';
import { backendNames } from '../neural/backends';
import { useParameter } from './link';

/** Which backend is running, and why. */
export function BackendNote({ choice }: { choice?: BackendChoice }): ReactNode {
  const asked = useParameter('backend');
  if (!choice) return null;
  const text = messages.ui.backend;
  return (
    <span className="note" data-backend={choice.name}>
      {text.running(text.names[choice.name], choice.adapter, text.reasons[choice.reason])}
      {asked !== undefined && !backendNames.some((name) => name === asked) && ` ${text.unknown(asked)}`}
    </span>
  );
}
