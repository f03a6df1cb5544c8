import { backendNames, type BackendName } from '../neural/backends';
import { useLink } from './link';

let gpuWasLost = false;

/** The backend that the link forces, if any. */
function linkedBackend(): BackendName | undefined {
  return backendNames.find((name) => name === useLink.getState().parameters.get('backend'));
}

/** What a worker is to run on. Give it to the worker as its `name`. */
export function askedBackend(): BackendName | 'gpuLost' | undefined {
  const linked = linkedBackend();
  return gpuWasLost && (linked ?? 'webgpu') === 'webgpu' ? 'gpuLost' : linked;
}

/** Whether a new worker may succeed where one failed like this. After a fault of the GPU, new workers use the CPU. */
export function prepareToRetry({ name }: Error): boolean {
  gpuWasLost ||= name === 'GpuError';
  return name === 'GpuError' || name === 'WorkerDied';
}

/** Calls `restart` when the link comes to ask for another backend. */
export function onBackendChange(restart: () => void): void {
  useLink.subscribe(({ parameters }, before) => {
    if (parameters.get('backend') !== before.parameters.get('backend')) restart();
  });
}
