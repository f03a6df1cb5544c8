import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { BackendChoice } from '../../neural/backends';
import { backendNames } from '../../neural/backends';
import { useGpuTrial } from '../../state/gpu-trial';
import { useParameter } from '../../state/link';

/** Which backend is running, and why. */
export function BackendNote({ choice }: { choice?: BackendChoice }): ReactNode {
  const asked = useParameter('backend');
  const tried = useGpuTrial((trial) => trial.choice);
  if (!choice) return null;
  const text = messages.ui.backend;
  // A worker that stays on the CPU is not told how the trial ended.
  const isOutdated = choice.reason === 'untried' && tried?.name === 'simd';
  const { name, adapter, threads = 1, reason, speedUp } = isOutdated ? tried : choice;
  const why = reason === 'measured' ? text.measured(speedUp!, name === 'webgpu') : text.reasons[reason];
  return (
    <span className="note" data-backend={name} data-threads={threads} data-reason={reason}>
      {text.running(text.names[name], adapter, threads, why)}
      {asked !== undefined && !backendNames.some((name) => name === asked) && ` ${text.unknown(asked)}`}
    </span>
  );
}
