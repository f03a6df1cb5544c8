import { expect, test } from '@playwright/test';
import { openHarness } from '../scripts/harness';

test.describe.configure({ timeout: 400_000 });

let harness;
test.beforeAll(async ({ browser }) => {
  harness = await openHarness(browser, 'e2e/engine-in-page.ts');
  await harness.call('runReference');
});
test.afterAll(() => harness.close());

for (const backend of ['simd', 'webgpu']) {
  test(`${backend} agrees with the reference for every variant, and with PyTorch`, async () => {
    const { ran, results } = await harness.call('checkAgainstOracles', backend);
    expect(ran).toBe(backend);
    expect(results).toHaveLength(96);
    expect(results.filter(({ faults }) => faults.length)).toEqual([]);
    expect(results.filter(({ dispatches }) => dispatches > 100)).toHaveLength(
      backend === 'webgpu' ? results.length : 0,
    );
  });

  test(`${backend} gives the same bits twice`, async () => {
    expect(await harness.call('repeatsItself', backend)).toBe(true);
  });
}

test('the standard step takes at most 200 dispatches on WebGPU, and compiles nothing after a warm-up', async () => {
  const { dispatches, latePipelines } = await harness.call('measureWebGpu', 1);
  expect(dispatches).toBeGreaterThan(50);
  expect(dispatches).toBeLessThanOrEqual(200);
  expect(latePipelines).toBe(0);
});

test('with a hardware adapter, a short measurement picks the faster backend', async () => {
  const { measured, rigged, broken } = await harness.call('chooseAsIfHardware');
  expect(measured.candidates).toEqual(['webgpu', 'simd']);
  // A tiny model is faster on the CPU than on any GPU.
  expect(measured).toMatchObject({ name: 'simd', reason: 'measured', dispatchesAfter: 0 });
  expect(measured.dispatchesWhileTiming).toBeGreaterThan(100);
  expect(rigged).toMatchObject({ name: 'webgpu', reason: 'measured', speedUp: 4 });
  expect(rigged.dispatchesAfter).toBeGreaterThan(100);
  expect(broken).toMatchObject({ name: 'simd', reason: 'gpuFailed' });
});

for (const backend of ['simd', 'webgpu']) {
  test(`memory on ${backend} levels off over 2,000 steps and 500 translations`, async () => {
    const [first, ...later] = await harness.call('watchMemory', backend, 2000, 500);
    expect(first.bytes).toBeGreaterThan(10_000);
    expect(later).toHaveLength(4);
    for (const reading of later) expect(reading).toEqual(first);
  });
}
