/** The Train page's earlier moments, and what its model takes along to the other pages. */
import { readModelFile } from '../src/neural/model-file';
import { trainLink } from '../src/state/links/train';
import { exportedTables, panel, parameter } from './figures';
import { translatorOf } from './in-node';
import { clickWhen } from './inspecting';
import { button, expect, figure, pageFaults, test, typeSentence } from './support';
import {
  colourFile,
  deleteFromLibrary,
  downloadBy,
  hasStatus,
  openPage,
  takeStep,
  trainToEnd,
} from './training';

const slider = (page) => page.getByLabel('Replay training', { exact: true });
const taken = (page) => page.getByTestId('taken-weights');
const items = (page, kind) => page.locator(`[data-item=${kind}]`);
const download = async (page) => (await downloadBy(page, button(page, 'Download'))).buffer;
const SMALL = {
  embeddingSize: 16,
  hiddenSize: 16,
  feedForwardSize: 24,
  epochs: 6,
  batchTokens: 96,
  learningRate: 0.02,
};

async function openColours(page, choices = {}) {
  await page.goto(trainLink.address({ ...SMALL, ...choices }));
  await page.getByLabel('Use your own file').setInputFiles(colourFile);
  await expect(page.getByLabel('Task')).toContainText('colours.tsv');
  await expect(page.getByLabel('Sentence to watch')).toHaveValue(/^[a-z ]+$/);
  await hasStatus(page, 'ready');
}

/** Gives the step that the slider then stands at. */
async function moveTo(page, index) {
  await slider(page).fill(String(index));
  await expect(slider(page)).toHaveValue(String(index));
  return Number(await page.locator('[data-caption=beam]').getAttribute('data-step'));
}

for (const family of ['recurrent', 'transformer'])
  test(`an earlier moment of a ${family} run has its beam and its weights, through a reload`, async ({
    page,
  }) => {
    await openColours(page, { family });
    await takeStep(page);
    const paused = await download(page);
    await button(page, 'Resume').click();
    await hasStatus(page, 'finished');
    const step = await moveTo(page, 12);
    await expect(taken(page)).toHaveText(`Weights of step ${step}`);
    const file = await download(page);
    await expect.poll(() => parameter(page, 'moment')).toBe(String(step));

    await page.reload();
    await hasStatus(page, 'finished');
    await expect(taken(page)).toHaveText(`Weights of step ${step}`);
    expect((await download(page)).equals(file)).toBe(true);
    const model = readModelFile(file, 'moment');
    expect(model.record.steps).toBe(step);
    expect(model.record.validations.at(-1).step).toBeLessThanOrEqual(step);
    const translator = await translatorOf(model);
    const { search, text } = await translator.translate(model.record.example.source, { width: 2 });
    const [{ rows }] = await exportedTables(page, 'beam');
    const nodes = search.nodes.slice(1);
    expect(rows.map((row) => row[5])).toEqual(nodes.map(({ score }) => expect.closeTo(score, 3)));
    const drawn = await figure(page, 'beam-tree')
      .locator('[data-node]')
      .evaluateAll((all) =>
        all.map(({ dataset }) => [Number(dataset.node), dataset.state]).sort(([a], [b]) => a - b),
      );
    expect(drawn).toEqual(nodes.map(({ id, fate }) => [id, fate]));
    await expect(page.locator('[data-probe-output]')).toContainText(text);

    expect(await moveTo(page, 1)).toBe(1);
    expect((await download(page)).equals(paused)).toBe(true);
    await moveTo(page, 12);
    await button(page, 'Use this model').click();
    await expect(page.locator('[data-model]')).toHaveText(new RegExp(`, step ${step}$`));
    await expect(page.locator('[data-translation]')).toContainText(text);
  });

test('a small laptop shows the whole heatmap above the replay', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('./#/train');
  await expect(figure(page, 'heatmap')).toBeInViewport({ ratio: 0.99 });
  await expect(slider(page)).toBeInViewport({ ratio: 1 });

  // The settings that a link changes stand in view, however many, and the replay stays too.
  await page.goto('./#/train?cell=lstm&wiring=update-first&epochs=2&seed=7');
  await expect(page.getByLabel('Decoder wiring')).toHaveValue('update-first');
  await expect(page.getByLabel('Seed')).toBeInViewport();
  await expect(page.getByLabel('Dropout')).toHaveCount(0);
  await hasStatus(page, 'ready');
  await expect(slider(page)).toBeInViewport({ ratio: 1 });
});

test('a stored run of either version says which moments have weights, and goes on', async ({ page }) => {
  const open = async (fixture) => {
    await page.goto('./#/library');
    await page.getByLabel('Import').setInputFiles(`src/storage/fixtures/${fixture}`);
    await items(page, 'run').getByRole('link').click();
    await hasStatus(page, 'paused');
  };
  await open('library-v1.zip');
  await takeStep(page);
  await takeStep(page);
  await slider(page).fill('1');
  await expect(taken(page)).toHaveText(/^Step \d+ kept no weights\.$/);
  await expect(panel(page, 'beam')).toContainText('kept no beam');
  for (const name of ['Download', 'Use this model']) await expect(button(page, name)).toBeDisabled();
  expect(await pageFaults(page)).toEqual([]);
  await page.getByTestId('weights-note').getByRole('button').click();
  await expect(button(page, 'Use this model')).toBeEnabled();

  await deleteFromLibrary(page, 'run');
  await open('library-run-v2.zip');
  await takeStep(page);
  const step = await moveTo(page, 1);
  expect(readModelFile(await download(page), 'moment').record.steps).toBe(step);
  await expect(page.getByTestId('weights-note')).toHaveCount(0);
});

test('a model of the user’s corpus gets its word links, once, and outlives both corpus and aligner', async ({
  page,
}) => {
  const links = page.locator('[data-caption=links][data-ready=true]');
  const expectLinks = async () => {
    await typeSentence(page, 'vert noir');
    await panel(page, 'links').getByText('noir', { exact: true }).click();
    await expect(links).toContainText('“noir” is linked to “black”');
  };
  await openColours(page);
  await trainToEnd(page);
  await button(page, 'Use this model').click();
  await expectLinks();
  await page.reload();
  await expect(links).toBeVisible();
  await openPage(page, 'Align');
  await button(page, 'Against attention').click();
  const aligner = page.getByLabel('Aligner', { exact: true });
  await expect(aligner.locator(':checked')).toHaveText('HMM, colours.tsv');
  await expect(page.locator('[data-system=attention] [data-verdict]')).toContainText('shared');
  await aligner.selectOption('here');
  await expect(page.getByText('Press Train to run EM')).toBeVisible();

  await deleteFromLibrary(page, 'aligner');
  await openPage(page, 'Translate');
  await clickWhen(page, '[data-panel-id=links] progress', 'Cancel');
  await button(page, 'Train one now').click();
  await expect(panel(page, 'links').locator('[data-job=cancelled]')).toBeVisible();
  await page.getByTestId('job-retry').click();
  await expectLinks();

  await deleteFromLibrary(page, 'corpus');
  await expect(items(page, 'aligner')).toHaveCount(1);
  await openPage(page, 'Translate');
  await expect(links).toBeVisible();
  await deleteFromLibrary(page, 'aligner');
  await openPage(page, 'Translate');
  await expect(panel(page, 'links')).toContainText('This browser has no aligner for colours.tsv');
  await expect(button(page, 'Train one now')).toHaveCount(0);
});
