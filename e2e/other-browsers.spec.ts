/** The built site in Firefox and WebKit, from a static host. Playwright only runs these tests: it drives neither. */
import { expect, test } from '@playwright/test';
import { zipSync } from 'fflate';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { driveFirefox } from '../scripts/firefox';
import { listSite } from '../scripts/list-site';
import { launchWebKit } from '../scripts/webkit';
import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { colourPairs } from '../src/neural/testing/tiny-task';
import { FIXTURES, StandInHub } from '../src/services/published/testing/stand-in-hub';
import { routes } from './routes';
import { SITE, StaticHost } from './static-host';

/** Runs in the page and in each worker, since WebKit shows its console to no driver. */
function reportErrors() {
  const began = Date.now();
  const report = (error) =>
    void fetch(
      `/error?${new URLSearchParams({ began, at: Date.now(), text: `${location.href}: ${error}` })}`,
    ).catch(() => {});
  const { error } = console;
  console.error = (...parts) => (report(parts.join(' ')), error(...parts));
  self.addEventListener('error', ({ message, target }) => report(message ?? target.outerHTML), true);
  self.addEventListener('unhandledrejection', ({ reason }) => report(reason));
  self.addEventListener('securitypolicyviolation', ({ blockedURI }) => report(`blocked ${blockedURI}`));
}

let folder;
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'attention-lab-'));
  const site = join(folder, 'site');
  cpSync(SITE, site, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  const change = (path, edit) =>
    writeFileSync(join(site, path), edit(readFileSync(join(site, path), 'utf8')));
  writeFileSync(join(site, 'assets/report.js'), `(${reportErrors})();`);
  change('index.html', (page) => page.replace('<script', '<script src="assets/report.js"></script><script'));
  for (const name of readdirSync(join(site, 'assets')).filter((name) => name.includes('.worker-')))
    change(`assets/${name}`, (code) => `import './report.js';${code}`);
  listSite(site);
  const pairs = colourPairs(600).map(({ source, target }) => `${source}\t${target}\n`);
  writeFileSync(
    join(folder, 'colours.zip'),
    zipSync({
      '_about.txt': Buffer.from('Generated colours.\n'),
      'colours.tsv': Buffer.from(pairs.join('')),
    }),
  );
});
test.afterAll(() => rmSync(folder, { recursive: true }));

