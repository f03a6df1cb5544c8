/** Starts backends and builds networks on them. One engine is active in a thread at a time. */
import { setBackend } from '@tensorflow/tfjs-core';
import { InputError } from '../base/input-error';
import type { Kernels } from '../kernels/kernels';
import { SimdKernels } from '../kernels/simd/simd-kernels';
import type { Threads } from '../kernels/simd/threads';
import { messages } from '../messages';
import type { BackendChoice, BackendName } from './backends';
import { FastNetwork } from './fast/fast-network';
import type { Network } from './network';
import type { NetworkShape } from './settings';

export interface Engine {
  choice: BackendChoice;
  /** The reference has none. */
  kernels?: Kernels;
  createNetwork(shape: NetworkShape, weights: Float32Array): Network;
}

export function fastEngine(choice: BackendChoice, kernels: Kernels): Engine {
  return { choice, kernels, createNetwork: (shape, weights) => new FastNetwork(kernels, shape, weights) };
}

export async function startSimd(reason: BackendChoice['reason'], threads?: Threads): Promise<Engine> {
  const kernels = await SimdKernels.start(threads);
  return fastEngine({ name: 'simd', reason, threads: kernels.threads }, kernels);
}

async function startWebGpu(reason: BackendChoice['reason'], { info }: GPUAdapter): Promise<Engine> {
  const { WebGpuKernels } = await import('../kernels/webgpu/webgpu-kernels');
  const adapter = `${info.vendor} ${info.architecture}`.trim();
  return fastEngine({ name: 'webgpu', reason, adapter }, await WebGpuKernels.start());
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

export async function findAdapter(): Promise<GPUAdapter | null | undefined> {
  return (globalThis.navigator?.gpu as GPU | undefined)?.requestAdapter({
    powerPreference: 'high-performance',
  });
}

export async function startEngine(asked: BackendName, threads?: Threads): Promise<Engine> {
  if (asked === 'simd') return startSimd('asked', threads);
  if (asked === 'reference') return startReference();
  const adapter = await findAdapter();
  if (!adapter) throw new InputError(messages.neural.noWebGpu);
  return startWebGpu('asked', adapter);
}

/** The engines worth trying on this device: SIMD, and WebGPU on a hardware adapter. */
export async function startCandidates(threads?: Threads): Promise<Engine[]> {
  const adapter = await findAdapter();
  if (!adapter) return [await startSimd(adapter === null ? 'noAdapter' : 'noWebGpu', threads)];
  if (adapter.info.isFallbackAdapter) return [await startSimd('softwareAdapter', threads)];
  const gpu = await startWebGpu('measured', adapter).catch(() => undefined);
  return gpu ? [gpu, await startSimd('measured', threads)] : [await startSimd('gpuFailed', threads)];
}

/** Activates the candidate on which `time` is least, since a tiny model can be faster on the CPU than on a GPU. */
export async function pickFastest(
  candidates: Engine[],
  time: (engine: Engine) => Promise<number>,
): Promise<Engine> {
  if (candidates.length === 1) return candidates[0];
  const timed = [];
  for (const engine of candidates) {
    await setBackend(engine.choice.name);
    timed.push({ engine, ms: await time(engine).catch(() => Infinity) });
  }
  const [best, other] = timed.sort((a, b) => a.ms - b.ms);
  const { choice } = best.engine;
  await setBackend(choice.name);
  return {
    ...best.engine,
    choice:
      other.ms === Infinity ? { ...choice, reason: 'gpuFailed' } : { ...choice, speedUp: other.ms / best.ms },
  };
}
