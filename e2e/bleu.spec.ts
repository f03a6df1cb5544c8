import { bleuPresets, openingExample, sampleCorpus } from '../src/metrics/presets';
import { generateExercise } from '../src/metrics/practice';
import { qualityBleu } from '../src/metrics/quality';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const stat = (page, id) => page.locator(`[data-stat="${id}"]`);
const note = (page, text) => page.getByRole('status').filter({ hasText: text });
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const attributes = (locator, name) =>
  locator.evaluateAll((nodes, key) => nodes.map((node) => node.getAttribute(key)), name);

async function expectScore(page, score, digits = 4) {
  const drawn = async () => Number((await attributes(figure(page, 'bleu'), 'data-score'))[0] ?? NaN);
  await expect.poll(drawn).toBeCloseTo(score, digits);
}

async function type(page, candidate, reference) {
  await box(page, 'Candidate').fill(candidate);
  await box(page, 'Reference 1').fill(reference);
}

/** BLEU with weights ½, ½ for words between spaces, by the definition and with no code of the app. */
function byHand(candidate, references) {
  const words = (text) => text.split(' ');
  const grams = (text, order) =>
    words(text).flatMap((_, at, all) => (at + order > all.length ? [] : all.slice(at, at + order).join(' ')));
  const [first, second] = [1, 2].map((order) => {
    const count = (text, gram) => grams(text, order).filter((other) => other === gram).length;
    let matches = 0;
    for (const gram of new Set(grams(candidate, order)))
      matches += Math.min(count(candidate, gram), Math.max(...references.map((text) => count(text, gram))));
    return matches / grams(candidate, order).length;
  });
  const length = words(candidate).length;
  const [closest] = references
    .map((text) => words(text).length)
    .sort((a, b) => Math.abs(a - length) - Math.abs(b - length) || a - b);
  const penalty = Math.min(1, Math.exp(1 - closest / length));
  return { first, second, penalty, score: 100 * penalty * Math.sqrt(first * second) };
}

async function drop(page, files) {
  await page.evaluate((dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(dropped)) dataTransfer.items.add(new File([text], name));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, files);
}

test('a score leads to its formula, its n-grams and their references', async ({ page }) => {
  await page.goto('#/bleu');
  await expectScore(page, 100 * Math.exp(1 - 9 / 8) * ((7 / 8) * (4 / 7) * (3 / 6) * (2 / 5)) ** 0.25);
  const cells = (name) => page.getByRole('row', { name }).getByRole('cell');
  await expect(cells(/^the \d/)).toHaveText(['3', '2', '0', '2', '2', 'Reference 1']);
  await expect(page.locator('[data-caption]')).toContainText('clipped to 2');
  const marks = page.locator('[data-marked="candidate"] [data-status]');
  expect((await attributes(marks, 'data-status')).indexOf('clipped')).toBe(6);
  await page.getByRole('row', { name: /^dawn/ }).hover();
  await expect(page.locator('[data-marked="2"] [data-lit]')).toHaveText(['dawn']);

  const shares = await page.locator('[data-order]').evaluateAll((rows) =>
    rows.map((row) => {
      const width = (part) => row.querySelector(`.precision-${part}`).getBBox().width;
      return width('bar') / width('track');
    }),
  );
  expect(shares).toEqual([7 / 8, 4 / 7, 3 / 6, 2 / 5].map((share) => expect.closeTo(share, 2)));
  await expect(figure(page, 'brevity-penalty')).toHaveAttribute('data-reference-length', '9');

  await button(page, 'The term for 2-grams').click();
  await expect(cells(/^Sum/)).toHaveText(['7', '', '4', '']);
  await button(page, 'harbour at').press('Enter');
  await page.getByText('How is chrF put together?').click();
  await expect(page.locator('[data-marked="1"] [data-lit]')).toHaveText(['harbour', 'at']);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-marked] [data-lit]')).toHaveCount(0);
  await page.locator('[data-order="4"]').press('Enter');
  await expect(marks).toHaveCount(5);

  const [[candidate], references] = [openingExample.candidates, openingExample.references];
  await button(page, 'By hand').click();
  const { score } = byHand(candidate, references);
  await expect(stat(page, 'bleu')).toHaveText(score.toFixed(2));
  await expect(stat(page, 'bleu-unit')).toHaveText((score / 100).toFixed(4));
  await page.getByLabel('Use reference 1').uncheck();
  await expectScore(page, byHand(candidate, references.slice(1)).score);
  await page.locator('[data-order="1"]').click();
  await expect(cells(/^ferry/).last()).toHaveText('Reference 2');
  await button(page, 'Add a reference').click();
  await expect(page.locator('[data-signature]')).toContainText('nrefs:1|');
  await page.keyboard.type('at the dawn');
  await button(page, 'Remove Reference 1').click();
  await expectScore(page, byHand(candidate, [references[1], 'at the dawn']).score);

  await button(page, 'More').click();
  expect(await pageFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await pageFaults(page)).toEqual([]);
  for (const name of ['bleu', 'brevity-penalty']) expect(await labelFaults(figure(page, name))).toEqual([]);
});

