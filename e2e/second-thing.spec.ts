/** On Translate, Attention, Search and Align, the second thing that a user does leaves the first in place. */
import { alignLink } from '../src/state/links/align';
import { attentionLink } from '../src/state/links/attention';
import { searchLink } from '../src/state/links/search';
import { chineseExamples, frenchExamples, longExample } from '../src/state/examples';
import { clickWhen, deleteOnlyItem, enter, upload, visit } from './inspecting';
import { button, expect, figure, test, typeSentence } from './support';

const FRENCH = 'Le chien dort dans le jardin.';
const box = (page) => page.getByLabel('Sentence to translate');
const output = (page) => page.locator('[data-translation]');
const mask = (page) => page.getByRole('button', { name: /^Mask .*position 1$/ });

/** Checks now, after a visit to another page, and after a reload. */
async function expectLasting(page, name, check) {
  await check();
  await visit(page, 'Lessons');
  await visit(page, name);
  await check();
  await page.reload();
  await check();
}

for (const [how, type] of [
  ['submitted', typeSentence],
  ['only typed', (page, text) => box(page).fill(text)],
]) {
  test(`FR translates a French sentence that was ${how}`, async ({ page }) => {
    await page.goto('');
    await type(page, FRENCH);
    await button(page, 'FR').click();
    await expectLasting(page, 'Translate', async () => {
      await expect(output(page)).toContainText('dog');
      await expect(box(page)).toHaveValue(FRENCH);
    });
  });
}

test('FR gives an example for an example', { tag: '@quick' }, async ({ page }) => {
  await page.goto(`#/?sentence=${chineseExamples[1].source}`);
  await button(page, 'FR').click();
  await expect(box(page)).toHaveValue(frenchExamples[0].source);
});

test('the Model menu keeps a sentence that the chosen model reads', async ({ page }) => {
  await page.goto(`#/?sentence=${FRENCH}`);
  await page.locator('.model-button').click();
  await page.locator('[data-choice=fr-en]').click();
  await expect(output(page)).toContainText('dog');
});

test('“With and without attention” keeps the sentence and the mask', async ({ page }) => {
  const [{ source }] = chineseExamples;
  await page.goto(attentionLink.address());
  await mask(page).click();
  await button(page, 'With and without attention').click();
  await expectLasting(page, 'Attention', async () => {
    await expect(figure(page, 'one-vector')).toContainText('满意');
    await expect(box(page)).toHaveValue(source);
  });
  await page.getByTestId('long-example').click();
  await expect(figure(page, 'one-vector')).toContainText(
    longExample.source.slice(0, -1).replaceAll('，', ','),
  );
  await button(page, 'One step').click();
  await expect(mask(page)).toHaveAttribute('aria-pressed', 'true');
  await expect(box(page)).toHaveValue(source);
});

test('“With and without attention” tells a French model’s user that it reads only Chinese', async ({
  page,
}) => {
  await page.goto(attentionLink.address({ model: 'fr-en', mask: [[1]], changed: 'fr-en' }));
  await button(page, 'With and without attention').click();
  await expect(page.getByTestId('language-notice')).toContainText('read only Chinese');
  await expect(box(page)).toHaveValue(frenchExamples[0].source);
  await expect(page.locator('[data-caption=contrast]')).toHaveCount(0);
  await page.getByTestId('long-example').click();
  await expect(page.locator('[data-caption=contrast]')).toBeVisible();
  await button(page, 'One step').click();
  await expect(mask(page)).toHaveAttribute('aria-pressed', 'true');
  await expect(box(page)).toHaveValue(frenchExamples[0].source);
});

