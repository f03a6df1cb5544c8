/** The Story page, and the shipped statistical systems on the pages that it leads to. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { qualityBleu } from '../src/metrics/quality';
import { GENERATIONS, STANDS_FOR } from '../src/services/story/generations';
import { readShippedSystem } from '../src/statistical/shipped-file';
import { openSystem } from '../src/statistical/system';
import { readSystemFile } from '../src/statistical/system-file';
import { translateBy } from '../src/statistical/word/stages';
import { exportedTables, panel, parameter, saved } from './figures';
import { hallFaults } from './hall';
import { translatorOf } from './in-node';
import { button, expect, figure, pageFaults, test, typeSentence } from './support';
import { openPage } from './training';

const recorded = JSON.parse(readFileSync('src/services/systems/recorded.json', 'utf8'));
const SENTENCE = '我们明天在图书馆见面。';
const TRADITIONAL = '我們明天在圖書館見面。';

const card = (page, name) => page.getByTestId(`story-${name}`);
const outputs = (page) => page.locator('[data-output]');
const inState = (page, state) => page.locator(`.stage-card[data-state="${state}"]`);
const shipped = async (name) =>
  openSystem(await readShippedSystem(name, async (path) => readFileSync(`public/${path}`)));

let words, hiero;
test.beforeAll(async () => {
  [words, hiero] = await Promise.all(['zh-en-words', 'zh-en-hiero'].map(shipped));
});

async function expected(sentence) {
  const texts = [translateBy('words', words, sentence), words.translate(sentence), hiero.translate(sentence)];
  for (const name of GENERATIONS.slice(3))
    texts.push((await (await translatorOf(STANDS_FOR[name])).translate(sentence)).text);
  return texts;
}

test('the story opens finished with no model, exports, fits a hall, and refuses what it cannot read', async ({
  page,
}) => {
  const fetched = [];
  page.on(
    'request',
    (request) => /\.safetensors|story\.worker/.test(request.url()) && fetched.push(request.url()),
  );
  await page.goto('#/story');
  const sentence = await page.getByLabel('Sentence to translate').inputValue();
  const texts = await expected(sentence);
  const scores = GENERATIONS.map((name) => recorded.generations[name].bleu);
  await expect(outputs(page)).toHaveText(texts);
  await expect(page.locator('[data-bleu]')).toHaveText(scores.map((bleu) => bleu.toFixed(1)));
  const [{ rows }] = await exportedTables(page, 'story');
  expect(rows.map((row) => row.slice(1, 4))).toEqual(texts.map((text, at) => [sentence, text, scores[at]]));
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await pageFaults(page)).toEqual([]);

  await typeSentence(page, '好'.repeat(81));
  await expect(page.getByRole('alert')).toContainText('81 characters');
  await typeSentence(page, 'Je suis content de toi.');
  await expect(page.getByTestId('language-notice')).toContainText('This looks like French');
  await expect(inState(page, 'idle')).toHaveText(GENERATIONS.map(() => /Test BLEU/));
  await expect(outputs(page)).toHaveText(GENERATIONS.map(() => ''));

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('#/story?present=1&solo=story');
  await expect(outputs(page)).toHaveText(texts);
  await expect.poll(() => hallFaults(page)).toEqual([]);
  expect(fetched).toEqual([]);
});

test.describe('a typed sentence', () => {
  test.use({ expectedFault: /503/, serviceWorkers: 'block' });

  test('fills the stages as they arrive, outlives Cancel and a failure, and leads to each page', async ({
    page,
    context,
  }) => {
    const texts = await expected(SENTENCE);
    await context.route(/zh-en-rules\.safetensors/, (route) => route.fulfill({ status: 503 }));
    await context.route(/zh-en-transformer\.safetensors/, () => {});
    await page.goto('#/story');
    await typeSentence(page, TRADITIONAL);
    await expect(inState(page, 'done')).toHaveCount(4);
    await expect(page.getByTestId('simplified-notice')).toContainText(SENTENCE);
    await expect(page.getByRole('alert')).toContainText('Hiero, Chinese → English');
    await expect(page.getByRole('progressbar', { name: /^5 of 6/ })).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(card(page, 'transformer')).toHaveAttribute('data-state', 'cancelled');
    await expect(inState(page, 'done').locator('[data-output]')).toHaveText(
      [0, 1, 3, 4].map((at) => texts[at]),
    );

    await context.unrouteAll({ behavior: 'ignoreErrors' });
    await page.locator('[data-job="cancelled"]').getByTestId('job-retry').click();
    await expect(inState(page, 'done')).toHaveCount(5);
    await page.locator('[data-job="failed"]').getByTestId('job-retry').click();
    await expect(outputs(page)).toHaveText(texts);

    const shownBy = {
      dictionary: page.locator('[data-caption="words"]'),
      channel: page.getByTestId('channel-output'),
      hiero: page.getByTestId('hiero-translation'),
    };
    for (const [at, name] of GENERATIONS.entries()) {
      await card(page, name).click();
      expect(parameter(page, at < 3 ? 'system' : 'model')).toBe(STANDS_FOR[name]);
      await expect(shownBy[name] ?? page.locator('[data-translation]').first()).toContainText(texts[at]);
      await page.goBack();
      await expect(outputs(page)).toHaveText(texts);
    }
  });
});

test('Statistical opens on the shipped system, and training is one choice away', async ({ page }) => {
  const reason = page.locator('[data-caption="stage-two"]');
  const scores = page.locator('[data-bleu]');
  await page.goto(`#/story?sentence=Bonjour`);
  await openPage(page, 'Statistical');
  await typeSentence(page, SENTENCE);
  await expect(outputs(page).last()).toHaveText(words.translate(SENTENCE));

  await page.goto('#/statistical');
  await page.getByTestId('stage-dictionary').click();
  await page.reload();
  const { bleu } = recorded.words;
  await expect(scores).toHaveText(
    ['words', 'ibm', 'lattice', 'language', 'channel'].map((method) => bleu[method].toFixed(1)),
  );
  await expect(reason).toContainText(`from ${bleu.words.toFixed(1)} to ${bleu.ibm.toFixed(1)}`);
  await expect(page.locator('main')).toContainText('contributors of Tatoeba');

  await page.getByTestId('system-menu').click();
  await page.getByRole('button', { name: /^Trained here/ }).click();
  await page.getByTestId('stage-words').click();
  await button(page, 'Reset').click();
  await expect(page.getByLabel('Corpus', { exact: true })).toHaveValue('zh-en');
  await expect(scores).toHaveText(Array(5).fill(/\d/));
  const [first, second] = await scores.allTextContents();
  await expect(reason).toContainText(`fall from ${first} to ${second}`);

  await page.goto('#/statistical?system=zh-en-words&corpus=reversal');
  await button(page, 'Train one on that corpus').click();
  await expect(page.getByLabel('Corpus', { exact: true })).toHaveValue('reversal');
});

test('the shipped systems download as system files, and work on BLEU, Compare and the command line', async ({
  page,
}) => {
  await page.goto('#/rules?system=zh-en-hiero');
  await expect(figure(page, 'derivation-trees')).toBeVisible();
  await page.getByTestId('system-menu').click();
  const file = readSystemFile(await saved(page, button(page, 'Download')), 'file');
  expect((await openSystem(file)).translate(SENTENCE)).toBe(hiero.translate(SENTENCE));
  expect(file.record.corpus.credit).toContain('Tatoeba');

  await page.goto(`#/bleu?sentence=${SENTENCE}`);
  await page.getByTestId('bleu-systems').click();
  await page.getByRole('button', { name: /^Word-based, Chinese → English/ }).click();
  await expect(page.getByRole('textbox', { name: 'Candidate', exact: true })).toHaveValue(
    words.translate(SENTENCE),
  );

  const rows = JSON.parse(readFileSync('src/corpus/room/sentences.json', 'utf8')).slice(0, 12);
  const [sources, references] = ['zh', 'en'].map((language) => rows.map((row) => row[language]));
  const textFile = (name, lines) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) });
  await page.goto('#/compare?mode=systems&without=zh-en');
  await page
    .getByLabel('Add files')
    .setInputFiles([textFile('ref.txt', references), textFile('src.txt', sources)]);
  for (const name of ['Word-based', 'Hiero'])
    await page.getByRole('checkbox', { name: `${name}, Chinese → English` }).check();
  const marks = panel(page, 'scores').locator('[data-row]');
  await expect
    .poll(() => marks.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value))))
    .toEqual(
      [words, hiero].map((system) =>
        expect.closeTo(
          qualityBleu(
            sources.map((each) => system.translate(each)),
            references,
          ),
          6,
        ),
      ),
    );

  for (const [model, system] of Object.entries({ 'zh-en-words': words, 'zh-en-hiero': hiero })) {
    const written = execFileSync('node', ['dist/cli/main.js', 'translate', '--model', model], {
      input: SENTENCE,
    });
    expect(String(written).trim()).toBe(system.translate(SENTENCE));
  }
});
