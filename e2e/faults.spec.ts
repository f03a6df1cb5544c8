import { get } from 'node:http';
import { readModelFile } from '../src/neural/model-file';
import { button, expect, figure, test, typeSentence } from './support';
import { changeSettings, currentStep, downloadBy, hasStatus, prepareColours, workerOf } from './training';

/** Runs in a worker. Its GPU is lost the next time that it is used. */
function loseGpu() {
  const create = GPUDevice.prototype.createCommandEncoder;
  GPUDevice.prototype.createCommandEncoder = function () {
    this.destroy();
    return create.call(this);
  };
}

/** Leaves a run paused at its checkpoint of step 1. */
async function startRun(page, backend, settings) {
  await page.goto(`./#/train?backend=${backend}`);
  await prepareColours(page, settings);
  await button(page, 'Step').click();
  await hasStatus(page, 'paused');
}

test('when the GPU is lost, the run carries on from its checkpoint on the CPU', async ({ page }) => {
  await startRun(page, 'webgpu');
  await expect(page.locator('[data-backend=webgpu]')).toBeVisible();
  await workerOf(page, 'training').evaluate(loseGpu);
  await button(page, 'Resume').click();
  await hasStatus(page, 'finished');
  await expect(
    page.getByText('The GPU was lost, so the run carries on from its checkpoint at step 1, on the CPU.'),
  ).toBeVisible();
  await expect(page.locator('[data-backend=simd]')).toContainText('the GPU was lost');
});

test('when the worker of a paused run dies, the run carries on', async ({ page }) => {
  await startRun(page, 'simd', { Epochs: 1000 });
  await workerOf(page, 'training').evaluate(() => void setTimeout(() => self.close()));
  await expect(
    page.getByText('The background worker stopped, so the run carries on from its checkpoint at step 1.'),
  ).toBeVisible();
  await button(page, 'Resume').click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(1);
});

test('when the worker dies while it trains, the run trains on', async ({ page }) => {
  await startRun(page, 'simd', { Epochs: 1000 });
  await button(page, 'Resume').click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(1);
  const dying = workerOf(page, 'training');
  const successor = page.waitForEvent('worker', (worker) => worker.url().includes('training.worker'));
  await dying.evaluate(() => void setTimeout(() => self.close()));
  await successor;
  await hasStatus(page, 'running');
  const restored = await currentStep(page);
  await expect.poll(() => currentStep(page)).toBeGreaterThan(restored);
});

test('translation survives a lost GPU', async ({ page }) => {
  await page.goto('./#/?backend=webgpu&model=zh-en');
  await expect(page.locator('[data-backend=webgpu]')).toBeVisible();
  await expect(page.locator('[data-translation]')).toBeVisible();
  await workerOf(page, 'inference').evaluate(loseGpu);
  await typeSentence(page, '我喜欢你的猫。');
  await expect(page.locator('[data-translation]')).toContainText('cat');
  await expect(page.locator('[data-backend=simd]')).toContainText('the GPU was lost');
});

test('when the loss becomes NaN, the run stops with its last good weights', async ({ page }) => {
  await startRun(page, 'simd');
  const good = await downloadBy(page, button(page, 'Download'));
  // Spoils the size of the next update, and with it every weight.
  await workerOf(page, 'training').evaluate(() => {
    const { sqrt } = Math;
    Math.sqrt = () => ((Math.sqrt = sqrt), NaN);
  });
  await button(page, 'Resume').click();
  await hasStatus(page, 'failed');
  await expect(page.getByRole('alert')).toContainText('Try a learning rate below 0.03');
  await expect(page.getByText('The last good weights, from step 1, are kept.')).toBeVisible();
  const kept = await downloadBy(page, button(page, 'Download'));
  expect(readModelFile(kept.buffer, 'kept').weights).toEqual(readModelFile(good.buffer, 'good').weights);
});

test('a model too large for the device is refused before it is built', async ({ page }) => {
  await page.goto('./#/train?corpus=reversal');
  await hasStatus(page, 'ready');
  await workerOf(page, 'training').evaluate(() =>
    Object.defineProperty(navigator, 'deviceMemory', { value: 0.25 }),
  );
  await button(page, 'More').click();
  await page.getByLabel('State size').fill('512');
  await expect(page.getByRole('alert')).toContainText(/needs about \d+ MB, and this device can spare 63 MB/);
  await button(page, 'More').click();
  await changeSettings(page, { 'State size': 32 });
});

test('a damaged link names its cause, and the page still works', async ({ page }) => {
  await page.goto('./#/train?run=gone&corpus=gone&backend=<b>&word=%E0%A4%A');
  await expect(page.getByText('a run that is not saved in this browser')).toBeVisible();
  await expect(page.getByText('a corpus that is not in this browser')).toBeVisible();
  await expect(page.locator('[data-backend]')).toContainText('There is no backend “<b>”');
  await hasStatus(page, 'ready');
});

test.describe(() => {
  test.use({ expectedFault: /a planted fault|error occurred/ });

  test('an error in one figure leaves the others working', async ({ page }) => {
    await page.addInitScript(() => {
      const { setAttribute } = Element.prototype;
      Element.prototype.setAttribute = function (name, value) {
        if (name === 'data-figure' && value === 'heatmap') throw new Error('a planted fault');
        setAttribute.call(this, name, value);
      };
    });
    await page.goto('./');
    await expect(page.getByRole('alert')).toHaveText('This could not be shown: a planted fault');
    for (const name of ['beam-tree', 'bleu']) await expect(figure(page, name)).toBeVisible();
  });
});

test.describe(() => {
  test.use({ expectedFault: /Content Security Policy/ });

  test('the page runs no inline script, and its own code breaks no rule', async ({ page }) => {
    await page.addInitScript(() => {
      window.violations = [];
      document.addEventListener('securitypolicyviolation', ({ blockedURI }) =>
        window.violations.push(blockedURI),
      );
    });
    await page.goto('./#/train?corpus=reversal');
    await hasStatus(page, 'ready');
    await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
      'content',
      /script-src 'self' 'wasm-unsafe-eval';/,
    );
    await page.evaluate(() =>
      document.head.append(
        Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
      ),
    );
    await expect.poll(() => page.evaluate(() => [...new Set(window.violations)])).toEqual(['inline']);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});

test('the server listens on loopback alone, and serves only its own folder', async ({ baseURL }) => {
  const { port } = new URL(baseURL);
  const status = (host, path) =>
    new Promise((resolve) =>
      get({ host, port, path }, (response) => resolve(response.resume().statusCode)).on('error', ({ code }) =>
        resolve(code),
      ),
    );
  expect(await status('127.0.0.1', '/')).toBe(200);
  for (const path of ['/../cli/main.js', '/%2e%2e/cli/main.js', '/..%2f..%2fpackage.json', '/%'])
    expect(await status('127.0.0.1', path)).toBe(404);
  // Another loopback address, which a server on all interfaces would answer. Only Linux has it by default.
  if (process.platform === 'linux') expect(await status('127.0.0.2', '/')).toBe('ECONNREFUSED');
});
