import { readFileSync } from 'node:fs';
import { libraryLink } from '../src/state/links/library';
import { button, expect, pageFaults, test } from './support';
import { downloadBy, hasStatus } from './training';

/** A corpus, a model and a paused run on that corpus. */
const EXPORT = 'src/storage/fixtures/library-v1.zip';
const items = (page, kind) => page.locator(kind ? `[data-item=${kind}]` : '[data-item]');

async function importInto(page, files, count) {
  await page.goto(libraryLink.address());
  await page.getByLabel('Import').setInputFiles(files);
  await expect(items(page)).toHaveCount(count);
}

async function remove(page, kind) {
  await button(items(page, kind), 'Delete').click();
  await button(page, 'Yes, delete').click();
  await expect(items(page, kind)).toHaveCount(0);
}

const elsewhere = async (browser, baseURL) => (await browser.newContext({ baseURL })).newPage();

test.describe('with an export imported', () => {
  test.beforeEach(({ page }) => importInto(page, EXPORT, 3));

  test('importing it again doubles nothing, and says so', { tag: '@quick' }, async ({ page }) => {
    await expect(page.getByText('Imported 3 items.')).toBeVisible();
    await page.getByLabel('Import').setInputFiles(EXPORT);
    await expect(page.getByText('Imported 0 items. 3 were here already.')).toBeVisible();
    await page.reload();
    await expect(page.locator('[data-space]')).toHaveText(/^3 items, \d+ kB in all$/);
  });

  test('its dates travel to another browser', async ({ page, browser, baseURL }) => {
    const listed = await items(page).locator('.note').allTextContents();
    const other = await elsewhere(browser, baseURL);
    await other.clock.setFixedTime('2040-01-01');
    await importInto(other, await downloadBy(page, button(page, 'Export everything')), 3);
    await expect(items(other).locator('.note')).toHaveText(listed);
    await other.context().close();
  });

  test('a renamed model keeps its name, as text, through its own file', async ({ page }) => {
    const markup = '<img src=x onerror=alert(1)> 颜色: 50%';
    await items(page, 'model').getByRole('link').click();
    await page.goto(libraryLink.address());
    await button(items(page, 'model'), 'Rename').click();
    await page.getByLabel('New name').fill(markup);
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-model]')).toHaveText(markup);
    expect(await pageFaults(page)).toEqual([]);
    const file = await downloadBy(page, button(items(page, 'model'), 'Export'));
    await remove(page, 'model');
    await page.getByLabel('Import').setInputFiles(file);
    await expect(items(page, 'model').getByRole('link')).toHaveText(markup);
  });

  test('a run’s export brings its deleted corpus back, and the run opens', async ({ page }) => {
    const run = await downloadBy(page, button(items(page, 'run'), 'Export'));
    await remove(page, 'corpus');
    await expect(items(page)).toHaveCount(1);
    await page.getByLabel('Import').setInputFiles(run);
    await expect(items(page)).toHaveCount(3);
    await items(page, 'run').getByRole('link').click();
    await hasStatus(page, 'paused');
  });

  test('a damaged export is refused, until a good one comes', async ({ page }) => {
    const buffer = readFileSync(EXPORT).subarray(0, 5000);
    await page.getByLabel('Import').setInputFiles({ name: 'cut.zip', mimeType: '', buffer });
    await expect(page.getByRole('alert')).toContainText('cut short or damaged');
    await page.getByLabel('Import').setInputFiles(EXPORT);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  test('a deletion and its Undo reach what needs the item, and another tab', async ({ page, context }) => {
    const other = await context.newPage();
    await other.goto(libraryLink.address());
    await expect(items(other)).toHaveCount(3);
    await button(items(page, 'corpus'), 'Delete').click();
    await expect(page.getByText('This also deletes 1 item')).toBeVisible();
    await button(page, 'Yes, delete').click();
    await expect(items(other)).toHaveCount(1);
    expect(await pageFaults(page)).toEqual([]);
    await page.getByTestId('undo').click();
    await expect(items(other)).toHaveCount(3);
    await items(other, 'run').getByRole('link').click();
    await hasStatus(other, 'paused');
  });

  test('a deleted current model is called deleted, after a reload too', async ({ page }) => {
    await items(page, 'model').getByRole('link').click();
    await page.goto(libraryLink.address());
    await remove(page, 'model');
    await page.reload();
    const notice = page.getByTestId('missing-model');
    await expect(notice).toContainText('“colours.tsv, additive, step 1” was deleted');
    await expect(notice).not.toContainText('sent the link');
    await button(notice, 'Dismiss').click();
    await expect(notice).toHaveCount(0);
  });
});

for (const [keeping, granted] of [
  ['persistent', true],
  ['evictable', false],
]) {
  test(`the first save asks for persistent storage, and the page says that it is ${keeping}`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => (window.asked++, answer);
      navigator.storage.persisted = async () => window.asked > 0 && answer;
    }, granted);
    await importInto(page, EXPORT, 3);
    await expect(page.locator('[data-keeping]')).toHaveAttribute('data-keeping', keeping);
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
}

for (const fault of ['stalls', 'fails']) {
  test(`while opening the database ${fault}, the page draws, and it tries again`, async ({ page }) => {
    await importInto(page, EXPORT, 3);
    await page.addInitScript((fault) => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...asked) {
        if (window.mended) return open.apply(this, asked);
        if (fault === 'fails') throw new DOMException('Internal error', 'UnknownError');
        return Object.assign(open.call(this, 'another'), { addEventListener() {} });
      };
    }, fault);
    await page.reload();
    await expect(page.getByText('storage has not answered')).toBeVisible();
    await page.evaluate(() => (window.mended = true));
    await expect(items(page)).toHaveCount(3);
    await expect(page.getByText('storage has not answered')).toHaveCount(0);
  });
}
