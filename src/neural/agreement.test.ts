import { getBackend, memory } from '@tensorflow/tfjs-core';
import { setFlagsFromString } from 'node:v8';
import { beforeAll, describe, expect, it } from 'vitest';
import { SimdKernels } from '../kernels/simd/simd-kernels';
import { fastEngine, startEngine } from './engine';
import { disagreements, pytorchCases, runPytorchCase, runTrial, trials } from './testing/agreement';
import { bestWordsCases, checkBestWords } from './testing/best-words';

if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');

const simd = (relaxed) => async () =>
  fastEngine({ name: 'simd', reason: 'asked' }, await SimdKernels.start(undefined, relaxed));
const expected = new Map();

async function runReference() {
  if (expected.size > 0) return;
  const reference = await startEngine('reference');
  for (const trial of trials) expected.set(trial, await runTrial(reference, trial));
}

describe.each([
  { title: 'the reference', backend: 'wasm', start: () => startEngine('reference') },
  { title: 'SIMD', backend: 'simd', start: simd(false) },
  { title: 'relaxed SIMD', backend: 'simd', start: simd(true) },
])('$title', ({ backend, start }) => {
  let engine;
  beforeAll(async () => void (engine = await start()));

  it.each(pytorchCases)('agrees with PyTorch: $name', async (fixture) => {
    const tensors = memory().numTensors;
    const { actual, expected } = await runPytorchCase(engine, fixture);
    expect(disagreements(actual, expected)).toEqual([]);
    expect(getBackend()).toBe(backend);
    expect(memory().numTensors).toBe(tensors);
  });

  if (backend === 'simd') {
    it('picks the best words exactly, ties included', async () => {
      const { calls } = engine.kernels;
      expect(await checkBestWords(engine.kernels)).toEqual([]);
      expect(engine.kernels.calls).toBe(calls + bestWordsCases.length);
    });

    describe('in every variant @full', () => {
      beforeAll(async () => {
        await runReference();
        engine = await start();
      });

      it.each(trials)('agrees with the reference: $name', async (trial) => {
        const { calls } = engine.kernels;
        expect(disagreements(await runTrial(engine, trial), expected.get(trial))).toEqual([]);
        expect(engine.kernels.calls).toBeGreaterThan(calls + 50);
      });
    });
  }
});

it('counts a wrong, missing or undefined result as a disagreement', () => {
  const right = { a: [1, 2], b: [3], c: [4] };
  expect(disagreements({ a: [1, 2.01], c: [NaN] }, right)).toHaveLength(3);
});
