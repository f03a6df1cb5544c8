import { generateExercise } from '../src/metrics/practice';
import { bleuPresets, openingExample } from '../src/metrics/presets';
import { qualityBleu } from '../src/metrics/quality';
import { attributes, box, expectScore, figureFile, figureTables, note, stat } from './scoring';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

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

const cells = (page, name) => page.getByRole('row', { name }).getByRole('cell');
const marks = (page) => page.locator('[data-marked="candidate"] [data-status]');

test('a score leads to its clipped n-grams and their references', { tag: '@quick' }, async ({ page }) => {
  await page.goto('#/bleu');
  await expectScore(page, 100 * Math.exp(1 - 9 / 8) * ((7 / 8) * (4 / 7) * (3 / 6) * (2 / 5)) ** 0.25);
  await expect(cells(page, /^the \d/)).toHaveText(['3', '2', '0', '2', '2', 'Reference 1']);
  await expect(page.locator('[data-caption]')).toContainText('clipped to 2');
  expect((await attributes(marks(page), 'data-status')).indexOf('clipped')).toBe(6);
  await page.getByRole('row', { name: /^dawn/ }).hover();
  await expect(page.locator('[data-marked="2"] [data-lit]')).toHaveText(['dawn']);
});

test('the bars and the penalty are drawn to scale', async ({ page }) => {
  await page.goto('#/bleu');
  await expect(page.locator('[data-order]')).toHaveCount(4);
  const shares = await page.locator('[data-order]').evaluateAll((rows) =>
    rows.map((row) => {
      const width = (part) => row.querySelector(`.precision-${part}`).getBBox().width;
      return width('bar') / width('track');
    }),
  );
  expect(shares).toEqual([7 / 8, 4 / 7, 3 / 6, 2 / 5].map((share) => expect.closeTo(share, 2)));
  await expect(figure(page, 'brevity-penalty')).toHaveAttribute('data-reference-length', '9');
});

test('a term of the formula, or a bar, opens its order', async ({ page }) => {
  await page.goto('#/bleu');
  await button(page, 'The term for 2-grams').click();
  await expect(cells(page, /^Sum/)).toHaveText(['7', '', '4', '']);
  await button(page, 'harbour at').press('Enter');
  await page.getByText('How is chrF put together?').click();
  await expect(page.locator('[data-marked="1"] [data-lit]')).toHaveText(['harbour', 'at']);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-marked] [data-lit]')).toHaveCount(0);
  await page.locator('[data-order="4"]').press('Enter');
  await expect(marks(page)).toHaveCount(5);
});

test('references can be turned off, added and removed', async ({ page }) => {
  await page.goto('#/bleu');
  const [[candidate], references] = [openingExample.candidates, openingExample.references];
  await button(page, 'By hand').click();
  const { score } = byHand(candidate, references);
  await expect(stat(page, 'bleu')).toHaveText(score.toFixed(2));
  await expect(stat(page, 'bleu-unit')).toHaveText((score / 100).toFixed(4));
  await page.getByLabel('Use reference 1').uncheck();
  await expectScore(page, byHand(candidate, references.slice(1)).score);
  await page.locator('[data-order="1"]').click();
  await expect(cells(page, /^ferry/).last()).toHaveText('Reference 2');
  await button(page, 'Add a reference').click();
  await expect(page.locator('[data-signature]')).toContainText('nrefs:1|');
  await page.keyboard.type('at the dawn');
  await button(page, 'Remove Reference 1').click();
  await expectScore(page, byHand(candidate, [references[1], 'at the dawn']).score);
});

test('the page is tidy, on a phone too', async ({ page }) => {
  await page.goto('#/bleu');
  await button(page, 'More').click();
  expect(await pageFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await pageFaults(page)).toEqual([]);
  for (const name of ['bleu', 'brevity-penalty']) expect(await labelFaults(figure(page, name))).toEqual([]);
});

test('a damaged link still scores, and an empty candidate has its reason', async ({ page }) => {
  await page.goto('#/bleu?c1=tea&r1=tea+is+very+hot&smooth=%3F&order=99&off=x&example=constructor');
  await expectScore(page, 4.9787);
  await box(page, 'Candidate').fill('');
  await expect(note(page, 'the candidate is empty')).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/NaN|Infinity/);
});

test('smoothing gives sacreBLEU’s values, and a 0 has its reason', async ({ page }) => {
  await page.goto('#/bleu');
  await button(page, 'More').click();
  await type(page, 'come here now', 'come now here');
  await expectScore(page, 39.685, 3);
  await page.getByLabel('Smoothing', { exact: true }).selectOption('none');
  await expect(note(page, 'no 2-gram of the candidate')).toBeVisible();
  await expectScore(page, 0);
});

test('case and the effective order can be set', async ({ page }) => {
  await page.goto('#/bleu?smooth=none');
  await button(page, 'More').click();
  await type(page, 'Good night', 'good night');
  await page.getByLabel('Ignore case').check();
  await expectScore(page, 100);
  await page.getByLabel('Effective order').uncheck();
  await expect(note(page, 'too short to have a 3-gram')).toBeVisible();
});

test('Chinese is offered its tokeniser', async ({ page }) => {
  await page.goto('#/bleu?c1=tea&r1=tea&smooth=none&case=lower&effective=0');
  await button(page, 'As sacreBLEU').click();
  await type(page, '我今天喝茶。', '我今天喝水。');
  await expectScore(page, 0);
  await button(page, 'Use zh').click();
  await expectScore(page, 53.7285);
  await expect(page.locator('[data-signature]')).toHaveText(
    'nrefs:1|case:lc|eff:no|tok:zh|smooth:exp|version:2.6.0',
  );
});

