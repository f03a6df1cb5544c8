/** The Heads page, and a Transformer on every other page. */
import { readFileSync } from 'node:fs';
import { argmax } from '../src/base/arrays';
import { readModelFile } from '../src/neural/model-file';
import { headWithin, usualLayer } from '../src/neural/transformer/heads';
import { traceHeads } from '../src/neural/transformer/trace';
import { chineseExamples } from '../src/state/examples';
import { exportedTables, panel, parameter } from './figures';
import { translatorOf } from './in-node';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';
import { changeSettings, colourFile, hasStatus, holdsOn, openPage, takeStep, trainToEnd } from './training';

const NAME = 'zh-en-transformer';
const SENTENCE = chineseExamples[0].source;
const model = readModelFile(readFileSync(`public/models/${NAME}.safetensors`), NAME);
const survey = model.record.heads;
const shape = model.settings.architecture;

let translator;
test.beforeAll(async () => void (translator = await translatorOf(model)));

const shownName = (page) => page.locator('[data-shown]').first();
const weightsIn = (svg, row) =>
  svg
    .locator(`.cell[data-row="${row}"]`)
    .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.weight)));
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 3));

test.describe('the Heads page', () => {
  test('draws every head as the model computes it, and opens on the best', async ({ page }) => {
    const { attention, text, lens, target } = await traceHeads(translator, SENTENCE, []);
    await page.goto('./#/heads');
    await expect(page.locator('[data-translation=own]')).toHaveText(text);
    const best = headWithin(shape, 'cross', {}, survey);
    await expect(page.locator('[data-selected]')).toHaveAttribute(
      'data-head',
      `cross-${best.layer + 1}-${best.head + 1}`,
    );
    await expect(page.locator('[data-ranked]').first()).toHaveAttribute(
      'data-ranked',
      `${best.layer + 1}-${best.head + 1}`,
    );
    const known = lens[0].filter(({ token }, step) => token === target[step].id).length;
    await expect(page.locator('[data-caption=lens]')).toContainText(
      `${known} of the ${target.length} tokens`,
    );

    for (const [kind, name] of Object.entries({ cross: 'Cross', encoder: 'Encoder', decoder: 'Decoder' })) {
      await button(page, name).click();
      const head = page.locator(`[data-head="${kind}-2-3"]`);
      await expect(head).toHaveAttribute('data-peaks', attention[kind][1][2].map(argmax).join(' '));
      await head.press('Enter');
      await expect
        .poll(() => weightsIn(figure(page, 'heatmap'), 2))
        .toEqual(near(attention[kind][1][2][2].slice(0, kind === 'decoder' ? 3 : undefined)));
      for (const chart of ['heads', 'heatmap', 'lens'])
        expect(await labelFaults(figure(page, chart))).toEqual([]);
    }
    await expect(figure(page, 'heatmap').locator('[data-masked]')).toHaveCount(
      (target.length * (target.length - 1)) / 2,
    );
    expect(await pageFaults(page)).toEqual([]);
  });

  test('heads that are switched off change the translation, and stay off', async ({ page }) => {
    const off = [0, 1, 2, 3].map((head) => ({ kind: 'cross', layer: 1, head }));
    const { text, ownText } = await traceHeads(translator, SENTENCE, off);
    expect(text).not.toBe(ownText);
    await page.goto('./#/heads?off=cross-2-1_cross-2-2_cross-2-3_cross-9-9_nonsense&layer=2&head=4');
    await button(page, 'Switch off layer 2, head 4').click();
    await holdsOn(page, 'Heads', async () => {
      await expect(page.locator('[data-translation=changed]')).toHaveText(text);
      await expect(page.locator('[data-off]')).toHaveCount(4);
      await expect(page.locator('.heads-outcome')).toContainText('With 4 heads off');
    });
    await button(page, 'Switch all on').click();
    await expect(page.locator('[data-translation=changed]')).toHaveCount(0);
  });

  test('exports every head, fits a phone in Chinese, and hands its model on', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.goto('./#/heads?lang=zh&kind=encoder&view=links');
    await expect(figure(page, 'attention-links')).toBeVisible();
    expect(await labelFaults(figure(page, 'heads'))).toEqual([]);
    expect(await pageFaults(page)).toEqual([]);
    const [shares, ...heads] = await exportedTables(page, 'heads');
    expect([shares.rows.length, heads.length]).toEqual([12, 12 + 1]);
    await page.locator('[data-stand-in] button').click();
    await expect(page.locator('[data-model]')).toHaveAttribute('data-model', NAME);
    await expect.poll(() => parameter(page, 'kind')).toBe('encoder');
  });
});

