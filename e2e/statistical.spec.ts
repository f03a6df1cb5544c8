import { range, sum } from '../src/base/arrays';
import { generateCorpus } from '../src/corpus/generated/generate';
import { defaultProbes } from '../src/corpus/generated/names';
import { qualityBleu } from '../src/metrics/quality';
import { traceSentence } from '../src/statistical/language-model/inspect';
import { scaleWeights } from '../src/statistical/word/lattice';
import { translateBy } from '../src/statistical/word/stages';
import { QUICK_PAIRS, openWordSystem, trainWordSystem } from '../src/statistical/word/system';
import { coveredBy, traceSearch } from '../src/statistical/word/trace';
import { elementsIn, exportedTables } from './figures';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const probe = defaultProbes['zh-en'];
const stage = (page, name) => page.getByTestId(`stage-${name}`);
const caption = (page, name) => page.locator(`[data-caption="${name}"]`);
const settled = (page) => expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
const number = (text) => Number(text.replace('−', '-'));
const attributes = (locator, name) =>
  locator.evaluateAll((all, key) => all.map((each) => each.getAttribute(key)), name);

const corpus = generateCorpus('zh-en', { trainSize: QUICK_PAIRS });
let system, lattice, best;

test.beforeAll(async () => {
  system = await openWordSystem(await trainWordSystem(corpus));
  lattice = system.lattice(probe.source);
  [best] = system.nBest(lattice, 1);
});

const bleuOf = (translate) =>
  qualityBleu(
    corpus.test.map(({ source }) => translate(source)),
    corpus.test.map(({ target }) => target),
  ).toFixed(1);

async function openStage(page, name) {
  await page.goto('#/statistical?system=word');
  await stage(page, name).click();
}

test('each stage has its output and BLEU', async ({ page }) => {
  await page.goto('#/statistical?system=word');
  for (const name of ['words', 'dictionary', 'lattice', 'language', 'channel']) {
    const translate = (source) => translateBy(name === 'dictionary' ? 'ibm' : name, system, source);
    await expect(stage(page, name).locator('[data-output]')).toHaveText(translate(probe.source));
    await expect(stage(page, name).locator('[data-bleu]')).toHaveText(bleuOf(translate));
  }
  await expect(figure(page, 'pipeline').locator('[data-best]')).toHaveCount(lattice.columns.length);
  expect(await labelFaults(figure(page, 'pipeline'))).toEqual([]);
});

test('the dictionary counts meetings, and EM overturns "the"', async ({ page }) => {
  await openStage(page, 'dictionary');
  await expect(caption(page, 'contest')).toContainText('other words explain “the”');
  const times = (words, word) => words.filter((each) => each === word).length;
  const met = corpus.train.reduce(
    (total, { gold }) =>
      total +
      times(gold.sourceWords, '我') *
        times(
          gold.targetWords.map((word) => word.toLowerCase()),
          'the',
        ),
    0,
  );
  const first = figure(page, 'meetings').locator('[data-column="0"][data-row="0"]');
  await expect(first).toHaveAttribute('data-value', String(met));
  await first.click();
  await expect(caption(page, 'cell')).toContainText(`“我” meets “the” ${met} times`);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'What does “昨天” mean?' })).toBeVisible();
  for (const name of ['meetings', 'contest']) expect(await labelFaults(figure(page, name))).toEqual([]);
});

test('the table of one pair counts a typed translation', async ({ page }) => {
  await openStage(page, 'dictionary');
  const first = figure(page, 'meetings').locator('[data-column="0"][data-row="0"]');
  await button(page, 'This pair').click();
  await page.getByTestId('target').fill('the the shirt');
  await page.keyboard.press('Enter');
  await expect(first).toHaveAttribute('data-value', '2');
  await page.getByLabel('Probabilities').check();
  await expect(first).toHaveAttribute('data-value', (2 / 24).toPrecision(6));
});

