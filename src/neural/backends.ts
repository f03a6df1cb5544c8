/** The names of the backends, and why one is running. Free of TensorFlow.js. */
export const backendNames = ['webgpu', 'simd', 'reference'] as const;
export type BackendName = (typeof backendNames)[number];

export interface BackendChoice {
  name: BackendName;
  reason: 'asked' | 'hardwareAdapter' | 'softwareAdapter' | 'noAdapter' | 'noWebGpu' | 'gpuFailed';
  /** The GPU's vendor and architecture. */
  adapter?: string;
}
