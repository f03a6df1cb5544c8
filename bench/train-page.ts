/** The default run on the Train page, from the click to the last step, against the same run with no page. */
import type { Browser } from '@playwright/test';
import type { Harness } from '../scripts/harness';
import { median } from '../src/base/arrays';
import type { Family } from '../src/neural/settings';
import type * as inPage from './in-page';

const ROUNDS = 3;

interface PageRun {
  seconds: number;
  exact: number;
  /** On the page's thread. Only tasks of over 50 ms are reported. */
  longestTaskMs: number;
}

async function timePage(browser: Browser, address: string, family: Family): Promise<PageRun> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${address}#/train?backend=simd&family=${family}`);
  await page.locator('[data-status=ready]').waitFor();
  // Timed and awaited inside the page, since Playwright's own polling would take a share of the cores.
  const result = await page.evaluate<PageRun>(`new Promise((resolve) => {
    const started = performance.now();
    let longestTaskMs = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration);
    }).observe({ type: 'longtask' });
    const buttons = document.querySelector('[data-status]');
    new MutationObserver(() => {
      if (buttons.dataset.status !== 'finished') return;
      const { testCorrect, testSentences } = document.querySelector('[data-test-correct]').dataset;
      resolve({ seconds: (performance.now() - started) / 1000, exact: testCorrect / testSentences, longestTaskMs });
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
    rounds.push({
      bare: await harness.call('timeBareTrainer'),
      ...(await timePage(browser, address, 'recurrent')),
      transformer: await timePage(browser, address, 'transformer'),
    });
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
  const seconds = median(rounds.map(({ transformer }) => transformer.seconds));
  console.log(
    `  A Transformer reaches ${(100 * rounds[0].transformer.exact).toFixed(1)}% after ${seconds.toFixed(1)} s, ${(seconds / page).toFixed(2)}× that time (target 95% in 2×)`,
  );
  const longestTaskMs = Math.max(...rounds.map((round) => round.longestTaskMs));
  console.log(
    `  The page's longest task takes ${Math.max(longestTaskMs, 50).toFixed(0)} ms at most (target 250)`,
  );
}
