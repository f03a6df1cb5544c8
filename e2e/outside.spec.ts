/** Attention that another program computed: in by a drop, kept in the library, and out again. */
import { readFileSync } from 'node:fs';
import { libraryLink } from '../src/state/links/library';
import { headsLink } from '../src/state/links/heads';
import { outsideLink } from '../src/state/links/outside';
import { translateLink } from '../src/state/links/translate';
import { panel, parameter, saved } from './figures';
import { dropOn } from './scoring';
import { button, expect, figure, labelFaults, pageFaults, test } from './support';

const FIXTURES = 'src/outside/fixtures';
const json = readFileSync(`${FIXTURES}/attention-v1.json`, 'utf8');
const drop = (page, files) => dropOn(page.locator('main h1'), files);
const cell = (page, row, column) =>
  figure(page, 'heatmap').locator(`[data-row="${row}"][data-column="${column}"]`);

test(
  'a dropped file gets heads, a heatmap and IBM links, and survives a reload',
  { tag: '@quick' },
  async ({ page }) => {
    await page.goto(outsideLink.address());
    await drop(page, { 'mine.json': json });
    await expect(page.locator('[data-head="cross-1-1"]')).toHaveText('Word link83%');
    await expect(page.locator('[data-head="cross-1-2"]')).toHaveText('END100%');
    await expect(page.locator('[data-system="ibm"] [data-verdict]')).toHaveText('3 shared, 0 of its own');

    await button(page, 'Next sentence').click();
    await page.locator('[data-head="cross-1-2"]').click();
    await expect.poll(() => parameter(page, 'head')).toBe('2');
    await page.reload();
    await expect(cell(page, 2, 2)).toHaveAttribute('data-weight', '0.8000');

    await drop(page, { 'bad.json': '{"source": ["a", "b"], "target": ["c"], "weights": [[1], [0]]}' });
    await expect(page.getByRole('alert')).toContainText('bad.json: The matrix is transposed');
    await expect(cell(page, 2, 2)).toHaveAttribute('data-weight', '0.8000');
  },
);

test('typed tokens stay with their array through export, deletion, Undo and import', async ({ page }) => {
  await page.goto(outsideLink.address());
  await page.getByLabel('Open a file').setInputFiles(`${FIXTURES}/matrix.npy`);
  await page.getByLabel('Source tokens').fill('<img/src=x> Katze');
  await page.getByLabel('Target tokens').fill('cat [SEP]');
  await button(page, 'Use these tokens').click();
  await expect(page.getByRole('alert')).toContainText('3 columns, and the source has 2 tokens');
  await page.getByLabel('Source tokens').fill('<img/src=x> Katze </s>');
  await button(page, 'Use these tokens').dblclick();
  const words = figure(page, 'heatmap').locator('.token');
  const typed = ['<img/src=x>', 'Katze', 'END', 'cat', '[SEP]'];
  await expect(words).toHaveText(typed);
  await expect(page.locator('[data-caption="unfit"]')).toContainText('No aligner here fits');
  const view = page.url();

  await page.goto(libraryLink.address());
  const item = page.locator('[data-item="attention"]');
  await expect(item).toHaveCount(1);
  const buffer = await saved(page, button(page, 'Export everything'));
  const remove = async () => {
    await page.goto(libraryLink.address());
    await button(item, 'Delete').click();
    await button(item, 'Yes, delete').click();
    await expect(item).toHaveCount(0);
    await page.goto(view);
    await expect(page.getByTestId('missing-attention')).toContainText('“matrix.npy” was deleted');
  };
  await remove();
  await page.getByTestId('undo').click();
  await expect(words).toHaveText(typed);
  await remove();
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'all.zip', mimeType: 'application/zip', buffer });
  await expect(words).toHaveText(typed);
  expect(page.url()).toBe(view);
});

test('the Heads page’s export opens again, and a model’s refusal points here', async ({ page }) => {
  await page.goto(translateLink.address());
  await drop(page, { 'mine.json': json });
  await expect(page.getByRole('alert')).toContainText('under Explore, in “Your attention”');

  await page.goto(headsLink.address({ kind: 'decoder' }));
  const peaks = () =>
    page
      .locator('[data-head]')
      .evaluateAll((heads) => heads.map(({ dataset }) => dataset.head + dataset.peaks));
  await panel(page, 'heads').getByTestId('figure-menu').click();
  const exported = String(await saved(page, page.getByTestId('figure-json')));
  const before = [await peaks(), await figure(page, 'heatmap').locator('.token').allTextContents()];
  await drop(page, { 'heads.json': exported });
  await expect(page.getByText('heads.json: 1 sentence.')).toBeVisible();
  expect([await peaks(), await figure(page, 'heatmap').locator('.token').allTextContents()]).toEqual(before);
});

test('the example fits a phone, and its figures export', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(outsideLink.address());
  await panel(page, 'against').getByTestId('figure-menu').click();
  expect(String(await saved(page, page.getByTestId('figure-svg')))).toContain('满意');
  expect(String(await saved(page, page.getByTestId('figure-csv')))).toContain('IBM links');
  await page.keyboard.press('Escape');
  for (const name of ['heads', 'heatmap']) expect(await labelFaults(figure(page, name))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});
