/** Requests that hang, fail or meet a sign-in page, a new deployment under an open tab, and a frame on another site. */
import { readdirSync, readFileSync } from 'node:fs';
import { impatience, pretend } from './pretend';
import { SITE, StaticHost } from './static-host';
import { button, expect, figure, test, typeSentence } from './support';
import { hasStatus, workerOf } from './training';

const HOME = `./#/?model=fr-en&sentence=${encodeURIComponent('Mon chat est noir.')}`;
const MODEL = '**/models/fr-en.safetensors';
const alert = (page) => page.getByRole('alert').first();
const signInPage = (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' });

async function tryAgain(page) {
  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  await button(page, 'Try again').first().click();
}

test('no chunk imports a worker’s entry, which WebKit would run a second time', { tag: '@quick' }, () => {
  const scripts = readdirSync(`${SITE}/assets`).filter((name) => name.endsWith('.js'));
  const entries = scripts.filter((name) => name.includes('.worker-'));
  expect(entries.length).toBeGreaterThan(10);
  const imports = scripts.flatMap((name) =>
    [
      ...readFileSync(`${SITE}/assets/${name}`, 'utf8').matchAll(/(?:from|import)\s*\(?["'`]\.\/([\w.-]+)/g),
    ].map(([, imported]) => ({ name, imported })),
  );
  expect(imports.length).toBeGreaterThan(entries.length);
  expect(imports.filter(({ imported }) => entries.includes(imported))).toEqual([]);
});

test.describe('a file of the site', () => {
  test.use({ expectedFault: /Failed to load resource/ });

  for (const [fault, answer, cause, tag] of [
    ['meets a sign-in page', signInPage, 'may want you to sign in', '@quick'],
    ['fails', (route) => route.abort(), 'no connection'],
    ['gets an error', (route) => route.fulfill({ status: 503 }), 'error 503'],
  ])
    test(
      `when the model’s request ${fault}, the page says so and can try again`,
      { tag },
      async ({ page }) => {
        await page.context().route(MODEL, answer);
        await page.goto(HOME);
        await expect(alert(page)).toContainText(cause);
        await tryAgain(page);
        await expect(page.locator('[data-translation]')).toContainText('cat');
        await expect(page.getByRole('alert')).toHaveCount(0);
      },
    );

  test('when the model’s request hangs, it times out and can be tried again', async ({ page }) => {
    await pretend(page, impatience);
    const asked = new Promise((resolve) => page.context().route(MODEL, resolve));
    await page.goto(HOME);
    await asked;
    const hurry = (value) => workerOf(page, 'inference').evaluate((on) => (self.hurry = on), value);
    await hurry(true);
    await expect(alert(page)).toContainText('timed out');
    await hurry(false);
    await tryAgain(page);
    await expect(page.locator('[data-translation]')).toContainText('cat');
  });

  test('an error ends when a later sentence gets the model', async ({ page }) => {
    await page.context().route(MODEL, (route) => route.abort());
    await page.goto('./#/?model=fr-en');
    await expect(alert(page)).toContainText('could not be downloaded');
    await page.context().unrouteAll();
    await typeSentence(page, 'Mon chat est noir.');
    await expect(page.locator('[data-translation]')).toContainText('cat');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });

  for (const [path, file, name, shown] of [
    ['?sentence=我喜欢你的猫。', '**/jieba*.wasm', 'The Chinese word splitter', 'heatmap'],
    ['attention?model=fr-en', MODEL, 'The model'],
    ['search?model=fr-en', MODEL, 'The model', 'beam-tree'],
    ['?model=fr-en&sentence=Mon chat est noir.', '**/*.aligner', 'The built-in aligner'],
    ['compare?experiment=cells', '**/recorded/*', 'The recorded run'],
  ])
    test(`/${path} names ${file} when a sign-in page takes its place, and recovers`, async ({ page }) => {
      await page.context().route(file, signInPage);
      await page.goto(`./#/${path}`);
      const complaint = page.getByRole('alert').filter({ hasText: name });
      await expect(complaint.first()).toContainText('may want you to sign in');
      await tryAgain(page);
      await expect((shown ? figure(page, shown) : page.locator('[data-figure]')).first()).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
});

test.describe('a part of the app', () => {
  test.use({
    expectedFault: /Failed to load resource|could not be downloaded|Unable to preload|dynamically imported/,
  });
  const goTo = (page, path) => page.evaluate((to) => (location.hash = to), path);

  for (const [part, gone] of [
    ['a page', /assets\/train-page.*\.js$/],
    ['a page’s style sheet', /assets\/train-page.*\.css$/],
    ['a worker', /assets\/training\.worker/],
    ['a chunk of a worker', /assets\/reference-network/],
  ])
    test(`when a new build has taken ${part} away, the tab offers “Reload to update”`, async ({ page }) => {
      await page.goto('./#/library');
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await page.context().route(gone, (route) => route.fulfill({ status: 404 }));
      await page.context().route('**/offline.json', (route) => route.fulfill({ json: { build: 'newer' } }));
      await goTo(page, `/train?corpus=reversal${part.includes('chunk') ? '&backend=reference' : ''}`);
      await expect(alert(page)).toContainText('A part of the app could not be downloaded');
      await expect(button(page, 'Reload to update')).toBeVisible();
      await page.context().unrouteAll();
      await button(page, 'Reload to update').click();
      await hasStatus(page, 'ready');
    });

  test('with no new build, a missing page is put down to the connection', async ({ page }) => {
    await page.context().route(/assets\/bleu-page/, (route) => route.abort());
    await page.goto('./#/bleu');
    await expect(page.locator('[data-part=failed]')).toContainText('Check the connection');
    await goTo(page, '/library');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.locator('[data-part]')).toHaveCount(0);
  });

  test('a worker that fails to load once is loaded again, and leaves no error', async ({ page }) => {
    await page.context().route(/inference\.worker/, (route) => route.abort(), { times: 1 });
    await page.goto(HOME);
    await expect(page.locator('[data-translation]')).toContainText('cat');
    await expect(page.locator('[data-part], [role=alert]')).toHaveCount(0);
  });

  for (const [part, file, link = ''] of [
    ['page', /assets\/train-page.*\.js$/],
    ['worker', /assets\/training\.worker/],
    ['chunk of a worker', /assets\/reference-network/, '&backend=reference'],
    ['catalogue', /assets\/zh-/, '&lang=zh'],
  ])
    test(`a ${part} that hangs is reported until it arrives`, async ({ page }) => {
      await pretend(page, [impatience, true]);
      const asked = new Promise((resolve) => page.context().route(file, resolve, { times: 1 }));
      await page.goto(`./#/train?corpus=reversal${link}`, { waitUntil: 'commit' });
      const request = await asked;
      await expect(page.locator('[data-part=slow]')).toBeVisible();
      await request.continue();
      await hasStatus(page, 'ready');
      await expect(page.locator('[data-part]')).toHaveCount(0);
    });
});

/** As a browser that blocks third-party storage does in a frame. */
function denyLocks() {
  const deny = () => Promise.reject(new DOMException('The request was denied.', 'SecurityError'));
  Object.assign(LockManager.prototype, { request: deny, query: deny });
}

test('an embed on another site translates with a clean console', async ({ browser, baseURL }) => {
  const notes = new StaticHost();
  notes.intercept = (_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(
        `<iframe width="900" height="700" src="${new URL(`${HOME}&embed=1&solo=attention`, baseURL)}"></iframe>`,
      );
  await notes.start();
  const page = await browser.newPage();
  await pretend(page, denyLocks);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  try {
    await page.goto(notes.origin.replace('localhost', '127.0.0.1'));
    await expect(figure(page.frameLocator('iframe'), 'heatmap')).toContainText('cat');
    const locking = workerOf(page, 'inference').evaluate(() => navigator.locks.request('any', () => {}));
    await expect(locking).rejects.toThrow('denied');
    expect(faults).toEqual([]);
  } finally {
    await page.close();
    notes.stop();
  }
});
