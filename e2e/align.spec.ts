import { readFileSync } from 'node:fs';
import { alignPair, posteriorsOf } from '../src/alignment/aligner';
import { openAligner } from '../src/alignment/aligner-file';
import { indexBitext } from '../src/alignment/bitext';
import { gloss, topTranslations } from '../src/alignment/inspect';
import { MOST_ACCURATE, plainSettings } from '../src/alignment/settings';
import { generativeStory } from '../src/alignment/story';
import { trainAligner } from '../src/alignment/train';
import { argmax, range, sum } from '../src/base/arrays';
import { generateCorpus } from '../src/corpus/generated/generate';
import { scoreLinks } from '../src/metrics/aer';
import { readModelFile, writeModelFile } from '../src/neural/model-file';
import { checksumOf } from '../src/neural/trainer';
import { wordAttention } from '../src/neural/word-attention';
import { hallFaults } from './hall';
import { translatorOf } from './in-node';
import { clickWhen, downloaded, upload } from './inspecting';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const PAIRS = 100;
const corpus = generateCorpus('zh-en', { trainSize: PAIRS });
const train = (settings) => trainAligner(indexBitext(corpus.train.map(({ gold }) => gold)), settings);
const shipped = () => openAligner(readFileSync('public/models/zh-en.aligner'), 'zh-en');

const names = (links) => links.map((link) => link.join('-'));
const drawn = (within) =>
  within
    .locator('[data-link]:not([data-look=missed])')
    .evaluateAll((paths) => paths.map(({ dataset }) => dataset.link).sort());
const expectLinks = (within, links) => expect.poll(() => drawn(within)).toEqual(names(links).sort());
const numberIn = async (locator, attribute) => Number(await locator.getAttribute(attribute));
const panel = (page, name) => page.getByRole('region', { name });

async function figureFaults(page) {
  const figures = await page.locator('svg[data-figure]').all();
  return (await Promise.all(figures.map((svg) => labelFaults(svg)))).flat();
}

test('the home page shows all four figures at once', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 790 });
  await page.goto('./');
  const links = figure(page, 'alignment-links');
  await expect(page.locator('[data-caption=links][data-ready=true]')).toBeVisible();
  const words = (side) => links.locator(`[data-side=${side}]`).allTextContents();
  await expectLinks(
    links,
    alignPair(shipped(), { sourceWords: await words('source'), targetWords: await words('target') }),
  );

  const panels = ['attention', 'links', 'bleu', 'beam'].map((name) => page.locator(`[data-panel=${name}]`));
  for (const each of panels) await expect(each).toBeInViewport({ ratio: 1 });
  const unreadable = await page
    .locator('.figures')
    .evaluate((root) =>
      [
        ...[...root.querySelectorAll('.scroller')].filter(
          (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight,
        ),
        ...[...root.querySelectorAll('text, p, span')].filter(
          (text) => parseFloat(getComputedStyle(text).fontSize) < 14,
        ),
      ].map(({ outerHTML }) => outerHTML.slice(0, 100)),
    );
  expect(unreadable).toEqual([]);
  expect(await figureFaults(page)).toEqual([]);
});

test('the home page lights a word in all four figures', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('[data-caption=links][data-ready=true]')).toBeVisible();
  const panels = ['attention', 'links', 'bleu', 'beam'].map((name) => page.locator(`[data-panel=${name}]`));
  for (const pointedIn of panels) {
    await page.keyboard.press('Escape');
    await page.mouse.move(0, 0);
    await expect(page.locator('[data-lit]')).toHaveCount(0);
    await pointedIn.getByText('with', { exact: true }).first().hover();
    for (const each of panels)
      await expect(each.locator('[data-lit]').filter({ hasText: 'with' })).toHaveCount(1);
  }
});

test('the home page guesses a gloss, and hands its pair to Align', async ({ page }) => {
  await page.goto('./');
  await typeSentence(page, '医生喜欢咖啡。');
  await expect(page.locator('.glossed .guess').first()).toHaveText(`${gloss(shipped(), '医生')}?`);
  await page.getByRole('link', { name: 'Compare IBM links with attention' }).click();
  await expect(page.getByLabel('Source sentence')).toHaveValue('医生喜欢咖啡。');
  await expect(page.locator('[data-system=attention] [data-verdict]')).toContainText('shared');
});

