import { test as plainTest } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { range, sum } from '../src/base/arrays';
import { generateCorpus } from '../src/corpus/generated/generate';
import { tatoebaOffers } from '../src/corpus/offers';
import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { splitCorpus } from '../src/corpus/split';
import { sheetOf, workbookOf, zipOf } from '../src/corpus/test-files';
import { learnTokenizer } from '../src/text/tokenizer';
import { exportedTables } from './figures';
import { button, expect, figure, labelFaults, pageFaults, test } from './support';
import { openPage } from './training';

const sentences = (page, side) => page.locator(`.pairs .sentence.${side}`);
const pieces = (page, within) => page.locator(`${within} [data-piece]`);
const labelled = (page, label) => page.getByLabel(label, { exact: true });
const select = (page, name) => page.getByRole('combobox', { name, exact: true });
const pick = (page, files) =>
  page.locator('input[type="file"][multiple]').setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(content),
    })),
  );

/** The three parts, and what the split dropped. */
async function totalPairs(page) {
  const dropped = /cost (\S+)/.exec(await page.locator('[data-split]').textContent())?.[1] ?? '0';
  const counts = [dropped, ...(await page.locator('[data-stat]').allTextContents())];
  return sum(counts.map((text) => Number(text.replaceAll(',', ''))));
}

async function download(page, name) {
  await button(page, 'Get a real corpus').click();
  await page.getByRole('button', { name }).click();
}

const generated = generateCorpus('zh-en');
const { train, dev } = generated;
const all = [...train, ...dev, ...generated.test];
const english = train.map(({ target }) => target);
const shirts = (pairs) => pairs.map(({ target }) => target).filter((target) => target.includes('shirt'));

test('a link with unreadable values opens on the first pairs', { tag: '@quick' }, async ({ page }) => {
  await page.goto('#/data?page=x&merge=-3&size=&part=no');
  await expect(sentences(page, 'source')).toHaveText(train.slice(0, 12).map(({ source }) => source));
});

test('a search ignores case, turns pages and keeps to a part', async ({ page }) => {
  await page.goto('#/data');
  await page.getByRole('searchbox').fill('SHIRT');
  await expect(page.locator('[data-found]')).toHaveAttribute('data-found', `${shirts(all).length}`);
  await button(page, 'Next pairs').click();
  await expect(sentences(page, 'target')).toHaveText(shirts(all).slice(12, 24));
  await button(page, 'Test').click();
  await expect(sentences(page, 'target')).toHaveText(shirts(generated.test).slice(0, 12));
  await expect(page.locator('mark').first()).toHaveText('shirt');
});

test('the pairs export holds every match, not the page in view', async ({ page }) => {
  await page.goto('#/data?find=shirt&page=2');
  await expect(sentences(page, 'target')).toHaveCount(12);
  const [{ rows }] = await exportedTables(page, 'pairs');
  expect(rows.map(([, , target]) => target)).toEqual(shirts(all));
});

test('the histogram counts the sentences of each length, and its export counts them all', async ({
  page,
}) => {
  await page.goto('#/data');
  const sevenWords = all.filter(({ target }) => target.split(' ').length === 7).length;
  await expect(page.locator('[data-side="target"][data-length="7"]')).toHaveAttribute(
    'data-count',
    `${sevenWords}`,
  );
  const [{ rows }] = await exportedTables(page, 'lengths');
  expect(sum(rows.map(([, , target]) => target))).toBe(all.length);
});

test('coverage agrees with a tokeniser of that size', async ({ page }) => {
  await page.goto('#/data');
  // A word tokeniser with room for 100 words and its four special tokens knows the 100 commonest.
  const words = await learnTokenizer(english, { kind: 'words', vocabularySize: 104 });
  const tokens = dev.flatMap(({ target }) => words.encode(target));
  await labelled(page, 'Vocabulary size').fill('100');
  const unknown = (100 * tokens.filter(({ unknown }) => unknown).length) / tokens.length;
  await expect(page.locator('[data-row="unknown"] td').last()).toHaveText(`${unknown.toFixed(1)}%`);
});

