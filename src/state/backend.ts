import { backendNames, type BackendName, type BackendOrder } from '../neural/backends';
import { useGpuTrial } from './gpu-trial';
import { anyPage, useLink } from './link';

let gpuWasLost = false;

/** The backend that the link forces, if any. */
export function linkedBackend(): BackendName | undefined {
  return backendNames.find((name) => name === anyPage.read().backend);
}

/** What a worker is to run on. Give it to the worker as its `name`. */
export function askedBackend(): string {
  const linked = linkedBackend();
  const { choice: tried, matmuls } = useGpuTrial.getState();
  const order: BackendOrder =
    gpuWasLost && (linked ?? 'webgpu') === 'webgpu'
      ? { fixed: { name: 'simd', reason: 'gpuLost' } }
      : { fixed: linked && { name: linked, reason: 'asked' }, tried, matmuls };
  return JSON.stringify(order);
}

/** Whether a new worker may succeed where one failed like this. After a fault of the GPU, new workers use the CPU. */
export function prepareToRetry({ name }: Error): boolean {
  gpuWasLost ||= name === 'GpuError';
  return name === 'GpuError' || name === 'WorkerDied';
}

// A user who chooses again may try a lost GPU again. This runs before any other listener.
onBackendChange(() => void (gpuWasLost = false));

/** Calls `restart` when the link comes to ask for another backend. */
export function onBackendChange(restart: () => void): void {
  useLink.subscribe(({ parameters }, before) => {
    if (parameters.get('backend') !== before.parameters.get('backend')) restart();
  });
}
