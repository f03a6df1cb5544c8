import type { Browser } from '@playwright/test';

/** Bytes on the wire, headers included, of all that the home page has asked for when its first heatmap is drawn. */
export async function bytesBeforeFirstFigure(browser: Browser, address: string): Promise<number> {
  // The offline copy, which starts after the figure, would add its fonts to the count.
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('[data-figure=heatmap]')) window.drawnAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(address);
  await page.locator('[data-backend]').waitFor();
  const bytes = await page.evaluate<number>(`performance.getEntries()
    .filter(({ transferSize, startTime, name }) => transferSize && (startTime <= drawnAt || name.endsWith('.woff2')))
    .reduce((total, { transferSize }) => total + transferSize, 0)`);
  await page.close();
  return bytes;
}

export async function benchLoading(browser: Browser, address: string): Promise<void> {
  console.log(
    `The home page draws after ${((await bytesBeforeFirstFigure(browser, address)) / 1000).toFixed(0)} KB (target 300)`,
  );
}