test('the chosen head follows from Translate to Search and Align, and goes with the model', async ({
  page,
}) => {
  await page.goto(`./#/?model=${NAME}`);
  await expect(shownName(page)).toHaveText(
    `Cross-attention, layer ${usualLayer(shape, survey) + 1}, mean of its heads`,
  );
  await page.getByLabel('Layer', { exact: true }).selectOption('0');
  await page.getByLabel('Head', { exact: true }).selectOption('2');
  const { weights } = await translator.showing({ layer: 0, head: 2 }).translate(SENTENCE, { width: 2 });
  await expect.poll(() => weightsIn(figure(page, 'heatmap'), 1)).toEqual(near(weights[1]));
  await openPage(page, 'Beam search');
  await expect(shownName(page)).toHaveText('Cross-attention, layer 1, head 3');
  await page.goto(`./#/align?view=attention&model=${NAME}&layer=1&head=3`);
  await expect(shownName(page)).toContainText('layer 1, head 3');
  await page.locator('.model-button').click();
  await page.locator('[data-choice=zh-en-dot]').click();
  await expect.poll(() => [parameter(page, 'layer'), parameter(page, 'head')]).toEqual([null, null]);
});

test.describe('the Attention page', () => {
  const open = (page, more = '') => page.goto(`./#/attention?model=${NAME}&layer=2&head=1&step=3${more}`);

  test('steps through one head with its own numbers', async ({ page }) => {
    const { weights } = await translator.showing({ layer: 1, head: 0 }).translate(SENTENCE);
    await open(page);
    const diagram = figure(page, 'head-step');
    const bars = () =>
      diagram.locator('.weight').evaluateAll((all) => all.map((bar) => Number(bar.dataset.weight)));
    await expect.poll(bars).toEqual(near(weights[2]));
    expect(await labelFaults(diagram)).toEqual([]);
    expect(await pageFaults(page)).toEqual([]);
    await button(page, '1. Embedding').click();
    await expect(diagram.locator('[data-vector=q]')).toHaveCount(0);
    await button(page, '4. Softmax').click();
    await button(page, 'Decoder').click();
    await expect(diagram.locator('[data-masked]')).toHaveCount(weights.length - 3);
    await expect(page.locator('[data-caption=step]')).toContainText('causal mask');
  });

  test('a drag stays with its head, and √d can be left out', async ({ page }) => {
    await open(page);
    const bar = page.getByRole('slider', { name: /position 1$/ });
    await bar.press('End');
    await expect(bar).toHaveAttribute('aria-valuenow', '100');
    await expect.poll(() => parameter(page, 'drag')).toBe('3-1-100-2-1');
    await page.getByLabel('Head', { exact: true }).selectOption('1');
    await expect(bar).not.toHaveAttribute('aria-valuenow', '100');
    const scores = page.locator('.step-formulas [data-stage=scores] .formula').first();
    await expect(scores).toHaveAttribute('data-tex', /sqrt/);
    await page.getByLabel('Leave out √d').check();
    await expect(scores).not.toHaveAttribute('data-tex', /sqrt/);
    await button(page, 'Undo all changes').first().click();
    await expect(page.getByLabel('Leave out √d')).not.toBeChecked();
  });

  test('a shuffle matters only with positions', async ({ page }) => {
    await open(page, '&view=order');
    await typeSentence(page, '我喜欢你的猫，他喜欢我的狗。');
    const verdict = (positions) => page.locator(`[data-positions=${positions}] [data-caption=order]`);
    await expect(panel(page, 'order')).toContainText('狗');
    await expect(verdict('on')).toContainText('changes the translation');
    await expect(verdict('off')).toContainText('the same translation');
  });
});

