/** WebGPU in Node, on Dawn: `node main.js [agreement] [matmuls] [steps] [counts] [profile]`. With no part named, all but the last. */
import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import { backend } from '@tensorflow/tfjs-core';
import { sum } from '../../src/base/arrays';
import type { Arguments } from '../../src/kernels/signatures';
import {
  DEFAULT_MATMULS,
  matmulVariants,
  only,
  type MatmulChoice,
} from '../../src/kernels/webgpu/matmul-choice';
import type { WebGpuKernels } from '../../src/kernels/webgpu/webgpu-kernels';
import { startEngine, type Engine } from '../../src/neural/engine';
import { families, type Family } from '../../src/neural/settings';
import {
  disagreements,
  pytorchCases,
  runPytorchCase,
  runTrial,
  trials,
  type Results,
} from '../../src/neural/testing/agreement';
import { checkBestWords } from '../../src/neural/testing/best-words';
import { standardStep, timeTraining, timeTranslating } from '../../src/neural/timing';
import { countDispatches } from './count';
import { profileDispatches } from './profile';

const SIZES = [128, 256, 512];

const withFamilies = <T>(values: T[]): [Family, T][] =>
  families.flatMap((family) => values.map((value): [Family, T] => [family, value]));

async function startDawn(): Promise<GPUAdapterInfo> {
  // By a variable, because the package is installed beside the bundle and not in the project.
  const name = 'webgpu';
  const { create, globals } = await import(/* @vite-ignore */ name);
  const gpu: GPU = create(['disable-dawn-features=timestamp_quantization']);
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu }, configurable: true });
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('Dawn found no adapter. On Linux it needs a Vulkan driver.');
  return adapter.info;
}

let tuned: MatmulChoice | undefined;

async function startGpu(choice = tuned): Promise<{ engine: Engine; kernels: WebGpuKernels }> {
  // The backend registers itself as it loads, and only if Dawn has started.
  const engine = await startEngine('webgpu');
  const kernels = engine.kernels as WebGpuKernels;
  if (choice) kernels.matmuls = choice;
  return { engine, kernels };
}

async function agreement(): Promise<void> {
  const reference = await startEngine('reference');
  const expected: Results[] = [];
  for (const trial of trials) expected.push(await runTrial(reference, trial));
  for (const variant of matmulVariants) {
    const { engine, kernels } = await startGpu(only(variant));
    const faults: string[] = [];
    const note = (name: string, found: string[]): unknown => found.length && faults.push(`${name}: ${found}`);
    for (const [index, trial] of trials.entries())
      note(trial.name, disagreements(await runTrial(engine, trial), expected[index]));
    for (const fixture of pytorchCases) {
      const { actual, expected } = await runPytorchCase(engine, fixture);
      note(`PyTorch, ${fixture.name}`, disagreements(actual, expected));
    }
    note('The best words', await checkBestWords(kernels));
    const cases = trials.length + pytorchCases.length + 1;
    console.log(
      `${variant}: ${cases - faults.length} of ${cases} cases agree, in ${kernels.calls} dispatches`,
    );
    for (const fault of faults) console.log(`  ${fault}`);
    if (faults.length) process.exitCode = 1;
  }
}

async function matmuls(): Promise<void> {
  const { kernels } = await startGpu();
  // Not at the top, which would load the backend before Dawn has started.
  const { tuneMatmuls } = await import('../../src/kernels/webgpu/tune');
  const started = performance.now();
  const { choice, microseconds, wrong } = await tuneMatmuls(kernels);
  console.log(
    `Tuning took ${(performance.now() - started).toFixed(0)} ms, and ${wrong.length} variants were wrong`,
  );
  console.table(microseconds);
  console.log((tuned = choice));
}