test('the settings give sacreBLEU’s values, and a 0 has its reason', async ({ page }) => {
  await page.goto('#/bleu?c1=tea&r1=tea+is+very+hot&smooth=%3F&order=99&off=x&example=constructor');
  await expectScore(page, 4.9787);
  await box(page, 'Candidate').fill('');
  await expect(note(page, 'the candidate is empty')).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/NaN|Infinity/);

  await button(page, 'More').click();
  await type(page, 'come here now', 'come now here');
  await expectScore(page, 39.685, 3);
  await page.getByLabel('Smoothing', { exact: true }).selectOption('none');
  await expect(note(page, 'no 2-gram of the candidate')).toBeVisible();
  await expectScore(page, 0);

  await type(page, 'Good night', 'good night');
  await page.getByLabel('Ignore case').check();
  await expectScore(page, 100);
  await page.getByLabel('Effective order').uncheck();
  await expect(note(page, 'too short to have a 3-gram')).toBeVisible();

  await button(page, 'As sacreBLEU').click();
  await type(page, '我今天喝茶。', '我今天喝水。');
  await expectScore(page, 0);
  await button(page, 'Use zh').click();
  await expectScore(page, 53.7285);
  await expect(page.locator('[data-signature]')).toHaveText(
    'nrefs:1|case:lc|eff:no|tok:zh|smooth:exp|version:2.6.0',
  );

  await page.getByLabel('λ₁').fill('0,75');
  await expect(page.getByRole('alert')).toContainText('add up to 1.5');
  await expect(figure(page, 'bleu')).toHaveCount(0);
  await button(page, 'Remove the highest order').click();
  await button(page, 'Remove the highest order').click();
  await expectScore(page, 100 * (5 / 6) ** 0.75 * (3 / 5) ** 0.25);
  await button(page, 'Add an order').click();
  await button(page, 'Equal weights').click();
  await page.getByLabel('Tokeniser').selectOption('char');
  await expect(page).toHaveURL(/tokenizer=char/);
  await page.reload();
  await expectScore(page, 100 * Math.cbrt((5 / 6) * (3 / 5) * (2 / 4)));

  await box(page, 'Candidate').fill('a '.repeat(5000));
  await expect(page.getByRole('alert')).toContainText('up to 2,000 characters');
  await type(page, 'a'.repeat(1001), 'a'.repeat(1000));
  await expect(page.getByRole('alert')).toContainText('up to 2,000 tokens');
  await type(page, '<b>', ' ');
  await expect(note(page, 'Type a reference')).toBeVisible();
  await button(page, 'Reset').click();
  await expect(box(page, 'Candidate')).toHaveValue(openingExample.candidates[0]);
});

test('each preset scores two candidates, and one ranking flips', async ({ page }) => {
  await page.goto('#/bleu');
  await button(page, 'Second candidate').click();
  await expect(page.locator('[data-ranking]')).toContainText('tie');
  for (const [index, { candidates, references }] of Object.values(bleuPresets).entries()) {
    await button(page, 'Presets').click();
    await page.locator('.menu-item').nth(index).click();
    await expect(stat(page, 'bleu')).toHaveText(
      candidates.map((text) => byHand(text, references).score.toFixed(2)),
    );
  }
  await expect(stat(page, 'chrf')).toHaveCount(2);
  await expect(note(page, 'Candidate A wins')).toContainText('Turn off the second reference');
  await page.getByLabel('Use reference 2').uncheck();
  await expect(note(page, 'Candidate B wins')).toBeVisible();
  await box(page, 'Candidate B').fill('no');
  await expect(note(page, 'Candidate A wins')).not.toContainText('Turn off');
});

