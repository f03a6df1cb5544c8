import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { openHarness } from '../scripts/harness';

// In one process, so that the harness is built once.
test.describe.configure({ mode: 'default', timeout: 900_000 });

let harness;
test.beforeAll(async ({ browser }) => {
  harness = await openHarness(browser, 'e2e/engine-in-page.ts');
});
test.afterAll(() => harness.close());

function expectAgreement({ ran, results }, backend, count) {
  expect(ran).toBe(backend);
  expect(results).toHaveLength(count);
  expect(results.filter(({ faults }) => faults.length)).toEqual([]);
  expect(results.filter(({ dispatches }) => dispatches > 100)).toHaveLength(backend === 'webgpu' ? count : 0);
}

for (const backend of ['simd', 'webgpu']) {
  test(`${backend} agrees with PyTorch on a GRU with additive attention`, { tag: '@quick' }, async () => {
    expectAgreement(await harness.call('checkAgainstPytorch', backend, 'gru', 'additive'), backend, 1);
  });

  test(`${backend} agrees with PyTorch for each cell, attention, fusion, depth and kind of Transformer`, async () => {
    expectAgreement(await harness.call('checkAgainstPytorch', backend), backend, 25);
  });

  test(`${backend} agrees with the reference for every variant`, async () => {
    expectAgreement(await harness.call('checkAgainstReference', backend), backend, 100);
  });

  test(`${backend} agrees with transformers on Marian and T5, in floats and in bytes`, async () => {
    const root = 'src/neural/published/fixtures';
    const expected = JSON.parse(readFileSync(`${root}/expected.json`, 'utf8'));
    const cases = Object.entries(expected).map(([name, { request, traces }]) => {
      const files = readdirSync(`${root}/${name}`).map((file) => [
        file,
        readFileSync(`${root}/${name}/${file}`, 'base64'),
      ]);
      return { name, files: Object.fromEntries(files), sentence: request.traced[0], trace: traces[0] };
    });
    expectAgreement(await harness.call('checkAgainstTransformers', backend, cases), backend, 4);
  });

  test(`${backend} picks the best words exactly, ties included`, async () => {
    const dispatches = backend === 'webgpu' ? 5 : 0;
    expect(await harness.call('pickBestWords', backend)).toEqual({ ran: backend, faults: [], dispatches });
  });

  test(`${backend} gives the same bits twice`, async () => {
    expect(await harness.call('repeatsItself', backend)).toBe(true);
  });

  test(`memory on ${backend} levels off over 2,000 steps and 500 translations`, async () => {
    const [first, ...later] = await harness.call('watchMemory', backend, 2000, 500);
    expect(first.bytes).toBeGreaterThan(10_000);
    expect(later).toHaveLength(4);
    for (const reading of later) expect(reading).toEqual(first);
  });
}

test('the standard steps take at most 200 dispatches on WebGPU, and compile nothing after a warm-up', async ({
  browser,
}) => {
  const bench = await openHarness(browser, 'bench/in-page.ts');
  try {
    // The count does not depend on the size, and the software adapter's time does.
    for (const [family, size] of Object.entries({ recurrent: 128, transformer: 16 })) {
      const { dispatches, latePipelines } = await bench.call('measureWebGpu', 1, family, size);
      expect(dispatches, family).toBeGreaterThan(50);
      expect(dispatches, family).toBeLessThanOrEqual(200);
      expect(latePipelines, family).toBe(0);
    }
  } finally {
    await bench.close();
  }
});

for (const [model, call] of Object.entries({
  'an RNN': ['searchOnGpu', 'recurrent'],
  'a Transformer': ['searchOnGpu', 'transformer'],
  'a published model': [
    'searchPublishedOnGpu',
    readFileSync('src/neural/fixtures/published-v3.safetensors', 'base64'),
  ],
}))
  test(`a search step of ${model} reads back only its best words from WebGPU, and finds the same`, async () => {
    for (const width of [1, 5]) {
      const { shape, searches } = await harness.call(...call, width);
      const [picked, whole] = searches;
      expect(picked.trace).toBe(whole.trace);
      expect(whole.bytes).toBeGreaterThan(4 * shape.targetVocabulary);
      expect(picked.bytes).toBeGreaterThan(8);
      // Beside each word and its score come the heads' scores and weights over four tokens, or an RNN's weights and state.
      const others = shape.family === 'transformer' ? 2 * 4 * shape.heads : 4 + 2 * shape.hiddenSize;
      expect(picked.bytes).toBeLessThanOrEqual(4 * (2 * width + others));
    }
  });

test.describe('the variants of the matmul', () => {
  test('are exact on awkward products', async () => {
    expect(await harness.call('checkMatmuls')).toEqual({ wrong: [], dispatches: 40 });
  });

  test('are found out when their shader is wrong', async () => {
    const { wrong } = await harness.call('checkMatmuls', ['x\\.w \\* y', 'x.z * y']);
    expect(wrong).toEqual(['plain']);
  });

  test('are timed by the GPU’s clock', async () => {
    const times = Object.values(await harness.call('timeMatmuls')).flatMap(Object.values);
    expect(times.filter((time) => time > 0)).toHaveLength(20);
  });

  test('agree with PyTorch in a whole step, with tiles', async () => {
    const tiles = { fewRows: 'tile8', small: 'tile16', medium: 'tile32', large: 'tile64' };
    expectAgreement(
      await harness.call('checkAgainstPytorch', 'webgpu', 'gru', 'additive', tiles),
      'webgpu',
      1,
    );
  });
});

test.describe('with a hardware adapter, the trial', () => {
  test('times real steps on both backends', async () => {
    const { candidates, timed, reason, speedUp } = await harness.call('choose');
    expect(candidates).toEqual(['webgpu', 'simd']);
    expect(timed.simd).toBe(0);
    expect(timed.webgpu).toBeGreaterThan(100);
    expect(reason).toBe('measured');
    expect(speedUp).toBeGreaterThanOrEqual(1);
  });

  test('takes a faster CPU', async () => {
    const choice = await harness.call('choose', { webgpu: 3, simd: 1 });
    expect(choice).toMatchObject({ name: 'simd', reason: 'measured', speedUp: 3, dispatchesAfter: 0 });
  });

  test('takes a faster GPU', async () => {
    const choice = await harness.call('choose', { webgpu: 1, simd: 4 });
    expect(choice).toMatchObject({ name: 'webgpu', reason: 'measured', speedUp: 4 });
    expect(choice.dispatchesAfter).toBeGreaterThan(100);
  });

  test('takes the CPU when the GPU fails', async () => {
    const choice = await harness.call('choose', { simd: 4 });
    expect(choice).toMatchObject({ name: 'simd', reason: 'gpuFailed', dispatchesAfter: 0 });
  });

  for (const [fault, sabotage] of Object.entries({
    'a tanh that is 1% out': ['\\btanh\\(', '1.01 * tanh('],
    'a wrong gradient and a right loss': ['1\\.0 - y \\* y', '1.0 - y'],
    'a search that misses the best word': ['args\\.first \\+ lane, LANES', 'args.first + lane, 1000 * LANES'],
    'a wrong update and a right gradient': ['\\bsqrt\\(', '0.5 * sqrt('],
  }))
    test(`rejects a faster GPU with ${fault}`, async () => {
      const choice = await harness.call('choose', { webgpu: 1, simd: 100 }, sabotage);
      expect(choice).toMatchObject({ name: 'simd', reason: 'gpuWrong', dispatchesAfter: 0 });
    });
});
