import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLASSROOM_HOST } from '../scripts/chromium';
import { listSite } from '../scripts/list-site';
import { sum } from '../src/base/arrays';
import { english } from '../src/messages';
import { library } from '../src/messages/en/library';
import { hasOfflineStatus, MOUNT, offlineControl, saveAndDisconnect, test } from './offline';
import { routes } from './routes';
import { SITE } from './static-host';
import { button, expect, figure, pageFaults, typeSentence } from './support';
import { changeSettings, currentStep, hasStatus, lossCurve, workerOf } from './training';

const RECORDING = 'recorded/attention.zh-en.json';
const otherModels = readdirSync('public/models').filter(
  (name) => !/^zh-en(\.|-(transformer|words)\.safetensors)/.test(name),
);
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

async function visitAndDisconnect(page, host) {
  await page.goto('./');
  await hasOfflineStatus(page, 'usable');
  host.stop();
}

test('saving waits for the first figure, and leaves out the other models', async ({ page, host }) => {
  await page.addInitScript(() => {
    const { fetch, setTimeout } = window;
    window.fetch = (...parameters) => {
      window.fetchedEarly ||= !document.querySelector('[data-figure]');
      return fetch(...parameters);
    };
    // The app stops waiting for a figure after some seconds, which a slow machine could need.
    window.setTimeout = (run, ms, ...rest) => setTimeout(run, ms > 5000 ? 100 * ms : ms, ...rest);
  });
  await visitAndDisconnect(page, host);
  expect(await page.evaluate(() => window.fetchedEarly)).toBe(false);
  expect(host.requests.filter((path) => otherModels.some((name) => path.endsWith(name)))).toEqual([]);
});

test.describe('after one visit to a sub-path, with the host switched off', () => {
  test.beforeEach(({ page, host }) => visitAndDisconnect(page, host));

  test('the first tab translates, with a worker that is older than the service worker', ({ page }) =>
    expectTranslation(page));

  test('a new visit is isolated, and trains', async ({ page }) => {
    await page.goto('about:blank');
    await page.goto('./#/train?corpus=reversal');
    await hasStatus(page, 'ready');
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await button(page, 'Train').click();
    await expect.poll(() => currentStep(page)).toBeGreaterThan(40);
    await button(page, 'Pause').click();
    const { first, last } = await lossCurve(page, 'train');
    expect(last).toBeLessThan(first);
  });

  test('every page opens', async ({ page }) => {
    await page.goto('about:blank');
    await page.goto('./#/library');
    for (const { path, area } of routes) {
      await test.step(path, async () => {
        // A forced backend draws nothing from the build's answers, so the workers and models must be saved too.
        // The story's examples are all stored, and its other sentences need models that are saved on request.
        await go(page, path === '/story' ? path : `${path}?backend=simd`);
        await expect(page.locator('main h1').first()).toHaveText(english[area].title);
        if (
          ['/', '/attention', '/heads', '/search', '/story', '/align', '/statistical', '/compare'].includes(
            path,
          )
        )
          await page.locator('main [data-figure]').first().waitFor();
        await expect(page.getByRole('alert')).toHaveCount(0);
      });
    }
  });

  test('Chinese loads', async ({ page }) => {
    await page.goto('about:blank');
    await page.goto('./#/?lang=zh');
    await expect(await offlineControl(page)).toContainText('所有页面和默认模型均可离线使用');
  });
});