test('practice names the first wrong step of the exercise in the link', async ({ page }) => {
  await page.goto('#/bleu?mode=practice&seed=7');
  const { candidate, references } = generateExercise(7);
  const { first, second, penalty, score } = byHand(candidate, references);
  await expect(page.locator('.bleu-exercise p')).toHaveText([candidate, ...references]);
  const check = async (...answers) => {
    for (const [index, answer] of answers.entries())
      await page.locator('[data-step] input').nth(index).fill(answer.toFixed(3));
    await button(page, 'Check').click();
  };
  await check(first, second + 0.3, 0, 0);
  await expect(page.getByRole('alert')).toContainText('2-gram precision');
  await check(first, second, penalty, (penalty * (first + second)) / 2);
  await expect(page.getByRole('alert')).toContainText('arithmetic mean');
  await check(first, second, penalty, score);
  await expect(note(page, 'All four are right')).toBeVisible();
  await button(page, 'Show the working').click();
  await expectScore(page, score);
  await button(page, 'Another exercise').click();
  await expect(page.locator('.bleu-exercise p').first()).toHaveText(generateExercise(8).candidate);
  await expect(figure(page, 'bleu')).toHaveCount(0);
  await expect(box(page, 'BLEU')).toHaveValue('');
  expect(await pageFaults(page)).toEqual([]);
});

test('a corpus is scored from files, and a sentence opens with the score that the list gave it', async ({
  page,
}) => {
  await page.goto('#/bleu?mode=corpus');
  const rows = page.locator('[data-line]');
  await expect(rows).toHaveCount(sampleCorpus['output.txt'].length);
  expect(await labelFaults(figure(page, 'sentence-scores'))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);

  const [output, references] = ['Choose the output', 'Add references'].map((name) => page.getByLabel(name));
  await output.setInputFiles(file('out.txt', '\uFEFFwe like green tea\r\nhe reads old books\r\n'));
  await references.setInputFiles(file('three.txt', 'a\nb\nc\n'));
  await expect(page.getByRole('alert')).toContainText('out.txt has 2 lines, but three.txt has 3 lines');
  await button(page, 'Use three.txt as the output').click();
  await expect(page.getByRole('alert')).toContainText('three.txt has 3 lines, but out.txt has 2 lines');
  await button(page, 'Remove three.txt').click();
  await drop(page, { 'system.txt': 'we like green tea\nshe sells new cars' });
  await expectScore(page, 50);
  await expect(page.locator('tfoot td')).toContainText(['4/8', '3/6', '2/4', '1/2']);

  await drop(page, { 'ref.txt': 'good night', 'mine.txt': 'good night' });
  await expect(note(page, 'too short to have a 3-gram')).toBeVisible();
  await expect(stat(page, 'mean')).toHaveText('100.00');

  // The blank reference is the closer in length, so the first line pays no penalty.
  await drop(page, {
    'mine.txt': 'tea\ntea',
    'ref-a.txt': 'tea is very hot\ntea is very hot',
    'ref-b.txt': '\na b c d e',
  });
  await expect(stat(page, 'sentences')).toHaveText('2');
  await button(page, 'BLEU').click();
  await expect.poll(() => attributes(rows, 'data-line')).toEqual(['2', '1']);
  await rows.first().getByRole('link').click();
  await expectScore(page, 4.9787);
  await page.goBack();
  await rows.last().getByRole('link').click();
  await expectScore(page, 100);

  await button(page, 'Corpus').click();
  await references.setInputFiles(file('book.docx', 'PK\0\0'));
  await expect(page.getByRole('alert')).toContainText('book.docx');
  await drop(page, { 'mine.txt': 'a'.repeat(100_001), 'ref.txt': 'a' });
  await expect(page.getByRole('alert')).toContainText('Line 1 of mine.txt has over 100,000 characters');
  await drop(page, { 'mine.txt': 'a\n'.repeat(500_001) });
  await expect(page.getByRole('alert')).toContainText('mine.txt has 500,001 lines');
  await button(page, 'Reset').click();
  await expect(rows).toHaveCount(sampleCorpus['output.txt'].length);
});

