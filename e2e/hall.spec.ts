import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { encode } from 'uqr';
import { builtInLecture } from '../src/pages/lecture/built-in';
import { test as offlineTest, saveAndDisconnect } from './offline';
import { button, expect, figure, pageFaults, test, typeSentence } from './support';

const FIXTURES = 'src/pages/lecture/fixtures';
const HALL = { width: 1280, height: 600 };
const panel = (page, id) => page.locator(`[data-panel-id="${id}"]`);
const parameter = (page, name) => new URLSearchParams(page.url().split('?').at(-1)).get(name);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const slide = (page, number) => page.locator(`[data-slide="${number}"]`);

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

/** How large a figure shown alone is drawn, and how many pixels of it are out of view. */
const fitOf = (page) =>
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

test('a scrolled figure in the dark exports whole and light, with its text as text', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('');
  await typeSentence(page, `我看看<b>&=1+1${'我对你感到满意，'.repeat(4)}`);
  const heatmap = figure(page, 'heatmap');
  await expect(heatmap.locator('[data-side="source"]').nth(20)).toBeAttached();
  await expect(page.locator('.home')).toHaveAttribute('aria-busy', 'false');
  await heatmap.evaluate((svg) => svg.parentElement.scrollTo(300, 60));
  const words = await heatmap.locator('[data-side="source"] text').allTextContents();
  const weights = await heatmap
    .locator('[data-row="0"]')
    .evaluateAll((cells) => cells.map((cell) => +cell.dataset.weight));
  await panel(page, 'attention').getByTestId('figure-menu').click();
  const files = {};
  for (const format of ['svg', 'png', 'csv', 'json'])
    files[format] = await saved(page, page.getByTestId(`figure-${format}`));

  const [{ columns, rows }] = JSON.parse(files.json).tables;
  expect(columns.slice(1)).toEqual(words);
  expect(rows[0].slice(1)).toEqual(weights.map((weight) => expect.closeTo(weight, 3)));
  expect(words).toEqual(expect.arrayContaining([expect.stringContaining('<'), expect.stringMatching(/^=/)]));
  expect(String(files.csv)).toContain('满意');
  expect(String(files.csv)).not.toMatch(/[,\n]"?[=+@]/);

  expect(String(files.svg)).not.toMatch(/class=|var\(|foreignObject|<b>/);
  const outside = await context.newPage();
  await outside.goto(`data:image/svg+xml;base64,${files.svg.toString('base64')}`);
  const picture = await outside.evaluate(() => {
    const root = document.documentElement;
    const frame = root.getBoundingClientRect();
    const box = (selector) => root.querySelector(selector).getBoundingClientRect();
    const leaves = ({ left, right, top, bottom }) =>
      left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
    const corner = box('[data-row="0"][data-column="0"]');
    return {
      size: [frame.width, frame.height],
      words: [...root.querySelectorAll('[data-side="source"] text')].map((text) => text.textContent),
      color: root.querySelector('[data-side="source"] text').getAttribute('fill'),
      clipped: [...root.querySelectorAll('text')].filter((text) => leaves(text.getBoundingClientRect()))
        .length,
      labelsInPlace:
        box('[data-side="target"]').right <= corner.left && box('[data-side="source"]').bottom <= corner.top,
    };
  });
  expect(picture).toMatchObject({ words, color: '#b34700', clipped: 0, labelsInPlace: true });

  const png = await outside.goto('about:blank').then(() =>
    outside.evaluate(async (bytes) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
      return {
        ratio: image.width / image.height,
        corner: pixels[0],
        hasSourceInk: pixels.includes(0xff0047b3),
      };
    }, files.png.toString('base64')),
  );
  expect(png).toEqual({
    ratio: expect.closeTo(picture.size[0] / picture.size[1], 1),
    corner: 0xffffffff,
    hasSourceInk: true,
  });

  await page.getByTestId('figure-table').click();
  await expect(page.getByRole('dialog').getByRole('columnheader')).toHaveText(columns);
  await page.keyboard.press('Escape');
  await expect(panel(page, 'attention').getByTestId('figure-menu')).toBeFocused();
});

