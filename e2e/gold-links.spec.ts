/** Align's typed pairs, drawn links and imported links. */
import { alignPair } from '../src/alignment/aligner';
import { indexBitext } from '../src/alignment/bitext';
import { MOST_ACCURATE } from '../src/alignment/settings';
import { trainAligner } from '../src/alignment/train';
import { generateCorpus } from '../src/corpus/generated/generate';
import { scoreLinks } from '../src/metrics/aer';
import { alignLink } from '../src/state/links/align';
import { clipboard } from './figures';
import { deleteOnlyItem, downloaded, enter, upload, visit } from './inspecting';
import { button, expect, test } from './support';

const corpus = generateCorpus('zh-en', { trainSize: 100 });
// With no attention there is none to read over the corpus, which is what takes time.
const address = (values) =>
  alignLink.address({ view: 'attention', model: 'zh-en-none', pairs: 100, pair: 5, ...values });
const [SOURCE, TARGET] = ['医生喜欢咖啡。', 'Physicians adore espresso.'];

const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const undo = (page) => page.getByTestId('undo').click();
const scores = (page) => page.locator('[data-caption=scores]');
const expectGold = (page, links) =>
  expect
    .poll(() =>
      page.locator('[data-frame]').evaluateAll((cells) =>
        cells
          .map(({ dataset }) => (dataset.frame === 'sure' ? dataset.cell : dataset.cell.replace('-', '?')))
          .sort()
          .join(' '),
      ),
    )
    .toBe(links);
const ownGold = (index) =>
  corpus.test[index].gold.sure
    .map((link) => link.join('-'))
    .sort()
    .join(' ');

/** Waits until the database holds the last change, which a user's hand is never quick enough to outrun. */
const stored = (page, text) =>
  expect
    .poll(() =>
      page.evaluate(async () => {
        const answer = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await answer(indexedDB.open('attention-lab'));
        const items = await answer(database.transaction('items').objectStore('items').getAll());
        database.close();
        return JSON.stringify(items);
      }),
    )
    .toContain(text);

async function typePair(page) {
  await page.goto(address());
  await page.getByLabel('Source sentence').fill(SOURCE);
  await enter(page, 'Its translation', TARGET);
  await expect(page.getByText('This pair has no gold links yet.')).toBeVisible();
}

test('a typed pair and its links are there after another page, a reload and a bare address', async ({
  page,
}) => {
  await typePair(page);
  await cell(page, '0-0').click();
  await cell(page, '1-1').click();
  await cell(page, '1-1').click();
  const expectKept = async () => {
    await expectGold(page, '0-0 1?1');
    await expect(page.getByLabel('Its translation')).toHaveValue(TARGET);
  };
  await visit(page, 'Lessons');
  await visit(page, 'Align');
  await expectKept();
  await stored(page, '0-0 1?1');
  await page.reload();
  await expectKept();
  await page.goto(address({ pair: undefined, sentence: SOURCE }));
  await expectKept();
});

test('a typed pair is found under My pairs, removed, and brought back', async ({ page }) => {
  await typePair(page);
  await cell(page, '0-0').click();
  await button(page, 'Next pair').click();
  await expect(page.getByLabel('Its translation')).not.toHaveValue(TARGET);
  await button(page, 'My pairs').click();
  await page.getByRole('button', { name: TARGET }).click();
  await expectGold(page, '0-0');
  await button(page, 'My pairs').click();
  await button(page, 'Remove the pair in view').click();
  await expect(scores(page)).toContainText('Over 300 pairs');
  await undo(page);
  await expect(scores(page)).toContainText('Over 301 pairs');
});

test('the export holds a typed pair’s links, or says why there is none', async ({ page }) => {
  await typePair(page);
  await button(page, 'More').last().click();
  await page.getByLabel('The file covers').selectOption('pair');
  await expect(button(page, 'Export links')).toBeDisabled();
  await expect(page.getByText('This pair has no gold links to export.')).toBeVisible();
  await page.getByLabel('The file covers').selectOption('auto');
  await cell(page, '2-2').click();
  await expect(scores(page)).toContainText('Over 301 pairs');
  const [links, words] = [
    await downloaded(page, 'Export links'),
    await downloaded(page, 'Export the words'),
  ].map((file) => String(file).trimEnd().split('\n'));
  expect([links.length, links.at(-1)]).toEqual([301, '2-2']);
  expect([words.length, words.at(-1)]).toEqual([301, '医生 喜欢 咖啡 。 ||| physicians adore espresso .']);
});

