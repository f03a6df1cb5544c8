import { readFileSync } from 'node:fs';
import { sum } from '../src/base/arrays';
import { translateWithTags } from '../src/neural/inspect/edit-tags';
import { writeSide } from '../src/statistical/hiero/derivation';
import { openHiero } from '../src/statistical/hiero/hiero';
import { searchRules } from '../src/statistical/hiero/rule-search';
import { readSystemFile } from '../src/statistical/system-file';
import { elementsIn, exportedTables } from './figures';
import { hallFaults } from './hall';
import { translatorOf } from './in-node';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';
import { holdsOn } from './training';

const FUSED = 'src/neural/fixtures/fused-v2.safetensors';

/** The tag rows that have been reached, without the padding. */
const tagRows = (page) =>
  page
    .locator('[data-testid=tag-rows] tr[data-reached=true]:not(.padding)')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('.tag')].map((tag) => tag.textContent).join('')),
    );

const nine = ['', '', '', '', 'OTXXXXXXXX', 'OOXXXXXXXT', 'OOXXXXTXXO', 'OOTXTXOOOO', 'OOOTOOOOOO'];
const cellOf = (page, name) => page.locator(`[data-cell="${name}"]`);

async function openCutting(page) {
  await page.goto('./#/rules');
  await button(page, 'Cut rules').click();
  return { rule: page.getByTestId('cut-rule'), verdict: page.getByTestId('verdict') };
}

