/** Copied embed code in a lecturer's page on another site. */
import { copyFileSync, mkdirSync } from 'node:fs';
import { bundleItems, rebuiltWith } from '../src/cli/bundled-items';
import { serveSiteFiles } from '../src/cli/site-files';
import { clipboard, panel, shownRow } from './figures';
import { translatorOf } from './in-node';
import { SITE, StaticHost } from './static-host';
import { test as base, expect, pageFaults } from './support';

const PUBLISHED = 'src/neural/fixtures/published-v3.safetensors';
/** None is a width at which the height is measured. */
const COLUMNS = [620, 740, 1040];
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 3));

const test = base.extend({
  /** Has the app, with the tests' published model, and under another name the lecturer's page. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    copyFileSync(PUBLISHED, `${outputDir}/t5.safetensors`);
    const bundle = await bundleItems([outputDir]);
    const serve = serveSiteFiles(await rebuiltWith(SITE, bundle));
    const host = Object.assign(new StaticHost(), { published: bundle.items[0].id, notes: '' });
    host.deploy('/');
    host.intercept = (request, response) => {
      if (request.url === '/notes')
        return response.setHeader('Content-Type', 'text/html; charset=utf-8').end(host.notes);
      let isServed = true;
      serve(request, response, () => (isServed = false));
      return isServed;
    };
    await host.start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(`${host.origin}/`),
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function copyCode(page, id, entry = 'figure-embed') {
  await panel(page, id).getByTestId('figure-menu').click();
  await page.getByTestId(entry).click();
  await expect(page.locator('.copy-result [role=status]')).toBeVisible();
  await expect(page.locator('.copy-result > p')).toHaveCount(1);
  await expect(page.locator('.copy-result textarea')).toHaveCount(0);
  await page.keyboard.press('Escape');
  return clipboard(page);
}

async function publish(notes, host, code) {
  host.notes = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">${code}
    <script>addEventListener('message', ({ data }) => (window.told = data.attentionLab))</script>`;
  // To a browser, 127.0.0.1 is another site than localhost.
  await notes.goto(`${host.origin.replace('localhost', '127.0.0.1')}/notes`);
  return notes.frameLocator('iframe');
}

/** Once the embed is drawn at that width. */
async function narrowTo(notes, width) {
  await notes.locator('body').evaluate((body, to) => (body.style.width = `${to}px`), width);
  await notes.waitForFunction((to) => window.told?.width === to, width);
}

/** `cut` is what is out of view below, or beside anything but a chart's own scroller. `sideways` includes that, and `spare` is the room left. */
const fit = (frame) =>
  frame.locator('main').evaluate((main) => {
    const scrolling = [main, ...main.querySelectorAll('.solo *')].filter(
      (part) => getComputedStyle(part).overflowY === 'auto' && part.tagName !== 'TEXTAREA',
    );
    const hidden = scrolling.map((part) => part.scrollHeight - part.clientHeight);
    return {
      cut: Math.max(main.scrollWidth - main.clientWidth, ...hidden),
      sideways: Math.max(0, ...scrolling.map((part) => part.scrollWidth - part.clientWidth)),
      spare: main.getBoundingClientRect().bottom - main.querySelector('.solo').getBoundingClientRect().bottom,
    };
  });

async function expectSnug(frame) {
  await expect.poll(async () => (await fit(frame)).cut).toBe(0);
  await expect.poll(async () => (await fit(frame)).spare).toBeLessThan(30);
}

test('the height in the code holds each figure, even where the host removes scripts', async ({
  page,
  context,
  host,
}) => {
  const notes = await context.newPage();
  for (const [id, view] of [
    ['attention', '?model=zh-en'],
    ['bleu', '?model=zh-en'],
    ['links', '?model=fr-en&lang=zh'],
    ['step', 'attention?model=zh-en&lang=en'],
    ['tree', 'search?model=zh-en'],
    ['heads', 'heads?model=zh-en-transformer'],
    ['learning', 'train?model=zh-en'],
    ['step', `attention?model=${host.published}&sentence=He plays football.`],
  ])
    await test.step(`${id} of ${view}`, async () => {
      await page.goto(`#/${view}`);
      await expect(page.locator('main :is([aria-busy=true], progress:not([value]))')).toHaveCount(0);
      const [iframe] = (await copyCode(page, id)).split('<script>');
      const frame = await publish(notes, host, iframe);
      const spares = [];
      for (const width of COLUMNS) {
        await narrowTo(notes, width);
        const { cut, sideways, spare } = await fit(frame);
        expect(cut, `at ${width} px`).toBe(0);
        // A published model's prompt makes a long sentence, which scrolls.
        if (width > 700 && !view.includes(host.published)) expect(sideways, `at ${width} px`).toBeLessThan(2);
        spares.push(spare);
      }
      expect(Math.min(...spares)).toBeLessThan(200);
      await expect(frame.locator('.sentence-row:visible')).toHaveCount(0);

      await narrowTo(notes, 360);
      await panel(frame, id).evaluate((solo) => solo.scrollIntoView({ block: 'end' }));
      await expect(frame.locator('.view-bar a')).toBeVisible();
      expect(await frame.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
      await page.bringToFront();
    });
});

test('a reader types a sentence, and the frame follows the figure', async ({ page, context, host }) => {
  const notes = await context.newPage();
  for (const [model, path, sentence] of [
    ['zh-en', 'public/models/zh-en.safetensors', '我昨天在图书馆看了一本很有意思的书，今天想再去借一本。'],
    ['zh-en-transformer', 'public/models/zh-en-transformer.safetensors', '我昨天在图书馆看了一本书。'],
    [host.published, PUBLISHED, 'He plays football in the park.'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`#/?model=${model}`);
    const frame = await publish(notes, host, await copyCode(page, 'attention', 'figure-embed-box'));
    await narrowTo(notes, 720);
    await expectSnug(frame);
    await expect(frame.locator('.sentence-row > :visible').first()).toHaveRole('textbox');

    await frame.getByLabel('Sentence to translate').fill(' ');
    await notes.keyboard.press('Enter');
    await expect(frame.getByRole('status').filter({ hasText: /sentence/ })).toBeVisible();
    await notes.keyboard.insertText(sentence);
    await notes.keyboard.press('Enter');
    const translator = await translatorOf(path);
    const { weights } = await translator.translate(sentence, { width: 2 });
    await expect.poll(() => shownRow(frame, 1)).toEqual(near(weights[1]));
    await expectSnug(frame);
    await narrowTo(notes, 360);
    await expectSnug(frame);
    await expect(frame.getByRole('link', { name: 'Open in Attention Lab' })).not.toHaveAttribute(
      'href',
      /box/,
    );
  }
  await page.goto('#/statistical?stage=lattice&solo=lattice&embed=1&box=1');
  await expect(page.locator('.panel:visible')).toHaveCount(1);
  await expect(page.locator('.sentence-row :is(input, select):visible')).toHaveCount(1);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  expect(await pageFaults(page)).toEqual([]);
});
