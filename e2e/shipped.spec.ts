import { readFileSync, statSync } from 'node:fs';
import { alignPair } from '../src/alignment/aligner';
import { openAligner } from '../src/alignment/aligner-file';
import { gloss } from '../src/alignment/inspect';
import { readModelFile } from '../src/neural/model-file';
import { searchExamplesOf } from '../src/pages/search/examples';
import { wordPairOf } from '../src/pages/translate/word-pair';
import { chineseExamples, englishExamples, frenchExamples, longExample } from '../src/state/examples';
import { translatorOf } from './in-node';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const FRENCH = 'Le chien dort dans le jardin.';

const pathOf = (name) => `public/models/${name}.safetensors`;
const read = (name) => readModelFile(readFileSync(pathOf(name)), name);
const output = (page) => page.locator('[data-translation]');
const row = (page, name) => page.locator(`[data-card=${name}]`);

async function translate(name, sentence, width) {
  return (await translatorOf(name)).translate(sentence, { width });
}

function watchWeights(page) {
  const fetched = new Set();
  page.on('request', (request) => {
    const [, name] = /([\w-]+)\.safetensors/.exec(request.url()) ?? [];
    if (name) fetched.add(name);
  });
  return fetched;
}

test('French has examples that need no model', async ({ page }) => {
  const fetched = watchWeights(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  await button(page, 'FR').click();
  await expect(output(page)).toHaveText((await translate('fr-en', frenchExamples[0].source, 2)).text);
  await expect(page.locator('.glossed .note')).toContainText(
    frenchExamples[0].glosses.map(([, text]) => text),
  );
  await expect(page.getByLabel('Pinyin')).toHaveCount(0);
  await button(page, 'Examples').click();
  await expect(page.locator('.menu-item')).toHaveCount(12);
  await page.getByRole('button', { name: /never drinks/ }).click();
  await expect(output(page)).toContainText('never drinks');
  expect([...fetched]).toEqual([]);
});

test('English has examples with glossed Chinese, and marks a rare name', async ({ page }) => {
  const fetched = watchWeights(page);
  const [{ source, glosses }] = englishExamples;
  const written = page.getByTestId('glossed-output');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#/?pinyin=1');
  await button(page, 'EN').click();
  await expect(output(page)).toHaveText((await translate('en-zh', source, 2)).text);
  await expect(written.locator('.note:not([data-pinyin])')).toContainText(glosses.map(([, text]) => text));
  await expect(written.locator('[data-pinyin]').first()).toHaveText('wǒ');
  expect(await labelFaults(figure(page, 'heatmap'))).toEqual([]);
  await button(page, 'Examples').click();
  await expect(page.locator('.menu-item')).toContainText(englishExamples.map(({ source }) => source));
  await page.keyboard.press('Escape');
  expect([...fetched]).toEqual([]);

  await typeSentence(page, 'Zorblat is my teacher.');
  await expect(page.locator('.glossed [data-seen]')).toHaveText('Zorblatnever seen');
  await expect(page.getByText('“Zorblat” for a name, to be copied letter by letter')).toBeVisible();
  await expect(figure(page, 'heatmap').locator('.token.rare')).toHaveCount(7);
  expect(await pageFaults(page)).toEqual([]);
  await button(page, 'Links').first().click();
  await expect(figure(page, 'alignment-links').locator('[data-side=source]').first()).toHaveText('Zorblat');
  await expect(figure(page, 'alignment-links').locator('[data-link]').first()).toBeAttached();
});

test('a sentence in the other language gets a hint, both ways', async ({ page }) => {
  await page.goto('./');
  await button(page, 'FR').click();
  await typeSentence(page, chineseExamples[1].source);
  await button(page, 'Translate it from Chinese').click();
  await expect(button(page, '中')).toHaveAttribute('aria-pressed', 'true');
  await expect(output(page)).toContainText('school');
  await typeSentence(page, FRENCH);
  await button(page, 'Translate it from French').click();
  await expect(output(page)).toHaveText((await translate('fr-en', FRENCH, 2)).text);
});

test('French has its own aligner', async ({ page }) => {
  await page.goto('./');
  await button(page, 'FR').click();
  await typeSentence(page, FRENCH);
  const translation = await translate('fr-en', FRENCH, 2);
  await expect(output(page)).toHaveText(translation.text);
  const aligner = openAligner(readFileSync('public/models/fr-en.aligner'), 'fr-en');
  const links = alignPair(aligner, wordPairOf(translation));
  await expect(page.locator('.glossed .guess')).toContainText([gloss(aligner, 'chien')]);
  const drawn = figure(page, 'alignment-links');
  await expect(drawn.locator('[data-link]')).toHaveCount(links.length);
  await page.locator('[data-panel-id=links]').getByRole('link').click();
  await expect(page).toHaveURL(/#\/align.*aligner=fr-en/);
  await expect(page.locator('svg .gloss.guess').first()).toBeVisible();
});

test('French has its own examples of search', async ({ page }) => {
  await page.goto('./#/search?model=fr-en');
  for (const [name, kind] of [
    ['Beam beats greedy', 'beamWins'],
    ['Length changes the winner', 'lengthMatters'],
  ]) {
    await button(page, name).click();
    await expect(output(page)).toHaveText(searchExamplesOf['fr-en'][kind].reference);
  }
});

test('the menu fits a low window, and keeps the sentence', async ({ page }) => {
  const { source } = chineseExamples[2];
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto(`./#/?sentence=${source}`);
  await page.locator('.model-button').click();
  await expect(page.locator('[data-choice]')).toHaveCount(9);
  await expect(page.locator('.menu-list')).toBeInViewport({ ratio: 1 });
  expect(await pageFaults(page)).toEqual([]);
  await page.locator('[data-choice=zh-en-dot]').click();
  await expect(output(page)).toHaveText((await translate('zh-en-dot', source, 2)).text);
});

test('the menu opens a model’s card, and Escape closes it', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto('./#/?model=zh-en-dot');
  await page.locator('.model-button').click();
  await button(page, 'About this model').click();
  const { record, weights } = read('zh-en-dot');
  await expect(row(page, 'network')).toContainText('Dot (Luong)');
  await expect(row(page, 'size')).toContainText(`${weights.length.toLocaleString('en')} parameters`);
  await expect(row(page, 'size')).toContainText(
    `${(statSync(pathOf('zh-en-dot')).size / 1e6).toFixed(1)} MB`,
  );
  await expect(row(page, 'score')).toContainText(`BLEU ${record.validations.at(-1).bleu.toFixed(1)}`);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the French model’s card gives its steps, data and credit', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await page.goto('./');
  await button(page, 'FR').click();
  await page.getByRole('link', { name: 'About this model' }).click();
  await expect(row(page, 'training')).toHaveText(/^[\d,]+ steps\.$/);
  await expect(row(page, 'data')).toHaveText(/^[\d,]+ sentence pairs: Tatoeba French-English\.\s*$/);
  await expect(row(page, 'credit')).toHaveText(read('fr-en').record.corpus.credit);
});

test('the Chinese model’s card gives its stages, and says which of its text no person wrote', async ({
  page,
}) => {
  await page.goto('#/?card=1');
  await expect(row(page, 'training')).toContainText('in 3 stages');
  await expect(row(page, 'credit')).toContainText(
    /model-written sentences.*output of the shipped English-Chinese model/,
  );
});

test.describe('with and without attention', () => {
  const typed = '我妹妹昨天在图书馆借了三本书。';
  let fetched, caption;
  test.beforeEach(async ({ page }) => {
    fetched = watchWeights(page);
    caption = page.locator('[data-caption=contrast]');
    await page.goto('./#/attention');
    await button(page, 'With and without attention').click();
    await button(page, 'Try a long Chinese sentence').click();
  });

  async function expectOutputs(page, names, sentence) {
    for (const name of names) {
      const { text } = await translate(name, sentence, 5);
      await expect(page.locator(`[data-sibling=${name}] [data-output]`)).toHaveAttribute('data-output', text);
    }
  }

  test('attention keeps more of a long sentence', async ({ page }) => {
    await expectOutputs(page, ['zh-en-additive', 'zh-en-none'], longExample.source);
    const [attending, , plain] = (await caption.textContent()).match(/\d+/g).map(Number);
    expect(attending).toBeGreaterThan(plain);
    for (const name of ['attention-links', 'one-vector'])
      expect(await labelFaults(figure(page, name))).toEqual([]);
    expect(await pageFaults(page)).toEqual([]);
  });

  test('the user’s sentence is judged against a translation that they type', async ({ page }) => {
    await typeSentence(page, typed);
    await expectOutputs(page, ['zh-en-additive', 'zh-en-none'], typed);
    await expect(caption).toContainText('Type a right translation');
    await page.getByLabel('A right translation').fill('My sister borrowed three books yesterday.');
    await page.keyboard.press('Enter');
    await expect(caption).toContainText('6 words');
  });

  test('another second model is fetched only when chosen', async ({ page }) => {
    await typeSentence(page, typed);
    await expectOutputs(page, ['zh-en-additive', 'zh-en-none'], typed);
    await page.getByLabel('Second model').selectOption('zh-en-dot');
    await expectOutputs(page, ['zh-en-dot'], typed);
    await expect(figure(page, 'attention-links')).toHaveCount(2);
    expect([...fetched].filter((name) => name !== 'zh-en').sort()).toEqual([
      'zh-en-additive',
      'zh-en-dot',
      'zh-en-none',
    ]);
  });

  test('going back to one step keeps the sentence', async ({ page }) => {
    await typeSentence(page, typed);
    await expectOutputs(page, ['zh-en-additive'], typed);
    await button(page, 'One step').click();
    await expect(output(page)).toHaveText((await translate('zh-en', typed, 1)).text);
  });
});
