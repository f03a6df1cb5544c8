import { sum } from '../src/base/arrays';
import { shapeOf } from '../src/neural/model';
import { writeModelFile } from '../src/neural/model-file';
import { initialWeights, listParameters, valuesOf } from '../src/neural/parameters';
import { scoreReference, searchExhaustively } from '../src/neural/search-report';
import { searchExamples } from '../src/pages/search/examples';
import { pathTo } from '../src/search/trace';
import { END } from '../src/text/special-tokens';
import { chineseExamples } from '../src/state/examples';
import {
  expectTree,
  idsOf,
  labelOf,
  near,
  node,
  numbers,
  output,
  shipped,
  translator,
  treeOf,
  wordsOn,
} from './search-tree';
import { clickWhen, enter } from './inspecting';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const first = chineseExamples[0].source;

const { search, text } = await translator.translate(first, { width: 2 });

test.describe('the tree', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('#/search?backend=simd');
    await expectTree(page, search);
  });

  test('is the trace, with its winner marked', { tag: '@quick' }, async ({ page }) => {
    const tree = treeOf(page);
    await expect(output(page)).toHaveText(text);
    expect(await idsOf(tree.locator('.node[data-winner]'))).toEqual(
      pathTo(search, search.winner).map(({ id }) => id),
    );
    expect(await labelFaults(tree)).toEqual([]);
  });

  test('gives a pruned node its addition and its own heatmap', async ({ page }) => {
    const pruned = search.nodes.findLast(({ fate }) => fate === 'pruned');
    await node(page, pruned.id).click();
    await expect(page.locator(`[data-addition="${pruned.id}"]`)).toBeVisible();
    expect(await numbers(page.locator('[data-term]'))).toEqual(
      near([search.nodes[pruned.parent].score, pruned.logProbability, pruned.score], 2.9),
    );
    const weights = await figure(page, 'heatmap')
      .locator('[data-weight]')
      .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.weight)));
    expect(weights).toEqual(
      near(
        pathTo(search, pruned.id).flatMap(({ parent }) => [...search.nodes[parent].detail]),
        3,
      ),
    );
  });

  test('is walked by the arrow keys', async ({ page }) => {
    const tree = treeOf(page);
    const [best, second] = search.nodes.filter(({ depth }) => depth === 1);
    const child = search.nodes.find(({ parent }) => parent === second.id);
    await node(page, best.id).click();
    for (const [key, { id }] of [
      ['ArrowDown', second],
      ['ArrowRight', child],
      ['ArrowLeft', second],
      ['ArrowUp', best],
    ]) {
      await page.keyboard.press(key);
      await expect(node(page, id)).toBeFocused();
      await expect(node(page, id)).toHaveAttribute('aria-pressed', 'true');
    }
    await expect(tree).toHaveAttribute('data-phase', 'done');
  });

  test('is played: expand, then prune', async ({ page }) => {
    const tree = treeOf(page);
    await page.getByRole('slider', { name: 'Search step' }).fill('2');
    await expect(tree.locator('.node[data-state="candidate"]')).toHaveCount(4);
    await expect(tree.locator('.node')).toHaveCount(6);
    await button(page, 'Next').click();
    await expectTree(page, { nodes: search.nodes.filter(({ depth }) => depth <= 2) });
    await page.keyboard.press('ArrowLeft');
    await expect(tree).toHaveAttribute('data-phase', 'expand');
    await clickWhen(page, '[data-figure="beam-tree"][data-step="3"]', 'Pause playback');
    await button(page, 'Play').click();
    await expect(tree).toHaveAttribute('data-step', '3');
  });

  test('zooms and pans, and leaves the plain wheel to the page', async ({ page }) => {
    const tree = treeOf(page);
    const width = async () => (await tree.boundingBox()).width;
    const natural = await width();
    await expect(tree).toHaveCSS('cursor', 'grab');
    await button(page, 'Zoom in').click();
    await expect.poll(width).toBeCloseTo(1.25 * natural, -1);
    const { y } = await tree.boundingBox();
    await page.mouse.move(700, y + 8);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(width).toBeCloseTo(1.56 * natural, -1);
    const { x } = await tree.boundingBox();
    await page.mouse.down();
    await page.mouse.move(600, y + 8, { steps: 3 });
    await page.mouse.up();
    expect((await tree.boundingBox()).x).toBeCloseTo(x - 100, 0);
    await page.keyboard.press('0');
    await expect.poll(width).toBe(natural);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await width()).toBe(natural);
    /** Whether the page is kept from scrolling, when fingers at these places move halfway to the first. */
    const swipeIsTaken = (xs) =>
      tree.evaluate((svg, xs) => {
        const send = (type, share) => {
          const fingers = xs.map((x, identifier) => ({
            identifier,
            clientX: xs[0] + share * (x - xs[0]),
            clientY: 300,
          }));
          const event = new Event(type, { bubbles: true, cancelable: true });
          Object.assign(event, { touches: type === 'touchend' ? [] : fingers, changedTouches: fingers });
          return !svg.dispatchEvent(event);
        };
        return [send('touchstart', 1), send('touchmove', 0.5), send('touchend', 0.5)].includes(true);
      }, xs);
    expect([await swipeIsTaken([300]), await swipeIsTaken([300, 500])]).toEqual([false, true]);
    await expect.poll(width).toBeCloseTo(natural / 2, -1);
    await button(page, 'Zoom out').click();
    await expect.poll(width).toBeCloseTo(0.4 * natural, -1);
    await button(page, '40%: reset the zoom').click();
    await expect.poll(width).toBe(natural);
  });

  test('follows the settings', async ({ page }) => {
    await page.getByLabel('Beam width k').fill('3');
    await expectTree(page, (await translator.translate(first, { width: 3 })).search);
    await expect(page.getByLabel('Greedy path')).toBeHidden();
    await button(page, 'More').click();
    await page.getByLabel('When one finishes').selectOption('constant');
    await expectTree(page, (await translator.translate(first, { width: 3, finishCount: 3 })).search);
    await page.getByLabel('Stop after this many finish').fill('1');
    await expectTree(page, (await translator.translate(first, { width: 3, finishCount: 1 })).search);
    await page.getByLabel('Step limit').fill('2');
    await expectTree(page, (await translator.translate(first, { width: 3, stepLimit: 2 })).search);
    await expect(page.locator('[data-verdict="tooLong"]')).toBeVisible();
    await button(page, 'Reset').click();
    await expectTree(page, search);
    expect(await pageFaults(page)).toEqual([]);
  });
});

