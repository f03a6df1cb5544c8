/** Error analysis on the Compare page. Every expected output and verdict is computed here, a sentence at a time. */
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { corpusChrf } from '../src/metrics/chrf';
import { qualityBleu } from '../src/metrics/quality';
import { reportSearch, scoreReference } from '../src/neural/search-report';
import { judgeReference } from '../src/search/verdict';
import { compareLink } from '../src/state/links/compare';
import { exportedWork, parameter, saved } from './figures';
import { translatorOf } from './in-node';
import { expectKept, expectScores, figureTables, fromMenu, textFile, watchWorkers } from './scoring';
import { button, expect, pageFaults, test } from './support';

const PUBLISHED = 'src/neural/fixtures/published-v3.safetensors';
const rows = JSON.parse(readFileSync('src/corpus/room/sentences.json', 'utf8'));
const errors = (values) => compareLink.address({ mode: 'errors', ...values });
const chrfOf = (candidate, reference) =>
  corpusChrf([{ candidate, references: [reference] }], { lowercase: true }).score;
const cases = (page) => page.locator('.case');
const tally = (page, id) => page.locator(`[data-tally="${id}"]`);
const filter = (page, name, value) => page.getByRole('combobox', { name }).selectOption(value);
const addFiles = (page, some, from, into) =>
  page.getByLabel('Add files').setInputFiles(
    [
      ['src.txt', from],
      ['ref.txt', into],
    ].map(([name, language]) =>
      textFile(
        name,
        some.map((row) => row[language]),
      ),
    ),
  );

/** Requires each drawn sentence to have the output, score and verdict that the model gives it alone. */
async function expectTrue(page, translator, [from, into], width, among = rows) {
  await expect(cases(page).first()).toBeVisible();
  const drawn = await cases(page).evaluateAll((items) =>
    items.map((item) => ({
      ...{ line: Number(item.dataset.line), chrf: Number(item.dataset.chrf), cause: item.dataset.cause },
      texts: [...item.querySelectorAll('[data-text]')].map(
        (text) => text.querySelector('bdi')?.textContent ?? '',
      ),
    })),
  );
  for (const { line, ...shown } of drawn) {
    const { [from]: source, [into]: reference } = among[line - 1];
    const { beam, settings, texts } = await reportSearch(translator, source, { width });
    const { steps } = await scoreReference(translator, source, reference);
    const output = texts.get(beam.winner);
    expect(shown).toEqual({
      texts: [source, output, reference],
      chrf: expect.closeTo(chrfOf(output, reference), 6),
      cause: judgeReference(beam, steps, settings, { output, reference }).kind,
    });
  }
  expect(drawn).toEqual(drawn.toSorted((a, b) => a.chrf - b.chrf));
  return drawn;
}

test('the model-written set is listed worst first and filtered, and Back finds its place', async ({
  page,
}) => {
  const workers = await watchWorkers(page);
  await page.goto(errors());
  const translator = await translatorOf('public/models/zh-en.safetensors');
  const outputs = await translator.translateAll(rows.map(({ zh }) => zh));
  const [worst] = await expectTrue(page, translator, ['zh', 'en'], 1);
  expect(worst.chrf).toBeCloseTo(Math.min(...rows.map(({ en }, at) => chrfOf(outputs[at], en))), 6);
  await expect(page.getByTestId('test-set')).toContainText('Model-written');
  expect(await pageFaults(page)).toEqual([]);

  const [all] = await figureTables(page, 'errors');
  expect(new Set(all.map((row) => row['test set']))).toEqual(
    new Set(['Model-written test set, Chinese → English']),
  );
  await filter(page, 'Cause', 'searchError');
  const missed = await expectTrue(page, translator, ['zh', 'en'], 1);
  expect(new Set(missed.map(({ cause }) => cause))).toEqual(new Set(['searchError']));
  const searchErrors = all.filter(({ cause }) => cause === 'Search error').length;
  await expect(tally(page, 'searchError')).toHaveAttribute('data-count', String(searchErrors));
  await button(page, 'Show all').click();
  await filter(page, 'Source length', '11-20');
  await filter(page, 'Rare words', 'rare');
  const wanted = all.filter((row) => row.length >= 11 && row.length <= 20 && row['rare words']);
  await expect(page.locator('[data-shown]')).toHaveAttribute('data-shown', String(wanted.length));

  await button(page, 'Show the ones after').first().click();
  const row = page.locator(`.case[data-line="${wanted[17].sentence}"]`);
  await row.getByRole('link', { name: 'Search' }).click();
  await expect(page.getByRole('textbox', { name: /reference/i })).toHaveValue(wanted[17].reference);
  await page.goBack();
  await expect(row).toBeFocused();
  await expect(row).toBeInViewport();
  expect(await workers.calls('analyzeErrors')).toBe(1);
  await page.reload();
  await expect(row).toBeInViewport();
  expect(await workers.calls('analyzeErrors')).toBe(0);
});

