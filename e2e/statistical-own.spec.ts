/** The Statistical page on a user's own corpus: training a system, saving it and coming back to it. */
import { generateCorpus } from '../src/corpus/generated/generate';
import { expect, figure, test } from './support';
import { deleteFromLibrary, holdsOn, openPage } from './training';

const channelBleu = (page) => page.getByTestId('stage-channel').locator('[data-bleu]');

async function openOwnCorpus(page) {
  const { train } = generateCorpus('fr-en', { trainSize: 400 });
  const buffer = Buffer.from(train.map(({ source, target }) => `${source}\t${target}\n`).join(''));
  await page.goto('#/data');
  await page
    .locator('input[type="file"][multiple]')
    .setInputFiles({ name: 'mine.tsv', mimeType: 'text/plain', buffer });
  await page.getByRole('button', { name: /^Use th/ }).click();
  await expect(page).toHaveURL(/corpus=/);
  await page.goto('#/statistical');
}

test('a loaded corpus trains on request, and can be cancelled', async ({ page }) => {
  await openOwnCorpus(page);
  // Cancel is pressed from inside the page, so that a fast machine cannot finish first.
  await page.getByTestId('train').evaluate(async (start) => {
    start.click();
    while (!document.querySelector('.statistical-waiting progress')) await new Promise(requestAnimationFrame);
    document.querySelector('.statistical-waiting button').click();
  });
  await page.getByTestId('train').click();
  await expect(figure(page, 'pipeline')).toBeVisible();
  const bleu = channelBleu(page);
  await expect(bleu).toHaveText(/\d/);
  const trained = await bleu.textContent();
  expect(Number(trained)).toBeGreaterThan(
    Number(await page.getByTestId('stage-words').locator('[data-bleu]').textContent()),
  );
});

async function saveSystem(page) {
  await expect(figure(page, 'pipeline')).toBeVisible();
  await page.getByTestId('system-menu').click();
  await page.getByTestId('save-system').dblclick();
  await expect(page.getByText('Saved in the library')).toBeVisible();
}

test('a saved system stays in view, and is offered to whoever comes back to its corpus', async ({ page }) => {
  await openOwnCorpus(page);
  await page.getByTestId('train').click();
  const bleu = channelBleu(page);
  await expect(bleu).toHaveText(/\d/);
  const trained = await bleu.textContent();
  await saveSystem(page);
  await holdsOn(page, 'Statistical', async () => {
    await expect(page.getByTestId('system-menu')).toContainText('Word-based, mine.tsv');
    await expect(bleu).toHaveText(trained);
  });
  await page.goto('#/statistical');
  await page.getByTestId('open-saved').click();
  await expect(bleu).toHaveText(trained);
});

test('a system that is trained and saved twice is stored once, and its deletion is explained', async ({
  page,
}) => {
  await openOwnCorpus(page);
  await expect(page).toHaveURL(/corpus=/);
  const address = page.url();
  for (let round = 0; round < 2; round++) {
    await page.goto('about:blank');
    await page.goto(address);
    await page.getByTestId('train').click();
    await saveSystem(page);
  }
  await deleteFromLibrary(page, 'system');
  await openPage(page, 'Statistical');
  await expect(page.getByText('“Word-based, mine.tsv” was deleted from the library')).toBeVisible();
  await expect(page.getByTestId('missing-system')).toHaveCount(0);
});