test('the home page finds an aligner of another model’s corpus, or says how to get one', async ({ page }) => {
  const model = readModelFile(readFileSync('public/models/zh-en.safetensors'), 'zh-en');
  const openAs = async (name, changes) => {
    const record = { ...model.record, corpus: { ...model.record.corpus, ...changes } };
    await page.locator('.model-button').click();
    await upload(page, 'Open a model file', `${name}.safetensors`, writeModelFile({ ...model, record }));
    await expect(page.locator('.model-button')).toContainText(name);
    await page.keyboard.press('Escape');
  };
  const caption = page.locator('[data-caption=links][data-ready=true]');
  await page.goto('./');
  await openAs('other', { name: 'Other', checksum: checksumOf(generateCorpus('zh-en').train) });
  await expect(page.getByText('This browser has no aligner for Other')).toBeVisible();
  await page.getByRole('link', { name: 'Train an aligner' }).click();
  await button(page, 'Keep in library').click();
  await expect(button(page, 'Kept')).toBeVisible();
  await page.goBack();
  await expect(caption).toBeVisible();
  const stored = await drawn(figure(page, 'alignment-links'));
  expect(stored).toContain('0-0');

  await openAs('generated', { generator: 'zh-en', generated: true });
  await typeSentence(page, '我对你感到满意。');
  await expect(caption).toBeVisible();
  expect(await drawn(figure(page, 'alignment-links'))).toEqual(stored);
});

test('by hand: opens at the start, and each table arrives with its step', async ({ page }) => {
  const [tables, slider] = [page.locator('main table'), page.getByRole('slider', { name: 'EM step' })];
  await page.goto('./#/align');
  await expect(page.locator('.equal-share button')).toHaveText(['0.33', '0.33', '0.33', '0.25']);
  await expect(page.locator('main :is(table, .formula, input[type=text])')).toHaveCount(0);
  expect([...(await figureFaults(page)), ...(await pageFaults(page))]).toEqual([]);
  await page.locator('.equal-share button').first().click();
  await expect(page.locator('.sum')).toContainText('share(small, 小)');
  await expect(slider).toHaveValue('0');

  await button(page, 'Reset').click();
  for (const count of [1, 2, 7]) {
    await button(page, 'Next').click();
    await expect(tables).toHaveCount(count);
  }
  await slider.fill('0');
  await button(page, 'More').click();
  await page.getByLabel('Show every table').check();
  await expect(tables).toHaveCount(7);

  // As in the first release, which opened at the end of the second iteration.
  await page.goto('./#/align?solo=after');
  await expect(page.locator('.solo [data-number="after.1.0"]')).toHaveText('0.65');
});

test('by hand: steps through EM on an edited corpus, and explains each number', async ({ page }) => {
  await page.goto('./#/align');
  await button(page, 'More').click();
  for (const pair of [4, 3]) await button(page, `Remove pair ${pair}`).click();
  for (const [index, [source, target]] of [
    ['cat', 'mao'],
    ['dog', 'gou'],
  ].entries()) {
    await page.getByLabel(`Source words of pair ${index + 1}`).fill(source);
    await page.getByLabel(`Target words of pair ${index + 1}`).fill(target);
  }
  const number = (id) => page.locator(`[data-number="${id}"]`);
  await page.getByRole('slider', { name: 'EM step' }).fill('0');
  await expect(number('link.0.0.1')).toHaveText('0.50');
  await expect(number('count.1.0')).toHaveCount(0);
  await button(page, 'Next').click();
  await expect(number('count.1.0')).toHaveText('0.50');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('[data-number^="after."]')).toHaveText([
    '0.50',
    '0.50',
    '1.00',
    '0',
    '0',
    '1.00',
  ]);
  await number('after.0.0').click();
  await expect(page.locator('.sum')).toHaveText(
    't(mao | NULL)=0.500count(mao, NULL)÷1.000total(NULL)= 0.500',
  );
  await page.getByLabel('Show every table').check();
  await number('likelihood').click();
  expect(await numberIn(page.locator('.sum'), 'data-sum')).toBeCloseTo(2 * Math.log(0.5), 5);
});

