import { test } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { availableParallelism } from 'node:os';
import sirv from 'sirv';
import { bytesBeforeFirstFigure } from '../bench/loading';
import { CLASSROOM_HOST } from '../scripts/chromium';
import { button, expect, figure } from './support';
import { hasStatus } from './training';

const threads = String(Math.min(availableParallelism(), 8));

/** A static host that sends no special headers, with the site in a sub-folder. */
let host, plainAddress;
test.beforeAll(async () => {
  const files = sirv('dist', { dev: true });
  const frame = '<iframe src="/site/#/train?corpus=reversal" width="1200" height="800"></iframe>';
  host = createServer((request, response) =>
    files(request, response, () => response.setHeader('Content-Type', 'text/html').end(frame)),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  plainAddress = `http://localhost:${host.address().port}`;
});
test.afterAll(() => host.close());

async function expectThreads(page, count) {
  await hasStatus(page, 'ready');
  await expect(page.locator('[data-backend=simd]')).toHaveAttribute('data-threads', count);
  await button(page, 'Step').click();
  await hasStatus(page, 'paused');
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });
  // With data saving on, the app makes no offline copy by itself.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => Object.defineProperty(navigator.connection, 'saveData', { value: true })),
  );

  test('trains on a thread a core from our server, with no reload', async ({ page }) => {
    let loads = 0;
    page.on('load', () => loads++);
    await page.goto('./#/train?corpus=reversal');
    await expectThreads(page, threads);
    expect(loads).toBe(1);
  });

  test('trains on a thread a core from a static host, after one reload', async ({ page }) => {
    let loads = 0;
    page.on('load', () => loads++);
    await page.goto(`${plainAddress}/site/#/?corpus=reversal`);
    await expect(figure(page, 'heatmap')).toBeVisible();
    // Train waits only so long for the service worker, and then stays on one thread.
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await page.getByRole('link', { name: 'Train', exact: true }).click();
    await expectThreads(page, threads);
    expect(loads).toBe(2);
  });

  test('trains on one thread, in an embed', async ({ page }) => {
    await page.goto(`${plainAddress}/course-notes`);
    await expectThreads(page.frameLocator('iframe'), '1');
  });

  test('trains on one thread over plain http', async ({ page }) => {
    await page.goto(`${plainAddress.replace('localhost', CLASSROOM_HOST)}/site/#/train?corpus=reversal`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expectThreads(page, '1');
  });
});

test('“Measure this device” times each backend, and can be copied and cancelled', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/train?corpus=reversal');
  await button(page, 'Measure this device').click();
  const report = page.locator('[data-measurements]');
  await expect(report).toContainText(/SIMD, 1 thread: [\d.]+ ms[^]*Stock TensorFlow.js: [\d,]+ ms/);
  // The software GPU, which comes last, takes many seconds a step.
  await button(page, 'Cancel').click();
  await button(page, 'Copy the result').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await report.textContent());
});

test('the home page draws within 300 KB', async ({ browser, baseURL }) => {
  const bytes = await bytesBeforeFirstFigure(browser, baseURL);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(300_000);
});

test.describe(() => {
  // The offline copy must wait too.
  test.use({ serviceWorkers: 'allow' });

  test('a phone fetches no engine and no weights until the user types', async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto('./');
    await button(page, 'Examples').click();
    await page.getByRole('button', { name: /two apples/ }).click();
    await expect(page.locator('[data-translation]')).toContainText('apples');
    await page.waitForLoadState('networkidle');
    expect(fetched.filter((url) => /safetensors|inference|jieba|katex|-page-/i.test(url))).toEqual([]);

    const weights = page.waitForRequest(/zh-en\.safetensors/);
    await page.getByLabel('Sentence to translate').pressSequentially('你');
    await weights;
  });
});
