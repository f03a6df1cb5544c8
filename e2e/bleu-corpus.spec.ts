import Papa from 'papaparse';
import { range, sum } from '../src/base/arrays';
import { sampleCorpus } from '../src/metrics/presets';
import {
  attributes,
  dropOn,
  expectScore,
  expectStored,
  leaveAndReturn,
  figureFile,
  figureTables,
  note,
  stat,
  textFile,
  watchWorkers,
} from './scoring';
import { button, expect, figure, labelFaults, pageFaults, test } from './support';

const rows = (page) => page.locator('[data-line]');
const zone = (page, name) => page.getByRole('group', { name, exact: true });
const drop = (page, files) => dropOn(page.locator('h1'), files);
const sampleSize = sampleCorpus['output.txt'].length;
/** Every other line of the output has its last word wrong. */
const manyLines = (count) => ({
  'out.txt': range(count)
    .map((at) => `line ${at} of my ${at % 2 ? 'book' : 'file'}`)
    .join('\n'),
  'ref.txt': range(count)
    .map((at) => `line ${at} of my file`)
    .join('\n'),
});
const scoreOfMany = 100 * ((9 / 10) * (7 / 8) * (5 / 6) * (3 / 4)) ** 0.25;

let workers;
test.beforeEach(async ({ page }) => {
  workers = await watchWorkers(page);
  await page.goto('#/bleu?mode=corpus');
  await expect(rows(page)).toHaveCount(sampleSize);
});