test('typed weights are checked, and kept in the link', async ({ page }) => {
  await page.goto('#/bleu?tokenizer=zh&effective=0');
  await type(page, '我今天喝茶。', '我今天喝水。');
  await button(page, 'More').click();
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
});

test('text past a limit is refused, until Reset', async ({ page }) => {
  await page.goto('#/bleu?c1=tea&r1=tea&tokenizer=char');
  await box(page, 'Candidate').fill('a '.repeat(5000));
  await expect(page.getByRole('alert')).toContainText('up to 2,000 characters');
  await type(page, 'a'.repeat(1001), 'a'.repeat(1000));
  await expect(page.getByRole('alert')).toContainText('up to 2,000 tokens');
  await type(page, '<b>', ' ');
  await expect(note(page, 'Type a reference')).toBeVisible();
  await button(page, 'Reset').click();
  await expect(box(page, 'Candidate')).toHaveValue(openingExample.candidates[0]);
});

test('each preset scores two candidates', async ({ page }) => {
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
});

test('one preset’s ranking flips, and its lesson goes when it is edited', async ({ page }) => {
  await page.goto('#/bleu?example=flip');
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

test('practice keeps the answers through a reload, and out of the link', async ({ page }) => {
  await page.goto('#/bleu?mode=practice&seed=7');
  await box(page, 'BLEU').fill('0.4321');
  await page.reload();
  await expect(box(page, 'BLEU')).toHaveValue('0.4321');
  expect(page.url()).not.toContain('4321');
  await button(page, 'Reset').click();
  await page.getByLabel('Exercise', { exact: true }).fill('7');
  await expect(box(page, 'BLEU')).toHaveValue('');
});

test('a released link’s references count for the sentence in `for`, and no other', async ({ page }) => {
  await page.goto('#/bleu?from=model&sentence=茶&for=茶&c1=x&r1=my+tea&r2=their+tea');
  await expect(box(page, 'Reference 2')).toHaveValue('their tea');
  await typeSentence(page, '水');
  await expect(note(page, 'Type a reference')).toBeVisible();
});

test('a sentence’s score is exported with its texts, and its n-grams in every order', async ({ page }) => {
  await page.goto('#/bleu?c1=the+cat+sat+down&r1=no&r2=the+cat+sat+up&off=1');
  const [, score] = await figureTables(page, 'score');
  expect(Object.fromEntries(score.map(Object.values))).toMatchObject({
    chrF: expect.closeTo(Number(await stat(page, 'chrf').textContent()), 2),
    Signature: await page.locator('[data-signature]').textContent(),
    Candidate: 'the cat sat down',
    'Reference 2': 'the cat sat up',
  });
  const orders = await figureTables(page, 'ngrams');
  expect(orders.map((rows) => rows.map((row) => row['In ref. 2']))).toEqual([
    [1, 1, 1, 0],
    [1, 1, 0],
    [1, 0],
    [0],
  ]);
});

test.describe('the home page', () => {
  let panel, reference, output;
  test.beforeEach(async ({ page }) => {
    await page.goto('#/');
    panel = page.locator('[data-panel="bleu"]');
    reference = box(panel, 'Reference');
    await expect(figure(panel, 'bleu').locator('[data-order]')).toHaveCount(4);
    output = await page.locator('[data-translation]').textContent();
  });

  test('scores the translation, as the BLEU page then does', async ({ page }) => {
    const score = qualityBleu([output], [await reference.inputValue()]);
    expect(score).toBeGreaterThan(0);
    expect(score).toBeLessThan(100);
    await expect(stat(panel, 'bleu')).toHaveText(score.toFixed(1));
    await expect(panel).toContainText('Case is ignored');
    expect((await panel.locator('.home-bleu').boundingBox()).height).toBeLessThanOrEqual(140);
    await panel.getByRole('link').click();
    await expect(stat(page, 'bleu')).toHaveText(score.toFixed(2));
  });

  test('lights a word here and in the heatmap', async ({ page }) => {
    const heatmapWord = (word) =>
      figure(page, 'heatmap').locator(`[data-side="target"][data-word="${word}"]`).first();
    await panel.locator('[data-word="1"]').hover();
    await expect(heatmapWord(1)).toHaveAttribute('data-lit');
    await heatmapWord(0).hover();
    await expect(panel.locator('[data-lit]')).toHaveAttribute('data-word', '0');
  });

  test('lends the BLEU page its model’s translation, sentence by sentence', async ({ page }) => {
    await panel.getByRole('link').click();
    await button(page, 'Use the model’s translation').click();
    await expect(box(page, 'Candidate')).toHaveValue(output);
    await box(page, 'Reference 1').fill(output);
    await expectScore(page, 100);
    await typeSentence(page, '我的猫喜欢喝茶。');
    await expect(note(page, 'Type a reference')).toBeVisible();
    await expect(box(page, 'Candidate')).not.toHaveValue(output);
  });

  test('never scores against another sentence’s reference', async ({ page }) => {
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

  test('exports a long reference whole, and clear of the bars', async ({ page }) => {
    const long =
      'Yesterday evening my elder sister told me that she was not at all satisfied with the result of her long examination.';
    await reference.fill(long);
    const picture = await figureFile(page, 'bleu', 'svg');
    await page.goto('about:blank');
    await page.setContent(picture);
    expect((await page.locator('text').allTextContents()).join(' ')).toContain(long);
    expect(await labelFaults(page.locator('body > svg'))).toEqual([]);
  });
});
