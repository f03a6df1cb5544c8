import { readFileSync } from 'node:fs';
import { readModelFile } from '../src/neural/model-file';
import { button, expect, test, typeSentence } from './support';
import { currentStep, downloadBy, hasStatus, prepareColours } from './training';

const items = (page, kind) => page.locator(`[data-item=${kind}]`);
const weightsOf = async (page) =>
  readModelFile((await downloadBy(page, button(page, 'Download'))).buffer, 'run').weights;

async function step(page) {
  const before = await currentStep(page);
  await button(page, 'Step').click();
  await expect.poll(() => currentStep(page)).toBe(before + 1);
  await hasStatus(page, 'paused');
}

/** The steps at which the database holds its runs. */
function storedSteps(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('attention-lab'));
    const all = await settled(database.transaction('items').objectStore('items').getAll());
    database.close();
    return all
      .filter(({ kind }) => kind === 'run')
      .map(({ details }) => details.step)
      .sort((a, b) => a - b);
  });
}

test('a run that is reloaded, and then killed, ends bit for bit as an unbroken one', async ({
  page,
  context,
}) => {
  await page.goto('./#/train');
  await prepareColours(page, { Epochs: 500, Dropout: 0.1 });
  await button(page, 'Train').click();
  await page.waitForURL(/run=/);
  await page.reload();
  await expect(page.getByText(/Restored from its checkpoint at step [1-9]/)).toBeVisible();
  await hasStatus(page, 'running');
  await button(page, 'Pause').click();
  await hasStatus(page, 'paused');
  await expect.poll(() => storedSteps(page)).toEqual([await currentStep(page)]);
  await page.close();

  const tomorrow = await context.newPage();
  await tomorrow.goto('./#/train');
  await button(tomorrow, 'Carry on').click();
  await button(tomorrow, 'Resume').click();
  await hasStatus(tomorrow, 'finished');
  const resumed = await weightsOf(tomorrow);
  await tomorrow.getByLabel('Replay training', { exact: true }).fill('0');
  await expect(tomorrow.getByText('At step 0 it said')).toBeVisible();

  await button(tomorrow, 'Reset').click();
  await expect(tomorrow.getByLabel('Task').locator(':checked')).toHaveText('colours.tsv');
  await button(tomorrow, 'Train').click();
  await hasStatus(tomorrow, 'finished');
  expect(await weightsOf(tomorrow)).toEqual(resumed);
});

test('two tabs on one run do not damage each other', async ({ page, context }) => {
  await page.goto('./#/train?corpus=reversal');
  await hasStatus(page, 'ready');
  await step(page);
  await page.waitForURL(/run=/);
  const other = await context.newPage();
  await other.goto(page.url());
  await hasStatus(other, 'paused');
  await step(other);
  await step(other);
  await expect.poll(() => storedSteps(page)).toEqual([3]);
  await step(page);
  await expect.poll(() => storedSteps(page)).toEqual([2, 3]);
  await step(other);
  await expect.poll(() => storedSteps(page)).toEqual([2, 4]);
});

test('a run saves itself, its corpus and the model that is used', async ({ page }) => {
  await page.goto('./#/train');
  await prepareColours(page);
  await button(page, 'Train').click();
  await hasStatus(page, 'finished');
  await button(page, 'Use this model').click();
  await expect(page.locator('[data-model]')).toContainText('colours');
  await page.goto('./#/library');
  await expect(items(page, 'aligner')).toHaveCount(1);
  await expect(page).toHaveURL(/library\?.*model=/);
  await page.reload();
  await expect(page.locator('[data-space]')).toHaveText(/^4 items, [\d.]+ [kM]B in all$/);
  await items(page, 'run').getByRole('link').click();
  await hasStatus(page, 'finished');
});

test('an export of version 1 opens whole', async ({ page }) => {
  await page.goto('./#/library');
  await page.getByLabel('Import').setInputFiles('src/storage/fixtures/library-v1.zip');
  await expect(page.locator('[data-item]')).toHaveCount(3);
  await items(page, 'run').getByRole('link').click();
  await hasStatus(page, 'paused');
  await step(page);
});

test('a database of version 1 opens whole', async ({ page }) => {
  const bytes = [...readFileSync('src/neural/fixtures/model-v1.safetensors')];
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('./blank');
  await page.evaluate(async (values) => {
    const request = indexedDB.open('attention-lab', 1);
    const files = [new File([Uint8Array.from(values)], 'model.safetensors')];
    request.onupgradeneeded = () =>
      request.result
        .createObjectStore('items', { keyPath: 'id' })
        .put({ id: 'old', kind: 'model', name: 'Old', savedAt: 0, revision: 'a', files });
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, bytes);
  await page.goto('./#/?model=old');
  await typeSentence(page, 'vert noir');
  await expect(page.locator('[data-translation]')).toHaveText('green black');
});

const refusals = {
  full: async (page, baseURL) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(baseURL).origin,
      quotaSize: 1000,
    });
  },
  'will not store': (page) =>
    page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    }),
};

for (const [cause, refuse] of Object.entries(refusals)) {
  test(`where storage says “${cause}”, work goes on in memory and can be downloaded`, async ({
    page,
    baseURL,
  }) => {
    await refuse(page, baseURL);
    await page.goto('./#/train');
    await prepareColours(page);
    await button(page, 'Train').click();
    await hasStatus(page, 'finished');
    await expect(page.getByRole('alert')).toContainText(cause);
    await button(page, 'Use this model').click();
    await typeSentence(page, 'vert noir');
    await expect(page.locator('[data-translation]')).toHaveText('green black');
    const { buffer } = await downloadBy(page, button(page, 'Download what is not saved'));
    for (const name of ['colours.tsv', 'checkpoint.safetensors', 'model.safetensors'])
      expect(buffer.includes(name)).toBe(true);
  });
}
