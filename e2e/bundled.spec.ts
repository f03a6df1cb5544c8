/** A lecturer's own material, offered by the site to browsers whose libraries are empty. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleItems, rebuiltWith } from '../src/cli/bundled-items';
import { serveSiteFiles } from '../src/cli/site-files';
import { traceHeads } from '../src/neural/transformer/trace';
import { builtInIds } from '../src/pages/lecture/built-in';
import { writeLecture } from '../src/pages/lecture/lecture-file';
import { clipboard, panel, parameter, shownRow } from './figures';
import { translatorOf } from './in-node';
import { MOUNT, test as offlineTest, saveAndDisconnect } from './offline';
import { SITE } from './static-host';
import { button, expect, figure, pageFaults, test, typeSentence } from './support';
import { deleteFromLibrary, downloadBy, hasStatus, prepareColours, trainToEnd } from './training';

const SENTENCE = 'rouge bleu vert';
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 3));
const fromSite = (page) => page.getByRole('group', { name: 'From this site' });
const missing = (page) => page.getByText(/not in this browser|was deleted|only in your browser/);

/** The command, which keeps its port when it is started again. */
const serverTest = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    let running;
    const server = {
      async start(...options) {
        if (running?.kill()) await once(running, 'exit');
        const port = server.address ? new URL(server.address).port : '0';
        running = spawn('node', ['dist/cli/main.js', '--port', port, ...options]);
        [server.address] = /http\S+/.exec(String(await once(running.stdout, 'data')));
      },
    };
    await server.start();
    await use(server);
    running.kill();
  },
  baseURL: ({ server }, use) => use(server.address),
  permissions: ['clipboard-read', 'clipboard-write'],
});

serverTest(
  'what a lecturer made in the page works for the class, by the same links',
  async ({ page, server, browser }) => {
    const folder = test.info().outputPath('课程 files');
    mkdirSync(folder, { recursive: true });
    const save = async (control) => {
      const { name, buffer } = await downloadBy(page, control);
      writeFileSync(join(folder, name), buffer);
      return join(folder, name);
    };

    await page.goto('#/train');
    await prepareColours(page);
    await trainToEnd(page);
    await button(page, 'Use this model').click();
    await typeSentence(page, SENTENCE);
    await page.getByTestId('app-menu').click();
    await page.getByTestId('add-view').click();
    await panel(page, 'attention').getByTestId('figure-menu').click();
    await page.getByTestId('figure-link').click();
    const offered = page.getByTestId('own-files').getByRole('button');
    await expect(offered).toHaveCount(2);
    const link = await clipboard(page);
    const { weights } = await (
      await translatorOf(await save(offered.first()))
    ).translate(SENTENCE, { width: 2 });
    const corpusFile = await downloadBy(page, offered.last());
    const [model, corpus] = [parameter(page, 'model'), parameter(page, 'corpus')];

    await page.goto('#/align?view=scale');
    await button(page, 'Train').click();
    await page.locator('.aligner-files > button').last().click();
    await expect(page.getByLabel('Aligner', { exact: true })).toContainText('colours.tsv');
    await button(page, 'More').click();
    await save(page.locator('.aligner-files').getByRole('button', { name: /^Download/ }));

    await page.goto('#/statistical');
    await page.getByTestId('train').click();
    await expect(figure(page, 'pipeline')).toBeVisible();
    await page.getByTestId('system-menu').click();
    await page.getByTestId('save-system').click();
    await expect(page).toHaveURL(/system=[0-9a-f]{16}/);
    const system = parameter(page, 'system');
    const bleu = (tab) => tab.getByTestId('stage-channel').locator('[data-bleu]');
    await expect(bleu(page)).toHaveText(/\d/);
    const [systemLink, score] = [page.url(), await bleu(page).textContent()];
    await page.getByTestId('system-menu').click();
    await save(page.locator('.system-files').getByRole('button', { name: /^Download/ }));

    await page.goto('#/lecture');
    await page.locator('.lecture-shelf button').last().click();
    await page.getByLabel('Title of the lecture').fill('第五周');
    await save(page.getByTestId('lecture-download'));
    await page.getByTestId('lecture-start').click();
    await expect(page).toHaveURL(/slide=1/);
    const slideLink = page.url();
    await page.goto('about:blank');

    const student = await (await browser.newContext()).newPage();
    const fetched = new Set();
    student.on('request', (request) => request.url().includes('/bundled/') && fetched.add(request.url()));
    const visit = async (address) => (await student.goto('about:blank'), student.goto(address));

    await test.step('without the corpus, which the links name too', async () => {
      await server.start('--models', folder);
      await visit(`${link}&embed=1`);
      await expect.poll(() => shownRow(student, 1)).toEqual(near(weights[1]));
      await expect(missing(student)).toHaveCount(0);
      expect(fetched.size).toBe(1);

      await visit(slideLink);
      await expect(student.getByTestId('presenter')).toHaveAttribute('data-slide', '1');
      await expect(student.locator('[data-caption=links]')).toContainText(
        /“(red” is linked to “rouge|blue” is linked to “bleu|green” is linked to “vert)”/,
      );
      await visit(`#/data?model=${model}&corpus=${corpus}`);
      await expect(student.getByTestId('missing-corpus')).toBeVisible();
      for (const path of ['第五周.lecture.json', 'bundled/', 'bundled/第五周.lecture.json'])
        expect((await student.request.get(path)).status()).toBe(404);
    });

    await test.step('with the corpus', async () => {
      writeFileSync(join(folder, corpusFile.name), corpusFile.buffer);
      await server.start('--models', folder);
      await visit(systemLink);
      await expect(student.getByLabel('Corpus to test on')).toHaveValue(corpus);
      await expect(student.locator('[data-system]')).toHaveAttribute('data-system', system);
      await expect(bleu(student)).toHaveText(score);
      await expect(missing(student)).toHaveCount(0);
      await student.getByTestId('system-menu').click();
      await expect(fromSite(student).getByRole('button')).toHaveText([/^Word-based, colours.tsv/]);

      await student.goto(`#/train?from=${model}`);
      await hasStatus(student, 'ready');
      await expect(student.getByTestId('coverage')).toHaveAttribute('data-source', '1');
      await student.goto('#/align?view=scale');
      await expect(student.getByLabel('Aligner', { exact: true }).locator('optgroup option')).toHaveCount(1);
      await student.goto('#/compare?mode=systems&without=zh-en');
      await expect(student.locator('.bundled-group :checked')).toHaveCount(2);
      await expect(panel(student, 'scores')).toBeVisible();
      expect(await pageFaults(student)).toEqual([]);
      await student.context().close();
    });

    await test.step('the lecturer has each thing once, and may delete their own copy', async () => {
      await page.goto('#/lecture');
      await expect(page.locator('.lecture-shelf button')).toHaveCount(builtInIds.length + 1);
      await expect(fromSite(page).getByRole('button')).toHaveText(['第五周']);
      await page.goto(link.replace('solo=attention', ''));
      await page.locator('[data-control=model]').click();
      await expect(page.locator(`[data-choice="${model}"]`)).toHaveCount(1);
      await expect(fromSite(page).locator('[aria-current]')).toBeVisible();
      await panel(page, 'attention').getByTestId('figure-menu').click();
      await page.getByTestId('figure-link').click();
      await expect(page.getByText('Copied.')).toBeVisible();
      await expect(missing(page)).toHaveCount(0);
      await deleteFromLibrary(page, 'system');
      await page.goto(systemLink);
      await expect(bleu(page)).toHaveText(score);
      await expect(page.locator('main').getByText(/was deleted/)).toHaveCount(0);
    });
  },
);

