import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { BackendChoice } from '../../neural/backends';
import { linkedBackend } from '../../state/backend';
import { useGpuTrial } from '../../state/gpu-trial';
import { anyPage, useSetting } from '../../state/link';
import './backend-note.css';

function Running({ choice, unknown }: { choice: BackendChoice; unknown?: string }): ReactNode {
  const text = messages.ui.backend;
  const tried = useGpuTrial((trial) => trial.choice);
  // A worker that stays on the CPU is not told how the trial ended.
  const isOutdated = choice.reason === 'untried' && tried?.name === 'simd';
  const { name, adapter, threads = 1, reason, speedUp } = isOutdated ? tried : choice;
  const why = reason === 'measured' ? text.measured(speedUp!, name === 'webgpu') : text.reasons[reason];
  return (
    <span data-backend={name} data-threads={threads} data-reason={reason}>
      {text.running(text.names[name], adapter, threads, why)}
      {unknown !== undefined && ` ${text.unknown(unknown)}`}
    </span>
  );
}

/** Which backend is running and why, and the choice of another. The choice stays when none has started. */
export function BackendNote({ choice }: { choice?: BackendChoice }): ReactNode {
  const text = messages.ui.backend;
  const [asked, setAsked] = useSetting(anyPage, 'backend');
  const chosen = linkedBackend();
  return (
    <span className="note backend-note">
      {choice && <Running choice={choice} unknown={chosen ? undefined : asked} />}{' '}
      <label className="screen-only">
        {text.label}
        <select value={chosen ?? ''} onChange={({ target }) => setAsked(target.value || undefined)}>
          <option value="">{text.automatic}</option>
          <option value="webgpu">GPU</option>
          <option value="simd">CPU</option>
          {chosen === 'reference' && <option value="reference">{text.reference}</option>}
        </select>
      </label>
    </span>
  );
}
