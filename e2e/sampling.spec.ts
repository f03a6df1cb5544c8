/** The Search page's sampling, against the same models in Node. */
import { visit } from './inspecting';
import { sum } from '../src/base/arrays';
import { pieceLabels } from '../src/charts/beam-tree/tree';
import { drawSamples, scoreNextWord } from '../src/neural/sample-report';
import { reportSearch } from '../src/neural/search-report';
import { narrow, PLAIN_SAMPLING, STAGES } from '../src/search/narrow';
import { tokensTo } from '../src/search/trace';
import { searchLink } from '../src/state/links/search';
import { exportedTables, panel, parameter } from './figures';
import { translatorOf } from './in-node';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const PUBLISHED = 'src/neural/fixtures/published-v3.safetensors';
const CHINESE = '我对你感到满意。';
const CUT = { temperature: 2, topK: 8, topP: 0.8 };

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const numbers = async (locator) =>
  (await locator.allTextContents()).map((text) => Number(text.replace('−', '-')));
const treeOf = (page) => figure(page, 'beam-tree');
const shippedFile = (name) => `public/models/${name}.safetensors`;
const bars = (page) => figure(page, 'next-word');
const linkTo = ({ temperature, topK, topP }, more) =>
  searchLink.address({
    ...{
      backend: 'simd',
      view: 'sampling',
      'sampling-temperature': temperature,
      'top-k': topK,
      'top-p': topP,
    },
    ...more,
  });

async function inNode(file, sentence) {
  const translator = await translatorOf(file);
  const searched = await reportSearch(translator, sentence, { width: 2 });
  const { stepLimit } = searched.settings;
  return {
    searched,
    draw: (settings) => drawSamples(translator, sentence, { seed: 1, draws: 10, stepLimit, ...settings }),
    next: (prefix) => scoreNextWord(translator, sentence, prefix),
  };
}

/** Each listed token has its probability at each stage that it reaches, and the tails have all the rest. */
async function expectBars(page, { logProbabilities, listed }, settings) {
  const stages = narrow(logProbabilities, settings);
  const read = () =>
    bars(page)
      .locator('[data-fate]')
      .evaluateAll((rows) =>
        rows.map((row) => ({
          ...row.dataset,
          shares: [...row.querySelectorAll('[data-stage]')].map(({ dataset }) => Number(dataset.probability)),
        })),
      );
  await expect
    .poll(async () => (await read()).filter(({ token }) => token))
    .toEqual(
      listed.map((token) => {
        const cut = STAGES.findIndex((stage) => stages[stage][token] === -Infinity);
        const shares = STAGES.slice(0, cut + 1 || undefined).map((stage) => Math.exp(stages[stage][token]));
        return { token: String(token), fate: STAGES[cut] ?? 'kept', shares: near(shares, 4) };
      }),
    );
  const rows = await read();
  for (const column of [1, 2, 3])
    expect(sum(rows.map(({ shares }) => shares[column] ?? 0))).toBeCloseTo(1, 4);
}

async function expectSamples(page, { trace, pieces, ends, risk }) {
  const read = () =>
    treeOf(page)
      .locator('.node:not([data-state=outside])')
      .evaluateAll((all) =>
        all
          .map(({ dataset, children }) => [
            +dataset.node,
            +dataset.parent,
            children[1].textContent,
            children[2].textContent.split(' ')[0],
          ])
          .sort((a, b) => a[0] - b[0]),
      );
  await expect
    .poll(read)
    .toEqual(
      trace.nodes
        .slice(1)
        .map(({ id, parent, token, draws }) => [id, parent, pieceLabels(pieces)(token), `×${draws}`]),
    );
  const column = (table, cell) => numbers(page.locator(`[data-table=${table}] [data-sample] ${cell}`));
  await expect
    .poll(() => column('samples', '[data-score=raw]'))
    .toEqual(
      near(
        ends.map(({ score }) => score),
        2.5,
      ),
    );
  expect(await column('risk', '[data-mean]')).toEqual(near(risk.means, 0.9));
  await expect(page.locator('[data-translation]')).toHaveText(ends[risk.winner].text);
}

for (const [model, sentence, lang] of [
  ['fr-en', 'Ma sœur a acheté une voiture rouge.', 'zh'],
  ['zh-en-transformer', CHINESE, 'en'],
  ['zh-en-rules', CHINESE, 'en'],
  ['published', 'He plays football in the park.', 'zh'],
])
  test(`a link to ${model} shows its bars, samples and pick, in ${lang}`, async ({ page }) => {
    const isPublished = model === 'published';
    if (isPublished) {
      await page.goto('./');
      await page.locator('[data-control=model]').click();
      await page.getByLabel('Open a model file').setInputFiles(PUBLISHED);
      await expect(page).toHaveURL(/model=/);
    }
    const { searched, draw, next } = await inNode(isPublished ? PUBLISHED : shippedFile(model), sentence);
    const after = tokensTo(searched.greedy, searched.greedy.winner).slice(0, 2);
    const id = isPublished ? parameter(page, 'model') : model;
    await page.goto(linkTo(CUT, { model: id, sentence, lang, after, seed: 5, draws: 6 }));
    await expectBars(page, await next(after), CUT);
    await expectSamples(page, await draw({ ...CUT, seed: 5, draws: 6 }));
    await expect(page.locator('[data-search] bdi')).toHaveText([
      searched.greedyText,
      searched.texts.get(searched.beam.winner),
    ]);
    await expect(panel(page, 'next-word')).toContainText(
      lang === 'zh' ? '采样温度 2' : 'Sampling temperature 2',
    );
    for (const chart of [bars(page), treeOf(page)]) expect(await labelFaults(chart)).toEqual([]);
  });

