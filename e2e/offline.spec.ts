import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLASSROOM_HOST } from '../scripts/chromium';
import { listSite } from '../scripts/list-site';
import { sum } from '../src/base/arrays';
import { library } from '../src/messages/en/library';
import { hasOfflineStatus, MOUNT, offlineControl, saveAndDisconnect, test } from './offline';
import { SITE } from './static-host';
import { button, expect, figure, pageFaults, typeSentence } from './support';
import { currentStep, hasStatus, lossCurve, workerOf } from './training';

const RECORDING = 'recorded/attention.zh-en.json';
const paths = [...readFileSync('src/app/routes.ts', 'utf8').matchAll(/path: '(.+?)'/g)].map(
  ([, path]) => path,
);
const otherModels = readdirSync('public/models').filter((name) => !name.startsWith('zh-en.'));
const modelSize = (name) => statSync(`public/models/${name}`).size;

const buildOf = (page) => page.locator('meta[name=attention-lab-build]').getAttribute('content');
const go = (page, hash) => page.evaluate((hash) => void (location.hash = hash), hash);
/** From a page or a worker. */
const sizeAt = (client, address) =>
  client.evaluate(async (address) => (await (await fetch(address)).blob()).size, address);
const storedAddresses = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

async function expectTranslation(page) {
  await typeSentence(page, '我喜欢你的猫。');
  await expect(page.locator('[data-translation]')).toContainText('cat');
}

