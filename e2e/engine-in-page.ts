/** The engine's agreement suite, as it runs inside Chromium. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { memory } from '@tensorflow/tfjs-core';
import { countGpuCalls } from '../src/kernels/webgpu/count-calls';
import { shapeClasses } from '../src/kernels/webgpu/matmul-choice';
import { checkVariants, timeVariants } from '../src/kernels/webgpu/tune';
import { pickFastest, startCandidates, startEngine } from '../src/neural/engine';
import { openModelFile } from '../src/neural/model-file';
import { initialWeights } from '../src/neural/parameters';
import {
  disagreements,
  pytorchCases,
  runPytorchCase,
  runTrial,
  trials,
} from '../src/neural/testing/agreement';
import { readCheckpoint } from '../src/neural/published/checkpoint';
import { checkPublished } from '../src/neural/published/testing';
import { checkBestWords } from '../src/neural/testing/best-words';
import { colourData, tinySettings } from '../src/neural/testing/tiny-task';
import { standardStep, timeTraining } from '../src/neural/timing';
import { Trainer } from '../src/neural/trainer';
import { scorerOf, startOf, Translator } from '../src/neural/translator';
import { beamSearch } from '../src/search/beam';
import { hardwareGpu, sabotageShaders } from './pretend';

const gpuCalls = countGpuCalls();
const expected = [];

async function countDispatches(work) {
  const before = gpuCalls.dispatches;
  return { value: await work(), dispatches: gpuCalls.dispatches - before };
}

async function check(backend, cases, compare, matmuls) {
  const engine = await startEngine(backend, undefined, matmuls);
  const results = [];
  for (const [index, each] of cases.entries()) {
    const { value: faults, dispatches } = await countDispatches(() => compare(engine, each, index));
    results.push({ name: each.name, faults, dispatches });
  }
  return { ran: engine.choice.name, results };
}

export async function checkAgainstReference(backend) {
  if (expected.length === 0) {
    const reference = await startEngine('reference');
    for (const trial of trials) expected.push(await runTrial(reference, trial));
  }
  return check(backend, trials, async (engine, trial, index) =>
    disagreements(await runTrial(engine, trial), expected[index]),
  );
}

/** On every case, or on the first with this cell and attention. */
export function checkAgainstPytorch(backend, cell, attention, matmuls) {
  const first = pytorchCases.find(({ shape }) => shape.cell === cell && shape.attention === attention);
  return check(
    backend,
    cell ? [first] : pytorchCases,
    async (engine, fixture) => {
      const { actual, expected } = await runPytorchCase(engine, fixture);
      return disagreements(actual, expected);
    },
    matmuls,
  );
}

/** Each case has a checkpoint's files in base 64, and what `transformers` made of one sentence. */
export function checkAgainstTransformers(backend, cases) {
  return check(backend, cases, async (engine, { name, files, sentence, trace }) => {
    const file = async (wanted) => files[wanted] && new Blob([fromBase64(files[wanted])]);
    return checkPublished(engine, await readCheckpoint({ name, file }), sentence, trace);
  });
}

export async function repeatsItself(backend) {
  const engine = await startEngine(backend);
  const some = ['dual-side', 'transformer'].map((kind) => trials.find(({ name }) => name.includes(kind)));
  const run = async () => JSON.stringify([await runTrial(engine, some[0]), await runTrial(engine, some[1])]);
  return (await run()) === (await run());
}

export async function pickBestWords(backend) {
  const { kernels, choice } = await startEngine(backend);
  const { value: faults, dispatches } = await countDispatches(() => checkBestWords(kernels));
  return { ran: choice.name, faults, dispatches };
}

/** One search twice: with the words picked on the GPU, and from whole distributions. Bytes are for one hypothesis. */
async function compareSearches(network, source, width) {
  const encoding = await network.encode([source]);
  const { end, expand } = scorerOf(encoding);
  const searches = [];
  for (const scorer of [scorerOf(encoding), { end, expand }]) {
    const before = gpuCalls.bytesRead;
    const trace = await beamSearch(scorer, startOf(encoding), { width, normalize: true, stepLimit: 3 });
    searches.push({ trace: JSON.stringify(trace), bytes: (gpuCalls.bytesRead - before) / trace.expansions });
  }
  encoding.dispose();
  network.dispose();
  return searches;
}

export async function searchOnGpu(family, width) {
  const shape = { ...standardStep(8, family).shape, targetVocabulary: 32_000 };
  const network = (await startEngine('webgpu')).createNetwork(shape, initialWeights(shape, 1));
  return { shape, searches: await compareSearches(network, [4, 5, 6, 3], width) };
}

export async function searchPublishedOnGpu(file, width) {
  const model = openModelFile(Uint8Array.fromBase64(file), 'tiny');
  const { network } = await Translator.open(await startEngine('webgpu'), model);
  return { shape: network.shape, searches: await compareSearches(network, [4, 5, 6, 3], width) };
}

/** Runs the trial as if the adapter were hardware. `claimed` replaces the times, and a backend that it lacks fails. */
export async function choose(claimed, sabotage) {
  hardwareGpu();
  const mend = sabotage && sabotageShaders(...sabotage);
  const candidates = await startCandidates();
  const workload = { shape: trials[0].shape, batchTokens: 20 };
  const steps = (engine) => countDispatches(() => timeTraining(engine, workload, { warmUps: 1, repeats: 3 }));
  const timed = {};
  const engine = await pickFastest(candidates, async (candidate) => {
    const { name } = candidate.choice;
    if (claimed) return claimed[name] ?? Promise.reject(new Error('lost'));
    const { value, dispatches } = await steps(candidate);
    timed[name] = dispatches;
    return value.ms;
  }).finally(mend);
  const names = candidates.map(({ choice }) => choice.name);
  return { ...engine.choice, candidates: names, timed, dispatchesAfter: (await steps(engine)).dispatches };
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

/** The variants that get products wrong which end inside a tile, in every transposition and alignment. */
export async function checkMatmuls(sabotage) {
  const mend = sabotage && sabotageShaders(...sabotage);
  const { kernels } = await startEngine('webgpu');
  const { value, dispatches } = await countDispatches(() => checkVariants(kernels).finally(mend));
  return { wrong: value, dispatches };
}

export async function timeMatmuls() {
  const { kernels } = await startEngine('webgpu');
  const products = Object.fromEntries(
    shapeClasses.map((name) => [name, [{ rows: 4, columns: 8, depth: 4 }]]),
  );
  return timeVariants(kernels, products);
}
