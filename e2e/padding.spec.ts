import { tracePadding } from '../src/neural/inspect/padding';
import { attentionLink } from '../src/state/links/attention';
import { exportedTables, panel, parameter } from './figures';
import { translatorOf } from './in-node';
import { button, expect, figure, labelFaults, pageFaults, test } from './support';

const PUBLISHED = 'src/neural/fixtures/published-v3.safetensors';
const numbers = (cells, name) =>
  cells.evaluateAll((all, name) => all.map((one) => Number(one.dataset[name])), name);

async function traceOf(model, sentence, batching) {
  return tracePadding(await translatorOf(model), sentence, batching);
}

async function expectDrawn(page, trace, inView) {
  const grid = figure(page, 'batch');
  await expect
    .poll(() => numbers(grid.locator('[data-token]'), 'token'))
    .toEqual(trace.batch.flat().map(({ id }) => id));
  const seen = (inView === 'masked' ? trace.alone : trace.unmasked).source.length;
  await expect
    .poll(() => numbers(grid.locator('[data-mask]'), 'mask'))
    .toEqual(trace.batch[0].map((_, at) => Number(at < seen)));
  const { weights } = trace[inView];
  const heatmap = figure(page, 'heatmap');
  await expect
    .poll(() => numbers(heatmap.locator('.cell[data-row="1"]'), 'weight'))
    .toEqual([...weights[1]].slice(0, seen).map((weight) => expect.closeTo(weight, 3)));
  if (inView === 'masked')
    await expect(heatmap.locator('[data-masked]')).toHaveCount(weights.length * (weights[0].length - seen));
  for (const name of ['alone', 'masked', 'unmasked']) {
    const outcome = page.locator(`[data-case=${name}]`);
    await expect(outcome.locator('.outcome')).toHaveText(trace[name].text);
    expect(await numbers(outcome, 'share')).toEqual([expect.closeTo(trace[name].onPadding, 3)]);
    expect(await numbers(outcome, 'logProbability')).toEqual([expect.closeTo(trace[name].logProbability, 2)]);
  }
}

test('from Train to a padded batch, whose mask, length and sentences can be changed', async ({ page }) => {
  const [sentence, mates] = [
    'Ma fille a douze ans.',
    ['Bonjour.', 'Nous avons vendu la maison il y a deux ans.'],
  ];
  await page.goto(`./#/train?model=fr-en&sentence=${sentence}`);
  await page.getByRole('link', { name: 'See a padded batch' }).click();
  await expect(page.locator('[data-caption=padding]')).toContainText('the translation is the same as alone');
  const makeBatch = async (lines) => {
    await button(page, 'Other sentences').click();
    await page.getByLabel('one a line').fill(lines.join('\n'));
    await button(page, 'Make the batch').click();
  };
  await makeBatch(Array(8).fill('Bonjour.'));
  await expect(page.getByRole('alert')).toContainText('at most 7');
  await makeBatch(mates);
  await expectDrawn(page, await traceOf('fr-en', sentence, { mates }), 'masked');

  await button(page, 'Mask off').click();
  await page.getByLabel('Longest sentence').fill('20');
  const trace = await traceOf('fr-en', sentence, { mates, width: 20 });
  await expectDrawn(page, trace, 'unmasked');
  await expect.poll(() => parameter(page, 'longest')).toBe('20');
  await page.reload();
  await expectDrawn(page, trace, 'unmasked');
  const tables = await exportedTables(page, 'padding');
  expect(tables.map(({ columns }) => columns.length).sort()).toEqual([21, 21, 4]);
  for (const name of ['batch', 'heatmap']) expect(await labelFaults(figure(page, name))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test('a link shows the panel alone, for a Transformer in Chinese and for a published model', async ({
  page,
}) => {
  const show = async (model, id, sentence, mate, lang) => {
    const link = { model: id, sentence, mates: mate, padding: true, unmasked: true, solo: 'padding', lang };
    await page.goto(attentionLink.address(link));
    const trace = await traceOf(model, sentence, { mates: [mate] });
    expect(trace.unmasked.onPadding).toBeGreaterThan(0);
    await expectDrawn(page, trace, 'unmasked');
    await expect(panel(page, 'padding')).toHaveClass(/solo/);
  };
  await page.goto('./');
  await page.locator('[data-control=model]').click();
  await page.getByLabel('Open a model file').setInputFiles(PUBLISHED);
  await expect(page).toHaveURL(/model=/);
  await show(PUBLISHED, parameter(page, 'model'), 'She sings.', 'He plays football in the park.', 'en');
  await show(
    'zh-en-transformer',
    'zh-en-transformer',
    '我很高兴。',
    '我的自行车昨天晚上在学校被偷了。',
    'zh',
  );
  await expect(page.locator('[data-caption=padding]')).toContainText('注意力落在');
});