test('a Transformer’s beam opens with the same output in Attention, and the same verdict in Search', async ({
  page,
}) => {
  const translator = await translatorOf('public/models/zh-en-transformer.safetensors');
  const some = rows.slice(200, 224);
  const sources = some.map(({ zh }) => zh);
  const [greedy, beam] = [
    await translator.translateAll(sources),
    await translator.translateAll(sources, { width: 3 }),
  ];
  const differing = some.filter((_, at) => greedy[at] !== beam[at]).slice(0, 4);
  await page.goto(errors({ model: 'zh-en-transformer', width: 3, test: 'files' }));
  await addFiles(page, differing, 'zh', 'en');
  const [{ texts, cause }] = await expectTrue(page, translator, ['zh', 'en'], 3, differing);
  await cases(page).first().getByRole('link', { name: 'Attention' }).click();
  await expect(page.locator('[data-translation]')).toHaveText(texts[1]);
  await page.goBack();
  await cases(page).first().getByRole('link', { name: 'Search' }).click();
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', cause);
  expect([parameter(page, 'k'), parameter(page, 'model')]).toEqual(['3', 'zh-en-transformer']);
});

test('a French model’s analysis works in Chinese on a phone, after Cancel too', async ({ page }) => {
  const workers = await watchWorkers(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(errors({ model: 'fr-en', lang: 'zh', test: 'files' }));
  await expect(page.getByText('请添加每行一句的源文本文件')).toBeVisible();
  await workers.hold('analyzeErrors');
  await filter(page, '测试集', 'written');
  await expect(page.getByText('正在翻译，并给')).toBeVisible();
  await button(page, '取消').click();
  await workers.hold();
  await page.getByTestId('job-retry').click();
  await expectTrue(page, await translatorOf('public/models/fr-en.safetensors'), ['fr', 'en'], 1);
  await expect(page.getByTestId('test-set')).toContainText('模型撰写');
  expect(await pageFaults(page)).toEqual([]);
});

test('notes on a published model outlast a filter, a reload, the model and the library', async ({ page }) => {
  const NOTE = '=1+1 <b>bold</b>\nand a second line';
  await page.goto(errors({ test: 'files' }));
  await page.getByLabel('Add files').setInputFiles(PUBLISHED);
  await expect(page).toHaveURL(/model=/);
  await filter(page, 'Test set', 'written');
  const [{ line, texts }] = await expectTrue(page, await translatorOf(PUBLISHED), ['en', 'fr'], 1);
  await expect(page.getByTestId('no-counts')).toBeVisible();

  await filter(page, 'My label', 'none');
  const row = page.locator(`.case[data-line="${line}"]`);
  for (const label of ['Fine after all', 'Omission', 'Word order']) await button(row, label).click();
  await row.getByRole('textbox').fill(NOTE);
  await button(cases(page).nth(1), 'Omission').click();
  const expectNotes = async () => {
    await expect(row.getByRole('textbox')).toHaveValue(NOTE);
    for (const [id, count] of Object.entries({ omission: 2, order: 1, fine: 0 }))
      await expect(tally(page, id)).toHaveAttribute('data-count', String(count));
  };
  await expectNotes();
  await filter(page, 'My label', 'order');
  await expect(cases(page)).toHaveCount(1);
  await expectKept(page, 'notes', /second line.*"omission"/);
  await page.reload();
  await expectNotes();

  await addFiles(page, rows.slice(0, 2), 'fr', 'en');
  await expect(page.getByTestId('other-notes')).toContainText('2 notes on other outputs');
  await page.goto('#/library');
  const item = page.locator('[data-item="notes"]');
  const buffer = await saved(page, button(item, 'Export'));
  for (const doomed of [page.locator('[data-item="model"]'), item]) {
    await button(doomed, 'Delete').click();
    await button(doomed, 'Yes, delete').click();
    await expect(doomed).toHaveCount(0);
  }
  await page.getByLabel('Import').setInputFiles({ name: 'notes.zip', mimeType: '', buffer });
  await item.getByRole('link').click();
  await expectNotes();

  const csv = Papa.parse(String(await saved(page, page.getByTestId('notes-csv'))), { header: true }).data;
  const testSet = 'Model-written test set, English → French';
  expect(csv[0]).toMatchObject({
    source: texts[0],
    labels: 'Omission; Word order',
    note: `'${NOTE}`,
    'test set': testSet,
  });
  const work = await exportedWork(page);
  for (const text of [...texts, NOTE, testSet])
    await expect(work.locator('article').first()).toContainText(text);
  await expect(work.getByRole('row', { name: 'Omission 2' })).toBeVisible();
});

test('systems are compared on the model-written set, which another system can have too', async ({ page }) => {
  const references = rows.map(({ en }) => en);
  await page.goto('#/compare?mode=systems&without=zh-en');
  await filter(page, 'Test set', 'written:fr-en');
  expect(await fromMenu(page, 'Download the test set', 'Its sources')).toBe(
    rows.map(({ fr }) => `${fr}\n`).join(''),
  );
  const outputs = [references, references.map((line) => line.split(' ').slice(1).join(' '))];
  await page.getByLabel('Add files').setInputFiles(outputs.map((lines, at) => textFile(`${at}.txt`, lines)));
  await expectScores(
    page,
    outputs.map((lines) => qualityBleu(lines, references)),
  );
  await expect(page.locator('.compare-origin')).toContainText(
    '400 sentences of Model-written test set, French → English',
  );
});
