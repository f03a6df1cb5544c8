import { setFlagsFromString } from 'node:v8';
import type { Engine } from '../neural/engine';

/** Loads TensorFlow.js only for the commands that need it. */
export async function startSimdEngine(): Promise<Engine> {
  // Node 20 has relaxed SIMD behind a flag; later versions have it on.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');
  const { startEngine } = await import('../neural/engine');
  return startEngine('simd');
}
