import { enter } from './inspecting';
import { button, expect, test } from './support';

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

test('English on the French model is noticed, and no model is offered', async ({ page }) => {
  await page.goto('#/search?model=fr-en&sentence=My sister bought a red car.');
  await expect(notice(page)).toHaveText(
    'This looks like another language. This model reads French. Try one of the examples.',
  );
});
