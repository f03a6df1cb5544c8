import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { generateCorpus } from '../src/corpus/generated/generate';
import { qualityBleu } from '../src/metrics/quality';
import { button, expect, figure, labelFaults, pageFaults, test } from './support';

const panel = (page, name) => page.getByRole('region', { name });
const rows = (page) => panel(page, 'Which scores higher?').locator('[data-row]');
const caption = (page) => page.locator('[data-caption="compare"]');
const drawn = (marks, name) =>
  marks.evaluateAll((all, key) => all.map((mark) => JSON.parse(mark.getAttribute(key))), name);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 6));
const textFile = (name, lines) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(lines.join('\r\n')) });

function recorded(name, seed) {
  const recording = JSON.parse(readFileSync(`public/recorded/${name}.json`, 'utf8'));
  const systems = recording.trials[seed - 1];
  const outputs = systems.map((system) =>
    system.outputs.map((line, at) => (line === 0 ? recording.references[at] : line)),
  );
  return { ...recording, systems, outputs };
}

async function saved(page, menu, item) {
  await button(page, menu).click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, item).click()]);
  return readFileSync(await download.path(), 'utf8');
}

const exported = async (page, table) =>
  Papa.parse(await saved(page, 'Export CSV', table), { header: true, skipEmptyLines: true }).data;

async function expectTidy(page) {
  for (const svg of await page.locator('svg[data-figure]').all()) expect(await labelFaults(svg)).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
}

test('opens on the recorded bottleneck, with every figure computed from its outputs', async ({ page }) => {
  await page.goto('#/compare');
  await expect(page.locator('[data-origin]')).toHaveText('Recorded run');
  const { references, lengths, outputs, systems } = recorded('bottleneck.zh-en', 1);
  const scores = outputs.map((lines) => qualityBleu(lines, references));
  expect(await drawn(rows(page), 'data-value')).toEqual(closeTo(scores));
  await expect(caption(page)).toContainText(`by BLEU ${scores[1].toFixed(1)} to ${scores[0].toFixed(1)}`);
  const difference = await drawn(panel(page, 'Is it chance?').locator('[data-row]'), 'data-value');
  expect(difference).toEqual(closeTo([scores[1] - scores[0]]));

  const long = (lines) => lines.filter((_, at) => lengths[at] > 20);
  const byLength = await drawn(
    panel(page, 'Do long sentences suffer?').locator('[data-series]'),
    'data-values',
  );
  expect(byLength.map((values) => values.at(-1))).toEqual(
    closeTo(outputs.map((lines) => qualityBleu(long(lines), long(references)))),
  );

  await button(page, 'Held-out loss').click();
  const curves = figure(page, 'training-curves').locator('[data-series]');
  await expect
    .poll(() => drawn(curves, 'data-last'))
    .toEqual(systems.map(({ validations }) => validations.at(-1).loss));

  const sentence = page.locator('[data-sentence]').first();
  const index = Number(await sentence.getAttribute('data-sentence')) - 1;
  await expect(sentence).toContainText(outputs[0][index]);
  await sentence.getByRole('button', { name: /^Heatmap/ }).click();
  const { source } = systems[1].maps.find((map) => map.sentence === index);
  await expect(figure(page, 'heatmap').locator('.token.source')).toContainText(
    source.slice(0, -1).map(([, text]) => text),
  );
  await expect(figure(page, 'heatmap').locator('.gloss').first()).toBeVisible();
  await expectTidy(page);

  const table = await exported(page, 'Scores');
  expect(table.map(({ seed }) => seed).join('')).toBe('112233');
  expect(table.slice(0, 2).map(({ BLEU }) => Number(BLEU))).toEqual(closeTo(scores));

  await page.getByRole('link', { name: /^See it on Letter reversal/ }).click();
  const letters = recorded('bottleneck.reversal', 1);
  await expect(caption(page)).toContainText(
    `to ${qualityBleu(letters.outputs[0], letters.references).toFixed(1)}.`,
  );
});

test('keeps the experiment, seed and pair in the link, survives a damaged one, and fits a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/compare?experiment=nonsense&seed=x&pair=9-9&open=1-99999&curve=__proto__');
  await expect(rows(page)).toHaveCount(2);
  await page.getByLabel('Experiment', { exact: true }).selectOption('beam');
  await expect(rows(page)).toHaveCount(4);
  await button(page, 'Seed 2').click();
  await page.getByLabel('Pair').selectOption('2-3');
  await expect(page).toHaveURL(/pair=2-3/);
  await page.reload();
  const { references, outputs } = recorded('beam.zh-en', 2);
  await expect
    .poll(() => drawn(rows(page), 'data-value'))
    .toEqual(closeTo(outputs.map((lines) => qualityBleu(lines, references))));
  await expect(panel(page, 'Is it chance?')).toContainText('Beam 4 − Beam 2');
  await expect(figure(page, 'training-curves').locator('[data-series]')).toHaveCount(1);
  await expectTidy(page);
  await button(page, 'Reset').click();
  await expect(rows(page)).toHaveCount(2);
});

