/** The names of the backends, why one is running, and what GPU there is. Free of TensorFlow.js. */
import type { MatmulChoice } from '../kernels/webgpu/matmul-choice';

export const backendNames = ['webgpu', 'simd', 'reference'] as const;
export type BackendName = (typeof backendNames)[number];

export interface BackendChoice {
  name: BackendName;
  reason:
    | 'asked'
    | 'measured'
    | 'untried'
    | 'softwareAdapter'
    | 'noAdapter'
    | 'noWebGpu'
    | 'gpuFailed'
    | 'gpuWrong'
    | 'gpuLost';
  /** The GPU's vendor and architecture. */
  adapter?: string;
  /** The most that it may use. */
  threads?: number;
  /** How many times as fast as the other backend it measured. */
  speedUp?: number;
}

/** What a page tells a worker about its backend, as JSON in the worker's `name`. */
export interface BackendOrder {
  /** It holds for all work. */
  fixed?: Pick<BackendChoice, 'name' | 'reason'>;
  /** What this device's trial found to be best for translating. */
  tried?: BackendChoice;
  /** The variants that the trial found to be right and fastest on this GPU. */
  matmuls?: MatmulChoice;
}

const ADAPTER_PATIENCE_MS = 15_000;

/** Undefined with no WebGPU. Null with no adapter, which a browser may also say by failing or by never answering. */
export async function findAdapter(): Promise<GPUAdapter | null | undefined> {
  const gpu = globalThis.navigator?.gpu as GPU | undefined;
  if (!gpu) return undefined;
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), ADAPTER_PATIENCE_MS);
    void gpu
      .requestAdapter({ powerPreference: 'high-performance' })
      .then(resolve, () => resolve(null))
      .finally(() => clearTimeout(timer));
  });
}

/** Chromium has `info` from version 127, and at first marked a software adapter on the adapter itself. */
export function describeAdapter(adapter: { info?: Partial<GPUAdapterInfo>; isFallbackAdapter?: boolean }): {
  name: string;
  isSoftware: boolean;
} {
  const {
    vendor = '',
    architecture = '',
    isFallbackAdapter = adapter.isFallbackAdapter,
  } = adapter.info ?? {};
  return { name: `${vendor} ${architecture}`.trim(), isSoftware: Boolean(isFallbackAdapter) };
}

/** An adapter that is worth a trial, or why there is none. */
export async function findHardwareAdapter(): Promise<GPUAdapter | BackendChoice['reason']> {
  const adapter = await findAdapter();
  if (!adapter) return adapter === null ? 'noAdapter' : 'noWebGpu';
  return describeAdapter(adapter).isSoftware ? 'softwareAdapter' : adapter;
}
