/** Steps that the tests of the Train page share. */
import { readFileSync } from 'node:fs';
import { colourPairs } from '../src/neural/testing/tiny-task';
import { button, expect, test } from './support';

export const stat = (page, name) => page.locator(`[data-stat="${name}"]`);
export const hasStatus = (page, status) =>
  expect(page.locator('[data-status]')).toHaveAttribute('data-status', status);
export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export const colourFile = textFile(
  'colours.tsv',
  colourPairs(400)
    .map(({ source, target }) => `${source}\t${target}\n`)
    .join(''),
);

export async function currentStep(page) {
  return Number((await page.getByText(/^Step [\d,]+ of/).textContent()).split(' ')[1].replaceAll(',', ''));
}

export async function lossCurve(page, series) {
  const { first, last } = await page
    .locator(`svg[data-figure=loss] [data-series=${series}]`)
    .evaluate((curve) => ({ ...curve.dataset }));
  return { first: Number(first), last: Number(last) };
}

/** Presses Step, and waits for the run to pause one step on. */
export async function takeStep(page) {
  const before = await currentStep(page);
  await button(page, 'Step').click();
  await expect.poll(() => currentStep(page)).toBe(before + 1);
  await hasStatus(page, 'paused');
}

export async function trainToEnd(page) {
  await button(page, 'Train').click();
  await hasStatus(page, 'finished');
}

/** Picks an option of a setting under More. */
export async function choose(page, label, option) {
  await button(page, 'More').click();
  await page.getByLabel(label, { exact: true }).selectOption({ label: option });
  await button(page, 'More').click();
}

export async function changeSettings(page, settings) {
  await button(page, 'More').click();
  for (const [label, value] of Object.entries(settings))
    await page.getByLabel(label, { exact: true }).fill(String(value));
  await button(page, 'More').click();
  await hasStatus(page, 'ready');
}

/** A model small enough for the software GPU, on the user's own file. */
export async function prepareColours(page, settings = {}) {
  await page.getByLabel('Use your own file').setInputFiles(colourFile);
  await expect(page.getByLabel('Task')).toContainText('colours.tsv');
  await expect(page.getByLabel('Sentence to watch')).toHaveValue(/^[a-z ]+$/);
  await changeSettings(page, {
    'Embedding size': 12,
    'State size': 16,
    Epochs: 6,
    'Tokens a batch': 96,
    'Learning rate': 0.03,
    Dropout: 0,
    ...settings,
  });
}

/** Goes to a page by the top menu. */
export async function openPage(page, name) {
  if (!['Translate', 'Attention', 'Heads', 'Train', 'Lessons'].includes(name))
    await button(page, 'Explore').click();
  await page
    .getByRole('navigation')
    .getByRole('link', { name: new RegExp(`^${name}`) })
    .click();
}

/** Checks the page that is showing, then again after a visit to another, and again after a reload. */
export async function holdsOn(page, name, check) {
  await test.step('at once', check);
  await openPage(page, 'Lessons');
  await openPage(page, name);
  await test.step('after a change of page', check);
  await page.reload();
  await test.step('after a reload', check);
}

export async function deleteFromLibrary(page, kind) {
  await page.goto('#/library');
  const item = page.locator(`[data-item=${kind}]`);
  await button(item, 'Delete').click();
  await button(page, 'Yes, delete').click();
  await expect(item).toHaveCount(0);
}

export const workerOf = (page, name) =>
  page.workers().findLast((worker) => worker.url().includes(`${name}.worker`));

/** Presses a control, and returns what it downloads as a file to pick. */
export async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await download.path()),
  };
}
