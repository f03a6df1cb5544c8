import { readFileSync } from 'node:fs';
import { generateCorpus } from '../src/corpus/generated/generate';
import { qualityBleu } from '../src/metrics/quality';
import { panel } from './figures';
import {
  caption,
  closeTo,
  drawn,
  expectScores,
  expectTidy,
  exportedCsv,
  figureTables,
  leaveAndReturn,
  recorded,
  scoreRows,
  watchWorkers,
} from './scoring';
import { button, expect, figure, test } from './support';

const scoresOf = ({ outputs, references }) => outputs.map((lines) => qualityBleu(lines, references));

test.describe('the recorded bottleneck', () => {
  const recording = recorded('bottleneck.zh-en', 1);
  const { references, lengths, outputs, systems } = recording;
  const scores = scoresOf(recording);
  test.beforeEach(({ page }) => page.goto('#/compare'));

  test('has the scores of its outputs', { tag: '@quick' }, async ({ page }) => {
    await expect(page.locator('[data-origin]')).toHaveText('Recorded run');
    await expectScores(page, scores);
    await expect(caption(page)).toContainText(`by BLEU ${scores[1].toFixed(1)} to ${scores[0].toFixed(1)}`);
    const difference = await drawn(panel(page, 'chance').locator('[data-row]'), 'data-value');
    expect(difference).toEqual(closeTo([scores[1] - scores[0]]));
  });

  test('scores the long sentences by themselves', async ({ page }) => {
    const long = (lines) => lines.filter((_, at) => lengths[at] > 20);
    const series = panel(page, 'length').locator('[data-series]');
    await expect
      .poll(async () => (await drawn(series, 'data-values')).map((values) => values.at(-1)))
      .toEqual(closeTo(outputs.map((lines) => qualityBleu(long(lines), long(references)))));
  });

  test('draws each run’s curve', async ({ page }) => {
    await button(page, 'Held-out loss').click();
    await expect
      .poll(() => drawn(figure(page, 'training-curves').locator('[data-series]'), 'data-last'))
      .toEqual(systems.map(({ validations }) => validations.at(-1).loss));
  });

  test('opens the heatmap behind an output', async ({ page }) => {
    const sentence = page.locator('[data-sentence]').first();
    const index = Number(await sentence.getAttribute('data-sentence')) - 1;
    await expect(sentence).toContainText(outputs[0][index]);
    await sentence.getByRole('button', { name: /^Heatmap/ }).click();
    const { source } = systems[1].maps.find((map) => map.sentence === index);
    await expect(figure(page, 'heatmap').locator('.token.source')).toContainText(
      source.slice(0, -1).map(([, text]) => text),
    );
    await expect(figure(page, 'heatmap').locator('.gloss').first()).toBeVisible();
    await expectTidy(page);
  });

  test('exports the scores of every seed', async ({ page }) => {
    const table = await exportedCsv(page, 'Scores');
    expect(table.map(({ seed }) => seed).join('')).toBe('112233');
    expect(table.slice(0, 2).map(({ BLEU }) => Number(BLEU))).toEqual(closeTo(scores));
  });

  test('leads to its recording on another corpus', async ({ page }) => {
    await page.getByRole('link', { name: /^See it on Letter reversal/ }).click();
    await expect(caption(page)).toContainText(
      `to ${scoresOf(recorded('bottleneck.reversal', 1))[0].toFixed(1)}.`,
    );
  });
});

test('a recording on real text draws its file’s numbers, and offers no sentence', async ({ page }) => {
  const { trials } = JSON.parse(readFileSync('public/recorded/bottleneck.tatoeba-zh-en.json', 'utf8'));
  const bleuOf = ({ systems }) => systems.map(({ bleu }) => bleu.score);
  await page.goto('#/compare');
  await page.getByRole('link', { name: 'See it on Tatoeba Chinese → English' }).click();
  await expectScores(page, bleuOf(trials[0].lower));
  expect(await drawn(panel(page, 'length').locator('[data-series]'), 'data-values')).toEqual(
    [0, 1].map((system) => closeTo(trials[0].lower.byLength.map(({ scores }) => scores[system]))),
  );
  await expect(panel(page, 'sentences')).toHaveCount(0);
  await expect(page.getByText('contributors of Tatoeba')).toBeVisible();
  await expectTidy(page);

  await button(page, 'Seed 2').click();
  await page.getByLabel('Ignore case').uncheck();
  await expect(page).toHaveURL(/case=mixed/);
  await page.reload();
  await expectScores(page, bleuOf(trials[1].mixed));
  const table = await exportedCsv(page, 'Scores');
  expect(table.map(({ BLEU }) => Number(BLEU))).toEqual(
    closeTo(trials.flatMap(({ mixed }) => bleuOf(mixed))),
  );

  // The choice follows to each experiment that has such a recording.
  const origin = page.locator('.compare-origin');
  await page.getByLabel('Experiment', { exact: true }).selectOption('cells');
  await expect(origin).toContainText('300 test sentences');
  await page.getByLabel('Experiment', { exact: true }).selectOption('families');
  await expect(origin).toContainText('27,349 real pairs');
});

