/** Which matmuls suit this device's GPU, and whether it translates correctly and faster than the CPU. It is found once, and remembered. */
import { create } from 'zustand';
import {
  describeAdapter,
  findHardwareAdapter,
  type BackendChoice,
  type BackendOrder,
} from '../neural/backends';
import { Connection } from '../workers/connect';
import type { MeasureApi } from '../workers/measure.worker';

const KEY = 'attention-lab.gpu-trial';
const VERSION = 1;

interface Trial extends Pick<BackendOrder, 'matmuls'> {
  /** The GPU that was tried. */
  adapter?: string;
  choice?: BackendChoice;
}

/** Another browser version or another build has other shaders. This file's address holds a hash of the build. */
const software = (): string => `${navigator.userAgent} ${import.meta.url}`;

function recall(): Trial {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)!);
    return stored.version === VERSION && stored.software === software() ? stored.trial : {};
  } catch {
    return {};
  }
}

function remember(trial: Trial): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, software: software(), trial }));
  } catch {
    // With no storage, the next visit runs the trial again.
  }
}

export const useGpuTrial = create<Trial>(recall);

/** In a worker of its own, since only one backend is active in a thread. */
function runTrial(): Promise<Trial> {
  const worker = new Connection<MeasureApi>(
    () => new Worker(new URL('../workers/measure.worker.ts', import.meta.url), { type: 'module' }),
  );
  return worker
    .call((api) => api.tryForTranslating())
    .catch((): Trial => ({ choice: { name: 'simd', reason: 'gpuFailed' } }))
    .finally(() => worker.stop());
}

/** Runs the trial, unless there is no GPU worth trying or this one's result is known. */
export async function tryGpu(): Promise<void> {
  const found = await findHardwareAdapter();
  if (typeof found === 'string')
    return useGpuTrial.setState({ choice: { name: 'simd', reason: found } }, true);
  const adapter = describeAdapter(found).name;
  if (useGpuTrial.getState().adapter === adapter) return;
  const trial = { adapter, ...(await runTrial()) };
  useGpuTrial.setState(trial, true);
  // A failure may be the network's, or pass by itself.
  if (trial.choice?.reason !== 'gpuFailed') remember(trial);
}
