/** Getting a published model. The stand-in hub is a mirror on the site's own host, which the policy allows. */
import { resolve } from 'node:path';
import { publishedFolder } from '../scripts/published-folder';
import { FIXTURES, StandInHub } from '../src/services/published/testing/stand-in-hub';
import { hasOfflineStatus, test as base } from './offline';
import { button, expect, figure, pageFaults, typeSentence } from './support';

const test = base.extend({
  serviceWorkers: 'block',
  // The mirror lies beside the app's folder, and a browser logs each file that a model does not have.
  expectedFault: /^Called http:\/\/localhost:\d+\/hub\/|status of 40[14]/,
  hub: async ({ host, context }, use) => {
    const hub = new StandInHub();
    hub.add('Helsinki-NLP/opus-mt-fr-en', `${FIXTURES}/marian`);
    hub.add('lab/t5', `${FIXTURES}/t5`);
    host.intercept = (request, response) => request.url.startsWith('/hub/') && !hub.answer(request, response);
    // So that no fault in the mirror's code reaches the real hub.
    await context.route(/^https:/, (route) => route.abort());
    await use(hub);
  },
});

const output = (page) => page.locator('[data-translation]');
const status = (page) => page.locator('[data-download]');
const openMenu = (page) => page.locator('[data-control=model]').click();
const isCurrent = (page, id) => expect(page.locator('[data-model]')).toHaveAttribute('data-model', id);

async function openDialog(page) {
  await openMenu(page);
  await page.getByTestId('other-published').click();
}

async function setMirror(page) {
  await openDialog(page);
  await page.getByTestId('mirror').fill('/hub');
  await page.keyboard.press('Escape');
}

test('a link offers its model, whose download outlasts Cancel and a reload, and it is used, deleted and opened', async ({
  page,
  hub,
}, info) => {
  // Weights that come in several parts. A header may end in any number of spaces.
  const files = hub.models.get('lab/t5');
  const weights = files.get('model.safetensors');
  const end = 8 + Number(weights.readBigUInt64LE());
  const padded = Buffer.concat([weights.subarray(0, end), Buffer.alloc(8e6, ' '), weights.subarray(end)]);
  padded.writeBigUInt64LE(BigInt(end - 8 + 8e6));
  files.set('model.safetensors', padded);
  const stall = () => (hub.sendOnce = (body, response) => response.write(body.subarray(0, 2.2e6)));

  await page.goto('#/?model=hf:lab/t5&to=de&sentence=He plays football in the park.');
  await expect(page.getByTestId('model-offer')).toContainText('lab/t5');
  await setMirror(page);
  expect(hub.requests).toEqual([]);
  stall();
  await page.getByTestId('model-offer').getByRole('button', { name: 'Download' }).dblclick();
  await expect(status(page)).toContainText(/Downloading · 2\.\d MB of 8/);
  await button(page, 'Cancel').click();
  await expect(status(page)).toContainText('stopped at 2.');
  stall();
  await button(page, 'Continue').click();
  await expect(status(page)).toContainText(/Downloading · 4\.\d MB/);
  await page.reload();
  await expect(status(page)).toContainText('stopped at 4.');
  await button(page, 'Continue').click();
  await isCurrent(page, 'hf:lab/t5');
  // The prompt's “German”, in the tiny model's pieces.
  await expect(figure(page, 'heatmap')).toContainText('G·');
  expect(hub.starts.map((start) => Math.floor(start / 2e6))).toEqual([0, 1, 2]);
  expect(hub.requests.filter(({ referrer }) => referrer)).toEqual([]);

  await page.getByTestId('target-language').selectOption({ label: 'French' });
  await expect(figure(page, 'heatmap')).not.toContainText('G·');
  await openDialog(page);
  await expect(page.getByTestId('mirror')).toHaveValue('/hub');
  await expect(status(page)).toHaveCount(0);
  await page.keyboard.press('Escape');

  await openMenu(page);
  const saving = page.waitForEvent('download');
  await button(page, 'Download this model').click();
  await (await saving).saveAs(info.outputPath('mine.safetensors'));
  await page.keyboard.press('Escape');
  await page.goto('#/library');
  await page.getByRole('button', { name: /^Delete/ }).click();
  await button(page, 'Yes, delete').click();
  await page.goBack();
  await expect(page.getByTestId('model-offer')).toContainText('deleted');
  await openMenu(page);
  await page.getByLabel('Open a model file').setInputFiles(info.outputPath('mine.safetensors'));
  await isCurrent(page, 'hf:lab/t5');
  await expect(output(page)).toContainText('Il joue au football dans le parc.');
});