test('a reference typed on Translate reaches Teacher forcing and Search, for its own sentence only', async ({
  page,
}) => {
  const typed = 'You make me happy.';
  const reference = page.getByLabel('Reference translation');
  await page.goto('');
  await page.locator('[data-panel-id=bleu] input').fill(typed);
  await visit(page, 'Attention');
  await button(page, 'Teacher forcing').click();
  await expect(reference).toHaveValue(typed);
  await expect(page.locator('[data-run=forced]')).toContainText('happy');
  await visit(page, 'Beam search');
  await expectLasting(page, 'Beam search', () =>
    expect(page.locator('[data-row=token]')).toContainText('happy'),
  );
  await typeSentence(page, chineseExamples[1].source);
  await expect(reference).toHaveValue(chineseExamples[1].reference);
});

test('Search keeps its settings and its scan, and forgets the selection of another sentence', async ({
  page,
}) => {
  await page.goto(searchLink.address({ k: 3, node: 2, budget: 1 }));
  await clickWhen(page, '[data-finds] button', 'Cancel', '.scan-panel');
  await button(page, 'Scan the corpus').dblclick();
  const account = await page.locator('[data-scan=cancelled]').textContent();
  await visit(page, 'Translate');
  await typeSentence(page, chineseExamples[1].source);
  await visit(page, 'Beam search');
  await expect(page.locator('[data-scan=cancelled]')).toHaveText(account);
  expect(searchLink.read(new URL(page.url()).hash)).toMatchObject({ k: 3, node: undefined });
});

test('a double click removes one pair that is worked by hand, and Undo puts it back', async ({ page }) => {
  const sources = page.getByLabel(/^Source words of pair/);
  await page.goto(alignLink.address());
  await button(page, 'More').click();
  await button(page, 'Remove pair 2').dblclick();
  await expect(sources).toHaveCount(3);
  await sources.first().fill('大 猫');
  await page.getByTestId('undo').click();
  await expectLasting(page, 'Align', async () => {
    await expect(sources).toHaveCount(4);
    await expect(sources.nth(0)).toHaveValue('大 猫');
    await expect(sources.nth(1)).toHaveValue('小 狗');
  });
});

test('a double click keeps one aligner, and a page that names it says when it was deleted', async ({
  page,
}) => {
  await page.goto(alignLink.address({ view: 'scale', pairs: 20 }));
  await button(page, 'Keep in library').dblclick();
  await expect(button(page, 'Kept')).toBeDisabled();
  const choice = page.getByRole('combobox', { name: 'Aligner' });
  await expect(choice.getByRole('option', { name: /^HMM/ })).toHaveCount(1);
  await choice.selectOption({ label: await choice.getByRole('option', { name: /^HMM/ }).textContent() });
  await visit(page, 'Library');
  await deleteOnlyItem(page);
  await visit(page, 'Align');
  await expect(page.locator('.align-page')).toContainText(
    'was deleted from the library. An aligner is trained here instead.',
  );
  await expect(button(page, 'Keep in library')).toBeEnabled();
});

test('a refused aligner’s error ends when another is chosen', async ({ page }) => {
  await page.goto(alignLink.address({ view: 'scale', pairs: 20 }));
  await button(page, 'More').click();
  await upload(page, 'Open an aligner', 'notes.aligner', 'no aligner');
  await expect(page.getByRole('alert')).toContainText('notes.aligner');
  await page.getByLabel('Alignment model').selectOption('ibm1');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an overlong reference’s error ends with its sentence', async ({ page }) => {
  await page.goto(attentionLink.address({ view: 'forcing' }));
  await enter(page, 'Reference translation', 'a '.repeat(201));
  await expect(page.getByRole('alert')).toContainText('the limit is 200');
  await typeSentence(page, chineseExamples[1].source);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('a model that did not arrive', () => {
  test.use({ expectedFault: /Failed to load/ });

  test('is fetched by Try again', async ({ page }) => {
    await page.route('**/zh-en.safetensors', (route) => route.abort());
    await page.goto(attentionLink.address({ sentence: chineseExamples[0].source, backend: 'simd' }));
    await page.getByTestId('job-retry').waitFor();
    await page.unrouteAll();
    await page.getByTestId('job-retry').click();
    await expect(output(page)).toContainText('satisfied');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
