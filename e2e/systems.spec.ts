import { readFileSync } from 'node:fs';
import { generateCorpus } from '../src/corpus/generated/generate';
import { loadCorpus } from '../src/corpus/load';
import { qualityBleu } from '../src/metrics/quality';
import { openSystem, translateLines } from '../src/statistical/system';
import { readSystemFile } from '../src/statistical/system-file';
import { writeArchive } from '../src/storage/archive';
import { panel, saved } from './figures';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const fixture = (kind) => `src/statistical/fixtures/${kind}-v1.safetensors`;
const translatorOf = (bytes) => openSystem(readSystemFile(new Uint8Array(bytes), 'file'));
const drawn = (marks, name) =>
  marks.evaluateAll((all, key) => all.map((mark) => Number(mark.getAttribute(key))), name);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 6));
const visit = (page, address) => page.evaluate((hash) => (location.hash = hash), address);
const textFile = (name, lines) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) });

async function importSystems(page) {
  await page.goto('#/library');
  await page.getByLabel('Import').setInputFiles('src/storage/fixtures/library-v2.zip');
  const items = page.locator('[data-item="system"]');
  await expect(items).toHaveCount(2);
  return items;
}

test('a system file that is cut short is refused by name', async ({ page }) => {
  await page.goto('#/library');
  const buffer = readFileSync(fixture('word'));
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'cut.safetensors', mimeType: '', buffer: buffer.subarray(0, -9) });
  await expect(page.getByRole('alert')).toContainText('cut.safetensors is cut short');
});

test('the library exports, renames and deletes systems', async ({ page }) => {
  const items = await importSystems(page);
  const word = items.filter({ hasText: 'Word-based' });
  await expect(word).toContainText('6 pairs · not tuned');
  expect(await saved(page, button(word, 'Export'))).toEqual(readFileSync(fixture('word')));
  await button(word, 'Rename').click();
  await page.getByLabel('New name').fill('<b>Mine</b>');
  await button(page, 'Save').click();
  await button(items.filter({ hasText: 'Hiero' }), 'Delete').click();
  await button(page, 'Yes, delete').click();
  await expect(items).toHaveText([/<b>Mine<\/b>/]);
});

const openFixtures = () =>
  Promise.all(['word', 'hiero'].map((kind) => translatorOf(readFileSync(fixture(kind)))));

async function importWordSystem(page) {
  await page.goto('#/library');
  await page
    .getByLabel('Import')
    .setInputFiles({ name: '<b>Mine', mimeType: '', buffer: readFileSync(fixture('word')) });
  await expect(page.locator('[data-item="system"]')).toHaveCount(1);
}

test('a saved system translates on the BLEU page', async ({ page }) => {
  const translators = await openFixtures();
  await importWordSystem(page);
  await visit(page, '#/bleu');
  await page.getByTestId('bleu-systems').click();
  await page.getByRole('button', { name: /^<b>Mine/ }).click();
  const candidate = page.getByRole('textbox', { name: 'Candidate', exact: true });
  await expect(candidate).toHaveValue(translators[0].translate('Le chat dort.'));
  await typeSentence(page, 'Un chien mange.');
  await expect(candidate).toHaveValue(translators[0].translate('Un chien mange.'));
});

test('a saved system and a dropped one are scored on the Compare page', async ({ page }) => {
  const translators = await openFixtures();
  await importWordSystem(page);
  await visit(page, '#/compare?mode=systems&without=zh-en&with=gone');
  await expect(page.getByText('that this browser lacks')).toBeVisible();
  const sources = ['Le chien mange un chat.', '', 'Un oiseau dort.'];
  const references = ['The dog eats a cat.', 'Nothing.', 'A bird sleeps.'];
  await page
    .getByLabel('Add files')
    .setInputFiles([
      textFile('ref.txt', references),
      textFile('src.txt', sources),
      { name: 'rules.safetensors', mimeType: '', buffer: readFileSync(fixture('hiero')) },
    ]);
  await expect
    .poll(() => drawn(panel(page, 'scores').locator('[data-row]'), 'data-value'))
    .toEqual(closeTo(translators.map((each) => qualityBleu(translateLines(each, sources), references))));
  await expect(panel(page, 'sentences')).toContainText('is a statistical system, so it has no heatmap');
  expect(await pageFaults(page)).toEqual([]);
});

