/** The engine's agreement suite, as it runs inside Chromium. */
import { memory } from '@tensorflow/tfjs-core';
import { countGpuCalls } from '../src/kernels/webgpu/count-calls';
import { pickFastest, startCandidates, startEngine } from '../src/neural/engine';
import {
  disagreements,
  pytorchCases,
  runPytorchCase,
  runTrial,
  trials,
} from '../src/neural/testing/agreement';
import { colourData, tinySettings } from '../src/neural/testing/tiny-task';
import { timeTraining } from '../src/neural/timing';
import { Trainer } from '../src/neural/trainer';

const gpuCalls = countGpuCalls();
const expected = [];

export { measureWebGpu } from '../bench/in-page';

export async function runReference() {
  const engine = await startEngine('reference');
  for (const trial of trials) expected.push(await runTrial(engine, trial));
}

export async function checkAgainstOracles(backend) {
  const engine = await startEngine(backend);
  const results = [];
  const check = async (name, compare) => {
    const before = gpuCalls.dispatches;
    results.push({ name, faults: await compare(), dispatches: gpuCalls.dispatches - before });
  };
  for (const [index, trial] of trials.entries()) {
    await check(trial.name, async () => disagreements(await runTrial(engine, trial), expected[index]));
  }
  for (const fixture of pytorchCases) {
    await check(`PyTorch: ${fixture.name}`, async () => {
      const { actual, expected } = await runPytorchCase(engine, fixture);
      return disagreements(actual, expected);
    });
  }
  return { ran: engine.choice.name, results };
}

export async function repeatsItself(backend) {
  const engine = await startEngine(backend);
  const run = async () => JSON.stringify(await runTrial(engine, trials.at(-3)));
  return (await run()) === (await run());
}

export async function chooseAsIfHardware() {
  Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { get: () => false });
  const candidates = await startCandidates();
  const tiny = async (engine) =>
    (await timeTraining(engine, { shape: trials[0].shape, batchTokens: 20 }, { warmUps: 1, repeats: 3 })).ms;
  const choose = async (time) => {
    const before = gpuCalls.dispatches;
    const engine = await pickFastest(candidates, time);
    const timed = gpuCalls.dispatches;
    await tiny(engine);
    const names = candidates.map(({ choice }) => choice.name);
    return {
      ...engine.choice,
      candidates: names,
      dispatchesWhileTiming: timed - before,
      dispatchesAfter: gpuCalls.dispatches - timed,
    };
  };
  return {
    measured: await choose(tiny),
    rigged: await choose(async ({ choice }) => (choice.name === 'webgpu' ? 1 : 4)),
    broken: await choose(async ({ choice }) =>
      choice.name === 'webgpu' ? Promise.reject(new Error('lost')) : 4,
    ),
  };
}

/** Tensors and bytes after each fifth of the work. */
export async function watchMemory(backend, steps, translations) {
  const train = colourData.train.filter(({ source }) => source.split(' ').length < 3);
  const settings = tinySettings({}, { epochs: 1000, batchTokens: 16 });
  const trainer = await Trainer.start(await startEngine(backend), { ...colourData, train }, settings);
  const readings = [];
  for (let fifth = 1; fifth <= 5; fifth++) {
    await trainer.run(() => trainer.record.steps >= (fifth * steps) / 5);
    for (const { source } of train.slice(0, translations / 5))
      await trainer.translator.translate(source, { width: 2 });
    const { numTensors, numBytesInWasm, numBytesAllocatedInGPU } = memory();
    readings.push({ numTensors, bytes: backend === 'simd' ? numBytesInWasm : numBytesAllocatedInGPU });
  }
  return readings;
}
