import { readFileSync } from 'node:fs';
import { generateCorpus } from '../src/corpus/generated/generate';
import { qualityBleu } from '../src/metrics/quality';
import { panel, saved } from './figures';
import {
  caption,
  expectScores,
  expectStored,
  expectTidy,
  leaveAndReturn,
  exportedCsv,
  figureTables,
  fromMenu,
  textFile,
  watchWorkers,
} from './scoring';
import { button, expect, figure, test } from './support';

const add = (page, ...files) => page.getByLabel('Add files').setInputFiles(files);
const modelFile = (path) => ({
  name: path.split('/').at(-1),
  mimeType: '',
  buffer: readFileSync(`src/${path}`),
});
const { test: pairs } = generateCorpus('zh-en');
const references = pairs.map(({ target }) => target);
const few = [
  textFile(
    'src.txt',
    pairs.slice(0, 3).map(({ source }) => source),
  ),
  textFile('ref.txt', references.slice(0, 3)),
];
const systems = (query) => `#/compare?mode=systems&without=zh-en${query ? `&${query}` : ''}`;

test('one system is too few, and the test set can be had for another', async ({ page }) => {
  await page.goto('#/compare');
  await button(page, 'Models and files').click();
  await expect(page.getByText('A comparison needs two systems')).toBeVisible();
  expect(await fromMenu(page, 'Download the test set', 'Its references')).toBe(`${references.join('\n')}\n`);
});

test('a model and a file are compared on the corpus, after Cancel too', async ({ page }) => {
  const workers = await watchWorkers(page);
  await page.goto(systems('with=zh-en-dot'));
  await workers.hold('compare');
  await add(page, textFile('right.txt', references));
  await button(page, 'Cancel').click();
  await workers.hold();
  await page.getByTestId('job-retry').click();
  await expect(caption(page)).toContainText(/“right.txt” leads “Small Chinese → English, dot” by BLEU 100.0/);
  await page
    .getByRole('button', { name: /^Heatmap/ })
    .first()
    .click();
  await expect(figure(page, 'heatmap')).toBeVisible();
});

