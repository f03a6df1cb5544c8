import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, it, vi } from 'vitest';
import { messages } from '../../messages';
import { Workspace } from '../workspace';
import { JobBoard } from './jobs';
import { SimdKernels } from './simd-kernels';

const workers = [];
afterEach(async () => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  await Promise.all(workers.splice(0).map((worker) => worker.terminate()));
});

async function spawn(workerData) {
  const source = `require('tsx/cjs');
    const { parentPort, workerData } = require('node:worker_threads');
    require('./src/kernels/simd/jobs.ts').runThread(workerData, () => parentPort.postMessage(null));`;
  workers.push(new Worker(source, { eval: true, workerData }));
  await once(workers.at(-1), 'message');
}

/** Adds up many products in place, so a part that is lost or done twice shows. */
async function compute(kernels) {
  const workspace = new Workspace(kernels);
  const a = workspace.upload(
    'a',
    Float32Array.from({ length: 101 * 101 }, (_, i) => Math.sin(i)),
    101,
  );
  const out = workspace.zeros('out', 101, 101);
  for (let round = 0; round < 300; round++) kernels.run('matmul', { out, a, b: a, accumulate: 1 });
  return kernels.read(out);
}
const expected = await compute(await SimdKernels.start());

function refuseMemory(refuses) {
  const { Memory } = WebAssembly;
  const granted = [];
  vi.spyOn(WebAssembly, 'Memory').mockImplementation(function (asked) {
    if (refuses(asked)) throw new RangeError('Out of memory');
    granted.push(asked);
    return new Memory(asked);
  });
  return granted;
}

it('gives the same bits while the number of threads changes', async () => {
  const kernels = await SimdKernels.start({ count: 4, spawn });
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (clock += 100));
  const employ = vi.spyOn(JobBoard.prototype, 'employ');
  expect(await compute(kernels)).toEqual(expected);
  expect(new Set(employ.mock.calls.flat())).toEqual(new Set([1, 2, 4]));
});

it('does not wait for threads that never get a core', async () => {
  const kernels = await SimdKernels.start({ count: 8, spawn: async () => {} });
  expect(kernels.threads).toBe(8);
  expect(await compute(kernels)).toEqual(expected);
});

it('works with fewer threads when one does not begin', async () => {
  const failing = (start) => (start.index === 1 ? spawn(start) : Promise.reject(new Error('no thread')));
  const kernels = await SimdKernels.start({ count: 4, spawn: failing });
  expect(kernels.threads).toBe(2);
  expect(await compute(kernels)).toEqual(expected);
});

it.each([
  ['a large shared memory', ({ shared, maximum }) => shared && maximum > 2 ** 13, 2, 2 ** 13],
  ['any shared memory', ({ shared }) => shared, 1, 2 ** 15],
  ['any shared or large memory', ({ shared, maximum }) => shared || maximum > 2 ** 12, 1, 2 ** 12],
])('starts where the browser refuses %s', async (_, refuses, threads, maximum) => {
  const granted = refuseMemory(refuses);
  const kernels = await SimdKernels.start({ count: 2, spawn });
  expect(kernels.threads).toBe(threads);
  expect(granted).toMatchObject([{ maximum, shared: threads > 1 }]);
  expect(await compute(kernels)).toEqual(expected);
});

it('starts on one thread with no SharedArrayBuffer', async () => {
  vi.stubGlobal('SharedArrayBuffer', undefined);
  expect((await SimdKernels.start({ count: 2, spawn })).threads).toBe(1);
});

it('says so when there is no memory at all, or no SIMD', async () => {
  refuseMemory(() => true);
  await expect(SimdKernels.start()).rejects.toThrow(messages.neural.noMemory);
  vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  await expect(SimdKernels.start()).rejects.toThrow(messages.neural.noSimd);
});

it('says so when a model outgrows a small memory, and works on', async () => {
  refuseMemory(({ maximum }) => maximum > 2 ** 12);
  const kernels = await SimdKernels.start();
  expect(() => new Workspace(kernels).matrix('large', 2 ** 14, 2 ** 13)).toThrow(/needs over 537 MB/);
  expect(await compute(kernels)).toEqual(expected);
});