test('a student cuts, picks a prefix, draws again, and finds it all after leaving and reloading', async ({
  page,
}) => {
  const { draw, next } = await inNode(shippedFile('zh-en'), CHINESE);
  await page.goto(searchLink.address({ backend: 'simd', sentence: CHINESE, preset: 'lecture' }));
  await button(page, 'Sampling').click();
  const first = await draw(PLAIN_SAMPLING);
  await expectSamples(page, first);
  await expect(page.locator('[data-caption=sample-tree]')).toContainText(
    `10 samples gave ${new Set(first.ends.map(({ text }) => text)).size} different`,
  );
  const [terms, others, mean] = (await page.locator('[data-working]').textContent()).split(/[/=]/);
  const products = terms
    .match(/[\d.]+(\s×\s[\d.]+)?/g)
    .map((term) => term.split('×').reduce((a, b) => a * b, 1));
  expect([Number(others), sum(products) / 9]).toEqual([9, expect.closeTo(Number(mean), 0.6)]);

  await treeOf(page).locator('[data-node="1"]').click();
  await expectBars(page, await next(tokensTo(first.trace, 1)), PLAIN_SAMPLING);
  await page.keyboard.press('ArrowLeft');
  const start = await next([]);
  await expectBars(page, start, PLAIN_SAMPLING);
  const after = [start.listed[5]];
  await bars(page).locator(`[data-token="${after[0]}"]`).click();
  await expectBars(page, await next(after), PLAIN_SAMPLING);

  const settings = { temperature: 1.5, topK: 3, topP: 0.99 };
  await page.getByLabel('Sampling temperature', { exact: true }).fill('15');
  await page.getByLabel('Top-k', { exact: true }).fill('2');
  await page.getByLabel('Top-p', { exact: true }).press('ArrowLeft');
  await button(page, 'Draw 10').click();
  await expectSamples(page, await draw({ ...settings, seed: 2 }));
  await button(page, 'Add 10 more').click();
  const twenty = await draw({ ...settings, seed: 2, draws: 20 });
  const expectAll = async () => {
    await expectSamples(page, twenty);
    await expectBars(page, await next(after), settings);
    // Top-k has cut the chosen word, so no sample takes it.
    await expect(treeOf(page).locator('[aria-pressed=true]')).toHaveAttribute('data-draws', '0');
  };
  await expectAll();
  expect(await pageFaults(page)).toEqual([]);
  const [{ rows }] = await exportedTables(page, 'risk');
  expect(rows.map((row) => row.slice(4))).toEqual(twenty.risk.chrf);

  await visit(page, 'Attention');
  const attentionTemperature = page.getByLabel('Attention temperature');
  await expect(attentionTemperature).toHaveAttribute('aria-valuetext', '1');
  await button(page, 'More').last().click();
  await attentionTemperature.fill('1');
  await visit(page, 'Beam search');
  await expectAll();
  expect(parameter(page, 'temperature')).toBeNull();
  await page.reload();
  await expectAll();

  await page.getByLabel('Sampling step', { exact: true }).fill('1');
  await expect(treeOf(page).locator('.node')).toHaveCount(
    twenty.trace.nodes.filter(({ depth }) => depth && depth <= 2).length,
  );
  await expectBars(
    page,
    await next(tokensTo(twenty.trace, twenty.ends[twenty.risk.winner].id).slice(0, 1)),
    settings,
  );

  await typeSentence(page, '我喜欢你的猫。');
  await expect
    .poll(() => ['after', 'sample-step', 'top-k'].map((name) => parameter(page, name)))
    .toEqual([null, null, '3']);
  await button(page, 'Reset').click();
  await expect(page).toHaveURL(/search\?backend=simd&view=sampling$/);
});

test('alone on a phone, a figure of the samples has the controls, and survives a bad link', async ({
  page,
}) => {
  const { draw, searched } = await inNode(shippedFile('zh-en'), CHINESE);
  await page.setViewportSize({ width: 390, height: 844 });
  const link = linkTo(PLAIN_SAMPLING, { sentence: CHINESE, solo: 'samples' });
  await page.goto(`${link}&sampling-temperature=hot&top-k=-4&after=999999_x&draws=0&sample-step=900`);
  const drawn = page.locator('[data-table=samples] [data-sample] bdi');
  await expect(drawn).toHaveText((await draw({ ...PLAIN_SAMPLING, draws: 2 })).ends.map(({ text }) => text));
  await panel(page, 'samples').getByLabel('Sampling temperature', { exact: true }).fill('0');
  await expect(drawn).toHaveText([searched.greedyText]);
  await expect(panel(page, 'samples').locator('[data-caption=settings]')).toBeVisible();
  await page.getByTestId('leave-solo').click();
  await expect(page.locator('[data-caption=risk]')).toContainText('All the samples are the same');
  await expect(bars(page).locator('[data-fate=kept]')).toHaveCount(1);
  expect(await pageFaults(page)).toEqual([]);
});
