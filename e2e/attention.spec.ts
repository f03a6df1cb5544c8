import { argmax, sum } from '../src/base/arrays';
import { generateCorpus } from '../src/corpus/generated/generate';
import { splitCorpus } from '../src/corpus/split';
import { makeBatch, singleTokenBatch } from '../src/neural/batch';
import { writeModelFile } from '../src/neural/model-file';
import { splitRows } from '../src/neural/network';
import { presets } from '../src/neural/presets';
import { Trainer } from '../src/neural/trainer';
import { idsOf, startOf } from '../src/neural/translator';
import { END } from '../src/text/special-tokens';
import { chineseExamples } from '../src/state/examples';
import { engineInNode, translatorOf } from './in-node';
import { enter } from './inspecting';
import { button, expect, figure, labelFaults, pageFaults, test, typeSentence } from './support';

const [{ source: SENTENCE }, { source: SECOND }] = chineseExamples;
let shipped;
test.beforeAll(async () => void (shipped = await translatorOf('zh-en')));

/** Decodes on the engine alone, with none of the page's code. */
function decode(translator, sentence, { given = [], weigh = (weights) => weights } = {}) {
  const source = translator.tokenize('source', sentence);
  return translator.withEncoding([source], async (encoding) => {
    const steps = [];
    for (let input = startOf(encoding); input.token !== END && steps.length < 2 * source.length + 3;) {
      const [own] = await encoding.step([input]);
      const [output] = own.weights.length
        ? await encoding.step([input], () => [weigh([...own.weights], steps.length)])
        : [own];
      const token = given[steps.length] ?? END + argmax(output.logProbabilities.slice(END));
      steps.push({ ...output, scores: own.scores, token });
      input = { ...input, token, carry: output.carry };
    }
    const ids = steps.map(({ token }) => token);
    return {
      source,
      steps,
      ids,
      states: await encoding.states(0),
      text: translator.targetTokenizer.decode(ids),
    };
  });
}

async function gradientNorms(translator, sentence, word) {
  const { source, target } = await translator.translate(sentence);
  let total;
  for (const [step, token] of target.entries()) {
    if (token.word !== word) continue;
    const part = await translator.network.sourceGradient(
      singleTokenBatch({ source: idsOf(source), target: idsOf(target) }, step),
    );
    total = part.map((value, at) => value + (total?.[at] ?? 0));
  }
  return splitRows(total, source.length).map((row) => Math.hypot(...row));
}

const trainers = new Map();

async function trainSmall(data, choices) {
  const architecture = { ...presets.quick.architecture, embeddingSize: 10, hiddenSize: 10, ...choices };
  const trainer = await Trainer.start(await engineInNode(), data, {
    ...presets.quick,
    architecture,
    training: { ...presets.quick.training, epochs: 1 },
  });
  await trainer.run(() => false);
  return trainer;
}

/** Trains a small model for a moment, once for each name, and opens it through the Model menu. */
async function openSmallModel(page, name, data, choices) {
  if (!trainers.has(name)) trainers.set(name, await trainSmall(data, choices));
  const trainer = trainers.get(name);
  const model = await trainer.model();
  model.record.example = { source: data.train[0].source, target: data.train[0].target };
  await page.locator('.model-button').click();
  await page.locator('input[aria-label="Open a model file"]').setInputFiles({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(writeModelFile(model)),
  });
  await expect(page.locator('.model-name')).toHaveText(name);
  return trainer.translator;
}

const normalized = (values) => values.map((value) => value / sum(values));
const near = (values, digits = 2) => [...values].map((value) => expect.closeTo(value, digits));
const numbers = (root, name) =>
  root
    .locator(`[data-${name}]`)
    .evaluateAll((marks, key) => marks.map((mark) => Number(mark.getAttribute(key))), `data-${name}`);
const expectDrawn = (root, name, values) => expect.poll(() => numbers(root, name)).toEqual(near(values));
const vector = async (root, name) =>
  (await root.locator(`[data-vector="${name}"]`).getAttribute('data-values')).split(' ').map(Number);
