import { readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { packLecture, readLecture, unpackLecture, writeLecture } from '../src/pages/lecture/lecture-file';
import { lectureLink } from '../src/state/links/lecture';
import { clipboard, panel, parameter, saved } from './figures';
import { arrival } from './hall';
import { button, expect, pageFaults, test } from './support';

const FIXTURES = 'src/pages/lecture/fixtures';
const HALL = { width: 1280, height: 600 };
const slide = (page, number) => page.locator(`[data-slide="${number}"]`);

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const addresses = (page) =>
  page.locator('.view-list li').evaluateAll((rows) => rows.map((row) => row.dataset.address));
const shelved = (page, title) => page.locator('.lecture-shelf').getByRole('button', { name: title });
const openFile = (page, buffer) =>
  page
    .locator('main input[type="file"]')
    .setInputFiles({ name: 'week.json', mimeType: 'text/plain', buffer });
const lectureFile = readFileSync(`${FIXTURES}/lecture-v1.json`);

test.describe('with a lecture that the first release stored', () => {
  test.beforeEach(async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.addInitScript(
      (shelf) => (sessionStorage.begun ??= localStorage['attention-lab.lectures'] = shelf),
      readFileSync(`${FIXTURES}/shelf-v1.json`, 'utf8'),
    );
    await page.goto(lectureLink.address({ open: 'a1b2c3' }));
    await expect(page.getByLabel('Title of the lecture')).toHaveValue('Week 5');
  });

  async function paste(page, link) {
    await page.getByLabel('Paste a link to a view').fill(link);
    await page.keyboard.press('Enter');
  }

  test('it moves to the library whole', async ({ page }) => {
    await expect.poll(() => page.evaluate(() => localStorage.getItem('attention-lab.lectures'))).toBeNull();
    await page.goto('#/library');
    await page.reload();
    await page.locator('[data-item=lecture]').getByRole('link', { name: 'Week 5' }).click();
    await expect(page.getByTestId('lecture-length')).toHaveText('1 view, 3 min');
    expect(await addresses(page)).toEqual(['#/bleu?solo=score']);
  });

  test('the top bar fits a phone, and its menu adds the view', async ({ page }) => {
    await page.goto('#/?figure=links&lang=en');
    await expect(panel(page, 'links')).toBeVisible();
    for (const control of await page.locator('.top-bar :is(a, button):visible').all())
      await expect(control).toBeInViewport({ ratio: 1 });
    await page.getByTestId('app-menu').click();
    await page.getByTestId('add-view').dblclick();
    await expect(page.getByText('It is view 2 of “Week 5”.')).toBeVisible();
    await page.getByRole('link', { name: 'Lectures' }).click();
    await page.getByTestId('add-last-view').click();
    expect(await addresses(page)).toEqual(['#/bleu?solo=score', '#/?figure=links', '#/?figure=links']);
  });

  test('a view joins it, and not a lecture that someone sent', async ({ page }) => {
    await page.goto(lectureLink.address({ shared: packLecture(readLecture(String(lectureFile))) }));
    await button(page, 'Present view 2').click();
    await page.getByTestId('presenter-menu').click();
    await page.getByTestId('add-view').click();
    await expect(page.getByText('It is view 2 of “Week 5”.')).toBeVisible();
    await page.getByTestId('presenter').getByRole('link', { name: 'Lectures' }).click();
    await expect(page.getByTestId('lecture-length')).toHaveText('2 views, 10 min');
  });

  test('its views are added, moved and edited, and stay after a reload', async ({ page }) => {
    await paste(page, 'https://example.org/#/search');
    await expect(page.getByRole('alert')).toHaveCount(1);
    await paste(page, '#/serach');
    await expect(page.getByRole('alert')).toContainText('no page at #/serach');
    for (const address of ['#/data', '#/search?k=3']) await paste(page, page.url().split('#')[0] + address);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Move view 3 up').press('Enter');
    await page.keyboard.press('Enter');
    await button(page, 'Remove view 2').click();
    await page.getByLabel('Title of view 1').fill('<i>束搜索</i>');
    await page.getByLabel('Minutes').first().fill('7');
    await page.keyboard.press('Enter');
    expect(await pageFaults(page)).toEqual([]);
    await page.reload();
    await expect(page.getByTestId('lecture-length')).toHaveText('2 views, 9 min');
    await expect(page.getByLabel('Title of view 1')).toHaveValue('<i>束搜索</i>');
    expect(await addresses(page)).toEqual(['#/search?k=3', '#/data']);
  });

  test(
    'a double click removes one view, and Undo takes back each removal',
    { tag: '@quick' },
    async ({ page }) => {
      for (const address of ['#/data', '#/search']) await paste(page, address);
      const before = await addresses(page);
      await button(page, 'Remove view 1').dblclick();
      expect(await addresses(page)).toEqual(before.slice(1));
      await button(page, 'Remove view 2').click();
      for (let removals = 2; removals > 0; removals--) await page.getByTestId('undo').click();
      expect(await addresses(page)).toEqual(before);
    },
  );

  test('a double click on Delete only asks, and Undo brings it back', async ({ page }) => {
    await page.getByTestId('lecture-delete').dblclick();
    await expect(page.getByTestId('lecture-delete')).toHaveText('Really delete?');
    await page.getByTestId('lecture-delete').click();
    await expect(shelved(page, 'Week 5')).toHaveCount(0);
    await page.goBack();
    await expect(page.getByText('“Week 5” was deleted')).toBeVisible();
    await page.getByTestId('undo').click();
    await expect(page.getByLabel('Title of the lecture')).toHaveValue('Week 5');
  });

  test('its link shows it, and is refused when cut short', async ({ page }) => {
    await page.getByLabel('Title of view 1').fill('<i>束搜索</i>');
    await page.getByTestId('lecture-link').click();
    const link = await clipboard(page);
    await page.goto(link.slice(0, -20));
    await expect(page.getByRole('alert')).toContainText('damaged');
    await page.goto(link);
    await expect(page.locator('.view-list b')).toHaveText('<i>束搜索</i>');
  });

  test('its note is shared only when asked, and is never on a student’s first screen', async ({ page }) => {
    await page.getByLabel('Note on view 1').fill('The answer is 42');
    const shared = async () => {
      const file = await saved(page, page.getByTestId('lecture-download'));
      await page.getByTestId('lecture-link').click();
      await expect(page.locator('.copy-result')).toBeVisible();
      const link = await clipboard(page);
      const lectures = [readLecture(String(file)), unpackLecture(link.split('shared=')[1])];
      return { file, link, notes: lectures.map(({ views }) => views[0].note) };
    };
    const { file, notes } = await shared();
    expect(notes).toEqual([undefined, undefined]);
    await page.getByLabel('Put the notes in the file and the link').check();
    const asked = await shared();
    expect(asked.notes).toEqual(['The answer is 42', 'The answer is 42']);

    await page.goto(asked.link);
    await expect(page.locator('.view-list li')).not.toContainText('42');
    await page.getByLabel('Show the lecturer’s notes').check();
    await expect(page.locator('.view-list li')).toContainText('The answer is 42');
    await openFile(page, file);
    await expect(page.getByLabel('Note on view 1')).toHaveValue('The answer is 42');
  });

  test('its file opens as the same lecture, and after its deletion as a new one', async ({ page }) => {
    const file = await saved(page, page.getByTestId('lecture-download'));
    await shelved(page, 'Seq2seq and attention').click();
    await openFile(page, file);
    await expect(page).toHaveURL(/open=a1b2c3/);
    for (let clicks = 0; clicks < 2; clicks++) await page.getByTestId('lecture-delete').click();
    await expect(shelved(page, 'Week 5')).toHaveCount(0);
    await openFile(page, file);
    await expect(page.getByLabel('Title of view 1')).toHaveValue('BLEU');
  });
});

