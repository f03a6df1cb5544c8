/** Chooses a backend and builds networks on it. One engine is active in a thread at a time. */
import { setBackend } from '@tensorflow/tfjs-core';
import { InputError } from '../base/input-error';
import type { Kernels } from '../kernels/kernels';
import { SimdKernels } from '../kernels/simd/simd-kernels';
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

async function startSimd(reason: BackendChoice['reason']): Promise<Engine> {
  return fastEngine({ name: 'simd', reason }, await SimdKernels.start());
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

/** WebGPU on a hardware adapter and SIMD otherwise, unless a backend is asked for. */
export async function startEngine(asked?: BackendName): Promise<Engine> {
  if (asked === 'simd') return startSimd('asked');
  if (asked === 'reference') return startReference();
  const gpu: GPU | undefined = globalThis.navigator?.gpu;
  const adapter = await gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (asked === 'webgpu') {
    if (!adapter) throw new InputError(messages.neural.noWebGpu);
    return startWebGpu('asked', adapter);
  }
  if (!adapter) return startSimd(gpu ? 'noAdapter' : 'noWebGpu');
  if (adapter.info.isFallbackAdapter) return startSimd('softwareAdapter');
  return startWebGpu('hardwareAdapter', adapter).catch(() => startSimd('gpuFailed'));
}