test('a clicked path is scored beside the decoder’s', async ({ page }) => {
  await openStage(page, 'lattice');
  const box = ({ column, candidate }) =>
    figure(page, 'lattice').locator(`[data-column="${column}"][data-candidate="${candidate}"]`);
  for (const step of best.path) {
    await box(step).click();
    if (step.insertion !== undefined)
      await page.getByLabel('Insert before').selectOption(`#${step.insertion}`);
  }
  await expect(caption(page, 'path')).toContainText('as well as');
  expect(number(await page.getByTestId('path-own').locator('b').textContent())).toBeCloseTo(best.score, 1);
  expect(await labelFaults(figure(page, 'lattice'))).toEqual([]);
  await page.getByTestId('undo-step').click();
  await expect(caption(page, 'path')).toHaveText('1 column to go.');
});

test('the book’s lattice scores a path against its own decoder', async ({ page }) => {
  await openStage(page, 'lattice');
  await button(page, 'The book’s example').click();
  await expect(page.getByTestId('path-best')).toContainText("I'm satisfied with you");
  for (const name of ["我 as i'm", '对 as with', '你 as you', '表示 as φ', '满意 as satisfied']) {
    await page.getByRole('button', { name }).click();
  }
  await expect(page.getByTestId('path-own')).toContainText("I'm with you satisfied");
  await expect(caption(page, 'path')).toContainText('The decoder’s path scores');
  expect(await pageFaults(page)).toEqual([]);
});

test('the language model scores words and orders', async ({ page }) => {
  await openStage(page, 'language');
  await expect(caption(page, 'orders')).toContainText('finds A');
  const bars = page.locator('[data-sentence="first"] [data-log-probability]');
  const expected = traceSentence(system.model, system.target.read(best.text).ids);
  expect(await attributes(bars, 'data-log-probability')).toEqual(
    expected.map((word) => word.logProbability.toFixed(4)),
  );
  expect(await attributes(bars, 'data-order')).toEqual(expected.map((word) => String(word.order)));
  expect(await labelFaults(figure(page, 'word-chances').last())).toEqual([]);
});

test('the language model has four orders, and samples anew', async ({ page }) => {
  await openStage(page, 'language');
  await expect(page.locator('.perplexities [data-order]')).toHaveCount(4);
  await expect(page.getByTestId('samples').locator('li')).toHaveCount(5);
  const samples = await page.getByTestId('samples').textContent();
  await page.getByTestId('sample-again').click();
  await expect(page.getByTestId('samples')).not.toHaveText(samples);
  await button(page, '1-gram').click();
  await expect(caption(page, 'orders')).toContainText('cannot see word order');
});

test('the stack search and the n-best list are the decoder’s', async ({ page }) => {
  await openStage(page, 'channel');
  const tree = figure(page, 'beam-tree');
  await expect(caption(page, 'stacks')).toContainText(`enough to find “${best.text}”`);
  await page.getByTestId('channel-more').click();
  const [drawn] = system.nBest(lattice, 1, {
    beam: Number(await page.getByLabel('Stack size').inputValue()),
  });
  await expect(tree.locator('.node[data-winner] [data-covered]').last()).toHaveAttribute(
    'data-covered',
    drawn.path.map((step) => step.column).join(' '),
  );
  expect(await labelFaults(tree)).toEqual([]);
  const parts = await page
    .getByTestId('n-best')
    .locator('tbody tr')
    .first()
    .locator('.number')
    .allTextContents();
  const weighted = (...names) =>
    sum(names.map((name) => system.settings.weights[name] * best.features[name]));
  const others = weighted('direct', 'inserted', 'dropped', 'length');
  const [faithful, fluent, other, total] = parts.map(number);
  const exact = [weighted('channel', 'jumps'), weighted('language'), others];
  [faithful, fluent, other].forEach((term, at) => expect(Math.abs(term - exact[at])).toBeLessThan(0.01));
  expect(total).toBe(Number(best.score.toFixed(2)));
  const terms = (await page.locator('.path-scores .term').allTextContents()).map(number);
  for (const shown of [[faithful, fluent, other], terms]) expect(sum(shown)).toBeCloseTo(total, 6);
  expect(await pageFaults(page)).toEqual([]);
});

test('a search with stacks of one plays step by step', async ({ page }) => {
  await openStage(page, 'channel');
  const tree = figure(page, 'beam-tree');
  await page.getByTestId('channel-more').click();
  await page.getByLabel('Stack size').fill('1');
  await page.keyboard.press('Escape');
  await expect(caption(page, 'stacks')).toContainText('Keeping 1');
  await page.getByRole('slider', { name: 'Search step' }).fill('1');
  await expect(caption(page, 'stacks')).toContainText('Prune: 1 kept');
  await expect(tree.locator('.node[data-state="kept"]')).toHaveCount(1);
});

