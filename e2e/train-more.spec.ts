import { readModelFile } from '../src/neural/model-file';
import { colourPairs } from '../src/neural/testing/tiny-task';
import { translatorOf } from './in-node';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';
import {
  changeSettings,
  choose,
  currentStep,
  downloadBy,
  hasStatus,
  prepareColours,
  stat,
  textFile,
  trainToEnd,
} from './training';

const downloadedModel = async (page) =>
  readModelFile((await downloadBy(page, button(page, 'Download'))).buffer, 'download');

test('Cancel while tagging turns rule tags off', async ({ page }) => {
  await page.goto('./#/train');
  await choose(page, 'Rule tags', 'Decoder too (dual-side)');
  await button(page, 'Cancel').click();
  await button(page, 'More').click();
  await expect(page.getByLabel('Rule tags')).toHaveValue('none');
});

test('dual-side fusion without attention is refused, until attention is back', async ({ page }) => {
  await page.goto('./#/train');
  await prepareColours(page);
  await page.getByLabel('Attention', { exact: true }).selectOption('none');
  await choose(page, 'Rule tags', 'Decoder too (dual-side)');
  await expect(page.getByRole('alert')).toContainText('needs attention');
  await page.getByLabel('Attention', { exact: true }).selectOption('additive');
  await hasStatus(page, 'ready');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

async function trainFused(page) {
  await page.goto('./#/train');
  await prepareColours(page, { 'Word dropout': 0.02, 'Weight decay': 0.01 });
  await choose(page, 'Rule tags', 'Decoder too (dual-side)');
  await trainToEnd(page);
  return downloadedModel(page);
}

test('a dual-side run plots both losses as its model records them', async ({ page }) => {
  const { settings, record } = await trainFused(page);
  expect(settings).toMatchObject({
    architecture: { rules: 'dual' },
    training: { wordDropout: 0.02, weightDecay: 0.01 },
  });
  const [first, last] = [record.validations[0], record.validations.at(-1)];
  expect(last.tags.loss).toBeLessThan(first.tags.loss);
  for (const [name, series, value] of [
    ['loss-terms', 'words', last.loss],
    ['loss-terms', 'tags', last.tags.loss],
    ['tag-norms', 'source', last.tags.sourceNorm],
    ['tag-norms', 'target', last.tags.targetNorm],
  ]) {
    await expect(figure(page, name).locator(`[data-series=${series}]`)).toHaveAttribute(
      'data-last',
      `${value}`,
    );
  }
  await expect(stat(page, 'tag-loss')).toHaveText(/^\d\.\d{3}$/);
  expect(await labelFaults(figure(page, 'loss-terms'))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test('unit-length tags are offered with dual-side fusion only, and keep their length', async ({ page }) => {
  const unitTags = page.getByLabel('Unit-length tags (our addition)');
  await page.goto('./#/train');
  await prepareColours(page);
  await button(page, 'More').click();
  await page.getByLabel('Rule tags', { exact: true }).selectOption('single');
  await expect(page).toHaveURL(/rules=single/);
  await expect(unitTags).toHaveCount(0);
  await page.getByLabel('Rule tags', { exact: true }).selectOption('dual');
  await unitTags.click();
  await expect(unitTags).toBeChecked();
  await expect(page).toHaveURL(/unitTags=1/);
  await button(page, 'More').click();
  await trainToEnd(page);

  const { settings, record } = await downloadedModel(page);
  expect(settings.training.unitTags).toBe(true);
  for (const { tags } of record.validations) expect(tags.targetNorm).toBeCloseTo(1, 4);
  await expect(stat(page, 'tag-targetNorm')).toHaveText('1.000');
  await expect(page.locator('[data-panel-id=fusion]')).toContainText('our addition to the method');
  expect(await labelFaults(figure(page, 'tag-norms'))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test('a dual-side model works on the other pages', async ({ page }) => {
  const model = await trainFused(page);
  await button(page, 'Use this model').click();
  await typeSentence(page, 'vert noir');
  const translator = await translatorOf(model);
  const { text } = await translator.translate('vert noir', { width: 2 });
  await expect(page.locator('[data-translation]')).toHaveText(text);
  for (const [path, drawn] of [
    ['search', 'beam-tree'],
    ['attention', 'decoder'],
  ]) {
    await page.evaluate((to) => (location.hash = location.hash.replace(/^#[^?]*/, `#/${to}`)), path);
    await expect(figure(page, drawn).first()).toContainText(text.split(' ')[0]);
  }
});

test('a link that starts from a missing model says so', async ({ page }) => {
  await page.goto('./#/train?from=gone');
  await expect(page.getByRole('alert')).toContainText('not in this browser');
  await hasStatus(page, 'ready');
});

test('a saved model is trained further, across a reload', async ({ page }) => {
  await page.goto('./#/train?from=gone');
  await prepareColours(page);
  await trainToEnd(page);
  const first = await downloadedModel(page);
  await button(page, 'Use this model').click();
  const name = `colours.tsv, additive, step ${first.record.steps}`;
  await page.waitForURL(/model=/);
  await page.goBack();
  await button(page, 'Reset').click();

  // A word that the model cannot spell, and a new habit to learn.
  const lines = colourPairs(400)
    .filter(({ source }) => source.split(' ').length === 3)
    .map(({ source, target }) => `${source} quiz\t${target} red\n`);
  await page.getByLabel('Use your own file').setInputFiles(textFile('red.tsv', lines.join('')));
  await expect(page.getByLabel('Task')).toContainText('red.tsv');
  await choose(page, 'Start from', name);
  await expect(page).toHaveURL(/from=(?!gone)/);
  await expect(page.getByTestId('coverage')).toContainText('75% of the source words');
  await expect(page.getByLabel('Attention', { exact: true })).toBeDisabled();
  await changeSettings(page, { Epochs: 12 });
  await button(page, 'Step').click();
  await page.waitForURL(/run=/);

  await page.reload();
  await hasStatus(page, 'paused');
  expect(await currentStep(page)).toBe(1);
  await expect(page.getByTestId('coverage')).toHaveAttribute('data-target', '1');
  await button(page, 'Resume').click();
  await hasStatus(page, 'finished');
  await expect(page.locator('[data-test-correct]')).toContainText('its earlier training may have included');
  const further = await downloadedModel(page);
  const losses = further.record.validations.map(({ loss }) => loss);
  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  expect(further.sourceTokenizer).toEqual({ ...first.sourceTokenizer, laterWords: { 121: 'quiz' } });
  expect(further.settings.training).toMatchObject({ learningRate: 0.006, epochs: 12 });
  expect(further.record.origins).toEqual([{ model: name, corpus: 'colours.tsv', steps: first.record.steps }]);
});
