/** The CPU path in Firefox. Playwright only runs these tests: Puppeteer drives the browser. */
import { expect, test } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { launchFirefox } from '../scripts/firefox';
import { StaticHost } from './static-host';

let browser, page, host, errors;
test.beforeAll(async () => {
  host = new StaticHost();
  host.deploy('/lab/');
  await host.start();
  browser = await launchFirefox();
  page = await browser.newPage();
  page.setDefaultTimeout(test.info().timeout);
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});
test.afterAll(async () => {
  host.stop();
  await browser?.close();
});

async function dataOf(selector) {
  return (await page.waitForSelector(selector)).evaluate(({ dataset, textContent }) => ({
    ...dataset,
    textContent,
  }));
}
const press = (name) => page.locator(`::-p-xpath(//main//button[normalize-space()="${name}"])`).click();

test('Firefox translates, saves the app, and offline trains on SIMD threads', async () => {
  expect(await browser.version()).toMatch(/firefox/i);
  await test.step('translates', async () => {
    await page.goto(`${host.origin}/lab/#/?sentence=${encodeURIComponent('我喜欢你的猫。')}`);
    expect((await dataOf('[data-translation]')).textContent).toContain('cat');
    expect((await dataOf('[data-backend]')).backend).toBe('simd');
    for (const name of ['heatmap', 'beam-tree']) await page.waitForSelector(`[data-figure=${name}]`);
  });

  await test.step('saves the app', async () => {
    await page.click('[data-testid=app-menu]');
    await page.waitForSelector('[data-offline=usable]');
    host.stop();
    await page.goto('about:blank');
  });

  await test.step('learns to reverse', async () => {
    await page.goto(`${host.origin}/lab/#/train?corpus=reversal`);
    await page.waitForSelector('[data-status=ready]');
    expect(await dataOf('[data-backend]')).toMatchObject({
      backend: 'simd',
      threads: String(Math.min(availableParallelism(), 8)),
    });
    await press('Train');
    const { testCorrect, testSentences } = await dataOf('[data-test-correct]');
    expect(testCorrect / testSentences).toBeGreaterThan(0.9);
    const { first, last } = await dataOf('[data-figure=loss] [data-series=train]');
    expect(Number(last)).toBeLessThan(first / 4);
  });
  expect(errors).toEqual([]);
});
