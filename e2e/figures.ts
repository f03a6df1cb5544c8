/** For tests of figures that are exported, shared or shown alone. */
import { readFileSync } from 'node:fs';

export const panel = (page, id) => page.locator(`[data-panel-id="${id}"]`);
export const parameter = (page, name) => new URLSearchParams(page.url().split('?').at(-1)).get(name);
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Chromium drops a page's eleventh download within a second, a pace that only a test can keep. */
const DOWNLOAD_GAP_MS = 110;

export async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  await page.waitForTimeout(DOWNLOAD_GAP_MS);
  return readFileSync(await download.path());
}

/** The tables of a figure's JSON export. */
export async function exportedTables(page, id) {
  await panel(page, id).getByTestId('figure-menu').click();
  const { tables } = JSON.parse(String(await saved(page, page.getByTestId('figure-json'))));
  await page.keyboard.press('Escape');
  return tables;
}

export const elementsIn = (page) => page.locator('main *').count();

/** How large a figure shown alone is drawn, and how many pixels of it are out of view. */
export const fitOf = (page) =>
  page.locator('main').evaluate((main) => {
    const parts = [main, ...main.querySelectorAll('.solo .scroller:has([data-figure], table)')];
    return {
      zoom: main.currentCSSZoom,
      hidden: Math.max(
        ...parts.flatMap((part) => [
          part.scrollWidth - part.clientWidth,
          part.scrollHeight - part.clientHeight,
        ]),
      ),
    };
  });

/** "Export my work", from a page that offers it in a dialog, opened as a page. */
export async function exportedWork(page) {
  await page.getByTestId('open-export').click();
  const file = await saved(page, page.getByTestId('export-work'));
  const work = await page.context().newPage();
  await work.setContent(String(file));
  return work;
}

/** The weights in one row of the first heatmap. */
export const shownRow = (page, row) =>
  page
    .locator('svg[data-figure="heatmap"]')
    .first()
    .locator(`.cell[data-row="${row}"]`)
    .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.weight)));