test('every figure of every page has its menu and its table', async ({ page }) => {
  await page.goto('');
  await button(page, 'Explore').click();
  const listed = await page.locator('nav a').evaluateAll((links) => links.map((link) => link.hash));
  const views = {
    align: ['view=scale', 'view=kinds', 'view=story', 'view=attention'],
    attention: ['view=forcing', 'view=gradient', 'view=pair'],
    bleu: ['mode=corpus'],
    rules: ['view=cut'],
    statistical: ['stage=dictionary', 'stage=lattice', 'stage=language', 'stage=channel'],
  };
  const others = Object.entries(views).flatMap(([path, queries]) =>
    queries.map((query) => `#/${path}?${query}`),
  );
  await page.keyboard.press('Escape');
  for (const address of [...others, ...listed]) {
    if (/lessons|library|lecture/.test(address)) continue;
    await page.evaluate(
      (hash) => (history.pushState('attention-lab', '', hash), dispatchEvent(new PopStateEvent('popstate'))),
      address,
    );
    await expect(page.locator('main :is([data-figure], table)').first(), address).toBeVisible();
    await expect(page.locator('main :is([aria-busy="true"], progress:not([value]))'), address).toHaveCount(0);
    const bare = page.locator(
      'main :is([data-figure], table):not(.panel:has([data-testid="figure-menu"]) *)',
    );
    await expect(bare, `${address} has a figure with no menu`).toHaveCount(0);
    const ids = await page
      .locator('.panel:has([data-testid="figure-menu"])')
      .evaluateAll((panels) => panels.map((each) => each.dataset.panelId));
    expect(ids, address).toEqual([...new Set(ids)]);
    for (const id of ids) {
      await page.evaluate(
        (hash) => (
          history.replaceState('attention-lab', '', hash),
          dispatchEvent(new PopStateEvent('popstate'))
        ),
        `${address}${address.includes('?') ? '&' : '?'}numbers=${id}`,
      );
      await expect(panel(page, id).locator('dialog tbody tr').first(), `${address}, ${id}`).toBeAttached();
      await expect(panel(page, id).locator('dialog')).not.toContainText(/undefined|NaN|\[object/);
    }
  }
});

test('a figure is shown alone, comes back with Back, and works in a frame', async ({ page, context }) => {
  await page.goto('#/?word=t1');
  await button(page, 'Links').click();
  await page.goBack();
  await expect(figure(page, 'heatmap')).toBeVisible();
  await page.goForward();
  await panel(page, 'attention').getByTestId('figure-menu').click();
  await page.getByTestId('figure-embed').click();
  const code = await clipboard(page);
  await page.getByTestId('figure-solo').click();
  await expect(page.locator('.panel:visible')).toHaveCount(1);
  await expect(page.locator('.top-bar')).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(page.locator('.panel:visible')).toHaveCount(4);

  const notes = await context.newPage();
  // To a browser, 127.0.0.1 is another site than localhost.
  const host = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html; charset=utf-8').end(code),
  );
  await once(host.listen(0, '127.0.0.1').unref(), 'listening');
  await notes.goto(`http://127.0.0.1:${host.address().port}/`);
  const frame = notes.frameLocator('iframe');
  await expect(
    figure(frame, 'attention-links').locator('[data-side="target"][data-lit]').first(),
  ).toHaveAttribute('data-word', '1');
  await expect(frame.locator('.panel:visible, .top-bar, input:visible')).toHaveCount(1);
  expect((await fitOf(frame)).hidden).toBe(0);
  await button(frame, 'Heatmap').click();
  await expect(figure(frame, 'heatmap')).toBeVisible();
  await expect(frame.getByRole('link', { name: 'Open in Attention Lab' })).toHaveAttribute(
    'href',
    '#/?word=t1',
  );
  host.close();
});

test('a figure shown alone exports, and says that its system is missing', async ({ page }) => {
  await page.goto('#/?solo=attention');
  await expect(figure(page, 'heatmap')).toBeVisible();
  await panel(page, 'attention').getByTestId('figure-menu').click();
  expect(String(await saved(page, page.getByTestId('figure-svg')))).toContain('满意');

  await page.goto('#/statistical?stage=words&solo=word-for-word&system=theirs');
  await expect(page.locator('.solo [data-figure]').first()).toBeVisible();
  await expect(page.getByTestId('missing-system')).toBeVisible();
});

test('an enlarged weight follows the pointer', async ({ page }) => {
  await page.goto('#/attention?step=3&present=1');
  const bar = page.locator('.weight').first();
  await bar.locator('.track').click();
  await expect.poll(async () => Number(await bar.getAttribute('data-weight'))).toBeCloseTo(0.5, 1);
});

test('a link to someone else’s model asks for its file, and sharing one’s own offers it', async ({
  page,
}) => {
  await page.goto('#/?model=theirs&sentence=abc&view=links');
  await expect(page.getByTestId('missing-model')).toContainText('not in this browser');
  await page
    .getByTestId('missing-model')
    .locator('input')
    .setInputFiles('src/neural/fixtures/model-v1.safetensors');
  await expect(page.locator('.model-button')).toContainText('model-v1');
  await page.getByTestId('app-menu').click();
  await page.getByTestId('copy-link').click();
  expect(await clipboard(page)).toMatch(/#\/\?model=(?!theirs)\w+&sentence=abc&view=links$/);
  await expect(page.getByText('exists only in your browser')).toBeVisible();
  expect(await saved(page, page.getByTestId('own-files').getByRole('button'))).toEqual(
    readFileSync('src/neural/fixtures/model-v1.safetensors'),
  );
});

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