test('100,000 lines leave the page responsive, and can be cancelled @timed', async ({ page }) => {
  await page.goto('#/bleu?mode=corpus');
  await expect(figure(page, 'bleu')).toBeVisible();
  const lines = (last) =>
    Array.from({ length: 100_000 }, (_, at) => `line ${at} of my ${last(at)}`).join('\n');
  await page.getByLabel('Choose the output').setInputFiles(
    file(
      'out.txt',
      lines((at) => (at % 2 ? 'book' : 'file')),
    ),
  );
  await page.getByLabel('Add references').setInputFiles(
    file(
      'ref.txt',
      lines(() => 'file'),
    ),
  );
  await expect(page.locator('progress[value]')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(note(page, 'cancelled')).toBeVisible();

  // The page's own CPU time, which other work on the machine does not inflate.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await button(page, 'Score again').click();
  await expect(stat(page, 'sentences')).toHaveText('100,000', { timeout: 90_000 });
  await expectScore(page, 100 * ((9 / 10) * (7 / 8) * (5 / 6) * (3 / 4)) ** 0.25);
  const rows = page.locator('[data-line]');
  await expect(rows).toHaveCount(20);
  await button(page, 'BLEU').click();
  await button(page, 'Next page').click();
  await expect(rows.first()).toHaveAttribute('data-line', '42');
  await page.getByLabel('Page', { exact: true }).fill('5000');
  await expect(rows.last()).toHaveAttribute('data-line', '99999');
  const { metrics } = await devtools.send('Performance.getMetrics');
  const seconds = metrics.find(({ name }) => name === 'ScriptDuration').value;
  console.log(`Script time on the page's thread: ${seconds.toFixed(2)} s`);
  expect(seconds).toBeLessThan(1);
});

test('the home page scores the translation, and never against another sentence’s reference', async ({
  page,
}) => {
  await page.goto('#/');
  const panel = page.locator('[data-panel="bleu"]');
  const reference = box(panel, 'Reference');
  await expect(figure(panel, 'bleu').locator('[data-order]')).toHaveCount(4);
  const output = await page.locator('[data-translation]').textContent();
  const score = qualityBleu([output], [await reference.inputValue()]);
  expect(score).toBeGreaterThan(0);
  expect(score).toBeLessThan(100);
  await expect(stat(panel, 'bleu')).toHaveText(score.toFixed(1));
  expect((await panel.locator('.home-bleu').boundingBox()).height).toBeLessThanOrEqual(140);

  const heatmapWord = (word) =>
    figure(page, 'heatmap').locator(`[data-side="target"][data-word="${word}"]`).first();
  await panel.locator('[data-word="1"]').hover();
  await expect(heatmapWord(1)).toHaveAttribute('data-lit');
  await heatmapWord(0).hover();
  await expect(panel.locator('[data-lit]')).toHaveAttribute('data-word', '0');

  await panel.getByRole('link').click();
  await expect(stat(page, 'bleu')).toHaveText(score.toFixed(2));
  await button(page, 'Use the model’s translation').click();
  await expect(box(page, 'Candidate')).toHaveValue(output);
  await box(page, 'Reference 1').fill(output);
  await expectScore(page, 100);
  await typeSentence(page, '我的猫喜欢喝茶。');
  await expect(note(page, 'Type a reference')).toBeVisible();
  await expect(box(page, 'Candidate')).not.toHaveValue(output);

  await page.goto('#/');
  await reference.fill(output.toUpperCase());
  await expect(stat(panel, 'bleu')).toHaveText('100.0');
  // A worker that never hears the request keeps the new translation pending.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  await typeSentence(page, '我的猫喜欢喝茶。');
  await expect(note(panel, 'Waiting')).toBeVisible();
  await expect(figure(panel, 'bleu')).toHaveCount(0);
  await page.reload();
  await expect(note(panel, 'needs a reference')).toBeVisible();
  await expect(reference).toHaveValue('');
});
