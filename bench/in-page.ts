/** The benchmark's side in a page: each job runs in a new worker, as the app's work does. */
import type { Remote } from 'comlink';
import { countGpuCalls } from '../src/kernels/webgpu/count-calls';
import { startEngine } from '../src/neural/engine';
import type { Family } from '../src/neural/settings';
import { standardStep, timeTraining } from '../src/neural/timing';
import type { Measurement, Path } from '../src/services/measure';
import { Connection } from '../src/workers/connect';
import type { MeasureApi } from '../src/workers/measure.worker';
import type { BareApi } from './bare.worker';

function once<Api, Result>(
  create: () => Worker,
  use: (api: Remote<Api>) => Promise<Result>,
): Promise<Result> {
  const worker = new Connection<Api>(create);
  return worker.call(use).finally(() => worker.stop());
}

export function measure(path: Path, size: number, family?: Family): Promise<Measurement> {
  const create = (): Worker =>
    new Worker(new URL('../src/workers/measure.worker.ts', import.meta.url), { type: 'module' });
  return once<MeasureApi, Measurement>(create, (api) => api.measure(path, size, family));
}

export function timeBareTrainer(): Promise<number> {
  const create = (): Worker => new Worker(new URL('./bare.worker.ts', import.meta.url), { type: 'module' });
  return once<BareApi, number>(create, (api) => api.timeDefaultRun());
}

/** On the page's own thread, where the calls can be counted. */
export async function measureWebGpu(
  repeats: number,
  family: Family,
  size = 128,
): Promise<Measurement & { dispatches: number; latePipelines: number }> {
  const counts = countGpuCalls();
  const engine = await startEngine('webgpu');
  await timeTraining(engine, { ...standardStep(8, family), batchTokens: 20 }, { warmUps: 0, repeats: 1 });
  const warm = { ...counts };
  const timing = await timeTraining(engine, standardStep(size, family), { warmUps: 0, repeats });
  // This counts the three that set the network up, too.
  const dispatches = Math.ceil((counts.dispatches - warm.dispatches) / repeats);
  return { ...timing, choice: engine.choice, dispatches, latePipelines: counts.pipelines - warm.pipelines };
}
