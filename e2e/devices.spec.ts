/** Translation and training on devices that lack something, or whose GPU is faulty. */
import { readdirSync, readFileSync } from 'node:fs';
import { fastGpu, hardwareGpu, pretend, sabotageShaders } from './pretend';
import { SITE } from './static-host';
import { button, expect, test, typeSentence } from './support';
import { currentStep, downloadBy, hasStatus, prepareColours, workerOf } from './training';

/** No example, so that the engine must translate it. */
const HOME = `./#/?model=fr-en&sentence=${encodeURIComponent('Mon chat est noir.')}`;
const note = (page) => page.locator('[data-backend]');
const hookOf = (page) => note(page).evaluate(({ dataset }) => ({ ...dataset }));
const expectBackend = (page, expected) => expect.poll(() => hookOf(page)).toMatchObject(expected);

async function translate(page) {
  await page.goto(HOME);
  await expect(page.locator('[data-translation]')).toContainText('cat');
}

async function takeStep(page) {
  await hasStatus(page, 'ready');
  await button(page, 'Step').click();
  await hasStatus(page, 'paused');
  expect(await currentStep(page)).toBe(1);
}

function fourCores() {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
}

function refuseSharedMemory(pagesAllowed) {
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, [asked]) {
      if (asked.shared && asked.maximum > pagesAllowed) throw new RangeError('Out of memory');
      return new Memory(asked);
    },
  });
}

for (const [device, fault, threads, tag] of [
  ['refuses a large shared memory', [refuseSharedMemory, 8192], '4', '@quick'],
  ['refuses any shared memory', [refuseSharedMemory, 0], '1'],
  ['is isolated but has no SharedArrayBuffer', () => delete self.SharedArrayBuffer, '1'],
  ['lets no worker start another', () => 'document' in self || delete self.Worker, '4'],
])
  test(`a browser that ${device} trains`, { tag }, async ({ page }) => {
    await pretend(page, fourCores, fault);
    await page.goto('./#/train?corpus=reversal');
    await takeStep(page);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await expectBackend(page, { backend: 'simd', threads });
  });

test('a browser whose threads cannot load trains on one', async ({ page }) => {
  await pretend(page, fourCores);
  await page.route('**/thread.worker-*', (route) => route.abort());
  await page.goto('./#/train?corpus=reversal');
  await takeStep(page);
  await expectBackend(page, { backend: 'simd', threads: '1' });
});

test('a worker’s threads end with it', async ({ page }) => {
  await pretend(page, fourCores);
  await page.goto('./#/train?corpus=reversal');
  await takeStep(page);
  const threads = () => page.workers().filter((worker) => worker.url().includes('thread.worker'));
  const first = threads();
  expect(first).toHaveLength(3);
  await page.getByLabel('Processor').selectOption('CPU');
  await expect.poll(() => threads().filter((thread) => !first.includes(thread)).length).toBe(3);
  await expect.poll(() => threads().length).toBe(3);
});

/** Those that code from a chunk of this name asks for. */
function rejectAdapters(chunk) {
  const { requestAdapter } = GPU.prototype;
  GPU.prototype.requestAdapter = function (options) {
    return new Error().stack.includes(chunk)
      ? Promise.reject(new Error('not supported'))
      : requestAdapter.call(this, options);
  };
}

function oldAdapter() {
  delete GPUAdapter.prototype.info;
  GPUAdapter.prototype.isFallbackAdapter = true;
}

for (const [device, faults, reason] of [
  ['adapter.info is missing', [oldAdapter], 'softwareAdapter'],
  ['requestAdapter rejects', [[rejectAdapters, '']], 'noAdapter'],
  [
    'requestAdapter rejects only TensorFlow.js',
    [hardwareGpu, [rejectAdapters, 'webgpu-kernels']],
    'gpuFailed',
  ],
])
  test(`where ${device}, the CPU translates and trains`, async ({ page }) => {
    await pretend(page, ...faults);
    await translate(page);
    await expectBackend(page, { backend: 'simd', reason });
    await page.goto('./#/train?corpus=reversal');
    await takeStep(page);
    await expectBackend(page, { backend: 'simd', reason });
  });

test('where adapter.info is missing, the GPU can still be chosen', async ({ page }) => {
  await pretend(page, oldAdapter);
  await page.goto('./#/train?backend=webgpu');
  await prepareColours(page);
  await takeStep(page);
  await expectBackend(page, { backend: 'webgpu' });
});