test("opens on the paper's example, with its tags and trees", async ({ page }) => {
  await page.goto('./#/rules');
  const trees = figure(page, 'derivation-trees');
  await expect(page.getByTestId('hiero-translation')).toHaveText(
    'Canine is one of the few species that have feelings with humans',
  );
  expect(await tagRows(page)).toEqual([...nine, '', '']);
  await expect(page.locator('tr[data-window] .slot')).toHaveText(['1', '2', '3', '4', '5']);
  const treeOf = (id) => page.getByTestId(id).locator('svg');
  await expect(treeOf('derivation-tree')).toHaveAttribute('aria-label', /\(T 的\) \(X \(T 少数 物种\)\)/);
  await expect(treeOf('restored-tree')).toHaveAttribute('aria-label', /\(T 的\) \(X 少数 物种\)/);
  for (const svg of [trees, treeOf('restored-tree')]) expect(await labelFaults(svg)).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test('plays a derivation rule by rule', async ({ page }) => {
  await page.goto('./#/rules');
  const trees = figure(page, 'derivation-trees');
  await trees.locator('[data-tree=target] [data-step="3"]').click();
  const caption = page.getByTestId('step-caption');
  await expect(caption).toContainText('犬类 X X · No tags: two gaps side by side');
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await expect(caption).toContainText('X → X₁ 的 X₂ / the X₂ that X₁');
  expect(await tagRows(page)).toEqual(nine.slice(0, 7));
  await expect(trees.locator('[data-gap]')).toHaveCount(2);
  await expect(trees.locator('[data-side=target]')).toHaveText(['canine', 'is', 'one', 'of', 'the', 'that']);
});

test('shows another of the best translations, and links to the experiment', async ({ page }) => {
  await page.goto('./#/rules');
  const second = page.getByTestId('n-best').getByRole('button').nth(1);
  await second.click();
  await expect(page.getByTestId('hiero-translation')).toHaveText(await second.innerText());
  const column = async (at) =>
    (await page.locator(`.feature-table td:nth-of-type(${at})`).allTextContents()).map((text) =>
      Number(text.replace('−', '-')),
    );
  for (const terms of [await column(3), await column(4)]) {
    expect(terms.at(-1)).toBeLessThan(0);
    expect(sum(terms.slice(0, -1))).toBeCloseTo(terms.at(-1), 1);
  }
  await expect(page.getByTestId('rules-experiment')).toHaveAttribute('href', '#/compare?experiment=rules');
});

test('a dragged box that a link leaves is no phrase', async ({ page }) => {
  const { rule, verdict } = await openCutting(page);
  await expect(rule).toHaveText('X → 与 X₁ 有 X₂ / have X₂ with X₁');
  expect(await labelFaults(figure(page, 'phrase-matrix'))).toEqual([]);
  await cellOf(page, '2-8').dragTo(cellOf(page, '4-11'));
  await expect(verdict).toContainText('The link 感情–feelings has one word inside');
  await expect(page.locator('[data-link=leaks]')).toHaveAttribute('data-cell', '5-9');
});

test('a box is tapped out, and a gap is cut by keyboard', async ({ page }) => {
  const { rule, verdict } = await openCutting(page);
  for (const corner of ['9-2', '2-11']) await cellOf(page, corner).dispatchEvent('click');
  await expect(verdict).toHaveAttribute('data-fault', 'too-many');
  await button(page, 'Cut a gap').click();
  await cellOf(page, '2-5').focus();
  for (const key of ['Enter', ...Array(6).fill('ArrowRight'), ...Array(6).fill('ArrowDown'), 'Enter'])
    await page.keyboard.press(key);
  await expect(rule).toHaveText('X → X₁ 之一 / one of the X₁');
  await page.getByTestId('clear-gaps').click();
  await expect(verdict).toHaveAttribute('data-fault', 'too-many');
});

test('an edited link changes the phrases, on a phone too', async ({ page }) => {
  const { rule } = await openCutting(page);
  await page.getByLabel('Example').selectOption('unlinked');
  await expect(page.getByTestId('pair-phrases').getByRole('button', { name: /^猫 \// })).toHaveText([
    '猫 / cat',
    '猫 / the cat',
  ]);
  await button(page, 'Edit links').click();
  await cellOf(page, '0-0').click();
  await page
    .getByTestId('pair-phrases')
    .getByRole('button', { name: /^猫 \// })
    .click();
  await expect(rule).toHaveText('X → 猫 / the cat');
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await pageFaults(page)).toEqual([]);
});

test('the export of a pair holds all its phrases and rules', async ({ page }) => {
  await openCutting(page);
  const counts = (await page.getByTestId('cut-counts').textContent()).match(/\d+/g).map(Number);
  const [rules, phrases] = await exportedTables(page, 'pair-rules');
  expect([phrases.rows.length, rules.rows.length]).toEqual(counts);
});

test('boxes and links that do not fit the pair are dropped from a link', async ({ page }) => {
  await page.goto('./#/rules?view=cut&cut=0-99-1-2.x&links=9-99.-');
  await expect(page.getByTestId('cut-counts')).toContainText('0 phrases');
});

test('training can be cancelled, and gives a system that Node reads alike', async ({ page }) => {
  await page.goto('./#/rules?corpus=fr-en&pairs=all');
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('train-grammar')).toBeVisible();
  await page.getByLabel('All pairs').uncheck();
  await expect(figure(page, 'derivation-trees')).toBeVisible();
  await page.getByTestId('system-menu').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const file = await download.path();
  const hiero = await openHiero(readSystemFile(readFileSync(file), 'saved').data);

  await page.getByLabel('Open a system file').setInputFiles(file);
  await expect(page).toHaveURL(/system=/);
  const sentence = 'Ma sœur a acheté une voiture rouge à Zorglub.';
  await typeSentence(page, sentence);
  await expect(page.getByTestId('n-best').getByRole('button')).toHaveText(
    hiero.nBest(sentence, 5).map(({ text }) => text),
  );
  expect((await tagRows(page)).filter(Boolean)).toEqual(hiero.tag(sentence).rows.map((row) => row.join('')));
});

test('a saved grammar stays in view, at its sentence and step', async ({ page }) => {
  await page.goto('./#/rules?corpus=fr-en&step=1');
  const caption = await page.getByTestId('step-caption').textContent();
  await page.getByTestId('system-menu').click();
  await page.getByTestId('save-system').click();
  await holdsOn(page, 'Rules', async () => {
    await expect(page.getByTestId('system-menu')).toContainText('Hiero, ');
    await expect(page.getByTestId('step-caption')).toHaveText(caption);
  });
});

/** The shipped fused model's grammar, which is large and needs no training. */
const SHIPPED = './#/rules?grammar=zh-en-rules';

test('a sentence without words, or with too many, gets an answer', async ({ page }) => {
  await page.goto('./#/rules?grammar=paper');
  await expect(figure(page, 'derivation-trees')).toBeVisible();
  await typeSentence(page, '?');
  await expect(page.getByText('at least one word')).toBeVisible();
  await typeSentence(page, 'rouge '.repeat(81));
  await expect(page.getByRole('alert')).toContainText('80 words');
});

test('a search lists the commonest rules, and exports them all', async ({ page }) => {
  await page.goto(`${SHIPPED}&view=search`);
  await page.getByTestId('rule-query').fill('X 的');
  await button(page, 'All').click();
  const { tagger } = await translatorOf('public/models/zh-en-rules.safetensors');
  const { rules } = searchRules(tagger.system, 'X 的', 'all', Infinity);
  const targets = rules.map(({ target }) => writeSide(target));
  expect(targets.length).toBeGreaterThan(40);
  await expect(page.locator('[data-testid=found-rules] .target')).toHaveText(targets.slice(0, 40));
  const [{ rows }] = await exportedTables(page, 'grammar');
  expect(rows.map(([, target]) => target)).toEqual(targets);
  await page.getByTestId('rule-query').fill('<b>zebra');
  await expect(page.getByTestId('found-count')).toContainText('No rule matches');
});

test('rules are cut from a pair of the corpus', async ({ page }) => {
  await page.goto('./#/rules?view=cut&corpus=fr-en');
  await page.getByLabel('Example').selectOption('corpus');
  await page.getByLabel('Pair', { exact: true }).selectOption('2');
  await expect(page.getByTestId('verdict')).toContainText('A consistent phrase');
});

for (const view of ['derive', 'edit']) {
  test(`English given to a Chinese grammar gets a notice, under ${view}`, async ({ page }) => {
    await page.goto(`${SHIPPED}&view=${view}&sentence=I like your cat.`);
    await expect(page.getByTestId('language-notice')).toContainText('This looks like English');
    await typeSentence(page, '我喜欢你的猫。');
    await expect(page.getByTestId('language-notice')).toHaveCount(0);
  });

  test(`a long sentence draws under 7,000 elements, under ${view}`, async ({ page }) => {
    const words = { derive: 78, edit: 198 }[view];
    await page.goto(`${SHIPPED}&view=${view}&sentence=${'我喜欢你的猫，'.repeat(words / 6)}`);
    await expect(page.locator('svg[data-figure]').nth(1)).toBeVisible();
    await expect(page.locator('main progress:indeterminate, main [aria-busy=true]')).toHaveCount(0);
    expect(await elementsIn(page)).toBeLessThan(7000);
  });
}

test('Chinese given to a French grammar is taken to a Chinese one in one click', async ({ page }) => {
  await page.goto('./#/rules?corpus=fr-en&sentence=我喜欢你的猫。');
  await button(page, 'Translate it from Chinese').click();
  await expect(page.getByTestId('hiero-translation')).toContainText('cat');
  await expect(page.getByTestId('language-notice')).toHaveCount(0);
});

const sentence = 'rouge bleu blanc';

async function openFused(page, view) {
  await page.goto('./#/?backend=simd');
  await page.locator('.model-button').click();
  await page.getByLabel('Open a model file').setInputFiles(FUSED);
  await expect(page.locator('[data-model]')).toHaveText('fused-v2.safetensors');
  await page.goto('./#/rules');
  await button(page, view).click();
  await typeSentence(page, sentence);
  return translatorOf(FUSED);
}

test("edits a fused model's tags", async ({ page }) => {
  const translator = await openFused(page, 'Edit a tag');
  const { rows } = translator.tagger.tag(sentence);
  const shows = async (id, given) => {
    const { text, weights } = await translateWithTags(translator, sentence, given);
    await expect(page.getByTestId(id)).toHaveText(text);
    const cells = page.locator(`[data-panel-id=${id}] [data-weight]`);
    const drawn = () => cells.evaluateAll((all) => all.map((each) => Number(each.dataset.weight)));
    await expect
      .poll(drawn)
      .toEqual(weights.flatMap((row) => [...row].map((weight) => expect.closeTo(weight, 3))));
  };
  await shows('own-tags', undefined);
  const tags = page.getByTestId('tag-editor').getByRole('button');
  await tags.first().click();
  const turned = { O: 'T', T: 'X', X: 'O' }[rows[0][0]];
  await expect(page.locator('[data-edited]')).toHaveText(turned);
  await shows('edited-tags', rows.with(0, rows[0].with(0, turned)));
  await expect(page.getByTestId('edit-effect')).toContainText(/changed the translation|attention moved/);
  await page.getByTestId('mask-tags').click();
  await shows('edited-tags', []);
  expect(await pageFaults(page)).toEqual([]);
  await page.getByTestId('restore-tags').click();
  await expect(page.getByTestId('edit-effect')).toContainText('own tags');
});

test("shows a fused model's grammar", async ({ page }) => {
  const translator = await openFused(page, 'Derive');
  const { rows } = translator.tagger.tag(sentence);
  await expect(page.getByTestId('hiero-translation')).toHaveText(
    translator.tagger.system.translate(sentence),
  );
  expect((await tagRows(page)).filter(Boolean)).toEqual(rows.map((row) => row.join('')));
});

test('the largest figures fit a hall, in its type', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const view of ['solo=tag-rows', 'solo=n-best', 'view=cut&solo=phrase-matrix']) {
    await page.goto(`./#/rules?present=1&${view}`);
    await expect(
      page.locator(`.solo[data-panel-id=${view.split('solo=')[1]}] :is([data-figure], table)`).first(),
    ).toBeVisible();
    await expect.poll(() => hallFaults(page), view).toEqual([]);
  }
});
