import { readFileSync } from 'node:fs';
import { startEngine } from '../src/neural/engine';
import { translateWithTags } from '../src/neural/inspect/edit-tags';
import { readModelFile } from '../src/neural/model-file';
import { Translator } from '../src/neural/translator';
import { writeSide } from '../src/statistical/hiero/derivation';
import { openHiero } from '../src/statistical/hiero/hiero';
import { searchRules } from '../src/statistical/hiero/rule-search';
import { readSystemFile } from '../src/statistical/system-file';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const FUSED = 'src/neural/fixtures/fused-v2.safetensors';

/** The tag rows that have been reached, without the padding. */
const tagRows = (page) =>
  page
    .locator('[data-testid=tag-rows] tr[data-reached=true]:not(.padding)')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll('.tag')].map((tag) => tag.textContent).join('')),
    );

test("plays the paper's example, and cuts its rules by mouse, touch and keyboard", async ({ page }) => {
  await page.goto('./#/rules');
  const trees = figure(page, 'derivation-trees');
  await expect(page.getByTestId('hiero-translation')).toHaveText(
    'Canine is one of the few species that have feelings with humans',
  );
  const nine = ['', '', '', '', 'OTXXXXXXXX', 'OOXXXXXXXT', 'OOXXXXTXXO', 'OOTXTXOOOO', 'OOOTOOOOOO'];
  expect(await tagRows(page)).toEqual([...nine, '', '']);
  await expect(page.locator('tr[data-window] .slot')).toHaveText(['1', '2', '3', '4', '5']);
  const treeOf = (id) => page.getByTestId(id).locator('svg');
  await expect(treeOf('derivation-tree')).toHaveAttribute('aria-label', /\(T 的\) \(X \(T 少数 物种\)\)/);
  await expect(treeOf('restored-tree')).toHaveAttribute('aria-label', /\(T 的\) \(X 少数 物种\)/);
  for (const svg of [trees, treeOf('restored-tree')]) expect(await labelFaults(svg)).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);

  await trees.locator('[data-tree=target] [data-step="3"]').click();
  const caption = page.getByTestId('step-caption');
  await expect(caption).toContainText('犬类 X X · No tags: two gaps side by side');
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await expect(caption).toContainText('X → X₁ 的 X₂ / the X₂ that X₁');
  expect(await tagRows(page)).toEqual(nine.slice(0, 7));
  await expect(trees.locator('[data-gap]')).toHaveCount(2);
  await expect(trees.locator('[data-side=target]')).toHaveText(['canine', 'is', 'one', 'of', 'the', 'that']);
  const second = page.getByTestId('n-best').getByRole('button').nth(1);
  await second.click();
  await expect(page.getByTestId('hiero-translation')).toHaveText(await second.innerText());
  await expect(page.getByTestId('rules-experiment')).toHaveAttribute('href', '#/compare?experiment=rules');

  await button(page, 'Cut rules').click();
  const cell = (name) => page.locator(`[data-cell="${name}"]`);
  const [rule, verdict] = [page.getByTestId('cut-rule'), page.getByTestId('verdict')];
  await expect(rule).toHaveText('X → 与 X₁ 有 X₂ / have X₂ with X₁');
  expect(await labelFaults(figure(page, 'phrase-matrix'))).toEqual([]);
  await cell('2-8').dragTo(cell('4-11'));
  await expect(verdict).toContainText('The link 感情–feelings has one word inside');
  await expect(page.locator('[data-link=leaks]')).toHaveAttribute('data-cell', '5-9');
  for (const corner of ['9-2', '2-11']) await cell(corner).dispatchEvent('click');
  await expect(verdict).toHaveAttribute('data-fault', 'too-many');
  await button(page, 'Cut a gap').click();
  await cell('2-5').focus();
  for (const key of ['Enter', ...Array(6).fill('ArrowRight'), ...Array(6).fill('ArrowDown'), 'Enter'])
    await page.keyboard.press(key);
  await expect(rule).toHaveText('X → X₁ 之一 / one of the X₁');
  await page.getByTestId('clear-gaps').click();
  await expect(verdict).toHaveAttribute('data-fault', 'too-many');

  await page.getByLabel('Example').selectOption('unlinked');
  await expect(page.getByTestId('pair-phrases').getByRole('button', { name: /^猫 \// })).toHaveText([
    '猫 / cat',
    '猫 / the cat',
  ]);
  await button(page, 'Edit links').click();
  await cell('0-0').click();
  await page
    .getByTestId('pair-phrases')
    .getByRole('button', { name: /^猫 \// })
    .click();
  await expect(rule).toHaveText('X → 猫 / the cat');
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await pageFaults(page)).toEqual([]);
  await page.goto('./#/rules?view=cut&cut=0-99-1-2.x&links=9-99.-');
  await expect(page.getByTestId('cut-counts')).toContainText('0 phrases');
});

test('trains on a corpus, with Cancel, and saves a system that Node reads alike', async ({ page }) => {
  await page.goto('./#/rules?corpus=fr-en&pairs=all');
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('train-grammar')).toBeVisible();
  await page.getByLabel('All pairs').uncheck();
  await expect(figure(page, 'derivation-trees')).toBeVisible({ timeout: 120_000 });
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
  await typeSentence(page, '?');
  await expect(page.getByText('at least one word')).toBeVisible();
  await typeSentence(page, 'rouge '.repeat(81));
  await expect(page.getByRole('alert')).toContainText('80 words');

  await button(page, 'Search the grammar').click();
  await page.getByTestId('rule-query').fill('X rouge');
  await button(page, 'All').click();
  const { rules } = searchRules(hiero, 'X rouge', 'all', 40);
  expect(rules.length).toBeGreaterThan(0);
  await expect(page.locator('[data-testid=found-rules] .target')).toHaveText(
    rules.map(({ target }) => writeSide(target)),
  );
  await page.getByTestId('rule-query').fill('<b>zebra');
  await expect(page.getByTestId('found-count')).toContainText('No rule matches');

  await button(page, 'Cut rules').click();
  await page.getByLabel('Example').selectOption('corpus');
  await page.getByLabel('Pair', { exact: true }).selectOption('2');
  await expect(page.getByTestId('verdict')).toContainText('A consistent phrase');
});

test("edits a fused model's tags, and shows its grammar", async ({ page }) => {
  await page.goto('./#/rules?backend=simd');
  await page.locator('.model-button').click();
  await page.getByLabel('Open a model file').setInputFiles(FUSED);
  await expect(page.locator('[data-model]')).toHaveText('fused-v2.safetensors');
  await button(page, 'Edit a tag').click();
  const sentence = 'rouge bleu blanc';
  await typeSentence(page, sentence);

  const translator = await Translator.open(
    await startEngine('simd'),
    readModelFile(readFileSync(FUSED), 'fused'),
  );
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

  await button(page, 'Derive').click();
  await expect(page.getByTestId('hiero-translation')).toHaveText(
    translator.tagger.system.translate(sentence),
  );
  expect((await tagRows(page)).filter(Boolean)).toEqual(rows.map((row) => row.join('')));
});