test.describe('beam beats greedy', () => {
  const { source, reference } = searchExamples.beamWins;
  let greedy, beam;
  test.beforeEach(async ({ page }) => {
    greedy = await translator.translate(source);
    beam = await translator.translate(source, { width: 2 });
    await page.goto('#/search?backend=simd&k=x&node=9999&frame=-7&zoom=&limit=-3&unfold=99');
    await button(page, 'Beam beats greedy').click();
    await expect(output(page)).toHaveText(beam.text);
  });

  test('the three searches are compared', async ({ page }) => {
    expect(await wordsOn(page, 'greedy')).toEqual(greedy.target.map(({ id }) => labelOf(id)));
    const exhaustive = await searchExhaustively(translator, source, {
      stepLimit: 2 * beam.source.length + 3,
      budget: 2000,
    });
    await expect(page.locator('[data-search] bdi')).toHaveText([greedy.text, beam.text, exhaustive.text]);
    const searches = [greedy.search, beam.search];
    expect(await numbers(page.locator('[data-nodes]'))).toEqual(
      [...searches, exhaustive].map(({ expansions }) => expansions),
    );
    expect(await numbers(page.locator('[data-search] [data-score]'))).toEqual(
      near([...searches.map(({ nodes, winner }) => nodes[winner].score), exhaustive.best.score], 2.9),
    );
    await page.getByLabel('Greedy path').uncheck();
    await expectTree(page, beam.search);
    await button(page, 'More').click();
    await page.getByLabel('Exhaustive search’s budget').fill('2');
    await expect(page.locator('[data-caption="searches"]')).toContainText('ran out of its 2 nodes');
  });

  test('a reference that the search lost is a search error', async ({ page }) => {
    const verdict = page.locator('[data-verdict]');
    await expect(verdict).toHaveAttribute('data-verdict', 'found');
    await page.getByLabel('Beam width k').fill('1');
    await expect(verdict).toHaveAttribute('data-verdict', 'searchError');
    const { steps, tokens } = await scoreReference(translator, source, reference);
    const leaves = 1 + tokens.findIndex(({ id }, at) => id !== greedy.target[at].id);
    await expect(verdict).toContainText(`It left the beam at step ${leaves}`);
    const scores = steps.map((_, at) =>
      sum(steps.slice(0, at + 1).map(({ logProbability }) => logProbability)),
    );
    expect(await numbers(page.locator('[data-row="score"] td'))).toEqual(near(scores, 1.9));
    await page.getByLabel('Show in the tree').check();
    expect(await wordsOn(page, 'reference')).toEqual(tokens.map(({ id }) => labelOf(id)));
    await button(page, `Go to step ${leaves}`).click();
    await expect(treeOf(page)).toHaveAttribute('data-step', String(leaves));
  });

  test('a reference may be a model error, or outside the vocabulary', async ({ page }) => {
    const verdict = page.locator('[data-verdict]');
    for (const [typed, kind] of [
      ['Green ideas sleep.', 'modelError'],
      ['We live near 𠀀.', 'impossible'],
    ]) {
      await page.getByLabel('Reference translation').fill(typed);
      await page.keyboard.press('Enter');
      await expect(verdict).toHaveAttribute('data-verdict', kind);
    }
    await expect(verdict).toContainText('no entry for “𠀀”');
  });
});