const tenOf = (values) =>
  Array.from({ length: 10 }, (_, bar) => values[Math.floor((bar * values.length) / 10)]);
const formulas = (page, stage) => page.locator(`li[data-stage="${stage}"] > .formula`);
const lastNumber = async (formula) => Number(/-?[\d.]+$/.exec(await formula.getAttribute('data-tex'))[0]);
const translation = (page) => page.locator('[data-translation]');
async function openFolded(page, tab) {
  await button(page, 'More').first().click();
  await button(page, tab).click();
}
const column = (page, name) => page.locator(`[data-column="${name}"][role="group"]`);

test('steps through one word, with the model’s own numbers', async ({ page }) => {
  await page.goto('#/attention?word=t1');
  const { steps, states, text } = await decode(shipped, SENTENCE);
  const diagram = figure(page, 'decoder');
  await expect(translation(page)).toHaveText(text);
  await expect(diagram).toHaveAttribute('data-stage', 'tokens');
  await expect(page.locator('[aria-current="step"] + .symbols')).toContainText('called their embeddings');
  await expect(diagram.locator('[data-vector^="x"]')).toHaveCount(states.length);
  await button(page, '7. Output').click();
  await expect(diagram).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.step-formulas')).toBeInViewport({ ratio: 1 });
  await expectDrawn(diagram, 'weight', steps[1].weights);

  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  const { scores, weights, logProbabilities, carry, token } = steps[2];
  await expect(diagram).toHaveAttribute('data-stage', 'states');
  await expect(diagram.locator('[data-score], [data-weight], [data-token]')).toHaveCount(0);
  await expect(formulas(page, 'scores').last()).toBeHidden();
  expect(await vector(diagram, 'h2')).toEqual(near(tenOf(states[1])));

  await button(page, 'Next').click();
  await expect(diagram).toHaveAttribute('data-stage', 'update');
  await button(page, 'Next').click();
  await expectDrawn(diagram, 'score', scores);
  await diagram.locator('[data-side="source"][data-word="0"]').click();
  expect(await lastNumber(formulas(page, 'scores').last())).toBeCloseTo(scores[0], 1);

  await button(page, 'Next').click();
  const drawn = await numbers(diagram, 'weight');
  expect(drawn).toEqual(near(normalized([...scores].map(Math.exp))));
  expect(await lastNumber(formulas(page, 'softmax').last())).toBeCloseTo(weights[0], 1);

  await button(page, '6. Weighted sum').click();
  const strips = await Promise.all(states.map((_, j) => vector(diagram, `h${j + 1}`)));
  expect(await vector(diagram, 'a')).toEqual(
    near(strips[0].map((_, at) => sum(strips.map((h, j) => drawn[j] * h[at])))),
  );

  await button(page, '7. Output').click();
  expect(await vector(diagram, 's3')).toEqual(near(tenOf(carry.slice(0, shipped.network.shape.hiddenSize))));
  await expectDrawn(
    diagram,
    'probability',
    logProbabilities.slice(END).sort().reverse().slice(0, 5).map(Math.exp),
  );
  await expect(page.locator('[data-caption="step"]')).toContainText(
    `“${shipped.targetTokenizer.label(token)}`,
  );
  expect(await labelFaults(diagram)).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test('goes to a clicked word’s step, and plays on from it', async ({ page }) => {
  await page.goto('#/attention?step=2');
  const { steps } = await decode(shipped, SENTENCE);
  const diagram = figure(page, 'decoder');
  await diagram.locator('[data-side="target"][data-word="0"]').click();
  await expectDrawn(diagram, 'weight', steps[0].weights);
  await button(page, 'Play').click();
  await expect(diagram).not.toHaveAttribute('data-stage', 'output');
});

test('glosses the Chinese that it writes', async ({ page }) => {
  await page.goto('#/attention?model=en-zh&step=1');
  const diagram = figure(page, 'decoder');
  await expect(diagram.locator('[data-step="0"] .gloss')).toHaveText(/[A-Za-z]/);
  await expect(diagram.locator('.candidate.written tspan').first()).toHaveText(/[A-Za-z]/);
  expect(await labelFaults(diagram)).toEqual([]);
});

test.describe('what if', () => {
  let own;
  const expectRun = async (page, changes) => {
    const { steps, text } = await decode(shipped, SENTENCE, changes);
    await expectDrawn(
      page.locator('[data-outcome="after"]'),
      'weight',
      steps.flatMap(({ weights }) => [...weights]),
    );
    await expect(translation(page)).toHaveText(text);
  };
  const undo = async (page) => {
    await button(page, 'Undo all changes').first().click();
    await expectDrawn(figure(page, 'decoder'), 'weight', own.steps[2].weights);
    await expect(translation(page)).toHaveText(own.text);
    await expect(button(page, 'Undo all changes').last()).toBeDisabled();
  };
  test.beforeEach(async ({ page }) => {
    await page.goto('#/attention?step=3&temperature=hot&drag=1-2&mask=x&stage=none');
    own = await decode(shipped, SENTENCE);
    await expectDrawn(figure(page, 'decoder'), 'weight', own.steps[2].weights);
  });

  test('another word is chosen', async ({ page }) => {
    const diagram = figure(page, 'decoder');
    const runnerUp = diagram.locator('[data-token]').nth(1);
    const chosen = Number(await runnerUp.getAttribute('data-token'));
    await runnerUp.click();
    await expectRun(page, { given: [...own.ids.slice(0, 2), chosen] });
    await undo(page);
  });

  test('a weight is dragged', async ({ page }) => {
    const diagram = figure(page, 'decoder');
    const firstTo = (share) => (weights, step) =>
      step === 2 ? [share, ...normalized(weights.slice(1)).map((rest) => (1 - share) * rest)] : weights;
    const slider = diagram.getByRole('slider').first();
    const track = await slider.locator('.track').boundingBox();
    await page.mouse.move(track.x + 10, track.y + track.height - 2);
    await page.mouse.down();
    await page.mouse.move(track.x + 40, track.y + track.height / 4, { steps: 5 });
    await page.mouse.up();
    await expectRun(page, { weigh: firstTo(0.75) });
    await slider.press('ArrowUp');
    await expectRun(page, { weigh: firstTo(0.8) });
    await undo(page);
  });

  test('a prefix, a mask and a temperature hold together, and after a reload', async ({ page }) => {
    await enter(page, 'Begin the translation with', 'You are');
    await page.getByRole('button', { name: /^Mask .*position 1$/ }).click();
    await button(page, 'More').last().click();
    await page.getByLabel('Attention temperature').fill('-0.3');
    const everything = {
      given: idsOf(shipped.targetTokenizer.encode('You are')),
      weigh: (weights) => normalized(weights.with(0, 0).map((weight) => weight ** 2)),
    };
    await expectRun(page, everything);
    await expect(page).toHaveURL(/temperature=0.5/);
    await page.reload();
    await expectRun(page, everything);
    await expect(page.getByLabel('Attention temperature')).toBeVisible();
    await undo(page);
  });

  test('a prefix is too long, or the sentence is blank', async ({ page }) => {
    const diagram = figure(page, 'decoder');
    await enter(page, 'Begin the translation with', 'a '.repeat(201));
    await expect(page.getByRole('alert')).toContainText('the limit is 200');
    await typeSentence(page, ' ');
    await expect(page.getByText('Type a sentence first.')).toBeVisible();
    await expect(diagram).toHaveCount(0);
    await button(page, 'Reset').click();
    await expect(translation(page)).toHaveText(own.text);
  });
});

test('scores a reference by teacher forcing and by free running', async ({ page }) => {
  await page.goto('#/attention?view=forcing&word=t2');
  const own = await decode(shipped, SENTENCE);
  await enter(page, 'Reference translation', 'You make me happy.');
  const target = idsOf(shipped.tokenize('target', 'You make me happy.'));
  const losses = {
    forced: await shipped.network.tokenLosses(makeBatch([{ source: idsOf(own.source), target }])),
    free: own.steps
      .slice(0, target.length)
      .map(({ logProbabilities }, step) => -logProbabilities[target[step]]),
  };
  for (const [run, expected] of Object.entries(losses)) {
    const chart = page.locator(`[data-run="${run}"]`);
    await expectDrawn(chart, 'loss', expected);
    expect(Number(await page.locator(`[data-stat="${run}"]`).textContent())).toBeCloseTo(
      sum(expected) / expected.length,
      1,
    );
    expect(await labelFaults(chart)).toEqual([]);
  }
});

test('draws the gradient for two sentences', async ({ page }) => {
  await page.goto('#/attention?word=t2');
  const own = await decode(shipped, SENTENCE);
  await openFolded(page, 'Gradient');
  await expectDrawn(column(page, 'first'), 'norm', await gradientNorms(shipped, SENTENCE, 2));
  await column(page, 'second').locator('[data-side="target"][data-word="0"]').click();
  await expectDrawn(column(page, 'second'), 'norm', await gradientNorms(shipped, SECOND, 0));
  await expectDrawn(column(page, 'first'), 'attention', own.steps[2].weights);
  expect(await labelFaults(figure(page, 'gradient').first())).toEqual([]);
  await expect(button(page, 'Compare with the small model that has no attention')).toBeVisible();
});

test('sets two sentences side by side', async ({ page }) => {
  await page.goto('#/attention?word=t2');
  await button(page, 'Side by side').click();
  await enter(page, 'Second sentence', '你对我感到满意吗？');
  const { steps } = await decode(shipped, '你对我感到满意吗？');
  await expectDrawn(
    column(page, 'second'),
    'weight',
    steps.flatMap(({ weights }) => [...weights]),
  );
});

test('says that the training sentences are not loaded', async ({ page }) => {
  await page.goto('#/attention?word=t2');
  await openFolded(page, 'Training sentences');
  await expect(page.getByText(/which are not loaded/)).toBeVisible();
  await page.getByRole('button', { name: /^Search .* instead$/ }).click();
  await expect(page.getByText(/is not the same as this model’s training data/)).toBeVisible();
});

test('follows the step along a long sentence on a phone', async ({ page }) => {
  await page.goto('#/attention?word=t2');
  await page.setViewportSize({ width: 390, height: 844 });
  await typeSentence(page, SECOND.repeat(3));
  await expect(translation(page)).toHaveText((await decode(shipped, SECOND.repeat(3))).text);
  await page.getByRole('slider', { name: 'Part of a decoder step' }).press('End');
  await figure(page, 'decoder').evaluate((svg) => window.scrollBy(0, svg.getBoundingClientRect().top));
  await expect(page.locator('[data-now] .vector.now')).toBeInViewport();
  // Row labels stay in view, above whatever has scrolled under them.
  await page.locator('.step-diagram .scroller').evaluate((scroller) => (scroller.scrollLeft = 0));
  await expect.poll(() => labelFaults(figure(page, 'decoder'))).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
});

test.describe('other architectures', () => {
  const reversal = { ...generateCorpus('reversal'), generator: 'reversal' };
  const sentence = reversal.train[0].source;
  const openPlain = (page) => openSmallModel(page, 'plain', reversal, { attention: 'none', cell: 'lstm' });
  const openLuong = (page) =>
    openSmallModel(page, 'luong', reversal, {
      attention: 'multiplicative',
      wiring: 'update-first',
      inputFeeding: true,
      bidirectional: false,
    });
  test.beforeEach(({ page }) => page.goto('#/attention?mask=1&step=1'));

  test('no attention shows the bottleneck', async ({ page }) => {
    const stages = page.locator('.step-formulas li > button');
    await openPlain(page);
    await expect(figure(page, 'bottleneck')).toContainText('the bottleneck: 20 numbers');
    await expect(stages).toHaveText(['1. Embedding', '2. States', '3. Update', '4. Output']);
    expect(await labelFaults(figure(page, 'bottleneck'))).toEqual([]);
  });

  test('Luong’s wiring has its own stages, and takes no other model’s mask', async ({ page }) => {
    const stages = page.locator('.step-formulas li > button');
    const luong = await openLuong(page);
    await expect(stages).toHaveText([
      /Embedding/,
      /States/,
      /Update/,
      /Scores/,
      /Softmax/,
      /Weighted sum/,
      /Output/,
    ]);
    await expect(page.locator('.step-formulas')).toContainText('Update, then attend (Luong)');
    await expect(formulas(page, 'scores').first()).toHaveAttribute('data-tex', /s_\{1\}.*top W .*h_\{j\}/);
    await expect(formulas(page, 'update').first()).toHaveAttribute('data-tex', /GRU.*o_\{0\}/);
    // The mask was made on another model, so it does not hold.
    await expectDrawn(figure(page, 'decoder'), 'weight', (await decode(luong, sentence)).steps[0].weights);
  });

  test('the gradient is compared with that of a model with no attention', async ({ page }) => {
    const plain = await openPlain(page);
    await openLuong(page);
    await openFolded(page, 'Gradient');
    await button(page, 'Compare with plain, which has no attention').click();
    await expectDrawn(column(page, 'second'), 'norm', await gradientNorms(plain, sentence, 0));
    await expect(column(page, 'second')).toContainText('With no attention');
    await page.getByLabel('Second model').selectOption({ label: 'luong' });
    await expect(page.getByText('Type a second sentence, or choose a second model.')).toBeVisible();
  });

  test('a phrase is found in the training sentences', async ({ page }) => {
    await openLuong(page);
    await openFolded(page, 'Training sentences');
    const words = page.getByRole('group', { name: 'Source words' }).getByRole('button');
    const expectPhrase = async (length) => {
      const phrase = sentence.split(' ').slice(0, length).join(' ');
      await expectDrawn(page, 'total', [
        reversal.train.filter(({ source }) => source.includes(phrase)).length,
      ]);
      await expect(page.locator('mark').first()).toHaveText(phrase);
    };
    await words.first().click();
    await expectPhrase(1);
    await button(page, 'Show more').click();
    await expect(page.locator('mark')).toHaveCount(200);
    await words.nth(1).click({ modifiers: ['Shift'] });
    await expectPhrase(2);
    await page.getByLabel('Words in the phrase').fill('3');
    await expectPhrase(3);
    await expect(page.locator('[data-total]')).toContainText('pairs that this model was trained on');
  });
});

test('searches the user’s own file once it is loaded', async ({ page }) => {
  const pairs = generateCorpus('fr-en', { trainSize: 200 }).train;
  const corpus = splitCorpus('mine.tsv', pairs);
  await page.goto('#/attention?view=sentences');
  await openSmallModel(page, 'mine', corpus, { attention: 'dot' });
  await expect(page.getByText(/pairs of mine.tsv, which are not loaded/)).toBeVisible();
  await expect(page.locator('.step-formulas li > button')).toHaveText([
    /Embedding/,
    /States/,
    /Scores/,
    /Softmax/,
    /Weighted sum/,
    /Update/,
    /Output/,
  ]);
  await page.getByRole('link', { name: 'the Train page' }).click();
  const buffer = Buffer.from(pairs.map(({ source, target }) => `${source}\t${target}\n`).join(''));
  await page
    .locator('input[aria-label="Use your own file"]')
    .setInputFiles({ name: 'mine.tsv', mimeType: 'text/plain', buffer });
  await expect(page).toHaveURL(/corpus=/);
  await page.evaluate(() => history.go(-2));
  await page.getByRole('group', { name: 'Source words' }).getByRole('button').last().click();
  const mark = corpus.train[0].source.at(-1);
  await expectDrawn(page, 'total', [corpus.train.filter(({ source }) => source.includes(mark)).length]);
  await expect(page.locator('[data-total]')).toContainText('pairs that this model was trained on');
});
