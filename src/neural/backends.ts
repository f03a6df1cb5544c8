/** The names of the backends, and why one is running. Free of TensorFlow.js. */
export const backendNames = ['webgpu', 'simd', 'reference'] as const;
export type BackendName = (typeof backendNames)[number];

export interface BackendChoice {
  name: BackendName;
  reason: 'asked' | 'measured' | 'softwareAdapter' | 'noAdapter' | 'noWebGpu' | 'gpuFailed' | 'gpuLost';
  /** The GPU's vendor and architecture. */
  adapter?: string;
  threads?: number;
  /** How many times as fast as the other backend it measured. */
  speedUp?: number;
}