test('queues runs, cancels one, and finishes another while the user is elsewhere', async ({ page }) => {
  await page.goto('#/compare?corpus=reversal');
  await button(page, 'Run it here').click();
  await expect(page.locator('[data-job="running"]')).toContainText('training “No attention”');
  await page.getByLabel('Experiment', { exact: true }).selectOption('own');
  const run = (number) => page.getByRole('group', { name: `Run ${number}` });
  await button(page, 'Add a run').click();
  await expect(page.getByText('Runs 2 and 3 are the same')).toBeVisible();
  await expect(button(page, 'Add to the queue')).toBeDisabled();
  await button(page, 'Remove run 1').click();
  for (const number of [1, 2]) await run(number).getByLabel('Size').selectOption('half');
  await run(2).getByLabel('Search').selectOption('2');
  await page.getByLabel('Epochs').fill('1');
  await page.getByLabel('Seeds').fill('1');
  await button(page, 'Add to the queue').click();
  await expect(page.locator('[data-job="waiting"]')).toContainText('Greedy against Beam 2');
  await page.locator('[data-job="running"]').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('[data-job="waiting"]')).toHaveCount(0);

  await page.evaluate(() => (location.hash = '#/elsewhere'));
  await expect(page.getByText('There is no such page')).toBeVisible();
  await page.evaluate(() => (location.hash = '#/compare'));
  await button(page, 'Show').click({ timeout: 90_000 });
  await expect(page.locator('[data-origin]')).toHaveText('Your run');
  const table = await exported(page, 'Every sentence');
  const references = generateCorpus('reversal').test.map(({ target }) => target);
  const scoreOf = (name) =>
    qualityBleu(
      table.filter(({ system }) => system === name).map(({ output }) => output),
      references,
    );
  expect(await drawn(rows(page), 'data-value')).toEqual(closeTo(['Greedy', 'Beam 2'].map(scoreOf)));

  await page.getByLabel('Corpus to run it on').selectOption('dates');
  await expect(caption(page)).toHaveCount(0);
});

test('compares a model with files, on the corpus and on a test set of the user’s own', async ({ page }) => {
  await page.goto('#/compare');
  await button(page, 'Models and files').click();
  await expect(page.getByText('A comparison needs two systems')).toBeVisible();
  const references = (await saved(page, 'Download the test set', 'Its references')).trimEnd().split('\n');
  expect(references).toEqual(generateCorpus('zh-en').test.map(({ target }) => target));
  const add = (...files) => page.getByLabel('Add files').setInputFiles(files);
  await add(textFile('right.txt', references));
  await button(page, 'Cancel').click();
  await button(page, 'Compare again').click();
  await expect(caption(page)).toContainText('“right.txt” leads “Chinese → English” by BLEU 100.0', {
    timeout: 60_000,
  });
  await page
    .getByRole('button', { name: /^Heatmap/ })
    .first()
    .click();
  await expect(figure(page, 'heatmap')).toBeVisible();

  const own = ['we like green tea', '=1+1 is <b>not</b> a formula'];
  const outputs = [own, ['we like black tea', '=1+1 is <b>not</b> a sum']];
  await add(textFile('ref.txt', own));
  await expect(page.getByRole('alert')).toContainText('needs the source');
  await page.getByRole('checkbox', { name: 'Chinese → English', exact: true }).uncheck();
  await add(textFile('a.txt', outputs[0]), textFile('a.txt', outputs[1]));
  await expect(page.getByRole('alert')).toContainText('right.txt has 300 lines, but ref.txt has 2 lines');
  await expect(caption(page)).toHaveCount(0);
  await button(page, 'Remove right.txt').click();
  await expect(caption(page)).toContainText('too few sentences');
  await expect
    .poll(() => drawn(rows(page), 'data-value'))
    .toEqual(closeTo(outputs.map((lines) => qualityBleu(lines, own))));
  await expect(page.locator('[data-sentence="2"]')).toContainText(own[1]);
  expect((await exported(page, 'Every sentence'))[3]).toMatchObject({
    system: 'a.txt (2)',
    output: `'${outputs[1][1]}`,
  });
  await expectTidy(page);

  await page.getByRole('combobox', { name: 'a.txt (2)' }).selectOption('reference');
  await expect(page.getByText('A comparison needs two systems')).toBeVisible();
});
