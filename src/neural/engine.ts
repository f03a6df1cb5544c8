/** Starts backends and builds networks on them. One engine is active in a thread at a time. */
import { setBackend } from '@tensorflow/tfjs-core';
import { InputError } from '../base/input-error';
import type { Kernels } from '../kernels/kernels';
import { SimdKernels } from '../kernels/simd/simd-kernels';
import type { Threads } from '../kernels/simd/threads';
import type { MatmulChoice } from '../kernels/webgpu/matmul-choice';
import { messages } from '../messages';
import {
  describeAdapter,
  findAdapter,
  findHardwareAdapter,
  type BackendChoice,
  type BackendName,
} from './backends';
import { FastNetwork } from './fast/fast-network';
import type { TrainableNetwork } from './network';
import type { NetworkShape } from './settings';
import { standardStep, type Workload } from './timing';
import { disagreements, sampleResults, type Results } from './trial';

export { findAdapter };

export interface Engine {
  choice: BackendChoice;
  /** The reference has none. */
  kernels?: Kernels;
  createNetwork(shape: NetworkShape, weights: Float32Array): TrainableNetwork;
}

export function fastEngine(choice: BackendChoice, kernels: Kernels): Engine {
  return { choice, kernels, createNetwork: (shape, weights) => new FastNetwork(kernels, shape, weights) };
}

export async function startSimd(reason: BackendChoice['reason'], threads?: Threads): Promise<Engine> {
  const kernels = await SimdKernels.start(threads);
  return fastEngine({ name: 'simd', reason, threads: kernels.threads }, kernels);
}

async function startWebGpu(
  reason: BackendChoice['reason'],
  found: GPUAdapter,
  matmuls?: MatmulChoice,
): Promise<Engine> {
  const { WebGpuKernels } = await import('../kernels/webgpu/webgpu-kernels');
  const adapter = describeAdapter(found).name;
  return fastEngine({ name: 'webgpu', reason, adapter }, await WebGpuKernels.start(matmuls));
}

async function startReference(): Promise<Engine> {
  const { ReferenceNetwork } = await import('./reference/reference-network');
  // In Node the backend finds its own binary.
  if (!globalThis.process?.versions?.node) await import('./reference/browser-binaries');
  if (!(await setBackend('wasm'))) throw new Error(messages.neural.noReference);
  return {
    choice: { name: 'reference', reason: 'asked' },
    createNetwork: (shape, weights) => new ReferenceNetwork(shape, weights),
  };
}

export async function startEngine(
  asked: BackendName,
  threads?: Threads,
  matmuls?: MatmulChoice,
): Promise<Engine> {
  if (asked === 'simd') return startSimd('asked', threads);
  if (asked === 'reference') return startReference();
  const adapter = await findAdapter();
  if (!adapter) throw new InputError(messages.neural.noWebGpu);
  return startWebGpu('asked', adapter, matmuls);
}

/** The engines worth trying on this device: SIMD, and WebGPU on a hardware adapter. */
export async function startCandidates(threads?: Threads, matmuls?: MatmulChoice): Promise<Engine[]> {
  const adapter = await findHardwareAdapter();
  if (typeof adapter === 'string') return [await startSimd(adapter, threads)];
  const gpu = await startWebGpu('measured', adapter, matmuls).catch(() => undefined);
  return gpu ? [gpu, await startSimd('measured', threads)] : [await startSimd('gpuFailed', threads)];
}

/** The best matmuls of a hardware GPU. Undefined where there is none, or it fails. */
export async function tuneGpu(): Promise<MatmulChoice | undefined> {
  if (typeof (await findHardwareAdapter()) === 'string') return undefined;
  const { tuneDevice } = await import('../kernels/webgpu/tune');
  return tuneDevice().catch(() => undefined);
}

/** Small, since only the results of this step matter. */
const SAMPLE_WORKLOAD = { ...standardStep(32), batchTokens: 40 };

/**
 * Activates the CPU, unless the GPU gives the same results for a step of `workload` and `time` is less on it.
 * A tiny model can be faster on the CPU than on any GPU.
 */
export async function pickFastest(
  candidates: Engine[],
  time: (engine: Engine) => Promise<number>,
  workload: Workload = SAMPLE_WORKLOAD,
): Promise<Engine> {
  const [gpu, cpu] = ['webgpu', 'simd'].map((name) => candidates.find(({ choice }) => choice.name === name));
  if (!gpu || !cpu) return candidates[0];
  const activate = async (engine: Engine, why: Partial<BackendChoice> = {}): Promise<Engine> => {
    await setBackend(engine.choice.name);
    return { ...engine, choice: { ...engine.choice, ...why } };
  };
  const sample = async (engine: Engine): Promise<Results> => sampleResults(await activate(engine), workload);

  const expected = await sample(cpu);
  const cpuMs = await time(cpu);
  try {
    if (disagreements(await sample(gpu), expected).length > 0) return activate(cpu, { reason: 'gpuWrong' });
    const gpuMs = await time(gpu);
    return gpuMs < cpuMs
      ? activate(gpu, { speedUp: cpuMs / gpuMs })
      : activate(cpu, { speedUp: gpuMs / cpuMs });
  } catch {
    return activate(cpu, { reason: 'gpuFailed' });
  }
}