test('the headline names the highest scorer, though it is neither first nor last', async ({ page }) => {
  await page.goto('#/compare?experiment=cells');
  await expect(caption(page)).toContainText('“GRU” leads “Plain RNN”');
  await page.getByLabel('Pair').selectOption('1-3');
  const best = Math.max(...scoresOf(recorded('cells.zh-en', 1)));
  await expect(caption(page)).toContainText(`“GRU” scores highest, at BLEU ${best.toFixed(1)}.`);
});

test('a damaged link opens the first experiment', async ({ page }) => {
  await page.goto('#/compare?experiment=nonsense&seed=x&pair=9-9&open=1-99999&curve=__proto__');
  await expectScores(page, scoresOf(recorded('bottleneck.zh-en', 1)));
});

test('the link keeps the experiment, seed and pair, until Reset', async ({ page }) => {
  await page.goto('#/compare');
  await page.getByLabel('Experiment', { exact: true }).selectOption('beam');
  await expect(scoreRows(page)).toHaveCount(4);
  await button(page, 'Seed 2').click();
  await page.getByLabel('Pair').selectOption('2-3');
  await expect(page).toHaveURL(/pair=2-3/);
  await page.reload();
  await expectScores(page, scoresOf(recorded('beam.zh-en', 2)));
  await expect(panel(page, 'chance')).toContainText('Beam 4 − Beam 2');
  await expect(figure(page, 'training-curves').locator('[data-series]')).toHaveCount(1);
  await button(page, 'Reset').click();
  await expect(scoreRows(page)).toHaveCount(2);
});

test('a report fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/compare?experiment=beam&seed=2&pair=2-3');
  await expect(scoreRows(page)).toHaveCount(4);
  await expectTidy(page);
});

test('each figure exports every seed, system and sentence, whichever are in view', async ({ page }) => {
  await page.goto('#/compare?experiment=rules&seed=2');
  const seeds = [1, 2, 3].map((seed) => recorded('rules.zh-en', seed));
  const runs = seeds.flatMap(({ systems }) => systems);
  const column = async (id, name) => (await figureTables(page, id))[0].map((row) => row[name]);
  const inView = async (id, name) =>
    (await figureTables(page, id))[0].filter(({ seed }) => seed === 2).map((row) => row[name]);
  const seriesIn = async (id) =>
    (await drawn(panel(page, id).locator('[data-series]'), 'data-values')).flat();
  const exports = {
    scores: async () => expect(await column('scores', 'BLEU')).toEqual(closeTo(seeds.flatMap(scoresOf))),
    chance: async () =>
      expect(await column('chance', 'second minus first')).toEqual(
        closeTo(seeds.map(scoresOf).flatMap(([a, b, c]) => [b - a, c - a, c - b])),
      ),
    length: async () => expect(await inView('length', 'BLEU')).toEqual(await seriesIn('length')),
    spans: async () =>
      expect(await inView('spans', 'BLEU')).toEqual(
        await drawn(panel(page, 'spans').locator('[data-row]'), 'data-value'),
      ),
    'tag-loss': async () =>
      expect(await column('tag-loss', 'tag loss')).toEqual(
        runs.flatMap(({ validations }) => validations.flatMap(({ tags }) => tags?.loss ?? [])),
      ),
    'span-examples': async () =>
      expect(await column('span-examples', 'reference')).toEqual(
        runs.flatMap(() => seeds[0].spans.map(({ reference }) => reference)),
      ),
    curves: async () =>
      expect(await column('curves', 'held-out loss')).toEqual(
        runs.flatMap(({ validations }) => validations.map(({ loss }) => loss)),
      ),
    frequency: async () =>
      expect((await inView('frequency', 'F-measure')).map((share) => share && 100 * share)).toEqual(
        await seriesIn('frequency'),
      ),
    sentences: async () =>
      expect(await column('sentences', 'output')).toEqual(seeds.flatMap(({ outputs }) => outputs.flat())),
    ngrams: async () =>
      expect(await inView('ngrams', 'n-gram')).toEqual(
        expect.arrayContaining(await panel(page, 'ngrams').locator('td.target').allTextContents()),
      ),
  };
  const figures = page.locator('[data-panel-id]:has([data-testid="figure-menu"])');
  await expect(figures).toHaveCount(Object.keys(exports).length);
  for (const [id, check] of Object.entries(exports)) await test.step(id, check);
});