test('by hand: skips an empty pair, and refuses a long one', async ({ page }) => {
  await page.goto('./#/align');
  await button(page, 'More').click();
  await button(page, 'Add a pair').click();
  await expect(page.getByText('Skipped: it has an empty side.')).toBeVisible();
  await page.getByLabel('Source words of pair 1').fill('a '.repeat(11));
  await expect(page.getByRole('alert')).toContainText('at most 10 words');
});

test('kinds: one direction cannot say many-to-many, and joining the two can', async ({ page }) => {
  await page.goto('./#/align');
  await button(page, 'Kinds of link').click();
  await button(page, 'Many-to-many').click();
  await expect(page.locator('[data-kind=many-to-many]')).toContainText('✗ cannot✗ cannot');
  await expect(page.locator('[data-direction=forward] [data-look=missed]')).toHaveCount(2);
  const joined = panel(page, 'How are the two joined?');
  await expect(joined.locator('[data-frame]')).toHaveCount(5);
  await button(page, 'More').click();
  await page.getByRole('combobox', { name: 'Symmetrisation' }).selectOption('intersect');
  await expect(joined.locator('[data-frame]')).toHaveCount(3);
});

test('kinds: links are edited, and compared with the built-in aligner’s', async ({ page }) => {
  await page.goto('./#/align?view=kinds');
  await button(page, 'Reordering').click();
  const kinds = panel(page, 'What kinds of link are there?');
  await expectLinks(kinds, [
    [0, 0],
    [1, 3],
    [2, 4],
    [3, 1],
    [4, 2],
  ]);
  await kinds.locator('[data-cell="3-1"]').click();
  await expect(kinds.locator('[data-kind=unlinked]')).toHaveCount(2);
  await expect(kinds.locator('[data-null]')).toHaveCount(2);
  await button(page, 'More').click();
  await button(page, 'Built-in aligner').click();
  const pair = {
    sourceWords: '我 对 你 感到 满意'.split(' '),
    targetWords: 'i am satisfied with you'.split(' '),
  };
  await expectLinks(page.locator('[data-direction=reverse]'), alignPair(shipped(), pair, 'reverse'));
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await pageFaults(page)).toEqual([]);
});

test('at scale: scrubs through the stages, and looks a word up', async ({ page }) => {
  const { gold } = corpus.test[1];
  await page.goto(`./#/align?view=scale&pairs=${PAIRS}&pair=2&ibm=ibm4&method=forward`);
  const links = figure(page, 'alignment-links');
  await expectLinks(links, alignPair(train(plainSettings('ibm4')), gold));
  await expect(page.getByText('Offset of a word’s first translation')).toBeVisible();
  expect([...(await figureFaults(page)), ...(await pageFaults(page))]).toEqual([]);
  const slider = page.getByRole('slider', { name: 'Iteration' });
  for (const [step, table] of [
    ['15', 'which target position each source position goes to'],
    ['10', 'Jump width after a link to'],
    ['2', 'Which source position each target position comes from'],
  ]) {
    await slider.fill(step);
    await expect(page.locator('[data-additions]')).toContainText(table);
  }
  const early = train({ ...plainSettings('ibm1'), iterations: 2 });
  const { links: posteriors, fromNull } = posteriorsOf(early, gold, 'forward');
  const cell = (name) => page.locator(`[data-pair-figures] [data-cell="${name}"]`);
  await expect(cell('1-2')).toHaveAttribute('data-weight', posteriors[1][2].toFixed(4));
  await expect(cell('null-0')).toHaveAttribute('data-weight', fromNull[0].toFixed(4));
  await page.getByLabel('Word to look up').fill('我');
  const [best] = topTranslations(early, 'forward', '我');
  await expect(page.locator(`.translations [data-share="${best.word}"]`)).toHaveAttribute(
    'data-value',
    best.probability.toFixed(4),
  );
});