test.describe('“Save for offline”', () => {
  test.use({ expectedFault: /Failed to load resource/ });

  const lastModel = otherModels.at(-1);
  const answerLastModel = (answer) => (request, response) =>
    request.url.endsWith(lastModel) && answer(response);
  let control, save;
  test.beforeEach(async ({ page }) => {
    await page.goto('./');
    await hasOfflineStatus(page, 'usable');
    control = await offlineControl(page);
    save = control.getByRole('button', { name: /^Save for offline/ });
  });

  test('gives the size, shows progress, and can be cancelled and finished', async ({ page, host }) => {
    const references = readdirSync(`${SITE}/assets`).filter((name) => /^reference-network-.*js$/.test(name));
    const size = library.size(
      sum([
        ...otherModels.map(modelSize),
        ...references.map((name) => statSync(`${SITE}/assets/${name}`).size),
      ]),
    );
    await expect(save).toHaveText(`Save for offline (${size})`);
    const half = Buffer.alloc(modelSize(lastModel) >> 1);
    host.intercept = answerLastModel((response) => (response.write(half), true));
    await save.press('Enter');
    await expect(control).toContainText(`of ${size}`);
    await expect.poll(() => control.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await expect(control).toBeFocused();
    expect(await pageFaults(page)).toEqual([]);
    await button(control, 'Cancel').click();
    await hasOfflineStatus(page, 'usable');
    await expect(control.getByRole('alert')).toHaveCount(0);

    host.intercept = undefined;
    await save.click();
    await expect(control.getByRole('status')).toContainText('Ready');
  });

  test('refuses a network’s sign-in page, and then saves the right file', async ({ page, host, baseURL }) => {
    host.intercept = answerLastModel((response) => response.end('Please sign in'));
    await save.click();
    await expect(control.getByRole('alert')).toContainText('could not be fetched');
    host.intercept = undefined;
    await save.click();
    await expect(control.getByRole('status')).toContainText('Ready');
    host.stop();
    expect(await sizeAt(page, `${baseURL}models/${lastModel}`)).toBe(modelSize(lastModel));
  });

  test('keeps every model, for a host that never answers', async ({ page, host, baseURL }) => {
    await save.click();
    await hasOfflineStatus(page, 'ready');
    host.intercept = () => true;
    await page.reload();
    await expect(figure(page, 'heatmap')).toBeVisible();
    host.stop();
    await hasOfflineStatus(page, 'ready');
    for (const name of otherModels)
      expect(await sizeAt(page, `${baseURL}models/${name}`)).toBe(modelSize(name));
  });
});

test.describe('an update', () => {
  test.beforeEach(async ({ page, host }) => {
    await saveAndDisconnect(page, host);
    await host.start();
  });

  /** Deploys the next build behind `page`. Returns a tab that has opened and saved it. */
  async function deployNext(page, host) {
    host.deploy(MOUNT, nextBuild());
    host.requests = [];
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('A new version is available')).toBeVisible();
    const newTab = await page.context().newPage();
    await newTab.goto('./');
    expect(await buildOf(newTab)).not.toBe(await buildOf(page));
    await hasOfflineStatus(newTab, 'ready');
    return newTab;
  }

  test('leaves a run alone, and fetches only what changed', async ({ page, host }) => {
    await page.goto('./#/train?corpus=reversal');
    await hasStatus(page, 'ready');
    await changeSettings(page, { Epochs: 1000 });
    await button(page, 'Train').click();
    await hasStatus(page, 'running');
    const trainer = workerOf(page, 'training');
    await deployNext(page, host);
    expect(host.requests.filter((path) => /models\/|\.(wasm|woff2)$/.test(path))).toEqual([]);
    const step = await currentStep(page);
    await expect.poll(() => currentStep(page)).toBeGreaterThan(step);
    expect(workerOf(page, 'training')).toBe(trainer);
  });

  test('gives each tab, and each of its workers, its own build’s files', async ({ page, host, baseURL }) => {
    await page.goto('./#/library');
    await hasOfflineStatus(page, 'ready');
    const newTab = await deployNext(page, host);
    // The host has none of the old scripts now.
    await go(page, '/search?backend=simd');
    await expect(figure(page, 'beam-tree').first()).toBeVisible();
    await expect(newTab.locator('[data-backend]')).toBeVisible();
    const clients = [page, workerOf(page, 'inference'), newTab, workerOf(newTab, 'inference')];
    const { size } = statSync(join(SITE, RECORDING));
    const sizes = await Promise.all(clients.map((client) => sizeAt(client, baseURL + RECORDING)));
    expect(sizes).toEqual([size, size, size + 1, size + 1]);
  });

  test('opens offline on Reload, and the old files are deleted', async ({ page, host }) => {
    await page.goto('./');
    await hasOfflineStatus(page, 'ready');
    const newTab = await deployNext(page, host);
    const newBuild = await buildOf(newTab);
    await newTab.close();
    host.stop();
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    expect(await buildOf(page)).toBe(newBuild);
    await hasOfflineStatus(page, 'ready');
    await expect(page.getByText('A new version is available')).toHaveCount(0);
    const oldScripts = async () =>
      (await storedAddresses(page)).filter((url) => /(?<!\.next)\.js$/.test(url));
    await expect.poll(oldScripts).toEqual([]);
  });
});