test('length changes the winner', async ({ page }) => {
  await page.goto('#/search?backend=simd');
  await button(page, 'Length changes the winner').click();
  const { source: longer, width } = searchExamples.lengthMatters;
  const [normalized, raw] = [
    await translator.translate(longer, { width }),
    await translator.translate(longer, { width, normalize: false }),
  ];
  await expect(output(page)).toHaveText(normalized.text);
  await expect(page.locator('[data-winner-changes="true"]')).toBeVisible();
  for (const id of raw.search.finalists) {
    const { score, depth } = raw.search.nodes[id];
    expect(await numbers(page.locator(`[data-finalist="${id}"] [data-score]`))).toEqual(
      near([score, score / depth], 2.9),
    );
  }
  await button(page, raw.text).click();
  await expect(node(page, raw.search.winner)).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Raw score').click();
  await expect(output(page)).toHaveText(raw.text);
});

test('runs the lecture’s example', async ({ page }) => {
  await page.goto('#/search?backend=simd');
  await button(page, 'The lecture’s example').click();
  await expect(output(page)).toHaveText('he hit me with a pie');
  expect(await numbers(treeOf(page).locator('.node[data-winner] .score'))).toEqual([
    -0.7, -1.7, -2.5, -3.3, -3.7, -4.3,
  ]);
  await button(page, 'Back to the model').click();
  await expect(figure(page, 'heatmap')).toBeVisible();
});

test('the scan can be cancelled, and what it finds holds', async ({ page }) => {
  await page.goto('#/search?backend=simd');
  await clickWhen(page, '[data-finds="beamWins"] button', 'Cancel', '.scan-panel');
  await button(page, 'Scan the corpus').click();
  const find = page.locator('[data-finds="beamWins"] button').first();
  await expect(page.locator('[data-scan="cancelled"]')).toContainText(/Read \d+ of/);
  const [found, before, after] = await find.locator('bdi').allTextContents();
  expect([before, after]).toEqual([
    (await translator.translate(found)).text,
    (await translator.translate(found, { width: 2 })).text,
  ]);
  await find.click();
  await expect(output(page)).toHaveText(after);
});

test('the output, pasted as the reference, is no error though its pieces differ', async ({ page }) => {
  await page.goto('#/search?model=fr-en&sentence=Taylor Swift est ma chanteuse préférée.');
  await enter(page, 'Reference translation', await output(page).textContent());
  await expect(page.locator('[data-verdict="found"]')).toContainText(
    'No error. The search wrote the reference, spelt in other pieces',
  );
});