test('links are drawn by keyboard, and exported in both formats', async ({ page }) => {
  await page.goto(address({ scope: 'pair' }));
  await button(page, 'Clear').click();
  await cell(page, '0-0').click();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expectGold(page, '0-0 1?1');
  expect(String(await downloaded(page, 'Export links'))).toBe('0-0 1?1\n');
  await button(page, 'More').last().click();
  await page.getByLabel('Export as').selectOption('naacl');
  expect(String(await downloaded(page, 'Export links'))).toBe('1 1 1 S\n1 2 2 P\n');
  await button(page, 'Undo my links').click();
  await expectGold(page, ownGold(4));
  await undo(page);
  await expectGold(page, '0-0 1?1');
});

test('a one-line file goes to the pair in view', async ({ page }) => {
  await page.goto(address({ base: 'one' }));
  await upload(page, 'Import links', 'one.links', '\uFEFF2-1 3p3\r\n');
  await expectGold(page, '1-0 2?2');
  await expect(page.locator('.undo-notice')).toContainText('one.links gave its links to the pair in view');
  await page.getByLabel('Pair, of 300').fill('1');
  await expectGold(page, ownGold(0));
});

test('an imported file beats a stray drawn link, says so, and outlives a reload', async ({ page }) => {
  const aligner = trainAligner(indexBitext(corpus.train.map(({ gold }) => gold)), MOST_ACCURATE);
  const { aer } = scoreLinks(
    corpus.test.map(({ gold }) => alignPair(aligner, gold)),
    corpus.test.map(() => ({
      sure: [
        [0, 0],
        [1, 1],
      ],
      possible: [],
    })),
  );
  const expectFile = async () => {
    await expectGold(page, '0-0 1-1');
    await expect(scores(page)).toContainText('The links are from gold.links on 300.');
    await expect(page.locator('[data-scores=ibm] [data-measure=aer]')).toHaveText(aer.toFixed(1));
  };
  await page.goto(address());
  await button(page, 'Clear').click();
  await cell(page, '2-0').click();
  await upload(page, 'Import links', 'gold.links', '0-0 1-1\n'.repeat(300));
  await expectFile();
  await expect(page.locator('.undo-notice')).toContainText('It replaced the links that you drew on 1 pair');
  await visit(page, 'Lessons');
  await visit(page, 'Align');
  await expectFile();
  await stored(page, 'gold.links');
  await page.reload();
  await expectFile();

  await button(page, 'Forget them').dblclick();
  await expectGold(page, ownGold(4));
  await undo(page);
  await expectFile();
});

test('undoing an import brings the drawing back', async ({ page }) => {
  await page.goto(address());
  await button(page, 'Clear').click();
  await cell(page, '2-0').click();
  await upload(page, 'Import links', 'gold.wa', '5 1 1 S\n');
  await expectGold(page, '0-0');
  await undo(page);
  await expectGold(page, '2-0');
});

test('a refused file’s error ends with the pair, or with a file that is read', async ({ page }) => {
  await page.goto(address());
  for (const mend of [
    () => button(page, 'Next pair').click(),
    () => upload(page, 'Import links', 'near.links', '0-0'),
  ]) {
    await upload(page, 'Import links', 'far.links', '0-99');
    await expect(page.getByRole('alert')).toContainText('lies outside its pair');
    await mend();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('the Library opens a corpus’s links, and deleting them there takes them away', async ({ page }) => {
  await page.goto(address());
  await cell(page, '2-0').click();
  await visit(page, 'Library');
  await page.getByRole('link', { name: /^Gold links, / }).click();
  await expect(scores(page)).toContainText('yours on 1');
  await visit(page, 'Library');
  await deleteOnlyItem(page);
  await visit(page, 'Align');
  await expect(scores(page)).toContainText('Over 300 pairs');
  await expect(scores(page)).not.toContainText('yours');
});

test.describe('an address', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('shows the links that it carries, and overwrites none until they are kept', async ({ page }) => {
    await page.goto(address());
    await button(page, 'Clear').click();
    await cell(page, '2-0').click();
    await page.getByTestId('gold-link').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    expect(alignLink.read((await clipboard(page)).replace(/^[^#]*/, '')).drawn).toBe('[["zh-en",4,"2-0"]]');

    await page.goto(address({ drawn: '[["zh-en",4,"0-0 1?1"]]' }));
    await expectGold(page, '0-0 1?1');
    await button(page, 'Leave them out').click();
    await expectGold(page, '2-0');
    await page.goBack();
    await button(page, 'Keep them').click();
    await expect(page).not.toHaveURL(/drawn=/);
    await expectGold(page, '0-0 1?1');
    await undo(page);
    await expectGold(page, '2-0');
  });
});
