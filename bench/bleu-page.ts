/** What scoring and paging through 100,000 lines costs the BLEU page's own thread. */
import type { Browser } from '@playwright/test';
import { range } from '../src/base/arrays';

const LINES = 100_000;

export async function benchBleuPage(browser: Browser, address: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.goto(`${address}#/bleu?mode=corpus`);
  await page.locator('[data-figure=bleu]').waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  for (const [label, word] of [
    ['Choose the output', 'book'],
    ['Add references', 'file'],
  ]) {
    const lines = range(LINES).map((at) => `line ${at} of my ${at % 2 ? word : 'file'}\n`);
    const buffer = Buffer.from(lines.join(''));
    await page.getByLabel(label).setInputFiles({ name: `${word}.txt`, mimeType: 'text/plain', buffer });
  }
  await page.locator('[data-stat=sentences]', { hasText: '100,000' }).waitFor({ timeout: 0 });
  await page.getByRole('button', { name: 'BLEU', exact: true }).click();
  await page.getByLabel('Page', { exact: true }).fill('5000');
  await page.locator('[data-line="99999"]').waitFor();

  const { metrics } = await devtools.send('Performance.getMetrics');
  const seconds = metrics.find(({ name }) => name === 'ScriptDuration')!.value;
  console.log(
    `The BLEU page runs ${seconds.toFixed(2)} s of script on its thread for 100,000 lines (target 1 s)`,
  );
  await page.close();
}
