/** Files in the shapes that people have, through each page that reads them. */
import { range } from '../src/base/arrays';
import { upload } from './inspecting';
import { caption, expectScore, textFile } from './scoring';
import { button, expect, pageFaults, test } from './support';

const pick = (page, ...files) => page.locator('input[type="file"][multiple]').setInputFiles(files);
const pairCount = (page) => page.locator('[data-pair-count]');
const pairs = range(20).map((index) => [`le thé ${index}`, `the tea ${index}`]);
const each = (write) => pairs.map((pair) => write(...pair)).join('\n');
const segments = (side) =>
  pairs.map((pair, index) => `<seg id="${index}">${pair[side]} is hot</seg>`).join('\n');
const testSet = `<dataset><doc id="a"><src lang="fr">${segments(0)}</src><ref lang="en">${segments(1)}</ref></doc></dataset>`;
const strayOutput = each((_, target) => `${target}\ris hot`);

for (const [format, text] of Object.entries({
  anki: `#html:true\n${each((source, target) => `${source}[sound:a.mp3]\t<b>${target}</b>`)}`,
  xliff: `<xliff srcLang="fr" trgLang="en">${each((source, target) => `<segment><source>${source}</source><target>${target}</target></segment>`)}</xliff>`,
  wmt: testSet.replaceAll(' is hot', ''),
})) {
  test(`the Data page reads the format ${format}`, async ({ page }) => {
    await page.goto('#/data?corpus=reversal');
    await pick(page, textFile('mine', text));
    await expect(page.getByRole('combobox', { name: 'Format' })).toHaveValue(format);
    await expect(pairCount(page)).toHaveAttribute('data-pair-count', '20');
    expect(await pageFaults(page)).toEqual([]);
    await button(page, 'Use this corpus').click();
    await expect(page.locator('.pairs .sentence.target').first()).toHaveText(/^the tea \d+$/);
  });
}

test('a corpus stored with options of version 1 keeps its pairs until asked', async ({ page }) => {
  const first = page.locator('.pairs .sentence.target').first();
  await page.goto('#/data?corpus=reversal');
  await pick(
    page,
    textFile('cards.txt', `#html:true\n${each((source, target) => `${source}\t<b>${target}</b>`)}`),
  );
  await button(page, 'Use this corpus').click();
  await expect(first).toHaveText(/^the tea/);
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const items = (await done(indexedDB.open('attention-lab')))
      .transaction('items', 'readwrite')
      .objectStore('items');
    const item = (await done(items.getAll())).find(({ kind }) => kind === 'corpus');
    await done(items.put({ ...item, details: { ...item.details, options: { version: 1 } } }));
    await new Promise((resolve) => (items.transaction.oncomplete = resolve));
  });
  await page.reload();

  for (const asSaved of [true, false]) {
    await expect(first).toHaveText(/^<b>the tea/);
    await button(page, 'More').click();
    await button(page, 'Change columns, encoding or credit').click();
    await page.getByLabel('Read and split as when it was saved').setChecked(asSaved);
    await button(page, 'Use this corpus').click();
    await expect(pairCount(page)).toBeHidden();
  }
  await expect(first).toHaveText(/^the tea/);
});

test('the BLEU page scores an output with stray CRs against a WMT test set', async ({ page }) => {
  await page.goto('#/bleu?mode=corpus');
  await page.getByLabel('Choose the output').setInputFiles(textFile('out.txt', strayOutput));
  await page.getByLabel('Add references').setInputFiles(textFile('news.xml', testSet));
  await expectScore(page, 100);
});

test('the Compare page reads them too', async ({ page }) => {
  await page.goto('#/compare?mode=systems&without=zh-en');
  await page
    .getByLabel('Add files')
    .setInputFiles([
      textFile('ref.xml', testSet),
      textFile('right.txt', strayOutput),
      textFile('wrong.sgm', `<tstset><doc docid="a">${segments(0)}</doc></tstset>`),
    ]);
  await expect(caption(page)).toContainText('“right.txt” leads “wrong.sgm” by BLEU 100.0');
});

test('the Align page takes links for each line of a corpus with a skipped line', async ({ page }) => {
  await page.goto('#/train');
  await upload(
    page,
    'Use your own file',
    'mine.tsv',
    `alone\n${each((source, target) => `${source}\t${target}`)}`,
  );
  await expect(page).toHaveURL(/corpus=/);
  await page.goto('#/align?view=attention');
  await button(page, 'Train').click();
  await upload(page, 'Import links', 'gold.links', `\n${'0-0 1-1\n'.repeat(20)}`);
  await expect(page.getByText('gold.links gave gold links for 20 pairs.')).toBeVisible();
});
