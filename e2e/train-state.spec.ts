/** What the user chose or made on the Train page is there after the second thing that they do. */
import { createHash } from 'node:crypto';
import { BUNDLE_INDEX } from '../src/corpus/offers';
import { trainLink } from '../src/state/links/train';
import { button, expect, test } from './support';
import {
  changeSettings,
  choose,
  colourFile,
  currentStep,
  deleteFromLibrary,
  hasStatus,
  holdsOn,
  openPage,
  prepareColours,
  takeStep,
  textFile,
  trainToEnd,
} from './training';

const items = (page, kind) => page.locator(`[data-item=${kind}]`);
const task = (page) => page.getByLabel('Task').locator(':checked');
const attention = (page) => page.getByLabel('Attention', { exact: true });
const unfinished = (page) => page.locator('[data-unfinished]');
const pickOwn = (page, file) => page.getByLabel('Use your own file').setInputFiles(file);
const linesOf = (line) => Array.from({ length: 60 }, (_, index) => `${line(index)}\n`).join('');
const catFile = textFile(
  'cats.tsv',
  linesOf((index) => `chat ${index}\tcat ${index}`),
);

async function open(page, values = {}) {
  await page.goto(trainLink.address({ corpus: 'reversal', ...values }));
  await hasStatus(page, 'ready');
}

async function pauseAtStepOne(page) {
  await takeStep(page);
  await page.waitForURL(/run=/);
}

async function pausedOnColours(page) {
  await open(page);
  await prepareColours(page);
  await pauseAtStepOne(page);
}

async function startLongRun(page) {
  await open(page, { epochs: 1000 });
  await button(page, 'Train').click();
  await page.waitForURL(/run=/);
}

async function isFreshOn(page, corpus) {
  await expect(task(page)).toHaveText(corpus);
  await hasStatus(page, 'ready');
  expect(await currentStep(page)).toBe(0);
}

for (const [change, act, corpus] of [
  ['a file is given', (page) => pickOwn(page, catFile), 'cats.tsv'],
  ['the task changes', (page) => page.getByLabel('Task').selectOption('dates'), /Date conv/],
]) {
  test(`chosen settings stay when ${change}`, async ({ page }) => {
    await open(page, { corpus: 'fr-en' });
    await attention(page).selectOption('dot');
    await choose(page, 'Cell', 'LSTM');
    await act(page);
    await holdsOn(page, 'Train', async () => {
      await isFreshOn(page, corpus);
      await expect(attention(page)).toHaveValue('dot');
      await button(page, 'More').click();
      await expect(page.getByLabel('Cell')).toHaveValue('lstm');
      // What was not chosen follows the task.
      await expect(page.getByLabel('Epochs')).toHaveValue(corpus === 'cats.tsv' ? '30' : '2');
    });
  });
}

test('a probe changed while paused is the run’s probe from then on', async ({ page }) => {
  await pausedOnColours(page);
  await page.getByLabel('Sentence to watch').fill('noir vert noir vert rouge');
  await page.keyboard.press('Enter');
  const isWatched = async () => {
    await expect(page.getByLabel('Sentence to watch')).toHaveValue('noir vert noir vert rouge');
    await expect(page.locator('[data-figure=heatmap] [data-side=source]')).toContainText([
      'noir',
      'vert',
      'noir',
      'vert',
      'rouge',
    ]);
  };
  await holdsOn(page, 'Train', isWatched);
  await page.goto('#/library');
  await items(page, 'run').getByRole('link').click();
  await isWatched();
});

test('a probe that the model cannot read says why, until another is chosen', async ({ page }) => {
  await open(page, { probe: 'a '.repeat(300) });
  await expect(page.getByRole('alert')).toContainText('200');
  await button(page, 'Another').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a later finished run does not hide a paused one', async ({ page }) => {
  await pausedOnColours(page);
  await button(page, 'Reset').click();
  await trainToEnd(page);
  await holdsOn(page, 'Train', async () => {
    await hasStatus(page, 'finished');
    await expect(unfinished(page)).toHaveText([/“colours.tsv, additive” is saved at step 1 of/]);
  });
  await button(page, 'Reset').click();
  await button(page, 'Carry on').click();
  await hasStatus(page, 'paused');
  expect(await currentStep(page)).toBe(1);
});

test('Back returns to the run that Reset put aside', async ({ page }) => {
  await pausedOnColours(page);
  await button(page, 'Reset').click();
  await isFreshOn(page, 'colours.tsv');
  await page.goBack();
  await hasStatus(page, 'paused');
  expect(await currentStep(page)).toBe(1);
});

async function keepsOldRun(page, corpus, leastStep) {
  await holdsOn(page, 'Train', async () => {
    await isFreshOn(page, corpus);
    await expect(unfinished(page)).toHaveCount(1);
  });
  await button(page, 'Carry on').click();
  await hasStatus(page, 'paused');
  await expect(task(page)).toHaveText(/reversal/);
  expect(await currentStep(page)).toBeGreaterThanOrEqual(leastStep);
}

test('“Train on this” readies that corpus, and keeps the run that was training to its last step', async ({
  page,
}) => {
  await startLongRun(page);
  await expect.poll(() => currentStep(page)).toBeGreaterThan(3);
  const reached = await currentStep(page);
  await openPage(page, 'Data');
  await page.locator('input[type="file"][multiple]').setInputFiles(catFile);
  await button(page, 'Use this corpus').click();
  await page.getByRole('link', { name: 'Train on this' }).click();
  await keepsOldRun(page, 'cats.tsv', reached);
});