test('an error about the files ends when they are mended', async ({ page }) => {
  await page.goto('#/compare?mode=systems');
  await add(page, textFile('long.txt', references), textFile('ref.txt', ['a', 'b']));
  await expect(page.getByRole('alert')).toContainText('needs the source');
  await page.getByRole('checkbox', { name: 'Chinese → English', exact: true }).uncheck();
  await add(page, textFile('a.txt', ['a', 'b']), textFile('b.txt', ['a', 'c']));
  await expect(page.getByRole('alert')).toContainText('long.txt has 300 lines, but ref.txt has 2 lines');
  await expect(caption(page)).toHaveCount(0);
  await button(page, 'Remove long.txt').click();
  await expect(caption(page)).toContainText('“a.txt” and “b.txt” tie');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('files of outputs', () => {
  const own = ['We like green tea', '=1+1 is <b>not</b> a formula'];
  const outputs = [own, ['we like green tea', '=1+1 is <b>not</b> a sum']];
  test.beforeEach(async ({ page }) => {
    await page.goto(systems());
    await add(page, textFile('ref.txt', own), ...outputs.map((lines) => textFile('a.txt', lines)));
    await expectScores(
      page,
      outputs.map((lines) => qualityBleu(lines, own)),
    );
  });

  test('stay text, in the page and in a spreadsheet', async ({ page }) => {
    await expect(page.locator('[data-sentence="2"]')).toContainText(own[1]);
    expect((await exportedCsv(page, 'Every sentence'))[3]).toMatchObject({
      system: 'a.txt (2)',
      output: `'${outputs[1][1]}`,
    });
    await expectTidy(page);
  });

  test('are there after a reload, with the roles that they were given', async ({ page }) => {
    await page.getByRole('combobox', { name: 'a.txt (2)' }).selectOption('reference');
    await add(page, textFile('b.txt', own));
    await expectStored(page, 'texts', 4);
    await page.reload();
    await expect(page.getByRole('combobox', { name: 'a.txt (2)' })).toHaveValue('reference');
    await expectScores(page, [100, 100]);
  });

  for (const control of ['Remove ref.txt', 'Reset']) {
    test(`come back with Undo after ${control}`, async ({ page }) => {
      await button(page, control).dblclick();
      await expect(button(page, 'Remove ref.txt')).toHaveCount(0);
      await button(page, 'Undo').click();
      await page.goto(systems());
      await expectScores(
        page,
        outputs.map((lines) => qualityBleu(lines, own)),
      );
    });
  }

  test('leave a report that can be exported, deleted and imported, and opens without them', async ({
    page,
  }) => {
    await button(page, 'Reset').click();
    await page.goto('#/library');
    const row = page.locator('[data-item="report"]');
    const buffer = await saved(page, button(row, 'Export'));
    await button(row, 'Delete').click();
    await button(row, 'Yes, delete').click();
    await expect(row).toHaveCount(0);
    await page.getByLabel('Import').setInputFiles({ name: 'report.zip', mimeType: '', buffer });
    await row.getByRole('link', { name: 'a.txt against a.txt (2), on ref.txt' }).click();
    await expectScores(
      page,
      outputs.map((lines) => qualityBleu(lines, own)),
    );
  });

  test('can be given another role', async ({ page }) => {
    await page.getByRole('combobox', { name: 'a.txt (2)' }).selectOption('reference');
    await expect(page.getByText('A comparison needs two systems')).toBeVisible();
  });

  test('score as on the BLEU page once case counts, and the signature says which', async ({ page }) => {
    await expect(page.locator('[data-signature]')).toContainText('case:lc');
    await page.getByLabel('Ignore case').uncheck();
    await expect(page.locator('[data-signature]')).toHaveText(
      'nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp|version:2.6.0',
    );
    // 19 tokens, of which the first and the last are wrong.
    await expectScores(page, [100, 100 * ((17 / 19) * (15 / 17) * (13 / 15) * (11 / 13)) ** 0.25]);
  });

  test('are exported with every reference', async ({ page }) => {
    await add(page, textFile('ref2.txt', ['Green tea is liked', 'No formula']));
    await expect(page.locator('[data-signature]')).toContainText('nrefs:2');
    const expected = { reference: own[0], 'reference 2': 'Green tea is liked' };
    expect((await exportedCsv(page, 'Every sentence'))[0]).toMatchObject(expected);
    expect((await figureTables(page, 'sentences'))[0][0]).toMatchObject(expected);
  });
});

test.describe('sentences seen in training', () => {
  const sources = ['le chat dort', 'Le chien mange.', 'Un chien mange.', 'Un chat mange.'];
  const targets = ['The cat sleeps.', 'The dog eats.', 'A dog eats.', 'A cat eats.'];
  const output = ['Wrong.', 'The dog eats.', 'Wrong.', 'A cat eats.'];
  const files = [textFile('src.txt', sources), textFile('ref.txt', targets), textFile('out.txt', output)];

  test('are left out for every system, and counted', { tag: '@quick' }, async ({ page }) => {
    await page.goto(systems());
    await add(page, ...files, modelFile('statistical/fixtures/word-v2.safetensors'));
    await expect(page.getByTestId('overlap')).toContainText(
      '2 of the 4 test sentences were seen in training',
    );
    await expectScores(page, [100, 100]);
    expect((await exportedCsv(page, 'Every sentence')).map(({ sentence }) => sentence)).toEqual([
      '2',
      '4',
      '2',
      '4',
    ]);
    expect((await figureTables(page, 'training'))[0]).toMatchObject([
      { 'trained on': 'Pets', pairs: 5, 'test sentences seen': 2 },
      { system: 'out.txt', 'test sentences seen': 'unknown' },
    ]);
  });

  test('are unknown for a file with no fingerprint', async ({ page }) => {
    await page.goto(systems());
    await add(page, ...files, modelFile('statistical/fixtures/word-v1.safetensors'));
    await expect(page.getByTestId('overlap')).toContainText(
      'Overlap with training is unknown for “word-v1.safetensors”',
    );
  });

  test('are looked up for a shipped model in a file that only a comparison fetches', async ({ page }) => {
    const fetched = [];
    page
      .context()
      .on(
        'request',
        (request) => request.url().endsWith('.fingerprint') && fetched.push(request.url().split('/').at(-1)),
      );
    await page.goto(systems('with=fr-en'));
    await expect(page.getByText('A comparison needs two systems')).toBeVisible();
    expect(fetched).not.toContain('fr-en.fingerprint');
    await add(
      page,
      textFile('src.txt', ['Merci !', 'Le zèbre bleu boit.']),
      ...['ref.txt', 'out.txt'].map((name) => textFile(name, ['Thanks!', 'The blue zebra drinks.'])),
    );
    await expect(page.getByTestId('overlap')).toContainText('1 of the 2 test sentences was seen');
    expect(fetched).toContain('fr-en.fingerprint');
  });
});

test('a system that alone was trained on the corpus gets no verdict', async ({ page }) => {
  await page.goto(systems('with=zh-en-dot_word'));
  await expect(caption(page)).toContainText(
    /^There is no verdict .* only “Word-based” was trained on this corpus.$/,
  );
  await expect(page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'withheld');
  await expect(panel(page, 'training').getByRole('row')).toContainText([
    'Trained on',
    'Tatoeba Chinese-English, 53,790 pairs',
    'Chinese → English (generated), 8,000 pairs',
  ]);
  expect((await exportedCsv(page, 'Paired tests'))[0].verdict).toBe('withheld');
  await expectTidy(page);
});

test('neither Back nor a reload translates a finished comparison again', async ({ page }) => {
  const workers = await watchWorkers(page);
  await page.goto(systems('with=zh-en-none_zh-en-dot'));
  await add(page, ...few);
  await expect(caption(page)).toContainText('too few sentences');
  const [words, calls] = [await caption(page).textContent(), await workers.calls('compare')];
  await leaveAndReturn(page);
  await expect(caption(page)).toHaveText(words);
  expect([calls > 0, await workers.calls('compare')]).toEqual([true, calls]);
  await page.reload();
  await expect(caption(page)).toHaveText(words);
  expect(await workers.calls('compare')).toBe(0);
});

test('a refused file’s error ends with the next change, and does not greet a return', async ({ page }) => {
  await page.goto(systems());
  const refuse = async () => {
    await add(page, textFile('bad.safetensors', 'no model'), textFile('a.txt', 'a'));
    await expect(page.getByRole('alert')).toContainText('bad.safetensors');
  };
  await refuse();
  await button(page, 'Remove a.txt').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await refuse();
  await leaveAndReturn(page);
  await expect(button(page, 'Remove a.txt')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a French model gets no verdict on Chinese', async ({ page }) => {
  await page.goto(systems('with=fr-en_zh-en-dot'));
  await add(page, ...few);
  await expect(caption(page)).toContainText('“French → English” knows 0% of the words of these sources');
});
