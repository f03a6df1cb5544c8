/** Times the backends. Each measurement gets a new worker, so that none leaves threads or buffers to the next. */
import { SimdKernels } from '../kernels/simd/simd-kernels';
import { browserThreads } from '../kernels/simd/threads';
import { describeAdapter, findAdapter, type BackendChoice, type BackendName } from '../neural/backends';
import type { Family } from '../neural/settings';
import { standardStep, timeTraining, type Repeats, type Timing } from '../neural/timing';
import { startOrdered } from './engine';

export interface Path extends Repeats {
  backend: BackendName;
  threads?: number;
}

export interface Measurement extends Timing {
  choice: BackendChoice;
  /** On SIMD, the number of threads that measured fastest. */
  threadsInUse?: number;
}

/** What this device can run, with few repeats for the slow ones. */
export async function paths(): Promise<Path[]> {
  const adapter = await findAdapter();
  const usual = { warmUps: 3, repeats: 11 };
  const gpuRepeats = adapter && describeAdapter(adapter).isSoftware ? { warmUps: 1, repeats: 1 } : usual;
  return [
    ...[...new Set([1, browserThreads().count])].map(
      (threads) => ({ backend: 'simd', threads, ...usual }) as const,
    ),
    { backend: 'reference', warmUps: 1, repeats: 3 },
    ...(adapter ? [{ backend: 'webgpu', ...gpuRepeats } as const] : []),
  ];
}

export async function measure(path: Path, size?: number, family?: Family): Promise<Measurement> {
  const engine = await startOrdered(path.backend, browserThreads(path.threads));
  const timing = await timeTraining(engine, standardStep(size, family), path);
  return {
    ...timing,
    choice: engine.choice,
    threadsInUse: engine.kernels instanceof SimdKernels ? engine.kernels.threadsInUse : undefined,
  };
}