/** The site as a later build would leave it: every script has a new name, and a recording is a byte longer. */
function nextBuild() {
  const folder = test.info().outputPath('next');
  cpSync(SITE, folder, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  const scripts = new Set(readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js')));
  const renamed = (name) => (scripts.has(name) ? name.replace(/js$/, 'next.js') : name);
  const edit = (path, change) =>
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), 'utf8')));
  for (const path of ['index.html', ...[...scripts].map((name) => `assets/${name}`)])
    edit(path, (text) => text.replace(/(?<=[/`"'])[\w.-]+\.js\b/g, renamed));
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', renamed(name)));
  edit(RECORDING, (text) => `${text}\n`);
  listSite(folder);
  return folder;
}

test('after one visit to a sub-path, every page works with the host switched off', async ({ page, host }) => {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (...parameters) => {
      window.fetchedEarly ||= !document.querySelector('[data-figure]');
      return fetch(...parameters);
    };
  });
  await page.goto('./');
  await hasOfflineStatus(page, 'usable');
  expect(await page.evaluate(() => window.fetchedEarly)).toBe(false);
  expect(host.requests.filter((path) => otherModels.some((name) => path.endsWith(name)))).toEqual([]);
  host.stop();

  // The tab of the first visit, with a worker that is older than the service worker.
  await expectTranslation(page);
  await page.goto('about:blank');
  await page.goto('./#/train?corpus=reversal');
  await hasStatus(page, 'ready');
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await button(page, 'Train').click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(40);
  await button(page, 'Pause').click();
  const { first, last } = await lossCurve(page, 'train');
  expect(last).toBeLessThan(first);

  expect(paths.length).toBeGreaterThan(10);
  for (const path of paths) {
    const heading = await page.locator('main h1').first().textContent();
    await go(page, path);
    await expect(page.locator('main h1').first()).not.toHaveText(heading);
    if (['/', '/attention', '/search', '/align', '/compare'].includes(path))
      await page.locator('main [data-figure]').first().waitFor();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await page.goto('about:blank');
  await page.goto('./#/?lang=zh');
  await expect(await offlineControl(page)).toContainText('所有页面和默认模型均可离线使用');
});

test.describe(() => {
  test.use({ expectedFault: /Failed to load resource/ });

  test('“Save for offline” gives the size, can be cancelled, refuses a wrong file, and ends Ready', async ({
    page,
    host,
    baseURL,
  }) => {
    await page.goto('./');
    await hasOfflineStatus(page, 'usable');
    const control = await offlineControl(page);
    const save = control.getByRole('button', { name: /^Save for offline/ });
    const size = library.size(sum(otherModels.map(modelSize)));
    await expect(save).toHaveText(`Save for offline (${size})`);

    const slow = otherModels.at(-1);
    const answerSlow = (answer) => (request, response) => request.url.endsWith(slow) && answer(response);
    host.intercept = answerSlow((response) => (response.write(Buffer.alloc(modelSize(slow) >> 1)), true));
    await save.press('Enter');
    await expect(control).toContainText(`of ${size}`);
    await expect.poll(() => control.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await expect(control).toBeFocused();
    expect(await pageFaults(page)).toEqual([]);
    await button(control, 'Cancel').click();
    await hasOfflineStatus(page, 'usable');
    await expect(control.getByRole('alert')).toHaveCount(0);

    // As a network's sign-in page would.
    host.intercept = answerSlow((response) => response.end('Please sign in'));
    await save.click();
    await expect(control.getByRole('alert')).toContainText('could not be fetched');

    host.intercept = undefined;
    await save.click();
    await expect(control.getByRole('status')).toContainText('Ready');

    // A host that takes the connection and never answers.
    host.intercept = () => true;
    await page.reload();
    await expect(figure(page, 'heatmap')).toBeVisible();
    host.stop();
    await hasOfflineStatus(page, 'ready');
    for (const name of otherModels)
      expect(await sizeAt(page, `${baseURL}models/${name}`)).toBe(modelSize(name));
  });
});

test('an update leaves a run and its tab alone, and fetches only what changed', async ({
  page,
  host,
  context,
  baseURL,
}) => {
  await saveAndDisconnect(page, host);
  await host.start();
  await page.goto('./#/train?corpus=reversal');
  await hasStatus(page, 'ready');
  await button(page, 'More').click();
  await page.getByLabel('Epochs', { exact: true }).fill('1000');
  await button(page, 'More').click();
  await hasStatus(page, 'ready');
  const next = nextBuild();
  await button(page, 'Train').click();
  await hasStatus(page, 'running');
  const [oldBuild, trainer] = [await buildOf(page), workerOf(page, 'training')];

  host.deploy(MOUNT, next);
  host.requests = [];
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is available')).toBeVisible();
  const newTab = await context.newPage();
  await newTab.goto('./');
  const newBuild = await buildOf(newTab);
  expect(newBuild).not.toBe(oldBuild);
  await hasOfflineStatus(newTab, 'ready');
  expect(host.requests.filter((path) => /models\/|\.(wasm|woff2)$/.test(path))).toEqual([]);

  const step = await currentStep(page);
  await expect.poll(() => currentStep(page)).toBeGreaterThan(step);
  expect(workerOf(page, 'training')).toBe(trainer);
  await button(page, 'Pause').click();
  // The host has none of the old scripts now. Each tab, and each of its workers, gets the files of its own build.
  await go(page, '/search');
  await expect(figure(page, 'beam-tree').first()).toBeVisible();
  await expect(newTab.locator('[data-backend]')).toBeVisible();
  const clients = [page, workerOf(page, 'inference'), newTab, workerOf(newTab, 'inference')];
  const { size } = statSync(join(SITE, RECORDING));
  const sizes = await Promise.all(clients.map((client) => sizeAt(client, baseURL + RECORDING)));
  expect(sizes).toEqual([size, size, size + 1, size + 1]);

  await newTab.close();
  host.stop();
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  expect(await buildOf(page)).toBe(newBuild);
  await hasOfflineStatus(page, 'ready');
  await expect(page.getByText('A new version is available')).toHaveCount(0);
  const oldScripts = async () => (await storedAddresses(page)).filter((url) => /(?<!\.next)\.js$/.test(url));
  await expect.poll(oldScripts).toEqual([]);
});

test('the first release’s worker is replaced, and a deployment leaves its neighbours alone', async ({
  host,
  context,
}) => {
  test.setTimeout(80_000);
  // This deployment is at the root, so its worker's scope includes the other's.
  host.deploy('/', nextBuild());
  const notes = (request, response) =>
    request.url === '/notes' && response.setHeader('Content-Type', 'text/html').end('<h1>Notes</h1>');
  host.intercept = (request, response) =>
    notes(request, response) ||
    (request.url === '/service-worker.js' &&
      response
        .setHeader('Content-Type', 'text/javascript')
        .end(readFileSync('e2e/fixtures/service-worker-1.txt')));
  const page = await context.newPage();
  await page.goto('/notes');
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('service-worker.js');
    await navigator.serviceWorker.ready;
  });
  host.intercept = notes;

  const builds = [];
  for (const path of ['/', MOUNT]) {
    await page.goto(path);
    await hasOfflineStatus(page, 'usable');
    builds.push(await buildOf(page));
  }
  expect(builds[0]).not.toBe(builds[1]);
  await page.goto('/notes');
  await expect(page.getByRole('heading')).toHaveText('Notes');
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);

  host.stop();
  for (const [index, path] of ['/index.html?from=notes', MOUNT].entries()) {
    await page.goto(path);
    expect(await buildOf(page)).toBe(builds[index]);
    await expectTranslation(page);
  }
});

test('over plain http the app works, and says that it cannot save', async ({ context, baseURL }) => {
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(baseURL.replace('localhost', CLASSROOM_HOST));
  await expectTranslation(page);
  const control = await offlineControl(page);
  await expect(control).toContainText('Cannot save for offline over plain http');
  await expect(control.getByRole('button')).toHaveCount(0);
  expect(errors).toEqual([]);
});

test('the list of files keeps its format, and leaves out what no page needs offline', () => {
  const folder = test.info().outputPath('site');
  const kept = [
    'index.html',
    'assets/a.woff2',
    'corpora/index.json',
    'models/zh-en.aligner',
    'models/zh-en-b.aligner',
  ];
  const left = ['.nojekyll', 'service-worker.js', 'assets/a.ttf', 'assets/a.js.gz', 'corpora/a.bin'];
  for (const path of [...kept, ...left]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), '</head>');
  }
  listSite(folder);
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  const list = read(join(folder, 'offline.json'));
  expect(list.files.map(({ path }) => path)).toEqual(kept.toSorted());
  expect(list).toEqual(read('e2e/fixtures/offline-1.json'));
});