test.describe('the Train page', () => {
  test('draws the network that the settings describe, and keeps each family’s choices', async ({ page }) => {
    await page.goto('./#/train?corpus=reversal&cell=lstm&rules=single');
    await page.getByRole('combobox', { name: 'Network' }).selectOption('transformer');
    await expect(page.getByRole('alert')).toContainText('Only an RNN can read rule tags');
    await button(page, 'More').click();
    await page.getByLabel('Rule tags').selectOption('none');
    await page.getByLabel('Heads', { exact: true }).selectOption('3');
    await page.getByLabel('Encoder layers').fill('5');
    await hasStatus(page, 'ready');
    const encoder = figure(page, 'network').locator('[data-stack=encoder]');
    await expect(encoder.locator('circle')).toHaveCount(15);
    expect(await labelFaults(figure(page, 'network'))).toEqual([]);
    await page.getByRole('combobox', { name: 'Network' }).selectOption('recurrent');
    await expect(page.getByLabel('Cell')).toHaveValue('lstm');
    await expect(encoder.locator('rect')).toHaveCount(4);
    await hasStatus(page, 'ready');
  });

  test('trains a Transformer, replays its heads after a reload, and opens them', async ({ page }) => {
    await page.goto('./#/train?family=transformer');
    await page.getByLabel('Use your own file').setInputFiles(colourFile);
    await expect(page.getByLabel('Task')).toContainText('colours.tsv');
    await changeSettings(page, {
      'Embedding size': 16,
      'Feed-forward size': 24,
      Epochs: 12,
      'Tokens a batch': 64,
      'Learning rate': 0.01,
      Dropout: 0,
    });
    const peaks = () =>
      page.locator('[data-head]').evaluateAll((heads) => heads.map((head) => head.dataset.peaks));
    const atFirst = await peaks();
    expect(atFirst).toHaveLength(24);
    await trainToEnd(page);
    await expect.poll(() => parameter(page, 'run')).not.toBeNull();
    expect(await peaks()).not.toEqual(atFirst);
    await page.locator('[data-head=decoder-1-2]').click();
    await expect.poll(() => parameter(page, 'head')).toBe('2');
    await page.reload();
    await hasStatus(page, 'finished');
    await expect(shownName(page)).toHaveText('Decoder self-attention, layer 1, head 2');
    await button(page, 'step 0').click();
    await expect.poll(peaks).toEqual(atFirst);

    await page.getByLabel('Replay training', { exact: true }).press('End');
    await button(page, 'Use this model').click();
    await expect(page.locator('[data-model]')).toContainText('Transformer');
    await openPage(page, 'Heads');
    await expect(page.locator('[data-ranked]')).toHaveCount(8);
    await expect(page.locator('[data-stand-in]')).toHaveCount(0);
  });

  test('takes a Transformer’s step on WebGPU', async ({ page }) => {
    await page.goto(
      './#/train?corpus=reversal&family=transformer&backend=webgpu&embeddingSize=8&feedForwardSize=8&batchTokens=32',
    );
    await takeStep(page);
    await expect(page.locator('[data-backend]')).toHaveAttribute('data-backend', 'webgpu');
  });
});

test('a recorded experiment shows any head of its Transformers', async ({ page }) => {
  await page.goto('./#/compare?experiment=positions');
  await page
    .getByRole('button', { name: /heatmap/i })
    .first()
    .click();
  await expect(shownName(page)).toContainText('mean of its heads');
  const mean = await weightsIn(figure(page, 'heatmap'), 1);
  await page.getByLabel('Head', { exact: true }).selectOption('1');
  await expect(shownName(page)).toContainText('head 2');
  expect(await weightsIn(figure(page, 'heatmap'), 1)).not.toEqual(mean);
});