test('“Get real sentences” readies that corpus, and keeps the open run', async ({ page }) => {
  const { name, buffer } = catFile;
  const sha256 = createHash('sha256').update(buffer).digest('hex');
  const files = [{ name, address: name, size: buffer.length, sha256 }];
  const corpora = [{ name: 'Cats', files, options: { version: 1 } }];
  await page
    .context()
    .route(`**/${BUNDLE_INDEX}`, (route) => route.fulfill({ json: { version: 1, corpora } }));
  await page.context().route(`**/${name}`, (route) => route.fulfill({ body: buffer }));
  await open(page);
  await pauseAtStepOne(page);
  await button(page, 'More').click();
  await button(page, 'Get real sentences').click();
  await page.getByRole('button', { name: /^Cats/ }).click();
  await keepsOldRun(page, 'Cats', 1);
});

test('a file given during a run becomes the task, with no error, and the run is kept', async ({ page }) => {
  await startLongRun(page);
  await pickOwn(page, catFile);
  await keepsOldRun(page, 'cats.tsv', 1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('deleting the corpus of a paused run leaves a fresh page, and the corpus can come back', async ({
  page,
}) => {
  await pausedOnColours(page);
  await deleteFromLibrary(page, 'corpus');
  await openPage(page, 'Train');
  await holdsOn(page, 'Train', async () => {
    await isFreshOn(page, /Chinese/);
    await expect(page.getByLabel('Sentence to watch')).toHaveValue(/\p{sc=Han}/u);
    await expect(unfinished(page)).toHaveCount(0);
  });
  await pickOwn(page, colourFile);
  await isFreshOn(page, 'colours.tsv');
  await expect(page.getByText('was deleted')).toHaveCount(0);
  await pauseAtStepOne(page);
  await holdsOn(page, 'Train', () => hasStatus(page, 'paused'));
  await page.goto('#/library');
  await expect(items(page, 'run')).toHaveCount(1);
});

test('a run that is deleted while it trains stops, and stays deleted', async ({ page }) => {
  await startLongRun(page);
  const stopped = page
    .workers()
    .find((worker) => worker.url().includes('training.worker'))
    .waitForEvent('close', { timeout: 0 });
  await deleteFromLibrary(page, 'run');
  await stopped;
  await openPage(page, 'Train');
  await holdsOn(page, 'Train', async () => {
    await isFreshOn(page, /reversal/);
    await expect(page.getByText('was deleted from the library')).toBeVisible();
  });
  await page.goto('#/library');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/saved|librar/i);
  await expect(items(page, 'run')).toHaveCount(0);
});

test('Undo brings a deleted run back to the page', async ({ page }) => {
  await pausedOnColours(page);
  await deleteFromLibrary(page, 'corpus');
  await openPage(page, 'Train');
  await isFreshOn(page, /Chinese/);
  await page.getByTestId('undo').click();
  await hasStatus(page, 'paused');
  await expect(task(page)).toHaveText('colours.tsv');
});

test('a run outlives the model that it started from, and a new one says that the model was deleted', async ({
  page,
}) => {
  await pausedOnColours(page);
  await button(page, 'Use this model').click();
  await page.waitForURL(/model=/);
  await openPage(page, 'Train');
  await button(page, 'Reset').click();
  await choose(page, 'Start from', 'colours.tsv, additive, step 1');
  await expect(page.getByTestId('coverage')).toBeVisible();
  await pauseAtStepOne(page);
  await deleteFromLibrary(page, 'model');
  await openPage(page, 'Train');
  await holdsOn(page, 'Train', async () => {
    await hasStatus(page, 'paused');
    await expect(page.getByTestId('coverage')).toContainText('colours.tsv, additive, step 1');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
  await takeStep(page);
  await button(page, 'Reset').click();
  await expect(
    page.getByText('was deleted from the library, so the run starts from random weights'),
  ).toBeVisible();
  await isFreshOn(page, 'colours.tsv');
});

test('“Use this model” stores one model, however often it is pressed', async ({ page }) => {
  await pausedOnColours(page);
  await button(page, 'Use this model').dblclick();
  await page.waitForURL(/#\/\?.*model=/);
  await openPage(page, 'Train');
  await holdsOn(page, 'Train', async () => {
    await hasStatus(page, 'paused');
    await button(page, 'Use this model').click();
    await page.waitForURL(/#\/\?.*model=/);
    await openPage(page, 'Train');
  });
  await page.goto('#/library');
  await expect(items(page, 'model')).toHaveCount(1);
});

const threeColumns = textFile(
  'three.tsv',
  linesOf((index) => `chat ${index}\tcat ${index}\tKatze ${index}`),
);

test('a file that needs a choice is taken to the Data page, and its error does not come back', async ({
  page,
}) => {
  await open(page);
  await pickOwn(page, threeColumns);
  await expect(page.getByRole('alert')).toContainText('which two columns');
  await page.getByRole('link', { name: 'Open it on the Data page' }).click();
  await page.getByRole('combobox', { name: 'Target', exact: true }).selectOption('3');
  await button(page, 'Use this corpus').click();
  await page.getByRole('link', { name: 'Train on this' }).click();
  await holdsOn(page, 'Train', async () => {
    await isFreshOn(page, 'three.tsv');
    await expect(page.getByLabel('Its translation')).toHaveValue(/^Katze/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});

for (const [next, act] of [
  ['Step', takeStep],
  ['Reset', (page) => button(page, 'Reset').click()],
  ['a change of settings', (page) => changeSettings(page, { Epochs: 2 })],
]) {
  test(`a refused file’s error ends with ${next}`, async ({ page }) => {
    await open(page);
    await pickOwn(page, threeColumns);
    await expect(page.getByRole('alert')).toContainText('which two columns');
    await act(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}
