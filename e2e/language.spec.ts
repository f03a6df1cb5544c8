import { english } from '../src/messages';
import { untranslatedWords } from '../src/messages/testing/untranslated';
import { chinese } from '../src/messages/zh';
import { readModelFile } from '../src/neural/model-file';
import { routes } from './routes';
import { button, expect, test } from './support';
import { downloadBy, hasStatus, textFile, workerOf } from './training';

const strings = (node) =>
  typeof node === 'object' ? Object.values(node).flatMap(strings) : typeof node === 'string' ? [node] : [];
const kept = strings(chinese).join('\n');
/** English messages long enough not to be in an example by chance, but for those that the Chinese quotes. */
const englishSentences = strings(english).filter(
  (text) => /(\p{L}+ ){3}/u.test(text) && !kept.includes(text),
);

const html = (page) => page.locator('html');
const switchLanguage = (page) => page.getByTestId('language').click();

async function leftInEnglish(page) {
  const { all, controls } = await page.evaluate(() => {
    const attributes = (name) =>
      [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name));
    return {
      all: [
        document.title,
        document.body.textContent,
        ...['aria-label', 'title', 'placeholder'].flatMap(attributes),
      ].join('\n'),
      controls: [...document.querySelectorAll('h1, h2, nav a, label, legend, option, summary')].map(
        ({ textContent }) => textContent,
      ),
    };
  });
  return [
    ...englishSentences.filter((sentence) => all.includes(sentence)),
    ...controls.filter((text) => untranslatedWords(text).length > 1),
  ];
}

async function overflowAt(page, width) {
  await page.setViewportSize({ width, height: 844 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
}

// The gallery is for contributors, and its examples bring their own labels.
for (const { path, area } of routes.filter(({ path }) => path !== '/gallery')) {
  test(`${path} is in Chinese, and fits a desktop and a phone`, async ({ page }) => {
    await page.goto('#/library?lang=zh');
    await expect(html(page)).toHaveAttribute('lang', 'zh-Hans');
    await page.goto(`#${path}`);
    await expect(page.locator('h1')).toHaveText(chinese[area].title);
    await expect(page.locator('[aria-busy=true], progress:not([value])')).toHaveCount(0);
    expect(await leftInEnglish(page)).toEqual([]);
    await overflowAt(page, 390);
    await overflowAt(page, 1440);
  });
}

test('a switch leaves training and typing alone', async ({ page }) => {
  await page.goto('#/train?lang=zh&backend=simd');
  await hasStatus(page, 'ready');
  const worker = workerOf(page, 'training');
  await page.getByLabel(chinese.train.probe.source, { exact: true }).fill('还没写完');
  await button(page, chinese.train.start).click();
  await hasStatus(page, 'running');

  await switchLanguage(page);
  await expect(page.locator('h1')).toHaveText(english.train.title);
  await expect(page.getByLabel(english.train.probe.source, { exact: true })).toHaveValue('还没写完');
  const position = page.getByText(/^Step [\d,]+ of/);
  await expect(position).not.toHaveText(await position.textContent());

  await switchLanguage(page);
  await button(page, chinese.train.pause).click();
  await hasStatus(page, 'paused');
  expect(workerOf(page, 'training')).toBe(worker);
  expect(await leftInEnglish(page)).toEqual([]);
});

test('a run made in Chinese is saved as in English, and listed in Chinese', async ({ page }) => {
  await page.goto('#/train?lang=zh&backend=simd');
  await hasStatus(page, 'ready');
  await button(page, chinese.train.start).click();
  await hasStatus(page, 'running');
  await button(page, chinese.train.pause).click();
  await hasStatus(page, 'paused');
  const { name, buffer } = await downloadBy(page, button(page, chinese.train.download));
  expect(name).not.toMatch(/\p{sc=Han}/u);
  expect(readModelFile(new Uint8Array(buffer), name).record.corpus.name).toBe(
    english.generated.names['zh-en'],
  );
  await page.goto('#/library');
  await expect(page.getByText(`${chinese.generated.names['zh-en']}，`)).toBeVisible();
});

test('an error about a file follows the language', async ({ page }) => {
  await page.goto('#/data?lang=zh');
  await page.getByLabel(chinese.data.openFiles).setInputFiles(textFile('blank.txt', ''));
  await expect(page.getByRole('alert')).toHaveText(chinese.corpus.emptyFile('blank.txt'));
  await switchLanguage(page);
  await expect(page.getByRole('alert')).toHaveText(english.corpus.emptyFile('blank.txt'));
});

test('an error about a sentence follows the language', async ({ page }) => {
  await page.goto(`#/search?lang=en&sentence=${'我+'.repeat(201)}`);
  await expect(page.getByRole('alert')).toContainText('the limit is');
  await switchLanguage(page);
  await expect(page.getByRole('alert')).toContainText('上限是');
});

test('a worker’s report follows the language', async ({ page }) => {
  await page.goto('#/compare?lang=zh');
  await expect(page.getByText(chinese.compare.variant.values.attention.none).first()).toBeAttached();
  await switchLanguage(page);
  await expect(page.locator('h1')).toHaveText(english.compare.title);
  await expect(page.locator('main')).not.toContainText('注意力');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the link comes first, then the remembered choice, then the browser', async ({ page }) => {
    const open = async (query, lang) => {
      await page.goto('about:blank');
      await page.goto(`#/library${query}`);
      await expect(page.locator('h1')).toBeVisible();
      await expect(html(page)).toHaveAttribute('lang', lang);
    };
    await open('?lang=klingon', 'zh-Hans');
    await switchLanguage(page);
    await expect(page).toHaveURL(/lang=en/);
    await open('', 'en');
    await open('?lang=zh', 'zh-Hans');
  });
});

test.describe('without the Chinese catalogue', () => {
  test.use({ expectedFault: /Failed to load resource/, serviceWorkers: 'block' });

  test('English never asks for it, and says so if Chinese cannot be had', async ({ page }) => {
    let requests = 0;
    await page.route(/\/zh(-[\w-]{8}\.js|\/index\.ts)/, (route) => (requests++, route.abort()));
    await page.goto('#/library');
    await expect(page.locator('h1')).toHaveText(english.library.title);
    expect(requests).toBe(0);
    await switchLanguage(page);
    await expect(page.getByRole('alert')).toHaveText(english.ui.otherLanguage.failed);
    await expect(html(page)).toHaveAttribute('lang', 'en');
  });
});