test('the sliders turn off each model, and Reset restores them', async ({ page }) => {
  await openStage(page, 'channel');
  for (const [tm, lm] of [
    [100, 0],
    [0, 100],
  ]) {
    await page.getByTestId('slider-tm').fill(String(tm));
    await page.getByTestId('slider-lm').fill(String(lm));
    const weights = scaleWeights(system.data.weights, tm / 100, lm / 100);
    await expect(page.getByTestId('channel-output')).toHaveText(system.translate(probe.source, { weights }));
    await expect(page.locator('[data-stat="trial"]')).toHaveText(
      bleuOf((source) => system.translate(source, { weights })),
    );
  }
  await button(page, 'Reset').click();
  await expect(page.getByTestId('channel-output')).toHaveText(best.text);
});

test('reordering, insertion and recombination can be turned off', async ({ page }) => {
  await openStage(page, 'channel');
  const tree = figure(page, 'beam-tree');
  await page.getByTestId('channel-more').click();
  await page.getByLabel('Reordering window').fill('1');
  await page.getByLabel('Insert words').uncheck();
  await page.getByLabel('Recombine hypotheses').uncheck();
  await expect(page.getByTestId('channel-output')).toHaveText(
    system.translate(probe.source, { reach: 1, insertions: 0, recombine: false }),
  );
  await settled(page);
  await expect(tree.locator('[data-merged]')).toHaveCount(0);
});

test('an unknown word, a blank and a sentence past the limit each get an answer', async ({ page }) => {
  await page.goto('#/statistical?system=word');
  await expect(figure(page, 'pipeline')).toBeVisible();
  await typeSentence(page, '我昨天买了<b>Zoë');
  await expect(page.getByText('Training never saw')).toContainText('“Zoë”');
  await expect(stage(page, 'channel')).toContainText('Zoë');
  await typeSentence(page, ' ');
  await expect(page.getByText('Type a sentence and press Enter, or')).toBeVisible();
  await typeSentence(page, '我 '.repeat(501));
  await expect(page.getByRole('alert')).toContainText('501 words');
});

test('odd links open, and fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/statistical?stage=dictionary&cell=9999&table=x&target=%20');
  await expect(page.getByText('Type a translation')).toBeVisible();
  await page.goto('#/statistical?stage=channel&frame=-4&node=1e9&stack=x&tm=900&rank=77');
  await expect(figure(page, 'beam-tree')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
});

test('French given to a Chinese system gets a notice, and one click takes it to a French one', async ({
  page,
}) => {
  const { source, target } = defaultProbes['fr-en'];
  await page.goto(`#/statistical?sentence=${source}`);
  await expect(page.getByTestId('language-notice')).toContainText('This looks like French');
  await button(page, 'Translate it from French').click();
  await expect(page.getByLabel('Corpus', { exact: true })).toHaveValue('fr-en');
  await expect(stage(page, 'channel').locator('[data-output]')).toHaveText(target);
  await expect(page.getByTestId('sentence')).toHaveValue(source);
  await expect(page.getByTestId('language-notice')).toHaveCount(0);
});

