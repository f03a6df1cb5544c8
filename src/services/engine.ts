/** A worker's engine, by the order that the page gave in the worker's `name`. */
import { browserThreads, type Threads } from '../kernels/simd/threads';
import type { BackendChoice, BackendName, BackendOrder } from '../neural/backends';
import { pickFastest, startCandidates, startEngine, startSimd, tuneGpu, type Engine } from '../neural/engine';
import { standardStep, timeTraining, timeTranslating, type Workload } from '../neural/timing';

const SHORT = { warmUps: 1, repeats: 3 };

let candidates: Engine[] | undefined;
let picked: { workload?: string; engine: Promise<Engine> } | undefined;

const order = (): BackendOrder => JSON.parse(self.name || '{}');

function labelled(engine: Engine, why: Partial<BackendChoice>): Engine {
  return { ...engine, choice: { ...engine.choice, ...why } };
}

export function startOrdered(name: BackendName, threads?: Threads): Promise<Engine> {
  return startEngine(name, threads, order().matmuls);
}

async function startFixed(fixed: NonNullable<BackendOrder['fixed']>, threads?: Threads): Promise<Engine> {
  return labelled(await startOrdered(fixed.name, threads), fixed);
}

/** Starts when the engine before has settled, as only one is active. One that fails is forgotten. */
function pick(start: () => Promise<Engine>, workload?: string): Promise<Engine> {
  const engine = Promise.resolve(picked?.engine).then(start, start);
  picked = { workload, engine };
  engine.catch(() => picked?.engine === engine && (picked = undefined));
  return engine;
}

/** Runs no trial, so that no translation waits for one. Single sentences are too small to share among threads. */
async function startForTranslating(): Promise<Engine> {
  const { fixed, tried } = order();
  candidates = undefined;
  if (fixed) return startFixed(fixed);
  if (!tried) return startSimd(navigator.gpu ? 'untried' : 'noWebGpu');
  return startOrdered(tried.name).then(
    (engine) => labelled(engine, tried),
    () => startSimd('gpuFailed'),
  );
}

/** The engine in use, or else the one that is known to be best for single sentences. */
export function workerEngine(): Promise<Engine> {
  return picked?.engine ?? pick(startForTranslating);
}

/** The best engine for training this model. Networks on the worker's other engines can then only be disposed. */
export function trainingEngine(workload: Workload): Promise<Engine> {
  const key = JSON.stringify(workload);
  if (picked?.workload === key) return picked.engine;
  return pick(async () => {
    const { fixed } = order();
    candidates ??= fixed
      ? [await startFixed(fixed, browserThreads())]
      : await startCandidates(browserThreads(), order().matmuls);
    return pickFastest(
      candidates,
      async (engine) => (await timeTraining(engine, workload, SHORT)).ms,
      workload,
    );
  }, key);
}

/** Which matmuls suit the GPU, and which backend is then right and fastest for single sentences. It takes over the worker's engines. */
export async function tryForTranslating(): Promise<
  Pick<BackendOrder, 'matmuls'> & { choice: BackendChoice }
> {
  const time = async (engine: Engine): Promise<number> =>
    (await timeTranslating(engine, standardStep(), SHORT)).ms;
  const matmuls = await tuneGpu();
  const { choice } = await pickFastest(await startCandidates(undefined, matmuls), time);
  return { choice, matmuls };
}