test('opens on a sample, tidily', async ({ page }) => {
  expect(await labelFaults(figure(page, 'sentence-scores'))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test('files of unequal length are named, until they are mended', async ({ page }) => {
  await page
    .getByLabel('Choose the output')
    .setInputFiles(textFile('out.txt', '\uFEFFwe like green tea\r\nhe reads old books\r\n'));
  await page.getByLabel('Add references').setInputFiles(textFile('three.txt', 'a\nb\nc\n'));
  await expect(page.getByRole('alert')).toContainText('out.txt has 2 lines, but three.txt has 3 lines');
  await button(page, 'Use three.txt as the output').click();
  await expect(page.getByRole('alert')).toContainText('three.txt has 3 lines, but out.txt has 2 lines');
  await button(page, 'Remove three.txt').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await drop(page, { 'system.txt': 'we like green tea\nshe sells new cars' });
  await expectScore(page, 50);
  await expect(page.locator('tfoot td')).toContainText(['4/8', '3/6', '2/4', '1/2']);
});

test('where a file is dropped decides its role, whatever its name', { tag: '@quick' }, async ({ page }) => {
  await dropOn(zone(page, 'References').getByRole('button').last(), { 'test.en': 'we like hot green tea' });
  await dropOn(zone(page, 'System output'), { 'ref-model.txt': 'we like hot green' });
  await expectScore(page, 100 * Math.exp(1 - 5 / 4));
  await dropOn(zone(page, 'References'), { 'second.txt': 'we like hot green' });
  await expectScore(page, 100);
  await expect(zone(page, 'References').locator('.bleu-file')).toHaveText(['test.en', 'second.txt']);
  await dropOn(zone(page, 'System output'), { 'a.txt': 'a', 'b.txt': 'b' });
  await expect(page.getByRole('alert')).toContainText('There is one output');
  await expect(zone(page, 'System output').locator('.bleu-file')).toHaveText(['ref-model.txt']);
  await button(page, 'Remove second.txt').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the user’s files are there after another page and a reload', async ({ page }) => {
  await drop(page, manyLines(2));
  await expectScore(page, scoreOfMany);
  await leaveAndReturn(page);
  await expectScore(page, scoreOfMany);
  await expectStored(page, 'texts', 2);
  await page.reload();
  await expectScore(page, scoreOfMany);
  await expect(page.locator('.bleu-file')).toHaveText(['out.txt', 'ref.txt']);
});

test('an output that another replaced comes back with Undo', async ({ page }) => {
  await drop(page, manyLines(2));
  await expectScore(page, scoreOfMany);
  await drop(page, { 'better.txt': manyLines(2)['ref.txt'] });
  await expectScore(page, 100);
  await expect(page.getByTestId('undo').first()).toBeVisible();
  await button(page, 'Undo').click();
  await expectScore(page, scoreOfMany);
});

test('a corpus too short for 3-grams says so', async ({ page }) => {
  await drop(page, { 'ref.txt': 'good night', 'mine.txt': 'good night' });
  await expect(note(page, 'too short to have a 3-gram')).toBeVisible();
  await expect(stat(page, 'mean')).toHaveText('100.00');
});

test('a sentence opens with the score that the list gave it, and Back scores nothing again', async ({
  page,
}) => {
  // The blank reference is the closer in length, so the first line pays no penalty.
  await drop(page, {
    'mine.txt': 'tea\ntea',
    'ref-a.txt': 'tea is very hot\ntea is very hot',
    'ref-b.txt': '\na b c d e',
  });
  await expect(stat(page, 'sentences')).toHaveText('2');
  const scorings = await workers.calls('score');
  await button(page, 'BLEU').click();
  await expect.poll(() => attributes(rows(page), 'data-line')).toEqual(['2', '1']);
  await rows(page).first().getByRole('link').click();
  await expectScore(page, 4.9787);
  await page.goBack();
  await rows(page).last().getByRole('link').click();
  await expectScore(page, 100);
  expect([scorings > 0, await workers.calls('score')]).toEqual([true, scorings]);
});

for (const [files, message] of [
  [{ 'mine.txt': 'a', 'ref.docx': 'PK\0\0' }, 'ref.docx'],
  [{ 'mine.txt': 'a'.repeat(100_001), 'ref.txt': 'a' }, 'Line 1 of mine.txt has over 100,000 characters'],
  [{ 'mine.txt': 'a\n'.repeat(500_001), 'ref.txt': 'a' }, 'mine.txt has 500,001 lines'],
]) {
  test(`refuses files with “${message}”, until Reset`, async ({ page }) => {
    await drop(page, files);
    await expect(page.getByRole('alert')).toContainText(message);
    await button(page, 'Reset').click();
    await expect(rows(page)).toHaveCount(sampleSize);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('scoring can be cancelled, and started again', async ({ page }) => {
  await workers.hold('score');
  await drop(page, manyLines(2));
  await button(page, 'Cancel').click();
  await expect(note(page, /cancelled/i)).toBeVisible();
  await workers.hold();
  await page.getByTestId('job-retry').click();
  await expectScore(page, scoreOfMany);
});

test('100,000 lines stay in the worker, which sends one page of them at a time', async ({ page }) => {
  await page.addInitScript(() => {
    window.received = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', ({ data }) => (window.received += JSON.stringify(data).length));
      }
    };
    new MutationObserver(
      () => (window.showedProgress ||= Boolean(document.querySelector('progress[value]'))),
    ).observe(document, { subtree: true, attributes: true, childList: true });
  });
  await page.reload();
  await drop(page, manyLines(100_000));
  await expect(stat(page, 'sentences')).toHaveText('100,000');
  await expectScore(page, scoreOfMany);
  await expect(rows(page)).toHaveCount(20);
  await button(page, 'BLEU').click();
  await button(page, 'Next page').click();
  await expect(rows(page).first()).toHaveAttribute('data-line', '42');
  await page.getByLabel('Page', { exact: true }).fill('5000');
  await expect(rows(page).last()).toHaveAttribute('data-line', '99999');
  const [received, showedProgress] = await page.evaluate(() => [window.received, window.showedProgress]);
  expect([received > 1000, received < 100_000, showedProgress]).toEqual([true, true, true]);
});

test.describe('the exports of 1,000 lines', () => {
  test.beforeEach(async ({ page }) => {
    await drop(page, manyLines(1000));
    await expect(stat(page, 'sentences')).toHaveText('1,000');
  });

  test('hold every sentence, with counts that add up to the corpus’s', async ({ page }) => {
    const [table] = await figureTables(page, 'sentences');
    const total = (name) => sum(table.map((row) => row[name]));
    expect(table.map(({ Line }) => Line)).toEqual(range(1000).map((at) => at + 1));
    expect(table[999]).toMatchObject({
      Output: 'line 999 of my book',
      'Reference (ref.txt)': 'line 999 of my file',
    });
    expect(
      ['1-gram matches', '1-grams', '4-gram matches', '4-grams', 'Candidate length', 'Reference length'].map(
        total,
      ),
    ).toEqual([4500, 5000, 1500, 2000, 5000, 5000]);
    expect(
      Papa.parse(await figureFile(page, 'sentences', 'csv'), { skipEmptyLines: true }).data,
    ).toHaveLength(1001);
  });

  test('give the score with chrF, both signatures and the files’ names', async ({ page }) => {
    const [, score] = await figureTables(page, 'score');
    expect(Object.fromEntries(score.map(Object.values))).toMatchObject({
      BLEU: expect.closeTo(scoreOfMany, 6),
      chrF: expect.closeTo(Number(await stat(page, 'chrf').textContent()), 2),
      Signature: await page.locator('[data-signature]').textContent(),
      'chrF signature': expect.stringContaining('nc:6'),
      'System output': 'out.txt',
      'Reference 1': 'ref.txt',
    });
  });

  test('give every band of sentence BLEU', async ({ page }) => {
    const [bands] = await figureTables(page, 'mean');
    expect(bands.map(({ Sentences }) => Sentences)).toEqual([0, 0, 0, 0, 0, 0, 500, 0, 0, 500]);
  });
});