test.describe('a sentence of 198 words', () => {
  const sentence = corpus.test
    .flatMap(({ gold }) => gold.sourceWords)
    .slice(0, 198)
    .join(' ');
  const fold = (page) => page.getByTestId('fold').first();
  async function open(page, view, mostElements) {
    await page.goto(`#/statistical?${view}&sentence=${sentence}`);
    await expect(page.locator('svg[data-figure]').first()).toBeVisible();
    await settled(page);
    expect(await elementsIn(page), 'elements drawn').toBeLessThan(mostElements);
  }

  test('has a dictionary table of bounded size', ({ page }) => open(page, 'stage=dictionary', 5500));
  test('has a tree of bounded size at the largest stacks', ({ page }) =>
    open(page, 'stage=channel&stack=999', 3500));

  test('has stacks that can all be reached, and that are exported whole', async ({ page }) => {
    await open(page, 'stage=channel&stack=4', 3500);
    const trace = traceSearch(system.lattice(sentence), system.model, { ...system.settings, beam: 4 });
    const tree = figure(page, 'beam-tree');
    await expect(fold(page)).toContainText('Stacks 193 to 198 of 198');
    await button(page, 'Show the ones before').click();
    await expect(tree.locator('.step text')).toHaveText(range(24).map((at) => String(169 + at)));
    const winner = tree.locator('.node[data-winner]').first();
    await winner.click();
    const covered = coveredBy(trace.nodes, trace.winner).slice(0, 169);
    await expect(winner.locator('[data-covered]')).toHaveAttribute('data-covered', covered.join(' '));
    await expect(page.getByTestId('hypothesis').locator('[data-covered]')).toHaveCount(169);
    await page.getByRole('slider', { name: 'Search step' }).fill('49');
    await expect(fold(page)).toContainText('Stacks 25 to 48');
    await expect(tree.locator('.node[data-state="kept"]')).toHaveCount(4);
    await button(page, 'Show the ones after').click();
    await expect(fold(page)).toContainText('Stacks 49 to 72');
    const [{ rows }] = await exportedTables(page, 'stacks');
    expect(rows).toHaveLength(trace.nodes.length - 1);
  });

  test('has a lattice whose later columns can be picked, and that is exported whole', async ({ page }) => {
    await open(page, 'stage=lattice', 1500);
    await button(page, 'Show the ones after').click();
    await figure(page, 'lattice').locator('[data-column="30"][data-candidate="0"]').click();
    await expect(page).toHaveURL(/path=30\.0/);
    await expect(figure(page, 'lattice').locator('[data-own]')).toHaveAttribute('data-column', '30');
    const [{ rows }] = await exportedTables(page, 'lattice');
    expect(rows).toHaveLength(
      system.lattice(sentence).columns.flatMap(({ candidates }) => candidates).length,
    );
  });

  test('has the later words’ own probabilities, which are exported whole', async ({ page }) => {
    await open(page, 'stage=language&fold=30', 1000);
    const expected = traceSentence(system.model, system.target.read(system.translate(sentence)).ids);
    const bars = page.locator('[data-sentence="first"] [data-log-probability]');
    expect(await attributes(bars, 'data-log-probability')).toEqual(
      expected.slice(30, 60).map((word) => word.logProbability.toFixed(4)),
    );
    const [{ rows }] = await exportedTables(page, 'word-order');
    expect(rows).toHaveLength(expected.length);
  });

  test('is looked up word for word to its end, and exported whole', async ({ page }) => {
    await open(page, 'fold=197', 1000);
    const { columns } = system.lattice(sentence);
    await expect(figure(page, 'pipeline').locator('.head.source')).toHaveText(
      columns.slice(180).map(({ word }) => word),
    );
    const [{ rows }] = await exportedTables(page, 'word-for-word');
    expect(rows.filter((row) => row.at(-1))).toHaveLength(198);
  });
});

test('a typed sentence outlives a change of corpus, and an example does not', async ({ page }) => {
  await page.goto(`#/statistical?sentence=${probe.source}`);
  await expect(figure(page, 'pipeline')).toBeVisible();
  await page.getByLabel('Corpus', { exact: true }).selectOption('fr-en');
  await expect(page.getByTestId('sentence')).toHaveValue(defaultProbes['fr-en'].source);
  await typeSentence(page, 'Zorglub dort.');
  await page.getByLabel('Corpus', { exact: true }).selectOption('reversal');
  await expect(page.getByTestId('language-notice').or(figure(page, 'pipeline')).first()).toBeVisible();
  await expect(page.getByTestId('sentence')).toHaveValue('Zorglub dort.');
});

test('a neural model given as a system is opened as a model in one click', async ({ page }) => {
  await page.goto('#/statistical?corpus=reversal');
  await page.getByTestId('system-menu').click();
  await page.getByLabel('Open a system file').setInputFiles('src/neural/fixtures/model-v1.safetensors');
  await expect(page.getByRole('alert')).toContainText('is a neural model');
  await page.keyboard.press('Escape');
  await button(page, 'Open it as a model').click();
  await expect(page.locator('[data-model]')).toHaveText('model-v1.safetensors');
  await expect(page.locator('main')).toContainText('Trained on 200 pairs: colours');
});