test.describe('the trial of the GPU', () => {
  test('holds up no translation, even if it never ends', async ({ page }) => {
    await pretend(page, hardwareGpu, () => {
      GPUBuffer.prototype.mapAsync = () => new Promise(() => (self.isStuck = true));
    });
    await translate(page);
    await expect.poll(() => workerOf(page, 'measure')?.evaluate(() => self.isStuck)).toBe(true);
    await typeSentence(page, 'Mon chien est petit.');
    await expect(page.locator('[data-translation]')).toContainText('dog');
    await expectBackend(page, { backend: 'simd', reason: 'untried' });
  });

  test('hands over to a faster GPU, and is remembered', async ({ page }) => {
    await pretend(page, hardwareGpu, fastGpu);
    let trials = 0;
    page.on('worker', (worker) => void (trials += Number(worker.url().includes('measure.worker'))));
    await translate(page);
    await expectBackend(page, { backend: 'webgpu', reason: 'measured' });
    await page.reload();
    await expect(page.locator('[data-translation]')).toContainText('cat');
    await note(page).waitFor();
    expect(await hookOf(page)).toMatchObject({ backend: 'webgpu', reason: 'measured' });
    expect(await workerOf(page, 'inference').evaluate(() => self.dispatches)).toBeGreaterThan(20);
    expect(trials).toBe(1);
    const { matmuls } = JSON.parse(await workerOf(page, 'inference').evaluate(() => self.name));
    expect(Object.values(matmuls)).toEqual(['plain', 'plain', 'plain', 'plain']);
  });

  const wrongGpu = [hardwareGpu, fastGpu, [sabotageShaders, '\\btanh\\(', '1.01 * tanh(']];

  test('keeps translation off a fast GPU that computes wrongly', async ({ page }) => {
    await pretend(page, ...wrongGpu);
    await translate(page);
    await expect(note(page)).toContainText('the GPU gave wrong results');
    await expectBackend(page, { backend: 'simd' });
  });

  test('keeps training off it too', async ({ page }) => {
    await pretend(page, ...wrongGpu);
    await page.goto('./#/train?corpus=reversal');
    await expectBackend(page, { backend: 'simd', reason: 'gpuWrong' });
    await takeStep(page);
  });
});

test.describe('the choice of processor', () => {
  const choose = (page, label) => page.getByLabel('Processor').selectOption({ label });

  test('moves translation to the GPU and back, and is kept in the link', async ({ page }) => {
    await translate(page);
    await choose(page, 'GPU');
    await expectBackend(page, { backend: 'webgpu', reason: 'asked' });
    await expect(page).toHaveURL(/backend=webgpu/);
    await choose(page, 'CPU');
    await expectBackend(page, { backend: 'simd', reason: 'asked' });
    await choose(page, 'Automatic');
    await expectBackend(page, { backend: 'simd', reason: 'softwareAdapter' });
    await expect(page).not.toHaveURL(/backend=/);
  });

  test('can be taken back where there is no GPU', async ({ page }) => {
    await pretend(page, () => delete Object.getPrototypeOf(navigator).gpu);
    await translate(page);
    await choose(page, 'GPU');
    await expect(page.getByRole('alert')).toContainText('Choose Automatic or CPU');
    await choose(page, 'Automatic');
    await expect(page.locator('[data-translation]')).toContainText('cat');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('moves a run that is training, which carries on', async ({ page }) => {
    await page.goto('./#/train');
    await prepareColours(page, { Epochs: 1000, 'State size': 64 });
    await button(page, 'Train').click();
    await expect.poll(() => currentStep(page)).toBeGreaterThan(0);
    const before = await currentStep(page);
    await choose(page, 'CPU');
    await expectBackend(page, { backend: 'simd', reason: 'asked' });
    expect(await currentStep(page)).toBeGreaterThanOrEqual(before);
    const moved = await currentStep(page);
    await expect.poll(() => currentStep(page)).toBeGreaterThan(moved);
  });

  test('moves a paused run, which keeps its steps', async ({ page }) => {
    await page.goto('./#/train');
    await prepareColours(page);
    await takeStep(page);
    await choose(page, 'GPU');
    await expectBackend(page, { backend: 'webgpu' });
    await hasStatus(page, 'paused');
    await button(page, 'Step').click();
    await expect.poll(() => currentStep(page)).toBe(2);
  });
});

test('the screen stays on while a run trains, and not while it is paused', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const locks = () => page.evaluate(() => window.locks);
  await page.goto('./#/train');
  await prepareColours(page, { Epochs: 1000, 'State size': 256 });
  await expect.poll(locks).toBe(0);
  await button(page, 'Train').click();
  await expect.poll(locks).toBe(1);
  await button(page, 'Pause').click();
  await expect.poll(locks).toBe(0);
  await hasStatus(page, 'paused');
});

test.describe('what Safari 16 lacks', () => {
  test('is not in the style sheets', { tag: '@quick' }, () => {
    const sheets = readdirSync(`${SITE}/assets`).filter((name) => name.endsWith('.css'));
    expect(sheets.length).toBeGreaterThan(5);
    const lacked = /light-dark\(|[{;]&/;
    expect(sheets.filter((name) => lacked.test(readFileSync(`${SITE}/assets/${name}`, 'utf8')))).toEqual([]);
  });

  test('is not needed to keep a sentence in the link, or to export a figure', async ({ page }) => {
    await pretend(page, () => {
      delete URLSearchParams.prototype.size;
      delete self.Element?.prototype.checkVisibility;
      delete Promise.withResolvers;
      delete Object.groupBy;
      delete AbortSignal.any;
    });
    await page.goto('./#/?model=fr-en');
    await typeSentence(page, 'Mon chat est noir.');
    await expect(page.locator('[data-translation]')).toContainText('cat');
    await expect(page).toHaveURL(/sentence=Mon/);
    await page.getByTestId('figure-menu').first().click();
    const { buffer } = await downloadBy(page, page.getByRole('button', { name: /SVG/ }));
    expect(String(buffer)).toContain('chat');
  });
});