test.describe('the user’s own runs', () => {
  const run = (page, number) => page.getByRole('group', { name: `Run ${number}` });
  const runs = [1, 2].map((width) => `additive.gru.attend-first.half.full.100.${width}.none`).join('_');
  const tiny = `#/compare?experiment=own&corpus=reversal&runs=${runs}&epochs=1&seeds=1`;

  test('cannot hold twins, and go into the link', async ({ page }) => {
    await page.goto('#/compare?corpus=reversal');
    await page.getByLabel('Experiment', { exact: true }).selectOption('own');
    await button(page, 'Add a run').click();
    await expect(page.getByText('Runs 2 and 3 are the same')).toBeVisible();
    await expect(button(page, 'Run it here')).toBeDisabled();
    await button(page, 'Remove run 1').click();
    for (const number of [1, 2]) await run(page, number).getByLabel('Size').selectOption('half');
    await run(page, 2).getByLabel('Search').selectOption('2');
    await page.getByRole('spinbutton', { name: 'Epochs' }).fill('1');
    await page.getByLabel('Seeds').fill('1');
    await expect(page).toHaveURL(new RegExp(`runs=${runs}&epochs=1&seeds=1`));
  });

  test('wait their turn, and finish while the user is elsewhere', async ({ page }) => {
    await page.goto(tiny.replace('epochs=1&seeds=1', 'epochs=40&seeds=5').replace('additive', 'none'));
    await button(page, 'Run it here').click();
    await expect(page.locator('[data-job="running"]')).toContainText('training “No attention');
    await page.goto(tiny);
    await button(page, 'Add to the queue').click();
    await expect(page.locator('[data-job="waiting"]')).toContainText(
      'Half size · Greedy against Half size · Beam 2',
    );
    await page.locator('[data-job="running"]').getByRole('button', { name: 'Cancel' }).click();
    await expect(page.locator('[data-job="waiting"]')).toHaveCount(0);

    await page.evaluate(() => (location.hash = '#/elsewhere'));
    await expect(page.getByText('There is no such page')).toBeVisible();
    await page.evaluate(() => (location.hash = '#/compare'));
    await button(page, 'Show').click();
    await expect(page.locator('[data-origin]')).toHaveText('Your run');
    const table = await exportedCsv(page, 'Every sentence');
    const references = generateCorpus('reversal').test.map(({ target }) => target);
    const outputsOf = (name) => table.filter(({ system }) => system === name).map(({ output }) => output);
    await expectScores(page, scoresOf({ references, outputs: ['Greedy', 'Beam 2'].map(outputsOf) }));

    await page.getByLabel('Corpus to run it on').selectOption('dates');
    await expect(caption(page)).toHaveCount(0);
  });

  test('keep a finished report through Cancel, another page and a reload, and in the library', async ({
    page,
  }) => {
    const workers = await watchWorkers(page);
    await page.goto(tiny);
    await button(page, 'Run it here').click();
    await expect(scoreRows(page)).toHaveCount(2, { timeout: 120_000 });
    const scores = await drawn(scoreRows(page), 'data-value');
    const expectReport = async () => {
      await expect(page.locator('[data-origin]')).toHaveText('Your run');
      await expectScores(page, scores);
    };

    await workers.hold('run');
    await button(page, 'Run it here').click();
    await expectReport();
    await button(page, 'Cancel').click();
    await expect(page.locator('[data-job]')).toHaveCount(0);
    await expectReport();
    await leaveAndReturn(page);
    await expectReport();
    await page.reload();
    await expectReport();

    await page.goto('#/library');
    await page.locator('[data-item="report"]').getByRole('link').click();
    await expect(page.getByText('from your library')).toContainText('on Letter reversal');
    await expectReport();
    expect(await workers.calls('run')).toBe(0);
  });
});

test(
  'jobs in the queue have labels that differ, and a double click cancels one',
  { tag: '@quick' },
  async ({ page }) => {
    const workers = await watchWorkers(page);
    await page.goto('#/compare?experiment=own');
    await workers.hold('run');
    await button(page, 'Run it here').click();
    await page.getByRole('spinbutton', { name: 'Epochs' }).fill('2');
    await button(page, 'Add to the queue').click();
    await page.getByLabel('Corpus to run it on').selectOption('dates');
    await button(page, 'Add to the queue').dblclick();
    const labels = [
      /4 epochs, 3 seeds, on Chinese/,
      /2 epochs, 3 seeds, on Chinese/,
      /2 epochs, 3 seeds, on Date/,
    ];
    const jobs = page.locator('[data-job]');
    await expect(jobs).toHaveText(labels);
    await jobs.first().getByRole('button', { name: 'Cancel' }).dblclick();
    await expect(jobs).toHaveText(labels.slice(1));
    await leaveAndReturn(page);
    await expect(jobs).toHaveText(labels.slice(1));
  },
);

test('the user’s own runs are still there after a look at a preset', async ({ page }) => {
  await page.goto('#/compare?experiment=own');
  await page.getByRole('spinbutton', { name: 'Epochs' }).fill('7');
  for (const choice of ['beam', 'own'])
    await page.getByLabel('Experiment', { exact: true }).selectOption(choice);
  await expect(page.getByRole('spinbutton', { name: 'Epochs' })).toHaveValue('7');
});

test('a link to a report of another browser says so', async ({ page }) => {
  await page.goto('#/compare?report=elsewhere');
  await expect(page.getByText('a report that is kept in another browser')).toBeVisible();
  await page.getByRole('link', { name: 'Make another comparison' }).click();
  await expect(page.locator('[data-origin]')).toHaveText('Recorded run');
});
