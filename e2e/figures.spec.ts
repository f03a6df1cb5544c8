import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { clipboard, fitOf, panel, saved } from './figures';
import { button, expect, figure, test, typeSentence } from './support';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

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
    if (/lessons|library|lecture|glossary/.test(address)) continue;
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