async function steps({ isFallbackAdapter }: GPUAdapterInfo): Promise<void> {
  const few = { warmUps: 1, repeats: 3 };
  const many = isFallbackAdapter ? few : { warmUps: 30, repeats: 101 };
  const sizes = isFallbackAdapter ? SIZES.slice(0, 1) : SIZES;
  for (const [family, size] of withFamilies(sizes)) {
    const workload = standardStep(size, family);
    const { engine: gpu } = await startGpu();
    const step = await timeTraining(gpu, workload, many);
    const sentence = await timeTranslating(gpu, workload, many);
    const simd = await startEngine('simd');
    const cpuStep = await timeTraining(simd, workload, few);
    const cpuSentence = await timeTranslating(simd, workload, few);
    const ms = (time: number): string => `${time.toFixed(2)} ms`;
    console.log(`Size ${size}, ${family}`);
    console.log(`  A step: ${ms(step.ms)}, ${ms(step.scriptMs)} of it JavaScript; SIMD ${ms(cpuStep.ms)}`);
    console.log(`  A sentence at beam 2: ${ms(sentence.ms)}; SIMD ${ms(cpuSentence.ms)}`);
  }
}

async function counts(): Promise<void> {
  const choices = Object.entries({ plain: only('plain'), default: DEFAULT_MATMULS, tuned });
  for (const [family, [name, choice]] of withFamilies(choices)) {
    if (!choice) continue;
    const { engine, kernels } = await startGpu(choice);
    // The multiply-adds of each dispatch that is a matmul over all time steps, and otherwise 0.
    const work: number[] = [];
    const run = kernels.run.bind(kernels);
    kernels.run = (kernel, named) => {
      const { out, a, transposeA } = named as Arguments<'matmul'>;
      const size = kernel === 'matmul' ? out!.rows * out!.columns * (transposeA ? a!.rows : a!.columns) : 0;
      work.push(size >= 2 ** 24 ? size * out!.planes : 0);
      run(kernel, named);
    };
    const counted = await countDispatches((backend() as WebGPUBackend).device, () =>
      timeTraining(engine, standardStep(128, family), { warmUps: 0, repeats: 1 }),
    );
    const perLoad = Math.min(...counted.flatMap(({ loads }, at) => (work[at] ? work[at] / loads : [])));
    console.log(
      `${family}, ${name}: ${counted.length} dispatches, ${sum(counted.map(({ turns }) => turns))} loop turns in series,`,
      `${perLoad.toFixed(1)} or more multiply-adds a load in the large matmuls`,
    );
  }
}

async function profile(): Promise<void> {
  const { engine } = await startGpu();
  for (const [family, size] of withFamilies(SIZES)) {
    await timeTraining(engine, standardStep(size, family), { warmUps: 5, repeats: 1 });
    const timed = await profileDispatches((backend() as WebGPUBackend).device, () =>
      timeTraining(engine, standardStep(size, family), { warmUps: 0, repeats: 1 }),
    );
    const total = (rows: typeof timed): number => sum(rows.map(({ microseconds }) => microseconds));
    const groups = [...new Set(timed.map(({ name }) => name))]
      .map((name) => timed.filter((row) => row.name === name))
      .sort((a, b) => total(b) - total(a));
    console.log(
      `Size ${size}, ${family}: ${timed.length} dispatches, ${total(timed).toFixed(0)} µs on the GPU`,
    );
    for (const rows of groups)
      console.log(`  ${total(rows).toFixed(0).padStart(6)} µs in ${rows.length} of ${rows[0].name}`);
  }
}

async function main(): Promise<void> {
  const parts: Record<string, (adapter: GPUAdapterInfo) => Promise<void>> = {
    agreement,
    matmuls,
    steps,
    counts,
    profile,
  };
  const names = process.argv.length > 2 ? process.argv.slice(2) : ['agreement', 'matmuls', 'steps', 'counts'];
  const adapter = await startDawn();
  console.log(`${adapter.device} (${adapter.description}), Node ${process.versions.node}`);
  if (adapter.isFallbackAdapter)
    console.log('This is a software adapter, so its times say nothing of a GPU.');
  for (const name of names) {
    if (!Object.hasOwn(parts, name)) throw new Error(`Choose from ${Object.keys(parts).join(', ')}.`);
    await parts[name](adapter);
  }
  // Dawn keeps Node alive.
  process.exit();
}

void main();
