import { pathTo } from '../src/search/trace';
import { chineseExamples } from '../src/state/examples';
import { expectTree, node, output, translator, treeOf } from './search-tree';
import { expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

test('the home page’s tree is linked to the heatmap, and leads to a Search page that fits a phone', async ({
  page,
}) => {
  await page.goto('#/?backend=simd');
  const { search, target } = await translator.translate(chineseExamples[0].source, { width: 2 });
  const winners = pathTo(search, search.winner);
  const litWord = figure(page, 'heatmap').locator('.target[data-lit]');
  await expectTree(page, search);
  expect(await labelFaults(treeOf(page))).toEqual([]);

  await node(page, winners[3].id).hover();
  await expect(litWord).toHaveText(target[3].text);
  await figure(page, 'heatmap').locator('[data-row="0"]').first().hover();
  await expect(node(page, winners[0].id)).toHaveAttribute('data-lit');
  await page.mouse.move(0, 0);
  await page.getByRole('slider', { name: 'Search step' }).fill('2');
  await expect(treeOf(page).locator('.node')).toHaveCount(6);
  await expect(litWord).toHaveText(target[1].text);
  await typeSentence(page, chineseExamples[1].source);
  await expect(treeOf(page)).toHaveAttribute('data-phase', 'done');

  await page.getByRole('link', { name: 'Open in Beam search' }).click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('[data-search="exhaustive"]').waitFor();
  await expect(output(page)).toHaveText(
    (await translator.translate(chineseExamples[1].source, { width: 2 })).text,
  );
  expect(await pageFaults(page)).toEqual([]);
});