test('a clicked or typed sentence is cut as each tokeniser cuts it', async ({ page }) => {
  await page.goto('#/data?find=shirt&part=test&size=100');
  await sentences(page, 'target').first().click();
  await expect(labelled(page, 'Sentence to cut into tokens')).toHaveValue(shirts(generated.test)[0]);
  const sentence = 'the teacher is reading';
  await labelled(page, 'Sentence to cut into tokens').fill(sentence);
  await button(page, 'Cut').click();
  for (const kind of ['characters', 'words', 'bpe']) {
    const tokenizer = await learnTokenizer(english, { kind, vocabularySize: 100 });
    await expect(pieces(page, `[data-kind="${kind}"]`)).toHaveText(
      tokenizer.encode(sentence).map(({ text }) => text),
    );
  }
});

test('BPE plays merge by merge, and exports every merge', async ({ page }) => {
  const sentence = 'the teacher is reading';
  await page.goto(`#/data?size=100&side=target&text=${sentence}`);
  await page.getByRole('slider').fill('0');
  await expect(pieces(page, '.merges-panel')).toHaveText([...sentence.replaceAll(' ', '')]);
  await button(page, 'Next').click();
  const { merges } = (await learnTokenizer(english, { kind: 'bpe', vocabularySize: 100 })).data;
  const rank = Number(/Merge (\d+)/.exec(await page.locator('[data-merge-caption]').textContent())[1]);
  await expect(page.locator('[data-fresh]').first()).toHaveText(merges[rank - 1].replace(/[# ]/g, ''));
  const listed = (await exportedTables(page, 'merges')).find(({ columns }) => columns[0] === 'Merge');
  expect(listed.rows.map(([number]) => String(number))).toEqual(
    await page.locator('.merge-list .note').allTextContents(),
  );
});

test('the page is accessible and its labels are clear, on a laptop and a phone', async ({ page }) => {
  await page.goto('#/data');
  await expect(figure(page, 'coverage')).toBeVisible();
  expect(await pageFaults(page)).toEqual([]);
  for (const width of [1440, 390]) {
    await page.setViewportSize({ width, height: 844 });
    for (const name of ['length-histogram', 'coverage'])
      await expect.poll(() => labelFaults(figure(page, name))).toEqual([]);
  }
  expect(await pageFaults(page)).toEqual([]);
});

const book = (index) => `<img src=x> ${'big '.repeat(index % 4)}book ${index}`;
const books = splitCorpus(
  '',
  range(200).map((index) => ({ source: `书${index}`, target: book(index) })),
).train;

/** English, French and Traditional Chinese, in GBK and under a title. */
async function pickSpreadsheet(page) {
  const traditionalBook = Buffer.from('95f8', 'hex');
  const rows = range(200).flatMap((index) => [
    Buffer.from(`${book(index)};le livre ${index};`),
    traditionalBook,
    Buffer.from(`${index}\r\n`),
  ]);
  await page.goto('#/data?corpus=reversal');
  await pick(page, { '<b>.csv': Buffer.concat([Buffer.from('Week 1\r\n'), ...rows]) });
}

async function keepSpreadsheet(page) {
  await pickSpreadsheet(page);
  await select(page, 'Encoding').selectOption('gbk');
  await select(page, 'Target').selectOption('3');
  await expect(page.locator('[data-pair-count]')).toBeVisible();
  await button(page, 'Swap').click();
  await page.getByLabel('Convert Traditional').check();
  await page.getByLabel('Credit').fill('The <i>class</i>');
  await button(page, 'Use this corpus').click();
  await expect(page.locator('[data-credit]')).toHaveText('The <i>class</i>');
}

test('the preview asks for the encoding and the columns of a GBK spreadsheet', async ({ page }) => {
  await pickSpreadsheet(page);
  await expect(page.getByRole('alert')).toContainText('line 2 has bytes that cannot be read');
  await select(page, 'Encoding').selectOption('gbk');
  await expect(page.getByRole('alert')).toContainText('which two columns');
  await expect(button(page, 'Use this corpus')).toBeDisabled();
  await select(page, 'Target').selectOption('3');
  await expect(page.locator('[data-pair-count]')).toHaveAttribute('data-pair-count', '200');
  await button(page, 'Swap').click();
  await expect(page.locator('.preview-table td.source').nth(1)).toHaveText('書0');
  await page.getByText('1 line skipped').click();
  await expect(page.getByText('Line 1: no semicolon')).toBeVisible();
  expect(await pageFaults(page)).toEqual([]);
});

test('a kept spreadsheet is read as its preview was set', async ({ page }) => {
  await keepSpreadsheet(page);
  await expect(sentences(page, 'target')).toHaveText(books.slice(0, 12).map(({ target }) => target));
  await expect(sentences(page, 'source').first()).toHaveText(books[0].source);
});

test('a length filter is refused if it leaves too little, and otherwise outlives a reload', async ({
  page,
}) => {
  await keepSpreadsheet(page);
  await labelled(page, 'Longest').fill('1');
  await button(page, 'Filter').click();
  await expect(page.getByRole('alert')).toContainText('Too few pairs');
  await labelled(page, 'Longest').fill('6');
  await expect(page.locator('[data-length="7"]')).toHaveAttribute('data-kept', 'false');
  await button(page, 'Filter').click();
  await expect(page.locator('[data-split]')).toContainText('leaves out 50 pairs');
  await page.reload();
  await expect.poll(() => totalPairs(page)).toBe(150);
  await button(page, 'Keep all').click();
  await expect.poll(() => totalPairs(page)).toBe(200);
});

test('a kept corpus can be swapped and read again, and stays one corpus', async ({ page }) => {
  await keepSpreadsheet(page);
  await button(page, 'More').click();
  await button(page, 'Swap source and target').click();
  await expect(sentences(page, 'source').first()).toHaveText(books[0].target);
  await button(page, 'More').click();
  await button(page, 'Change columns, encoding or credit').click();
  await page.getByLabel('Convert Traditional').uncheck();
  await button(page, 'Use this corpus').click();
  await expect(sentences(page, 'target').first()).toContainText('書');
  await expect(select(page, 'Corpus').locator('option', { hasText: '<b>.csv' })).toHaveCount(1);
});

test('the preview chooses within archives and workbooks', async ({ page }) => {
  const table = (word, length) => range(length).map((index) => [`${word} ${index}`, `mot ${index}`]);
  const pairCount = page.locator('[data-pair-count]');
  const workbook = workbookOf({ One: sheetOf(table('one', 20)), Two: sheetOf(table('two', 30)) });
  await page.goto('#/data?corpus=reversal');
  await pick(page, { 'a.zip': zipOf({ 'a.xlsx': workbook, 'b.txt': 'b', 'c.txt': 'c' }) });
  await labelled(page, 'a.xlsx').check();
  await expect(pairCount).toContainText('20 pairs');
  await select(page, 'Sheet').selectOption('Two');
  await expect(pairCount).toContainText('30 pairs');
  await page.getByLabel('First row is headings').check();
  await expect(pairCount).toContainText('29 pairs');
});

test('unequal files and endless files are refused with their numbers', async ({ page }) => {
  await page.goto('#/data?corpus=reversal');
  await pick(page, { 'a.en': 'a\nb\n', 'a.fr': 'a\nb\nc\n' });
  await expect(page.getByRole('alert')).toContainText('2 in a.en and 3 in a.fr');
  await pick(page, { 'lines.txt': '\n'.repeat(2e6) + 'a\tb' });
  await expect(page.getByRole('alert')).toContainText('2,000,000');
});

test('pasted right-to-left text runs from the right', async ({ page }) => {
  await page.goto('#/data?corpus=reversal');
  await button(page, 'Paste text').click();
  await page.getByLabel('Pairs, or source').fill(
    range(40)
      .map((index) => `ספר גדול ${index}. ||| Big book ${index}.`)
      .join('\n'),
  );
  await button(page, 'Preview').click();
  await button(page, 'Use this corpus').click();
  await expect(sentences(page, 'source').first()).toHaveCSS('direction', 'rtl');
  await expect(sentences(page, 'target').first()).toHaveCSS('direction', 'ltr');
  const words = pieces(page, '[data-kind="words"]');
  await expect(words.first()).toHaveText('ספר');
  expect((await words.nth(0).boundingBox()).x).toBeGreaterThan((await words.nth(1).boundingBox()).x);
});

test('pasted text and the choices of a preview outlive a change of page, and Cancel', async ({ page }) => {
  const leaveAndReturn = async () => {
    await openPage(page, 'Lessons');
    await openPage(page, 'Data');
  };
  const pasted = range(40)
    .map((index) => `chat ${index}\tcat ${index}`)
    .join('\n');
  await page.goto('#/data?corpus=reversal');
  await button(page, 'Paste text').click();
  await page.getByLabel('Pairs, or source').fill(pasted);
  await leaveAndReturn();
  await button(page, 'Preview').click();
  await page.getByLabel('Credit').fill('The class');
  await leaveAndReturn();
  await expect(page.getByLabel('Credit')).toHaveValue('The class');
  await button(page, 'Cancel').click();
  await button(page, 'Paste text').click();
  await expect(page.getByLabel('Pairs, or source')).toHaveValue(pasted);
});

plainTest.describe('downloads', () => {
  /** No request for another site leaves the browser. */
  const answer = (page, handler) => page.context().route((url) => url.hostname !== 'localhost', handler);

  plainTest('can be cancelled, and offer the manual way when they fail', async ({ page }) => {
    const [{ name, files }] = tatoebaOffers();
    let respond = () => {};
    await answer(page, (route) => respond(route));
    await page.goto('#/data?corpus=reversal');
    await download(page, name);
    await page.locator('.progress', { hasText: 'Downloading' }).getByRole('button').click();
    await expect(page.getByText('Downloading')).toBeHidden();

    for (const [response, message] of [
      [(route) => route.abort(), 'no connection'],
      [(route) => route.fulfill({ body: 'a\tb' }), 'SHA-256'],
    ]) {
      respond = response;
      await download(page, name);
      await expect(page.getByRole('alert')).toContainText(message);
      await expect(page.getByRole('link', { name: 'cmn.txt' })).toHaveAttribute('href', files[0].address);
    }
  });

  plainTest('bring Tatoeba in one click, once (needs ATTENTION_LAB_DATA)', async ({ page }) => {
    plainTest.skip(!realDataFolder);
    const asked = [];
    await answer(page, (route) => {
      asked.push(route.request().url());
      return route.fulfill({ path: realDataPath(`downloads/${basename(asked.at(-1))}`) });
    });
    const [chinese, french] = tatoebaOffers();
    await page.goto('#/data?corpus=reversal');
    for (const [offer, first] of [
      [french, 'Va !'],
      [chinese, '嗨。'],
    ]) {
      await download(page, offer.name);
      await expect(sentences(page, 'source').first()).toHaveText(first);
      await expect(page.locator('[data-credit]')).toContainText('CC BY 2.0 FR');
      await expect(page.locator('[data-stat="test"]')).toHaveText('1,000');
    }
    expect(await totalPairs(page)).toBe(chinese.pairs);
    await page.getByRole('searchbox').fill('這');
    await expect(page.getByText('No pair has that text.')).toBeVisible();
    await download(page, french.name);
    await expect(sentences(page, 'source')).toHaveCount(0);
    await page.getByRole('searchbox').fill('');
    await expect.poll(() => totalPairs(page)).toBe(french.pairs);
    expect(asked).toEqual([french, chinese].map(({ files }) => files[0].address));
  });

  plainTest('include the corpora that the server was given', async ({ page }, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(
      `${outputDir}/week.csv`,
      range(40)
        .map((index) => `thé ${index},tea ${index}`)
        .join('\n'),
    );
    writeFileSync(`${outputDir}/week.options.json`, '{"name": "Week 1", "credit": "The class"}');
    const server = spawn('node', ['dist/cli/main.js', '--port', '0', '--corpora', outputDir]);
    try {
      await page.goto(
        `${/http\S+/.exec(String(await once(server.stdout, 'data')))[0]}#/data?corpus=reversal`,
      );
      await download(page, 'Week 1');
      await expect(page.locator('[data-credit]')).toHaveText('The class');
      expect(await totalPairs(page)).toBe(40);
    } finally {
      server.kill();
    }
  });
});
