import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { BackendChoice } from '../../neural/backends';
import { backendNames } from '../../neural/backends';
import { useParameter } from '../../state/link';

/** Which backend is running, and why. */
export function BackendNote({ choice }: { choice?: BackendChoice }): ReactNode {
  const asked = useParameter('backend');
  if (!choice) return null;
  const text = messages.ui.backend;
  const { name, adapter, threads = 1, reason, speedUp } = choice;
  const why = reason === 'measured' ? text.measured(speedUp!, name === 'webgpu') : text.reasons[reason];
  return (
    <span className="note" data-backend={name} data-threads={threads}>
      {text.running(text.names[name], adapter, threads, why)}
      {asked !== undefined && !backendNames.some((name) => name === asked) && ` ${text.unknown(asked)}`}
    </span>
  );
}