test('at scale: names its corpus, and replays the training on Tatoeba', async ({ page }) => {
  const links = page.locator('[data-panel-id=links]');
  await page.goto('./#/align?view=scale&pairs=20');
  await expect(links).toContainText('20 pairs of Chinese → English (generated)');
  const firstLinks = await page
    .getByRole('img', { name: 'First link’s position' })
    .locator('[data-share]')
    .evaluateAll((bars) => bars.map(({ dataset }) => Number(dataset.value)));
  expect(sum(firstLinks)).toBeCloseTo(1, 2);

  // The link's own control stands in view, and stays there when it is put back.
  await expect(page.getByLabel('Alignment model')).toHaveCount(0);
  await page.goto('./#/align?view=scale&pairs=20&method=reverse');
  await page.getByLabel('Links', { exact: true }).selectOption('product');
  await expect(page.getByLabel('Links', { exact: true })).toHaveValue('product');

  await page.getByRole('link', { name: 'Watch it learn from real sentences' }).click();
  await expect(links).toContainText('real pairs of Tatoeba Chinese-English');
  await expect(links.locator('[data-cell="0-0"]')).toHaveAttribute('data-weight', (1 / 7).toFixed(4));
  await links.getByRole('slider').press('End');
  const words = (side) => figure(page, 'alignment-links').locator(`[data-side=${side}]`).allTextContents();
  const pair = { sourceWords: await words('source'), targetWords: await words('target') };
  await expectLinks(links, alignPair(shipped(), pair));
});

