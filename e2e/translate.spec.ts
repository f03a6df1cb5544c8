import { readFileSync } from 'node:fs';
import { translatorOf } from './in-node';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const LONG = '如果明天下午不下雨的话，我和我哥哥想坐火车去波士顿看我们的老朋友，然后一起吃晚饭。';

const output = (page) => page.locator('[data-translation]');
const columns = (page) => figure(page, 'heatmap').locator('[data-side=source] text');
const settled = (page) => expect(page.locator('.home[aria-busy=false]')).toBeVisible();

async function expectedTranslation(sentence) {
  return (await translatorOf('zh-en')).translate(sentence, { width: 2 });
}

test(
  'opens on a finished example whose heatmap is the model’s attention',
  { tag: '@quick' },
  async ({ page }) => {
    const { text, weights } = await expectedTranslation('我对你感到满意。');
    await page.goto('./');
    await expect(output(page)).toHaveText(text);
    await expect(columns(page)).toHaveText(['我', '对', '你', '感到', '满意', '。', 'END']);
    const drawn = await figure(page, 'heatmap')
      .locator('.cell')
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.weight)));
    expect(drawn).toEqual(weights.flatMap((row) => [...row].map((weight) => expect.closeTo(weight, 3))));
    const caption = page.locator('[data-caption=attention]');
    await expect(caption).toHaveText(
      `Writing satisfied, it put ${Math.round(100 * weights[2][4])}% on 满意 (satisfied).`,
    );
    await expect(page.getByText('A small model of short everyday sentences')).toBeVisible();
    await expect(page.locator('[data-backend=simd]')).toContainText('because');
  },
);

test('pins a word, and lets go of it', async ({ page }) => {
  await page.goto('./');
  const caption = page.locator('[data-caption=attention]');
  await figure(page, 'heatmap').getByRole('button', { name: '你' }).click();
  await page.mouse.move(0, 0);
  await expect(caption).toContainText('你 (you) got its most attention');
  await expect(page.locator('.glossed [data-lit] .word')).toHaveText('你');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-lit]')).toHaveCount(0);
});

test('shows pinyin, and attention as links', async ({ page }) => {
  await page.goto('./');
  const { weights } = await expectedTranslation('我对你感到满意。');
  await page.getByLabel('Pinyin').check();
  await expect(page.locator('[data-pinyin]').nth(4)).toHaveText('mǎnyì');
  await page
    .getByRole('group', { name: 'How to draw attention' })
    .getByRole('button', { name: 'Links' })
    .click();
  const link = figure(page, 'attention-links').locator('[data-row="2"][data-column="4"]');
  expect(Number(await link.getAttribute('data-weight'))).toBeCloseTo(weights[2][4], 3);
});

test('translates an example, and Back returns to the last', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Examples').click();
  await expect(page.locator('.menu-item')).toHaveCount(12);
  await page.getByRole('button', { name: /two apples/ }).click();
  await expect(output(page)).toContainText('apples');
  await page.goBack();
  await expect(output(page)).toContainText('satisfied');
});

test('the Enter that ends an input method’s word does not submit', async ({ page }) => {
  await page.goto('./');
  const box = page.getByLabel('Sentence to translate');
  await box.fill('我看看');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  expect(page.url()).not.toContain('sentence=');
});

test('translates what is typed, and says what is wrong with it', async ({ page }) => {
  await page.goto('./');
  await typeSentence(page, '我 看 看');
  await expect(columns(page)).toHaveText(['我', '看', '看', 'END']);
  await typeSentence(page, '我喜欢𠀀。');
  await expect(page.locator('.glossed [data-unknown] .word')).toHaveText('𠀀');
  await expect(page.getByText('no entry for “𠀀”')).toBeVisible();
  await typeSentence(page, 'Where is the <img src=x> station?');
  await expect(page.getByText('This model reads Simplified Chinese')).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
  await typeSentence(page, '  ');
  await expect(page.getByText('Type a sentence first.')).toBeVisible();
  await typeSentence(page, '我 '.repeat(201));
  await expect(page.getByRole('alert')).toContainText('201 tokens, and the limit is 200');
  await expect(figure(page, 'heatmap')).toHaveCount(0);
  await button(page, 'Reset').click();
  await expect(output(page)).toContainText('satisfied');
});

test('is legible and accessible with a long sentence, in both themes and on a phone', async ({ page }) => {
  await page.goto(`./#/?sentence=${LONG}`);
  await settled(page);
  expect(await labelFaults(figure(page, 'heatmap'))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
  await button(page, 'Switch between light and dark').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.reload();
  await settled(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await pageFaults(page)).toEqual([]);
});

for (const backend of ['reference', 'webgpu']) {
  test(`translates on ${backend} when the link asks for it`, async ({ page }) => {
    await page.goto(`./#/?backend=${backend}`);
    await expect(output(page)).toHaveText((await expectedTranslation('我对你感到满意。')).text);
    await expect(page.locator(`[data-backend=${backend}]`)).toContainText('it was chosen');
  });
}

test('keeps the model when a file is not one', async ({ page }) => {
  await page.goto('./#/?model=local-gone');
  await expect(page.getByText('a model that is not in this')).toBeVisible();
  await page.locator('.model-button').click();
  const cut = readFileSync('src/neural/fixtures/model-v1.safetensors').subarray(0, 9000);
  await page
    .getByLabel('Open a model file')
    .setInputFiles({ name: '<b>cut</b>.safetensors', mimeType: 'application/octet-stream', buffer: cut });
  await expect(page.getByRole('alert')).toContainText('<b>cut</b>.safetensors is cut short');
  await expect(output(page)).toContainText('satisfied');
});

test('explains a link to nowhere', async ({ page }) => {
  await page.goto('./#/nowhere');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
});

test('a model’s example does not land in a box that the user has entered', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/zh-en.safetensors', (route) => held.then(() => route.continue()));
  await page.goto('./#/search?backend=simd');
  const box = page.getByLabel('Sentence to translate');
  await box.focus();
  release();
  await expect(figure(page, 'beam-tree')).toBeVisible();
  await page.keyboard.type('你好');
  await expect(box).toHaveValue('你好');
});
