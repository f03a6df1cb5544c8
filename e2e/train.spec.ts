import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { elementsIn, exportedTables, panel } from './figures';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';
import {
  changeSettings,
  currentStep,
  downloadBy,
  hasStatus,
  lossCurve,
  prepareColours,
  stat,
  takeStep,
  textFile,
  trainToEnd,
  workerOf,
} from './training';

/** The mean over rows of each row's largest weight. */
function sharpness(page) {
  return figure(page, 'heatmap').evaluate((svg) => {
    const rows = Object.values(Object.groupBy(svg.querySelectorAll('.cell'), (cell) => cell.dataset.row));
    return (
      rows.reduce((total, cells) => total + Math.max(...cells.map((cell) => cell.dataset.weight)), 0) /
      rows.length
    );
  });
}

// One run serves all three steps, since it is the dearest thing here.
test('the default preset learns the generated corpus, replays a later probe, and becomes the current model', async ({
  page,
}) => {
  await page.goto('./#/train');
  await hasStatus(page, 'ready');
  await expect(page.locator('[data-backend=simd]')).toBeVisible();
  expect(await sharpness(page)).toBeLessThan(0.25);

  await test.step('it gets 95% of the test set right within its budget of steps', async () => {
    await trainToEnd(page);
    const share = await page
      .locator('[data-test-correct]')
      .evaluate(({ dataset }) => dataset.testCorrect / dataset.testSentences);
    expect(share).toBeGreaterThanOrEqual(0.95);
    expect(await currentStep(page)).toBeLessThanOrEqual(1000);
    expect(await sharpness(page)).toBeGreaterThan(0.5);
    expect(await labelFaults(figure(page, 'heatmap'))).toEqual([]);
    expect(await pageFaults(page)).toEqual([]);
  });

  await test.step('a probe chosen afterwards replays from step 0', async () => {
    await page.getByLabel('Sentence to watch').fill('律师上个月去了上海。');
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-probe-output]')).toHaveText('The lawyer went to Shanghai last month.');
    await page.getByLabel('Replay training', { exact: true }).fill('0');
    await expect(page.getByText('At step 0 it said')).toBeVisible();
    expect(await sharpness(page)).toBeLessThan(0.3);
  });

  await test.step('the home page translates with it', async () => {
    await expect(page.locator('[data-model]')).toHaveAttribute('data-model', 'zh-en');
    await page.getByLabel('Replay training', { exact: true }).press('End');
    await button(page, 'Use this model').click();
    await expect(page.locator('[data-translation]')).toHaveText('The lawyer went to Shanghai last month.');
    await expect(page.locator('[data-model]')).toContainText('generated');
    await expect(page.locator('[data-caption=links][data-ready=true]')).toBeVisible();
    await page.goto('./#/library');
    await expect(page.locator('[data-item=aligner]')).toContainText('HMM, Chinese → English (generated)');
  });
});

for (const backend of ['simd', 'webgpu']) {
  test(`trains on ${backend}, translates with the result, and opens its download again`, async ({ page }) => {
    await page.goto(`./#/train?backend=${backend}`);
    await prepareColours(page);
    await expect(page.locator(`[data-backend=${backend}]`)).toBeVisible();
    const worker = workerOf(page, 'training');
    await worker.evaluate(() => {
      const dispatch = GPUComputePassEncoder.prototype.dispatchWorkgroups;
      self.dispatches = 0;
      GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sizes) {
        self.dispatches++;
        dispatch.apply(this, sizes);
      };
    });
    await trainToEnd(page);
    expect((await worker.evaluate(() => self.dispatches)) > 1000).toBe(backend === 'webgpu');
    const loss = await lossCurve(page, 'held-out');
    expect(loss.last).toBeLessThan(loss.first / 2);

    const file = await downloadBy(page, button(page, 'Download'));
    await button(page, 'Use this model').click();
    await typeSentence(page, 'vert noir');
    await expect(page.locator('[data-translation]')).toHaveText('green black');

    await page.goto(`./?fresh#/?backend=${backend}&sentence=`);
    await page.locator('.model-button').click();
    await page.getByLabel('Open a model file').setInputFiles(file);
    // The file is the model that the library already has.
    await expect(page.locator('[data-model]')).toHaveText(/^colours\.tsv, additive, step \d+$/);
    await typeSentence(page, 'bleu rouge');
    await expect(page.locator('[data-translation]')).toHaveText('blue red');
  });
}

async function openReversal(page) {
  await page.goto('./#/train?corpus=reversal');
  await hasStatus(page, 'ready');
}

test('another kind of attention is another network', async ({ page }) => {
  await openReversal(page);
  const parameters = await stat(page, 'parameters').textContent();
  await page.getByLabel('Attention', { exact: true }).selectOption('multiplicative');
  await expect(stat(page, 'parameters')).toHaveText(/\d/);
  await expect(stat(page, 'parameters')).not.toHaveText(parameters);
});