test('a saved system equals one trained on the spot', async ({ page }) => {
  const lines = generateCorpus('fr-en', { trainSize: 80 }).train.map(
    ({ source, target }) => `${source}\t${target}`,
  );
  const item = {
    id: 'small',
    kind: 'corpus',
    name: 'Small',
    files: [new File([lines.join('\n')], 'small.tsv')],
  };
  const archive = await writeArchive([{ ...item, details: { swapped: false } }]);
  await page.goto('#/library');
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'small.zip', mimeType: '', buffer: Buffer.from(await archive.arrayBuffer()) });
  const address = await page.getByRole('link', { name: 'Small', exact: true }).getAttribute('href');
  await visit(page, `#/statistical?${address.split('?')[1]}&system=gone`);
  await expect(page.getByTestId('missing-system')).toContainText('saved in another browser');
  await button(page, 'Train').click();
  const menu = page.getByTestId('system-menu');
  await menu.click();
  await page.getByTestId('save-system').click();
  await expect(page.getByText('Saved in the library as “Word-based, Small”')).toBeVisible();
  await menu.click();
  const translator = await translatorOf(await saved(page, button(page, 'Download')));
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Compare it with others' }).click();
  await page.getByRole('checkbox', { name: 'Chinese → English', exact: true }).uncheck();
  await page.getByRole('checkbox', { name: 'Word-based', exact: true }).check();
  const pairs = (await loadCorpus({ ...item, kind: 'files', swapped: false })).corpus.test;
  const [sources, references] = ['source', 'target'].map((side) => pairs.map((pair) => pair[side]));
  const bleu = qualityBleu(translateLines(translator, sources), references);
  await expect
    .poll(() => drawn(panel(page, 'scores').locator('[data-row]'), 'data-value'))
    .toEqual(closeTo([bleu, bleu]));
});

test('training a system on the Compare page can be cancelled', async ({ page }) => {
  await page.goto('#/compare?mode=systems&without=zh-en&with=fr-en');
  await page.getByLabel('Test set', { exact: true }).selectOption('fr-en');
  await page.getByRole('checkbox', { name: 'Hiero', exact: true }).check();
  await expect(page.getByText('Training “Hiero”')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('job-retry')).toBeVisible();
});

test('a system file given as a model opens on its own page', async ({ page }) => {
  await page.goto('#/?corpus=reversal');
  await page.locator('.model-button').click();
  await page.locator('.menu-actions input[type="file"]').setInputFiles(fixture('word'));
  await expect(page).toHaveURL(/#\/statistical\?.*system=/);
  await expect(page.getByTestId('system-menu')).toContainText('word-v1.safetensors');
});

test('opens on the recorded rules experiment, with its spans and both loss terms', async ({ page }) => {
  await page.goto('#/compare?experiment=rules&seed=2');
  const { spans, trials } = JSON.parse(readFileSync('public/recorded/rules.zh-en.json', 'utf8'));
  const references = spans.map(({ reference }) => reference);
  const texts = trials[1].map((system) =>
    system.spans.map((text, at) => (text === 0 ? references[at] : text)),
  );
  await expect
    .poll(() => drawn(panel(page, 'spans').locator('[data-row]'), 'data-value'))
    .toEqual(closeTo(texts.map((own) => qualityBleu(own, references))));
  await expect(panel(page, 'spans')).toContainText('word links');

  const example = page.locator('[data-span]').first();
  const at = Number(await example.getAttribute('data-span'));
  await expect(example.locator('u')).toHaveText(spans[at].source[1]);
  await expect(example.locator('.target')).toHaveText(texts.map((own) => own[at]).filter(Boolean));
  await expect(page.locator('[data-sentence]').first().locator('[data-output]')).toHaveCount(3);

  const { loss, tags } = trials[1][2].validations.at(-1);
  const ends = (name) => drawn(figure(page, name).locator('[data-series]'), 'data-last');
  expect(await ends('tag-terms')).toEqual([loss, tags.loss]);
  expect(await ends('tag-norms')).toEqual([tags.sourceNorm, tags.targetNorm]);
  for (const svg of await page.locator('svg[data-figure]').all()) expect(await labelFaults(svg)).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test('the rules experiment starts by linking words, and can be cancelled', async ({ page }) => {
  await page.goto('#/compare?experiment=rules&seed=2');
  await button(page, 'Run it here').click();
  await expect(page.locator('[data-job="running"]')).toContainText('Linking words');
  await button(page, 'Cancel').click();
});

test('a link to runs from before rule tags still opens', async ({ page }) => {
  // The first run is as a link gave it before there were rule tags.
  const runs = 'dot.gru.attend-first.usual.full.100.1_none.gru.attend-first.usual.full.100.1.dual';
  await page.goto(`#/compare?experiment=own&runs=${runs}`);
  await expect(page.getByRole('group', { name: 'Run 1' }).getByLabel('Attention')).toHaveValue('dot');
  await expect(button(page, 'Run it here')).toBeDisabled();
});