for (const { name, launch, agent, hasThreads, offline } of [
  { name: 'Firefox', launch: driveFirefox, agent: /Firefox/, hasThreads: true, offline: true },
  {
    name: 'WebKit',
    launch: () => launchWebKit({ threads: true }),
    agent: /Version.*Safari/,
    hasThreads: true,
  },
  {
    name: 'WebKit with no SharedArrayBuffer',
    launch: launchWebKit,
    agent: /Version.*Safari/,
    hasThreads: false,
  },
])
  test.describe(name, () => {
    test.skip(name !== 'Firefox' && process.platform !== 'linux', 'WebKitGTK runs only on Linux.');
    test.describe.configure({ mode: 'default' });

    const hub = new StandInHub();
    const departures = [];
    let browser, host, faults, withheld;
    test.beforeAll(async () => {
      faults = [];
      host = new StaticHost();
      host.deploy('/lab/', join(folder, 'site'));
      host.intercept = (request, response) => {
        const { url } = request;
        if (withheld && /published-.*\.js/.test(url))
          return withheld.push(() => response.writeHead(307, { Location: url }).end());
        if (url.startsWith('/hub/')) return !hub.answer(request, response);
        if (url.startsWith('/error?')) {
          const { began, at, text } = Object.fromEntries(new URLSearchParams(url.slice(7)));
          if (!departures.some((left) => began < left && left <= at)) faults.push(text);
          return response.end();
        }
        response.on(
          'finish',
          () => response.statusCode >= 400 && faults.push(`${response.statusCode} ${url}`),
        );
      };
      await host.start();
      browser = await launch();
    });
    test.afterAll(async () => {
      host.stop();
      await browser?.close();
    });
    test.afterEach(() => expect([...faults.splice(0), ...(browser.errors?.splice(0) ?? [])]).toEqual([]));

    /**
     * Leaving a page cuts its downloads short, and Firefox lets the page and its workers see them fail.
     * What they say from then on is no fault. The next page's errors still reach the host.
     */
    async function leave(go = () => browser.goto('about:blank')) {
      faults.push(...(browser.errors?.splice(0) ?? []));
      await browser.evaluate('self.isLeft = true');
      departures.push(Date.now());
      await go();
      // WebKit's driver can answer while the old page still stands.
      await expect.poll(() => browser.evaluate(`'isLeft' in self`).catch(() => true)).toBe(false);
      browser.errors?.splice(0);
    }
    const reload = () => leave(browser.reload);
    const open = (path) => browser.goto(`${host.origin}/lab/#${path}`);
    /** The text and data attributes of each match. A page that is reloading has none. */
    const all = (selector) =>
      browser
        .evaluate(
          `[...document.querySelectorAll(${JSON.stringify(selector)})].map((one) => ({ ...one.dataset, text: one.textContent }))`,
        )
        .catch(() => []);
    async function one(selector) {
      let found;
      await expect
        .poll(async () => ([found] = await all(selector)).length || (await all('main'))[0]?.text, {
          message: selector,
        })
        .toEqual(expect.any(Number));
      return found;
    }
    const press = (label) => browser.click(`//main//button[normalize-space()="${label}"]`);
    const step = async () => Number(/Step ([\d,]+) of/.exec((await one('main')).text)[1].replaceAll(',', ''));

    async function pickCorpus(path, shown) {
      await open('/library');
      await one('[data-space]');
      await open('/train');
      await one('[data-status]:not([data-status=preparing])');
      if ((await one('[data-status]')).status !== 'ready') await press('Reset');
      await browser.pickFile('//main//input[@type="file"]', path);
      await expect
        .poll(async () => (await all('main option:checked')).map(({ text }) => text).join())
        .toContain(shown);
      await one('[data-status=ready]');
    }

    // It comes first, before the service worker has a copy of the part.
    test('is reloaded while a part of the page is on its way', async () => {
      const answers = (withheld = []);
      await open('/?model=hf:lab/marian');
      await expect.poll(() => answers.length).toBeGreaterThan(0);
      withheld = undefined;
      await reload();
      for (const answer of answers) answer();
      await one('[data-testid=model-offer]');
      await leave();
    });

    test('translates', async () => {
      await open(`/?sentence=${encodeURIComponent('我喜欢你的猫。')}`);
      expect(await browser.evaluate('navigator.userAgent')).toMatch(agent);
      expect((await one('[data-translation]')).text).toContain('cat');
      expect((await one('[data-backend]')).backend).toBe('simd');
      for (const figure of ['heatmap', 'beam-tree']) await one(`[data-figure=${figure}]`);
    });

    test('would report an error', async () => {
      await open('/library');
      await reload();
      await one('[data-space]');
      await browser.evaluate(`void console.error('a planted fault')`);
      await expect.poll(() => faults).toEqual([expect.stringContaining('a planted fault')]);
      faults.length = 0;
      browser.errors?.splice(0);
    });

    test('trains on a zipped corpus, reloads, and resumes to the end', async () => {
      await pickCorpus(join(folder, 'colours.zip'), 'colours');
      expect(await browser.evaluate('crossOriginIsolated')).toBe(true);
      // WebKit tells a page a rounded number of cores, and a worker the true one.
      const threads = String(hasThreads ? Math.min(availableParallelism(), 8) : 1);
      expect(await one('[data-backend]')).toMatchObject({ backend: 'simd', threads });
      await press('Step');
      await one('[data-status=paused]');
      await expect.poll(() => browser.evaluate('location.hash')).toContain('run=');

      await reload();
      await one('[data-status=paused]');
      expect(await step()).toBe(1);
      await press('Resume');
      await one('[data-status=finished]');
      const { first, last } = await one('[data-figure=loss] [data-series=train]');
      expect(Number(last)).toBeLessThan(first / 2);
    });

    if (!hasThreads) return;

    test('takes up a published model’s download after a reload, and keeps the model', async () => {
      hub.add('lab/marian', `${FIXTURES}/marian`);
      hub.sendOnce = (body, response) => {
        response.removeHeader('Content-Length');
        response.end(body.subarray(0, 5000));
      };
      await open('/?model=hf:lab/marian&sentence=Il joue au football dans le parc.');
      await one('[data-testid=model-offer]');
      await one('[data-backend]');
      await browser.evaluate(
        `localStorage.setItem('attention-lab.mirror', '{"state":{"mirror":"/hub"},"version":1}')`,
      );
      await reload();
      expect((await one('[data-testid=model-offer]')).text).toContain(new URL(host.origin).host);
      await press('Download');
      expect((await one('[data-stage=failed]')).text).toContain('ended early');
      await reload();
      await one('[data-stage=stopped]');
      await press('Continue');
      for (const then of [reload, leave]) {
        await one('[data-model="hf:lab/marian"]');
        await expect.poll(async () => (await one('[data-translation]')).text).toContain('plays football');
        await then();
      }
      expect(hub.starts).toEqual([0, 5000]);
    });

    test('takes a step on the real Chinese corpus, zipped', async () => {
      test.skip(!realDataFolder, 'ATTENTION_LAB_DATA is not set.');
      const zip = join(folder, 'cmn-eng.zip');
      writeFileSync(zip, zipSync({ 'cmn.txt': readFileSync(realDataPath('downloads/cmn.txt')) }));
      await pickCorpus(zip, 'cmn');
      await press('Step');
      await one('[data-status=paused]');
      expect(await step()).toBe(1);
    });

    for (const { path } of routes)
      test(`opens ${path}`, async () => {
        await leave();
        await open(path);
        await one('main h1');
        await expect
          .poll(() => all('main progress:indeterminate, main [aria-busy=true], [data-status=preparing]'))
          .toEqual([]);
        expect(await all('[role=alert]')).toEqual([]);
      });

    if (!offline) return;

    test('saves the app, and offline learns to reverse', async () => {
      await open('/');
      await one('[data-figure]');
      await browser.click('//*[@data-testid="app-menu"]');
      await one('[data-offline=usable]');
      host.stop();
      await leave();
      await open('/train?corpus=reversal');
      await one('[data-status=ready]');
      const threads = String(Math.min(await browser.evaluate('navigator.hardwareConcurrency'), 8));
      expect(await one('[data-backend]')).toMatchObject({ backend: 'simd', threads });
      await press('Train');
      const { testCorrect, testSentences } = await one('[data-test-correct]');
      expect(testCorrect / testSentences).toBeGreaterThan(0.9);
      const { first, last } = await one('[data-figure=loss] [data-series=train]');
      expect(Number(last)).toBeLessThan(first / 4);
    });
  });