test(
  'Step learns from one batch and fixes the task, and Reset repeats it exactly',
  { tag: '@quick' },
  async ({ page }) => {
    await openReversal(page);
    await takeStep(page);
    const firstLoss = await stat(page, 'loss').textContent();
    await expect(page.getByLabel('Task')).toBeDisabled();
    await takeStep(page);
    await button(page, 'Reset').click();
    await hasStatus(page, 'ready');
    expect(await currentStep(page)).toBe(0);
    await takeStep(page);
    await expect(stat(page, 'loss')).toHaveText(firstLoss);
  },
);

test('a run goes on in its worker behind another page, and pauses where it stands', async ({ page }) => {
  await openReversal(page);
  await changeSettings(page, { Epochs: 1000 });
  await takeStep(page);
  await button(page, 'Resume').click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(20);
  await expect(stat(page, 'time-left')).toHaveText(/\d+ (s|min|h)/);
  expect(workerOf(page, 'training')).toBeDefined();
  await page.getByRole('link', { name: 'Translate' }).click();
  await expect(page.locator('[data-translation]')).toContainText('satisfied');
  await page.getByRole('link', { name: 'Train', exact: true }).click();
  await hasStatus(page, 'running');
  await button(page, 'Pause').click();
  await hasStatus(page, 'paused');
  await takeStep(page);
});

test('a long probe is drawn a few rows at a time, and exported whole', async ({ page }) => {
  await openReversal(page);
  const letters = (await page.getByLabel('Sentence to watch').inputValue()).split(' ');
  const long = Array.from({ length: 198 }, (_, at) => letters[at % letters.length]).join(' ');
  await page.getByLabel('Sentence to watch').fill(long);
  await page.getByLabel('Its translation').fill(long);
  await page.keyboard.press('Enter');
  await expect(panel(page, 'probe').getByTestId('fold')).toContainText('Rows 1 to 5 of 199');
  expect(await elementsIn(page)).toBeLessThan(4000);
  await button(panel(page, 'probe'), 'Show the ones after').click();
  await expect(figure(page, 'heatmap').locator('.cell').first()).toHaveAttribute('data-row', '5');
  const [{ rows }] = await exportedTables(page, 'probe');
  expect([rows.length, rows[0].length]).toEqual([199, 200]);

  await button(panel(page, 'beam'), 'Show the ones after').click();
  const [{ rows: nodes }] = await exportedTables(page, 'beam');
  const inStretch = nodes.filter(([, , step]) => step > 30 && step <= 60);
  await expect(figure(page, 'beam-tree').locator('[data-node]')).toHaveCount(inStretch.length);
});

test('the learning figure exports its curves and its samples', async ({ page }) => {
  await openReversal(page);
  const tables = await exportedTables(page, 'learning');
  const samples = tables.find(({ title }) => title === 'Some held-out sentences');
  expect(samples.rows.map(([source]) => source)).toEqual(
    await page.locator('.samples .source').allTextContents(),
  );
  expect(tables).toHaveLength(2);
});

test('two files of unequal length are refused by name', async ({ page }) => {
  await page.goto('./#/train?corpus=dates');
  await page
    .getByLabel('Use your own file')
    .setInputFiles([textFile('a.fr', 'un\ndeux\n'), textFile('a.en', 'one\ntwo\nthree\n')]);
  await expect(page.getByRole('alert')).toContainText(/2 in a\.fr and 3 in a\.en/);
  await hasStatus(page, 'ready');
});

test('a setting out of bounds says what it takes', async ({ page }) => {
  await openReversal(page);
  await button(page, 'More').click();
  await page.getByLabel('State size').fill('7');
  await expect(page.getByText('An even number from 2 to 512')).toBeVisible();
});

test('a dropped pair of files becomes the task, and its sides can be swapped', async ({ page }) => {
  await openReversal(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const word of ['chat', 'cat']) {
      dataTransfer.items.add(
        new File([Array.from({ length: 60 }, (_, index) => `${word} ${index}\n`).join('')], `${word}.txt`),
      );
    }
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.getByLabel('Sentence to watch')).toHaveValue(/^chat/);
  await button(page, 'Swap sides').click();
  await expect(page.getByLabel('Sentence to watch')).toHaveValue(/^cat/);
});

test('trains on cmn.txt from the file picker (needs ATTENTION_LAB_DATA)', async ({ page }) => {
  test.skip(!realDataFolder, 'ATTENTION_LAB_DATA is not set');
  await page.goto('./#/train');
  const picker = page.waitForEvent('filechooser');
  await button(page, 'More').click();
  await button(page, 'Use your own file').click();
  await (await picker).setFiles(realDataPath('downloads/cmn.txt'));
  await button(page, 'More').click();
  await expect(page.locator('[data-corpus]')).toContainText(/27,\d{3} pairs for training/);
  await changeSettings(page, {
    'Embedding size': 32,
    'State size': 32,
    Epochs: 1,
    'Learning rate': 0.01,
    Dropout: 0,
  });
  await trainToEnd(page);
  const loss = await lossCurve(page, 'held-out');
  expect(loss.last).toBeLessThan(loss.first - 3);
  await button(page, 'Use this model').click();
  await typeSentence(page, '我喜欢你。');
  await expect(page.locator('[data-translation]')).toHaveText(/^I\b.*\.$/);
});
