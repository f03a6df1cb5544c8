import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';
import {
  changeSettings,
  currentStep,
  downloadBy,
  hasStatus,
  lossCurve,
  prepareColours,
  stat,
  textFile,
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

test('the default preset learns the generated corpus within 30 s, while the page stays responsive @timed', async ({
  page,
}) => {
  await page.goto('./#/train');
  await hasStatus(page, 'ready');
  await expect(page.locator('[data-backend=simd]')).toBeVisible();
  expect(await sharpness(page)).toBeLessThan(0.25);
  await page.evaluate(() => {
    window.longestTask = 0;
    new PerformanceObserver((list) =>
      list
        .getEntries()
        .forEach(({ duration }) => (window.longestTask = Math.max(window.longestTask, duration))),
    ).observe({ type: 'longtask' });
  });

  const started = Date.now();
  await button(page, 'Train').click();
  await expect(stat(page, 'time-left')).toHaveText(/\d+ s/);
  await page.locator('[data-test-correct]').waitFor();
  const seconds = (Date.now() - started) / 1000;
  const result = await page
    .locator('[data-test-correct]')
    .evaluate(({ dataset }) => dataset.testCorrect / dataset.testSentences);
  console.log(`  ${(100 * result).toFixed(1)}% exact match after ${seconds.toFixed(1)} s`);
  expect(result).toBeGreaterThanOrEqual(0.95);
  expect(seconds).toBeLessThanOrEqual(30);
  expect(await page.evaluate(() => window.longestTask)).toBeLessThan(250);
  expect(await sharpness(page)).toBeGreaterThan(0.5);
  expect(await labelFaults(figure(page, 'heatmap'))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);

  // A probe chosen afterwards replays from step 0 too.
  await page.getByLabel('Sentence to watch').fill('律师上个月去了上海。');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-probe-output]')).toHaveText('The lawyer went to Shanghai last month.');
  await page.getByLabel('Replay training', { exact: true }).fill('0');
  await expect(page.getByText('At step 0 it said')).toBeVisible();
  expect(await sharpness(page)).toBeLessThan(0.3);

  await expect(page.locator('[data-model]')).toHaveAttribute('data-model', 'zh-en');
  await button(page, 'Use this model').click();
  await expect(page.locator('[data-translation]')).toHaveText('The lawyer went to Shanghai last month.');
  await expect(page.locator('[data-model]')).toContainText('generated');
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
    await button(page, 'Train').click();
    await hasStatus(page, 'finished', 100_000);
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
    await expect(page.locator('[data-model]')).toHaveText(file.name);
    await typeSentence(page, 'bleu rouge');
    await expect(page.locator('[data-translation]')).toHaveText('blue red');
  });
}

test('steps, pauses, resumes and resets @timed', async ({ page }) => {
  await page.goto('./#/train?corpus=reversal');
  await hasStatus(page, 'ready');
  const parameters = await stat(page, 'parameters').textContent();
  await page.getByLabel('Attention', { exact: true }).selectOption('multiplicative');
  await changeSettings(page, { Epochs: 100 });
  await expect(stat(page, 'parameters')).not.toHaveText(parameters);

  await button(page, 'Step').click();
  await hasStatus(page, 'paused');
  expect(await currentStep(page)).toBe(1);
  const firstLoss = await stat(page, 'loss').textContent();
  await expect(page.getByLabel('Task')).toBeDisabled();
  await button(page, 'Resume').click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(20);

  // The run goes on behind another page.
  await page.getByRole('link', { name: 'Translate' }).click();
  await expect(page.locator('[data-translation]')).toContainText('satisfied');
  await page.getByRole('link', { name: 'Train', exact: true }).click();
  await button(page, 'Pause').click();
  await hasStatus(page, 'paused', 2000);
  const paused = await currentStep(page);
  await button(page, 'Step').click();
  await expect.poll(() => currentStep(page)).toBe(paused + 1);

  await button(page, 'Reset').click();
  await hasStatus(page, 'ready');
  expect(await currentStep(page)).toBe(0);
  await button(page, 'Step').click();
  await expect(stat(page, 'loss')).toHaveText(firstLoss);
});

test('refuses bad files and settings by name, and takes a dropped pair of files', async ({ page }) => {
  await page.goto('./#/train?corpus=dates');
  await page
    .getByLabel('Use your own file')
    .setInputFiles([textFile('a.fr', 'un\ndeux\n'), textFile('a.en', 'one\ntwo\nthree\n')]);
  await expect(page.getByRole('alert')).toContainText(/2 in a\.fr and 3 in a\.en/);
  await hasStatus(page, 'ready');
  await button(page, 'More').click();
  await page.getByLabel('State size').fill('7');
  await expect(page.getByText('An even number from 2 to 512')).toBeVisible();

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
  await button(page, 'Use your own file').click();
  await (await picker).setFiles(realDataPath('downloads/cmn.txt'));
  await expect(page.locator('[data-corpus]')).toContainText(/27,\d{3} pairs for training/);
  await changeSettings(page, {
    'Embedding size': 32,
    'State size': 32,
    Epochs: 1,
    'Learning rate': 0.01,
    Dropout: 0,
  });
  await button(page, 'Train').click();
  await hasStatus(page, 'finished', 100_000);
  const loss = await lossCurve(page, 'held-out');
  expect(loss.last).toBeLessThan(loss.first - 3);
  await button(page, 'Use this model').click();
  await typeSentence(page, '我喜欢你。');
  await expect(page.locator('[data-translation]')).toHaveText(/^I\b.*\.$/);
});