test('the error of a refused file ends with New', async ({ page }) => {
  await page.goto(lectureLink.address());
  await openFile(page, lectureFile.subarray(0, 90));
  await expect(page.getByRole('alert')).toContainText('week.json: This is not a lecture');
  await page.getByTestId('lecture-new').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a view that is no page is kept and marked, is passed over, and can be corrected', async ({ page }) => {
  const views = ['#/bleu?solo=score', '#/serach', '#/bleu?solo=ngrams'].map((address) => ({
    ...{ title: 'A view', address, minutes: 1 },
  }));
  await page.goto(lectureLink.address());
  await openFile(page, Buffer.from(writeLecture({ title: 'Typo', views })));
  await expect(page.getByRole('alert')).toContainText('View 2 leads to no page');
  await expect(page.locator('.view-list li').nth(1).getByTestId('stray-view')).toBeVisible();
  await expect(button(page, 'Present view 2')).toBeDisabled();
  await page.getByTestId('lecture-start').click();
  for (const [number, key] of [
    [1, 'PageDown'],
    [3, 'PageUp'],
  ]) {
    await arrival(page, number);
    await page.keyboard.press(key);
  }
  await arrival(page, 1);
  await page.getByTestId('presenter-menu').click();
  await page.getByRole('link', { name: 'Lectures' }).click();
  for (const [typed, alerts, kept] of [
    ['#/saerch', 2, '#/serach'],
    ['#/search', 0, '#/search'],
  ]) {
    await page.getByLabel('Address of view 2').fill(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveCount(alerts);
    expect((await addresses(page))[1]).toBe(kept);
  }
});

test('a clicker waits for a view that loads, and goes back to where it left the one before', async ({
  page,
}) => {
  const views = [
    { title: 'Beam', address: '#/search?preset=lecture&frame=1&solo=tree', minutes: 1, clicks: 3 },
    { title: 'Slow', address: '#/compare?experiment=beam&solo=scores', minutes: 1 },
    { title: 'Last', address: '#/bleu?solo=score', minutes: 1 },
  ];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route('**/recorded/beam*', (route) => held.then(() => route.continue()));
  await page.goto(lectureLink.address({ shared: packLecture({ title: 'Slow', views }) }));
  await button(page, 'Present view 2').click();
  await expect(page.locator('main progress')).toBeVisible();
  for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(slide(page, 2).getByTestId('view-loading')).toBeVisible();
  await expect(page.locator('main :is(h1, select, .segmented):visible')).toHaveCount(0);
  release();
  await arrival(page, 2);
  await expect(page.getByTestId('tested-on')).toContainText('generated');

  const slider = page.locator('.solo').getByRole('slider');
  for (const step of [4, 3, 2, 1]) {
    await page.keyboard.press('PageUp');
    await arrival(page, 1);
    await expect(slider).toHaveValue(String(step));
  }
});

test('a clicker walks the steps whatever has focus, and keys restore and show the code', async ({ page }) => {
  await page.setViewportSize(HALL);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto('#/lecture');
  await page.locator('main input[type="file"]').setInputFiles(`${FIXTURES}/lecture-v1.json`);
  await button(page, 'Present view 2').click();
  const slider = page.locator('.solo').getByRole('slider');
  await arrival(page, 2);
  await slider.focus();
  for (const [key, step] of [
    ['PageDown', 1],
    ['PageDown', 2],
    ['PageUp', 1],
    ['r', 0],
    ['PageDown', 1],
  ]) {
    await page.keyboard.press(key);
    await arrival(page, 2);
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

  // A mouse that lies on a word does not take the place of the view's own pin.
  const word = page.locator('.solo [data-side=source][data-word="0"]').first();
  await word.hover();
  await expect(word).toHaveAttribute('data-lit');
  await page.keyboard.press('r');
  await arrival(page, 1);
  expect(await pageFaults(page)).toEqual([]);
  await expect(word).not.toHaveAttribute('data-lit');

  const sentence = page.getByLabel('Sentence to translate');
  for (const leave of ['Enter', 'Escape', undefined]) {
    await page.getByTestId('presenter-menu').click();
    await button(page, 'Show the whole page').click();
    await sentence.pressSequentially('qr');
    await expect(sentence).toHaveValue(/qr/);
    if (!leave) break;
    await page.keyboard.press(leave);
    await page.keyboard.press('r');
    await expect(page.locator('.solo')).toBeVisible();
    expect(parameter(page, 'sentence')).toBeNull();
  }
  await arrival(page, 1);
  await page.keyboard.press('PageDown');
  await expect(slide(page, 2)).toBeVisible();
  await page.getByTestId('stop-presenting').click();
  await expect(page.locator('.top-bar')).toBeVisible();
  expect(parameter(page, 'present')).toBeNull();
});
