/** A published model on every page that shows a model. It is the tests' small T5, from English into French. */
import { generateCorpus } from '../src/corpus/generated/generate';
import { traceGradient } from '../src/neural/inspect/gradient';
import { traceHeads } from '../src/neural/transformer/trace';
import { exportedTables, panel, parameter, shownRow } from './figures';
import { translatorOf } from './in-node';
import { caption, textFile } from './scoring';
import { button, expect, figure, pageFaults, test } from './support';

const FILE = 'src/neural/fixtures/published-v3.safetensors';
const [SENTENCE, FRENCH] = ['He plays football in the park.', 'Il joue au football dans le parc.'];
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 3));

let translator, visit;
test.beforeAll(async () => {
  translator = await translatorOf(FILE);
});
test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await page.locator('[data-control=model]').click();
  await page.getByLabel('Open a model file').setInputFiles(FILE);
  await expect(page).toHaveURL(/model=/);
  const model = parameter(page, 'model');
  visit = (path, more = {}) =>
    page.goto(`#/${path}?${new URLSearchParams({ model, sentence: SENTENCE, ...more })}`);
});

test('Translate opens past the prompt, and links the words with the French aligner turned around', async ({
  page,
}) => {
  await visit('');
  await expect(page.locator('[data-translation]')).toHaveText(FRENCH);
  const { weights } = await translator.translate(SENTENCE, { width: 2 });
  await expect.poll(() => shownRow(page, 1)).toEqual(near(weights[1]));
  const scrolled = () => figure(page, 'heatmap').evaluate((svg) => svg.closest('.scroller').scrollLeft);
  await expect.poll(scrolled).toBeGreaterThan(200);
  await panel(page, 'links').getByText('park', { exact: true }).click();
  await expect(page.locator('[data-caption=links]')).toContainText('“park” is linked to “parc”');
  await expect(panel(page, 'links')).not.toContainText('english');

  await panel(page, 'links').getByRole('link', { name: 'Compare IBM links with attention' }).click();
  expect(parameter(page, 'aligner')).toBe('en-fr');
  await expect(page.getByText(/IBM links\s*\d+ shared/).first()).toBeVisible();

  await visit('', { to: 'de' });
  await expect(panel(page, 'links')).toContainText('there is none for this model’s languages');
});

test('Heads and Attention show its own numbers and equations', async ({ page }) => {
  const { attention } = await traceHeads(translator, SENTENCE, []);
  await visit('heads', { kind: 'encoder', layer: 2, head: 3 });
  await expect.poll(() => shownRow(page, 2)).toEqual(near(attention.encoder[1][2][2]));
  await expect(panel(page, 'heads')).toContainText('translations of 40 generated sentences');
  expect(await pageFaults(page)).toEqual([]);

  await visit('attention', { kind: 'decoder', stage: 'scores' });
  await expect(page.getByText('a learned number for the distance')).toBeVisible();
  await expect(page.getByLabel('Leave out √d')).toHaveCount(0);
  await button(page, 'More').first().click();
  await button(page, 'Training sentences').click();
  await expect(panel(page, 'sentences')).toContainText('does not come with its training sentences');

  await visit('attention', { view: 'gradient', word: 't1' });
  await expect(figure(page, 'gradient')).toHaveCount(2);
  const cells = (await exportedTables(page, 'gradient')).flatMap(({ rows }) => rows.flat());
  expect(cells).toEqual(expect.arrayContaining(near((await traceGradient(translator, SENTENCE, 1)).norms)));
});

test('Search, BLEU and Compare translate with it, and Train says why it cannot', async ({ page }) => {
  await visit('search');
  await expect(panel(page, 'tree')).toContainText(FRENCH);
  await visit('bleu', { from: 'model' });
  await expect(page.getByLabel('Candidate', { exact: true })).toHaveValue(FRENCH);

  const pairs = generateCorpus('fr-en').test.slice(0, 20);
  const sources = pairs.map(({ target }) => target);
  await visit('compare', { mode: 'systems', without: 'zh-en', to: 'de' });
  await page
    .getByLabel('Add files')
    .setInputFiles([
      textFile('src.txt', sources),
      textFile('ref.txt', await translator.into('de').translateAll(sources)),
      textFile('copy.txt', sources),
    ]);
  await expect(caption(page)).toContainText(/“published-v3.safetensors” leads “copy.txt” by BLEU 100.0/);
  await expect(page.getByText('the publisher’s data for t5')).toBeVisible();

  await visit('train', { from: parameter(page, 'model') });
  await expect(page.getByRole('alert')).toContainText(
    'is a published model, which can translate here but cannot be trained',
  );
});
