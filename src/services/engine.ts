/** A worker's engine. The page names the backend that its link asks for in the worker's `name`. */
import { browserThreads, type Threads } from '../kernels/simd/threads';
import { backendNames } from '../neural/backends';
import { pickFastest, startCandidates, startEngine, startSimd, type Engine } from '../neural/engine';
import { standardStep, timeTraining, timeTranslating, type Workload } from '../neural/timing';

const SHORT = { warmUps: 1, repeats: 3 };

let candidates: Promise<Engine[]> | undefined;
let picked: { workload: string; engine: Promise<Engine> } | undefined;

async function start(threads?: Threads): Promise<Engine[]> {
  if (self.name === 'gpuLost') return [await startSimd('gpuLost', threads)];
  const asked = backendNames.find((name) => name === self.name);
  return asked ? [await startEngine(asked, threads)] : startCandidates(threads);
}

/** The engine in use, or else the best for single sentences, which are too small to share among threads. */
export function workerEngine(): Promise<Engine> {
  const time = async (engine: Engine): Promise<number> =>
    (await timeTranslating(engine, standardStep(), SHORT)).ms;
  picked ??= { workload: '', engine: (candidates ??= start()).then((engines) => pickFastest(engines, time)) };
  return picked.engine;
}

/** The best engine for training this model. Networks on the worker's other engine can then only be disposed. */
export function trainingEngine(workload: Workload): Promise<Engine> {
  const time = async (engine: Engine): Promise<number> => (await timeTraining(engine, workload, SHORT)).ms;
  const key = JSON.stringify(workload);
  if (picked?.workload !== key) {
    picked = {
      workload: key,
      engine: (candidates ??= start(browserThreads())).then((engines) => pickFastest(engines, time)),
    };
  }
  return picked.engine;
}