test('the dialog names faults, discards an abandoned download, and takes a folder', async ({ page, hub }) => {
  await page.goto('./');
  await openDialog(page);
  const ask = async (name) => {
    await page.getByTestId('published-name').fill(name);
    await page.keyboard.press('Enter');
  };
  const alert = (text) => page.getByRole('alert').filter({ hasText: text });
  await page.getByTestId('mirror').fill('mirror.example');
  await ask('lab/t5');
  await expect(alert('does not let it call mirror.example')).toBeVisible();
  await page.getByTestId('mirror').fill('/hub');
  await ask('lab/t6');
  await expect(alert('no public model named lab/t6')).toBeVisible();
  hub.sendOnce = (body, response) => (
    response.removeHeader('Content-Length'),
    response.end(body.subarray(0, 5000))
  );
  await ask('https://huggingface.co/lab/t5/tree/main');
  await expect(alert('ended early')).toBeVisible();
  await expect(status(page)).toHaveCount(1);
  expect(await pageFaults(page)).toEqual([]);
  await button(page, 'Discard').click();
  await expect(status(page)).toHaveCount(0);

  await page.getByLabel('Choose a folder').setInputFiles(`${FIXTURES}/marian`);
  await expect(page.locator('[data-model]')).toHaveText('marian');
  await typeSentence(page, 'Il joue au football dans le parc.');
  await expect(output(page)).toContainText('He plays football in the park.');
  await page.getByRole('link', { name: 'About this model' }).click();
  await expect(page.locator('[data-card=network]')).toContainText('Marian');
  await page.keyboard.press('Escape');

  const browser = await page.context().newCDPSession(page);
  const drop = async (...names) => {
    const data = { items: [], files: names.map((name) => resolve(FIXTURES, name)), dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await browser.send('Input.dispatchDragEvent', { type, x: 720, y: 450, data });
  };
  await drop('t5', 'marian');
  await expect(alert('one model’s folder at a time')).toBeVisible();
  await expect(page.locator('.drop-cover')).toHaveCount(0);
  await openDialog(page);
  await drop('t5-gated');
  await expect(page.locator('[data-model]')).toHaveText('t5-gated');
});

test('a word that the small model hardly knows brings the offer of the published one', async ({
  page,
  hub,
}) => {
  await page.goto('#/?model=fr-en');
  await setMirror(page);
  await typeSentence(page, 'Il étudie la photosynthèse.');
  const offer = page.getByTestId('published-offer');
  await expect(offer).toContainText(/(hardly knows|saw) “photosynthèse”/);
  expect(hub.requests).toEqual([]);
  await offer.getByRole('button').click();
  await isCurrent(page, 'hf:Helsinki-NLP/opus-mt-fr-en');
  await expect(page.getByLabel('Sentence to translate')).toHaveValue('Il étudie la photosynthèse.');
  await expect(figure(page, 'heatmap')).toBeVisible();
  await expect(offer).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the real t5-small goes from the menu to a heatmap, and translates again offline', async ({
    page,
    host,
    hub,
  }) => {
    const name = 'google-t5/t5-small';
    hub.add(name, await publishedFolder(name));
    await page.goto('./');
    await setMirror(page);
    await openMenu(page);
    await page.locator(`[data-published="${name}"]`).click();
    await expect(status(page)).toBeVisible();
    // The conversion takes minutes on a machine that is busy.
    await expect(status(page)).toHaveCount(0, { timeout: 480_000 });
    await isCurrent(page, `hf:${name}`);
    await typeSentence(page, 'The house is wonderful.');
    await expect(output(page)).toContainText('La maison est merveilleuse.');
    await expect(figure(page, 'heatmap')).toContainText('maison');

    await hasOfflineStatus(page, 'usable');
    host.stop();
    await page.reload();
    await page.getByTestId('target-language').selectOption('de');
    await typeSentence(page, 'I like your cat.');
    await expect(output(page)).toContainText('Katze');
    await expect(figure(page, 'heatmap')).toContainText('Ich');
  });
});