test.describe('a released service worker', () => {
  test.use({ expectedFault: /Failed to load resource/ });

  /** The comment makes it differ from the present worker, even where the code is the same. */
  const servingWorker = (release) => (request, response) =>
    request.url === `${MOUNT}service-worker.js` &&
    response
      .setHeader('Content-Type', 'text/javascript')
      .end(`${readFileSync(`e2e/fixtures/service-worker-${release}.txt`)}// Released`);

  /** Requests pass through the old worker while it is told to stop, which starts it again and holds the new one back. */
  function keepOldWorkerBusy(page) {
    return page.addInitScript(async () => {
      if (!navigator.serviceWorker?.controller || sessionStorage.wasBusy) return;
      sessionStorage.wasBusy = true;
      const registration = await navigator.serviceWorker.ready;
      const old = registration.active;
      for (let whileWaiting = 0; whileWaiting < 30 && registration.active === old;) {
        // Chromium drops a request that reaches the old worker as it stops for good.
        await fetch('icon.svg')
          .then((response) => response.blob())
          .catch(() => {});
        await new Promise((resolve) => setTimeout(resolve, 5));
        if (registration.waiting) whileWaiting++;
      }
    });
  }

  const isReplaced = (page) =>
    page.evaluate(async () => {
      const { active, waiting } = await navigator.serviceWorker.ready;
      return active !== window.firstWorker && !waiting;
    });

  async function visitUnderOldWorker(page, host) {
    await page.goto('about:blank');
    await keepOldWorkerBusy(page);
    await page.addInitScript(() => (window.firstWorker = navigator.serviceWorker?.controller));
    host.intercept = undefined;
    await page.goto('./');
    expect(await page.evaluate(() => Boolean(window.firstWorker))).toBe(true);
  }

  async function expectToWorkOffline(page, host) {
    host.stop();
    await page.reload();
    await expectTranslation(page);
  }

  test('of the first release is replaced before the app says that it works offline', async ({
    page,
    host,
  }) => {
    host.intercept = servingWorker(1);
    await page.goto('./icon.svg');
    await page.evaluate(async () => {
      await navigator.serviceWorker.register('service-worker.js');
      await navigator.serviceWorker.ready;
    });
    await visitUnderOldWorker(page, host);
    await hasOfflineStatus(page, 'usable');
    expect(await isReplaced(page)).toBe(true);
    await expect(page.locator('[data-part], [role=alert]')).toHaveCount(0);
    await expectToWorkOffline(page, host);
  });

  test('of the second release is replaced, and its copy is kept', async ({ page, host }) => {
    host.intercept = servingWorker(2);
    await page.goto('./');
    await hasOfflineStatus(page, 'usable');
    host.requests = [];
    await visitUnderOldWorker(page, host);
    // The browser looks for a new worker by itself, but not at once.
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => isReplaced(page)).toBe(true);
    expect(host.requests.filter((path) => /assets\/|models\//.test(path))).toEqual([]);
    await expectToWorkOffline(page, host);
  });
});

test('a deployment leaves its neighbours alone', async ({ host, context }) => {
  // This deployment is at the root, so its worker's scope includes the other's.
  host.deploy('/', nextBuild());
  host.intercept = (request, response) =>
    request.url === '/notes' && response.setHeader('Content-Type', 'text/html').end('<h1>Notes</h1>');
  const page = await context.newPage();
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