offlineTest(
  'under a sub-path each is fetched when used, and all are saved for offline',
  async ({ page, host }) => {
    const folder = test.info().outputPath('course');
    mkdirSync(folder, { recursive: true });
    const paths = {};
    for (const name of ['transformer-v3', 'published-v3', 'fused-v2'])
      copyFileSync(
        `src/neural/fixtures/${name}.safetensors`,
        (paths[name] = join(folder, `${name}.safetensors`)),
      );
    copyFileSync('src/statistical/fixtures/hiero-v1.safetensors', join(folder, 'hiero.safetensors'));
    const views = [{ title: 'Scores', address: '#/bleu', minutes: 1 }];
    writeFileSync(join(folder, 'week 1.lecture.json'), writeLecture({ title: '<b>第一周</b>', views }));
    const bundle = await bundleItems([folder]);
    const id = (name) => bundle.items.find((item) => item.name === name).id;
    const files = await rebuiltWith(SITE, bundle);
    host.intercept = ({ url }, response) => {
      let isServed = true;
      serveSiteFiles(files)({ url: url.slice(MOUNT.length - 1) }, response, () => (isServed = false));
      return isServed;
    };

    await page.goto('./#/rules');
    await expect(page.getByTestId('grammar-controls').locator('optgroup option')).toHaveText([/fused-v2/]);
    await page.goto('./#/attention?view=pair');
    await expect(page.locator('main optgroup option')).toHaveCount(3);
    await expect(page.locator('[data-column=second] [data-figure]').first()).toBeVisible();
    expect(host.requests.filter((path) => path.includes('bundled/'))).toEqual([]);
    await page.goto('about:blank');
    await saveAndDisconnect(page, host);

    for (const [name, sentence] of [
      ['transformer-v3', SENTENCE],
      ['published-v3', 'He plays football in the park.'],
    ]) {
      const { attention } = await traceHeads(await translatorOf(paths[name]), sentence, []);
      const view = { model: id(name), sentence, kind: 'encoder', layer: 1, head: 2 };
      await page.goto(`./#/heads?${new URLSearchParams(view)}`);
      await expect.poll(() => shownRow(page, 1)).toEqual(near(attention.encoder[0][1][1]));
    }
    await page.getByTestId('target-language').selectOption('de');
    await expect(page).toHaveURL(/to=de/);
    await page.goto(`./#/rules?system=${id('hiero')}`);
    await expect(page.locator('[data-system]')).toHaveText('hiero');
    await expect(page.locator('.rules-waiting, [role=alert]')).toHaveCount(0);

    await page.goto('./#/lecture?lang=zh');
    await page
      .getByRole('group', { name: '本站提供' })
      .getByRole('button', { name: '<b>第一周</b>' })
      .click();
    await expect(page.getByRole('heading', { name: '<b>第一周</b>' })).toBeVisible();
    await expect(page.getByTestId('lecture-start')).toBeVisible();
    await expect(page.getByTestId('lecture-delete')).toHaveCount(0);
    await page.getByTestId('lecture-start').click();
    await expect(page.getByTestId('presenter')).toContainText('Scores');
    await page.reload();
    await expect(page.getByTestId('presenter')).toContainText('Scores');
  },
);
