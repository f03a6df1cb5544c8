/** The default run on the Train page, from the click to the last step, against the same run with no page. */
import type { Browser } from '@playwright/test';
import type { Harness } from '../scripts/harness';
import { median } from '../src/base/arrays';
import type * as inPage from './in-page';

const ROUNDS = 3;

async function timePage(browser: Browser, address: string): Promise<{ seconds: number; exact: number }> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${address}#/train?backend=simd`);
  await page.locator('[data-status=ready]').waitFor();
  // Timed and awaited inside the page, since Playwright's own polling would take a share of the cores.
  const result = await page.evaluate<{ seconds: number; exact: number }>(`new Promise((resolve) => {
    const started = performance.now();
    const buttons = document.querySelector('[data-status]');
    new MutationObserver(() => {
      if (buttons.dataset.status !== 'finished') return;
      const { testCorrect, testSentences } = document.querySelector('[data-test-correct]').dataset;
      resolve({ seconds: (performance.now() - started) / 1000, exact: testCorrect / testSentences });
    }).observe(buttons, { attributes: true });
    buttons.querySelector('button').click();
  })`);
  await page.close();
  return result;
}

export async function benchTrainPage(
  harness: Harness<typeof inPage>,
  browser: Browser,
  address: string,
): Promise<void> {
  const rounds = [];
  while (rounds.length < ROUNDS)
    rounds.push({ bare: await harness.call('timeBareTrainer'), ...(await timePage(browser, address)) });
  const [bare, page] = [
    median(rounds.map((round) => round.bare)),
    median(rounds.map((round) => round.seconds)),
  ];
  console.log(
    `The Train page: ${(100 * rounds[0].exact).toFixed(1)}% exact match on the test set after ${page.toFixed(1)} s (target 95% in 30 s)`,
  );
  console.log(
    `  The bare trainer takes ${bare.toFixed(1)} s; the page takes ${(page / bare).toFixed(2)}× its time (target 1.10×)`,
  );
}
