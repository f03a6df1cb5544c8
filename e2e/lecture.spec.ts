import { readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { builtInLecture } from '../src/pages/lecture/built-in';
import { clipboard, fitOf, panel, parameter, saved } from './figures';
import { test as offlineTest, saveAndDisconnect } from './offline';
import { button, expect, pageFaults, test } from './support';

const FIXTURES = 'src/pages/lecture/fixtures';
const HALL = { width: 1280, height: 600 };
const slide = (page, number) => page.locator(`[data-slide="${number}"]`);

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a lecture is made, kept, shared and refused when damaged', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.addInitScript(
    (shelf) => (localStorage['attention-lab.lectures'] ??= shelf),
    readFileSync(`${FIXTURES}/shelf-v1.json`, 'utf8'),
  );
  await page.goto('#/?figure=links&lang=en');
  await expect(panel(page, 'links')).toBeVisible();
  for (const control of await page.locator('.top-bar :is(a, button):visible').all())
    await expect(control).toBeInViewport({ ratio: 1 });
  await page.getByTestId('app-menu').click();
  await page.getByTestId('add-view').click();
  await expect(page.getByText('It is view 2 of “Week 5”.')).toBeVisible();
  await page.getByRole('link', { name: 'Lectures' }).click();
  await page.getByRole('button', { name: /Week 5/ }).click();

  const addresses = () =>
    page.locator('.view-list li').evaluateAll((rows) => rows.map((row) => row.dataset.address));
  for (const link of ['https://example.org/#/search', `${page.url().split('#')[0]}#/search?k=3`]) {
    await page.getByLabel('Paste a link to a view').fill(link);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveCount(Number(link.includes('example')));
  }
  await button(page, 'Move view 3 up').press('Enter');
  await page.keyboard.press('Enter');
  await button(page, 'Remove view 1').click();
  await button(page, 'Undo').click();
  await button(page, 'Remove view 2').click();
  await page.getByLabel('Title of view 1').fill('<i>束搜索</i>');
  await page.getByLabel('Minutes').first().fill('7');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(page.getByTestId('lecture-length')).toHaveText('2 views, 9 min');
  expect(await addresses()).toEqual(['#/search?k=3', '#/?figure=links']);
  expect(await pageFaults(page)).toEqual([]);

  const file = await saved(page, page.getByTestId('lecture-download'));
  await page.getByTestId('lecture-link').click();
  const link = await clipboard(page);
  await page.getByTestId('lecture-delete').dblclick();
  await expect(page.getByRole('button', { name: /Week 5/ })).toHaveCount(0);
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.goto(link);
  await expect(page.locator('.view-list b').first()).toHaveText('<i>束搜索</i>');

  const open = (buffer) =>
    page
      .locator('main input[type="file"]')
      .setInputFiles({ name: 'week.json', mimeType: 'text/plain', buffer });
  await open(file.subarray(0, 90));
  await expect(page.getByRole('alert')).toContainText('week.json: This is not a lecture');
  await open(file);
  await expect(page.getByLabel('Title of view 1')).toHaveValue('<i>束搜索</i>');
});

test('a clicker walks the steps whatever has focus, and keys restore and show the code', async ({ page }) => {
  await page.setViewportSize(HALL);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto('#/lecture');
  await page.locator('main input[type="file"]').setInputFiles(`${FIXTURES}/lecture-v1.json`);
  await button(page, 'Present view 2').click();
  const slider = page.locator('.solo').getByRole('slider');
  await expect(slide(page, 2)).toBeVisible();
  await slider.focus();
  for (const [key, step] of [
    ['PageDown', 1],
    ['PageDown', 2],
    ['PageUp', 1],
    ['r', 0],
    ['PageDown', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(slider).toHaveValue(String(step));
  }
  expect(await pageFaults(page)).toEqual([]);

  await page.keyboard.press('q');
  const link = `${page.url().split('#')[0]}#/search?preset=lecture&frame=1&solo=tree`;
  const squares = (await page.locator('.qr-code path').getAttribute('d')).match(/\d+ \d+/g);
  expect(squares).toEqual(
    encode(link, { border: 4 }).data.flatMap((row, y) =>
      row.flatMap((dark, x) => (dark ? [`${x} ${y}`] : [])),
    ),
  );
  await expect(page.locator('.qr-code')).toBeInViewport({ ratio: 1 });
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('PageUp');
  await expect(slide(page, 1)).toContainText('The heatmap');

  await page.getByTestId('presenter-menu').click();
  await button(page, 'Show the whole page').click();
  await page.getByLabel('Sentence to translate').pressSequentially('qr');
  await expect(page.getByLabel('Sentence to translate')).toHaveValue(/qr/);
  await page.keyboard.press('PageDown');
  await expect(slide(page, 2)).toBeVisible();
  await page.getByTestId('stop-presenting').click();
  await expect(page.locator('.top-bar')).toBeVisible();
  expect(parameter(page, 'present')).toBeNull();
});

offlineTest('offline, the built-in lecture shows every figure whole at 1280×600', async ({ page, host }) => {
  await page.setViewportSize(HALL);
  await saveAndDisconnect(page, host);
  await page.goto('./#/lecture');
  await page.getByTestId('lecture-start').click();
  const { views } = builtInLecture();
  for (const [index, { title, address }] of views.entries()) {
    await expect(slide(page, index + 1)).toContainText(title);
    const ids = new URLSearchParams(address.split('?')[1]).get('solo').split(',');
    for (const id of ids)
      await expect(panel(page, id).locator('[data-figure], table').first(), title).toBeVisible();
    await expect(
      page.locator('.solo [aria-busy="true"], [role="alert"], [data-testid="missing-model"]'),
      title,
    ).toHaveCount(0);
    await expect.poll(async () => (await fitOf(page)).hidden, title).toBeLessThanOrEqual(1);
    // Past its last step, a click opens the next view.
    while (index + 1 < views.length && (await slide(page, index + 1).count()))
      await page.keyboard.press('PageDown');
  }
});
