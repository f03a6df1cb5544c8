import { Option } from 'commander';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { buildNative } from '../kernels/native/build';
import { loadNative } from '../kernels/native/load';
import type { ThreadStart } from '../kernels/simd/jobs';
import { threadsFor } from '../kernels/simd/threads';
import { cli } from '../messages/en/cli';
import type { Engine } from '../neural/engine';
import { cacheFolder } from './files';
import { wholeNumber } from './options';

export function threadsOption(): Option {
  return new Option('--threads <N>', cli.threads)
    .argParser(wholeNumber(1, 64))
    .default(threadsFor(availableParallelism()));
}

async function spawn(workerData: ThreadStart & { addon?: string }): Promise<void> {
  const worker = new Worker(new URL(/* @vite-ignore */ 'thread.js', import.meta.url), { workerData });
  await once(worker, 'message');
  worker.unref();
}

/** Loads TensorFlow.js only for the commands that need it. More than one thread needs the built command line. */
export async function startSimdEngine(threads = 1, native = false): Promise<Engine> {
  // Node 20 has relaxed SIMD behind a flag; later versions have it on.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');
  const { hasRelaxedSimd, SimdKernels } = await import('../kernels/simd/simd-kernels');
  const { fastEngine } = await import('../neural/engine');
  const relaxed = hasRelaxedSimd();
  const addon = native ? buildNative(cacheFolder(), relaxed) : undefined;
  const kernels = await SimdKernels.start(
    { count: threads, spawn: (start) => spawn({ ...start, addon }) },
    relaxed,
    addon === undefined ? undefined : loadNative(addon),
  );
  return fastEngine({ name: 'simd', reason: 'asked', threads: kernels.threads }, kernels);
}
