import { enter } from './inspecting';
import { button, expect, test, typeSentence } from './support';

const FRENCH = 'Ma sœur a acheté une voiture rouge.';
const notice = (page) => page.getByTestId('language-notice');

for (const [name, address] of [
  ['Translate', '#/?'],
  ['Attention', '#/attention?'],
  ['“With and without attention”', '#/attention?contrast=1&'],
  ['Search', '#/search?'],
]) {
  test(`French on ${name} is noticed, and one click translates it from French`, async ({ page }) => {
    await page.goto(`${address}sentence=${FRENCH}`);
    await expect(notice(page)).toContainText(/^This looks like French\. .* reads? (Simplified|only) Chinese/);
    await button(page, 'Translate it from French').click();
    await expect(page.locator('[data-translation]')).toHaveText('My sister bought a red car.');
    await expect(page.getByLabel('Sentence to translate')).toHaveValue(FRENCH);
    await expect(notice(page)).toHaveCount(0);
  });
}

test('a second sentence in French gets the French model, and the first keeps its own', async ({ page }) => {
  await page.goto('#/attention?view=pair');
  await enter(page, 'Second sentence', FRENCH);
  await button(page, 'Translate it from French').click();
  await expect(page.locator('[data-column=second] .outcome')).toHaveText('My sister bought a red car.');
  await expect(page.locator('[data-column=first] .outcome')).toContainText('satisfied');
  await expect(notice(page)).toHaveCount(0);
});

test('English is offered the model into Chinese, which sends Chinese back', async ({ page }) => {
  await page.goto('#/search?model=fr-en&sentence=My sister bought a red car.');
  await expect(notice(page)).toContainText('This looks like English. This model reads French.');
  await button(page, 'Translate it into Chinese').click();
  await expect(page.locator('[data-translation]')).toContainText('买');
  await typeSentence(page, '我很饿，我想吃饭。');
  await expect(notice(page)).toContainText('This looks like Chinese. This model reads English.');
  await expect(button(page, 'Translate it from Chinese')).toBeVisible();
});

test('Traditional Chinese is converted on every page, and stays as typed in the box', async ({ page }) => {
  const [typed, read] = ['我們明天一起去看電影吧。', '我们明天一起去看电影吧。'];
  const converted = page.getByTestId('simplified-notice');
  const converters = [];
  page.on('request', (request) => /t2cn/.test(request.url()) && converters.push(request.url()));
  await page.goto(`#/?sentence=${read}`);
  const translation = await page.locator('[data-translation]').textContent();
  expect(converters).toEqual([]);
  await typeSentence(page, typed);
  await expect(converted).toContainText(read);
  await expect(page.locator('.home')).toHaveAttribute('aria-busy', 'false');
  await expect(page.locator('[data-translation]')).toHaveText(translation);
  await expect(page.getByLabel('Sentence to translate')).toHaveValue(typed);
  expect(decodeURIComponent(page.url())).toContain(typed);
  for (const address of ['attention?', 'search?', 'heads?', 'align?aligner=zh-en&view=attention&']) {
    await page.goto(`#/${address}sentence=${typed}`);
    await expect(page.locator('svg .token', { hasText: '电影' }).first()).toBeVisible();
    await expect(converted).toContainText(read);
  }
});