test('a full stop or a contraction is named, and is no model error', async ({ page }) => {
  await page.goto('#/search');
  const written = await output(page).textContent();
  const [short, long] = [written.replace('I am', "I'm"), written.replace("I'm", 'I am')];
  for (const [reference, difference] of [
    [written.slice(0, -1), /only by a full stop\./],
    [written === short ? long : short, /only by “I'm” for “I am”\.|only by “I am” for “I'm”\./],
  ]) {
    await enter(page, 'Reference translation', reference);
    await expect(page.locator('[data-verdict="sameWords"]')).toContainText(difference);
    await expect(page.locator('[data-verdict]')).toContainText('one right answer among many');
  }
});

test('never shows a stale result', async ({ page }) => {
  await page.goto('#/search?backend=simd&k=20');
  await treeOf(page).waitFor();
  const sentences = chineseExamples.slice(1, 5).map(({ source }) => source);
  // Each is entered in the next task, while the worker is still on those before it.
  const shown = await page.getByLabel('Sentence to translate').evaluate(async (box, typed) => {
    const seen = new Set();
    const { promise, resolve } = Promise.withResolvers();
    let entered;
    new MutationObserver(() => {
      const result = document.querySelector('[data-sentence][aria-busy="false"]');
      if (!result) return;
      seen.add(JSON.stringify([entered, result.querySelector('[data-translation]').textContent]));
      if (entered === typed.at(-1)) resolve([...seen].map((entry) => JSON.parse(entry)));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    for (const sentence of typed) {
      box.select();
      document.execCommand('insertText', false, sentence);
      await new Promise((next) => setTimeout(next));
      entered = sentence;
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      await new Promise((next) => setTimeout(next));
    }
    return promise;
  }, sentences);
  for (const [sentence, text] of shown.filter(([entered]) => entered))
    expect(text).toBe((await translator.translate(sentence, { width: 20 })).text);
  expect(shown.at(-1)[0]).toBe(sentences.at(-1));
  expect(await labelFaults(treeOf(page))).toEqual([]);
});

test('refuses over 200 tokens', async ({ page }) => {
  await page.goto('#/search?backend=simd');
  await treeOf(page).waitFor();
  await typeSentence(page, '我 '.repeat(201));
  await expect(page.getByRole('alert')).toHaveText(/201 tokens, and the limit is 200/);
  await expect(treeOf(page)).toHaveCount(0);
});

test('folds 30 steps of an untrained model with no attention, and cancels exhaustive search', async ({
  page,
}) => {
  const settings = {
    ...shipped.settings,
    architecture: {
      ...shipped.settings.architecture,
      attention: 'none',
      embeddingSize: 128,
      hiddenSize: 128,
    },
  };
  const shape = shapeOf({ ...shipped, settings });
  const untrained = { ...shipped, settings, weights: initialWeights(shape, 1) };
  // With END this costly, no beam finishes and exhaustive search can prune almost nothing.
  valuesOf(untrained.weights, listParameters(shape).at(-1))[END] = -30;
  await page.goto('#/search?backend=simd&k=10&limit=30&budget=100000');
  await page.getByRole('button', { name: /^Model/ }).click();
  await page.locator('.top-bar input[type="file"]').setInputFiles({
    name: 'untrained.safetensors',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(writeModelFile(untrained)),
  });
  const tree = treeOf(page);
  await expect(page.getByText('No hypothesis reached END')).toBeVisible();
  await expect(tree).toHaveAttribute('data-step', '30');
  await expect(figure(page, 'heatmap')).toHaveCount(0);
  expect(await labelFaults(tree)).toEqual([]);

  const column = tree.locator('[data-depth="2"]');
  const fold = tree.locator('[data-fold="2"]');
  expect((await column.count()) + Number(await fold.getAttribute('data-count'))).toBe(100);
  await fold.click();
  await expect(column).toHaveCount(100);
  expect(await labelFaults(tree)).toEqual([]);

  const progress = page.getByRole('progressbar', { name: /\d nodes/ });
  await expect(progress).toBeVisible();
  await typeSentence(page, '你好。');
  await expect(page.locator('[data-sentence="你好。"][aria-busy="false"]')).toBeVisible();
  await expect(progress).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.locator('[data-caption="searches"]')).toContainText('was stopped');
});