test('tells Model 3’s story', async ({ page }) => {
  const { gold } = corpus.test[1];
  await page.goto(`./#/align?view=scale&pairs=${PAIRS}&pair=2&ibm=ibm4&method=forward`);
  await button(page, 'Model 3’s story').click();
  await page.getByLabel('Alignment model').selectOption('ibm3');
  const model3 = train(plainSettings('ibm3'));
  const { logProbability } = generativeStory(model3, gold, alignPair(model3, gold), 'forward');
  await expect(page.locator('[data-stat=logarithm]')).toHaveText(`−${(-logProbability).toFixed(2)}`);
  await button(page, 'More').first().click();
  await button(page, 'Reverse').click();
  await expect(figure(page, 'alignment-story').locator('[data-row="4"] .token')).toHaveText(gold.sourceWords);
  expect(await figureFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await button(page, 'Previous').click();
  await expect(page.locator('[data-row="4"]')).toBeHidden();
});

test('downloads and keeps what it trained, and opens it again', async ({ page }) => {
  const { gold } = corpus.test[1];
  await page.goto(`./#/align?view=scale&pairs=${PAIRS}&pair=2&ibm=ibm3&method=forward`);
  const model3 = train(plainSettings('ibm3'));
  const links = figure(page, 'alignment-links');
  await button(page, 'More').click();
  const bytes = await downloaded(page, 'Download');
  expect(openAligner(bytes, 'saved').trainedOn.pairs).toBe(PAIRS);
  await button(page, 'Keep in library').click();
  await expect(button(page, 'Kept')).toBeVisible();
  await upload(page, 'Open an aligner', 'cut.aligner', bytes.subarray(0, bytes.length - 9));
  await expect(page.getByRole('alert')).toContainText('cut.aligner is cut short');
  await upload(page, 'Open an aligner', 'mine.aligner', bytes);
  await expect(page).toHaveURL(/aligner=/);
  await page.goto(`./#/align?aligner=${/aligner=(\w+)/.exec(page.url())[1]}&pair=2&method=forward`);
  await page.reload();
  await expect(page.getByText('keeps only its last iteration')).toBeVisible();
  await expectLinks(links, alignPair(model3, gold));
});

test('against attention: marks differences, and scores a corpus', async ({ page }) => {
  const index = corpus.test.findIndex(({ gold }) => gold.targetWords.length === 8);
  const { source, target, gold } = corpus.test[index];
  const aligner = train(MOST_ACCURATE);
  const weights = wordAttention(await (await translatorOf('zh-en')).attendTo(source, target));
  const peaks = gold.targetWords.map((_, word) => [argmax(weights[word].slice(0, -1)), word]);
  const aer = (links, references) => scoreLinks(links, references).aer.toFixed(1);

  await page.goto(`./#/align?view=attention&pairs=${PAIRS}&pair=${index + 1}`);
  await expectLinks(page.locator('[data-system=ibm]'), alignPair(aligner, gold));
  await expectLinks(page.locator('[data-system=attention]'), peaks);
  await expect(page.locator('[data-system=attention] [data-verdict]')).toContainText(
    `AER ${aer([peaks], [gold])}`,
  );
  await expect(page.getByText('The network learned from another corpus')).toBeVisible();
  const score = (row) => page.locator(`[data-scores=${row}] [data-measure=aer]`);
  const golds = corpus.test.map((pair) => pair.gold);
  await expect(score('ibm')).toHaveText(
    aer(
      golds.map((pair) => alignPair(aligner, pair)),
      golds,
    ),
  );
  await button(page, 'More').first().click();
  await page.getByLabel('Read at').selectOption('reading');
  await expect(page.getByText('where the next step, which reads it, looks most')).toBeVisible();
  await expect(score('writing')).toHaveText(/\d/);
  expect([...(await figureFaults(page)), ...(await pageFaults(page))]).toEqual([]);
});

test('trains on the user’s corpus only when asked, and refuses one that is too large', async ({ page }) => {
  const line = (pair, length) =>
    ['a', 'b']
      .map(
        (side) =>
          `${range(length)
            .map((word) => `${side}${pair}x${word}`)
            .join(' ')} .`,
      )
      .join('\t');

  await page.goto('./#/train');
  await upload(
    page,
    'Use your own file',
    'wide.tsv',
    range(500)
      .map((pair) => line(pair, 300))
      .join('\n'),
  );
  await expect(page).toHaveURL(/corpus=/);
  await page.goto('./#/align?view=attention');
  await expect(page.getByText('Press Train to run EM')).toBeVisible();
  await button(page, 'Train').click();
  await expect(page.getByRole('alert')).toContainText(
    /would need about [\d,]+ MB, and the limit on this device is/,
  );
  await button(page, 'More').click();
  await page.getByLabel('Training pairs').selectOption('20');
  await clickWhen(page, '.align-waiting progress', 'Cancel');
  await button(page, 'Train').click();
  await expect(page.getByText('Press Train to run EM on 20 pairs.')).toBeVisible();
});

test('a pair typed against a tokenised corpus has its commas set apart, and a hint', async ({ page }) => {
  await page.goto('./#/train');
  const lines = range(60).map((pair) => `oui , le chat ${pair} .\tyes , the cat ${pair} .`);
  await upload(page, 'Use your own file', 'tokenised.tsv', lines.join('\n'));
  await expect(page).toHaveURL(/corpus=/);
  await page.goto('./#/align?view=scale&sentence=Oui, le zèbre.&target=Yes, the zebra.');
  await button(page, 'Train').click();
  await expect(figure(page, 'alignment-links').locator('[data-side=target]')).toHaveText([
    'yes',
    ',',
    'the',
    'zebra',
    '.',
  ]);
  await expect(page.getByTestId('tokenised-hint')).toContainText('punctuation set apart');
});

test('the largest figures fit a hall, in its type', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const view of [
    'step=3&solo=pairs',
    'step=3&solo=working',
    'view=kinds&solo=kinds',
    'view=story&pairs=100&solo=story',
    'view=scale&pairs=100&ibm=ibm3&solo=additions',
  ]) {
    await page.goto(`./#/align?present=1&${view}`);
    await expect(
      page.locator(`.solo[data-panel-id=${view.split('solo=')[1]}] :is([data-figure], table)`).first(),
    ).toBeVisible();
    await expect.poll(() => hallFaults(page), view).toEqual([]);
  }
});
