/** The built-in lectures as a hall sees them: offline, at 1280×720, with a clicker. */
import { argmax, sum } from '../src/base/arrays';
import { messages } from '../src/messages';
import { builtInIds, builtInLecture } from '../src/pages/lecture/built-in';
import { lectureLink } from '../src/state/links/lecture';
import { arrival, hallFaults } from './hall';
import { translatorOf } from './in-node';
import { test as offlineTest, saveAndDisconnect } from './offline';
import { expect, labelFaults, test } from './support';

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });

const inView = (page, selector) => page.locator(`.solo ${selector}`);
const textsOf = (page, selector) => inView(page, selector).allTextContents();
const dataOf = (page, selector) =>
  inView(page, selector).evaluateAll((all) => all.map((each) => ({ ...each.dataset })));
const numberIn = (text) => Number(text.replace('−', '-'));
const numbersOf = async (page, selector) => (await textsOf(page, selector)).map(numberIn);
const spread = (values) => Math.max(...values) - Math.min(...values);
const fallsBack = (values) => values.some((value, at) => value < values[at - 1]);

/** Each row's most attended column. */
async function peaksOf(page) {
  const rows = [];
  for (const { row, column, weight } of await dataOf(page, '.cell[data-weight]'))
    (rows[row] ??= [])[column] = Number(weight);
  return rows.map((row) => argmax(Array.from(row, (weight) => weight ?? 0)));
}

/** Each system's BLEU with every seed, the shown one first. */
const scoresOf = (page) =>
  inView(page, '[data-row][data-value]').evaluateAll((rows) =>
    rows.map((row) => [
      Number(row.dataset.value),
      ...[...row.querySelectorAll('[data-other]')].map((mark) => Number(mark.dataset.other)),
    ]),
  );

async function expectRowsToAddUp(page) {
  const numbers = await numbersOf(page, 'tbody .number');
  expect(numbers.length).toBeGreaterThan(4);
  for (let at = 0; at < numbers.length; at += 4)
    expect(sum(numbers.slice(at, at + 3))).toBeCloseTo(numbers[at + 3], 6);
  await expect(page.locator('.solo')).not.toContainText('Select a translation');
}

const usesShippedWords = (page) =>
  expect(page.locator('[data-system]')).toHaveAttribute('data-system', 'zh-en-words');

/** What a view's title and note say of the shipped models and recordings. `told` is its text at each step. */
const claims = {
  async opening(page) {
    const links = (await dataOf(page, '[data-link]')).map(({ link }) => link.split('-').map(Number));
    expect(fallsBack(links.sort(([a], [b]) => a - b).map(([, target]) => target))).toBe(true);
  },
  async forcing(page) {
    const [forced, free] = await numbersOf(page, '[data-stat]');
    expect(free).toBeGreaterThan(forced);
  },
  brevity: (page) => expect(inView(page, '[data-testid=scored] bdi')).toHaveText([/\w/, /\w/]),
  async realLength(page) {
    const [without, attending] = (await dataOf(page, '[data-values]')).map(({ values }) =>
      JSON.parse(values),
    );
    expect(Math.abs(attending[0] - without[0])).toBeLessThan(3);
    expect(attending.at(-1) - without.at(-1)).toBeGreaterThan(8);
    await expect(page.getByTestId('tested-on')).toContainText('Tatoeba');
  },
  french: async (page) => expect(fallsBack((await peaksOf(page)).slice(0, -2))).toBe(true),
  async realKinds(page) {
    const [dot, ...others] = (await scoresOf(page)).map(([shown]) => shown);
    expect(Math.min(...others)).toBeGreaterThan(dot);
    expect(Math.max(...others)).toBeLessThan(dot + 5);
  },
  async against(page) {
    expect(new Set((await dataOf(page, '[data-link]')).map(({ look }) => look)).size).toBe(2);
    await expect(page.locator('[data-aligner]:visible')).toContainText('Tatoeba');
  },
  failure: async (page) => expect(await textsOf(page, 'svg [data-side=target]')).toContain('hat'),

  async selfAttention(page) {
    const peaks = await peaksOf(page);
    expect(peaks.filter((peak, row) => peak === row - 1).length).toBeGreaterThan(peaks.length / 2);
  },
  causal: (page) => expect(inView(page, '[data-masked]').first()).toBeVisible(),
  async order(page) {
    const [typed, shuffled, ...unordered] = await textsOf(page, '.target.outcome');
    expect(typed).toMatch(/^Mary .* Tom/);
    expect(shuffled).not.toBe(typed);
    await expect(
      inView(page, '[data-order=shuffled]')
        .first()
        .getByText(/Tom · mary/i),
    ).toBeVisible();
    expect(unordered[0]).toBe(unordered[1]);
  },
  async padding(page) {
    const [alone, masked, unmasked] = await textsOf(page, '[data-case] .outcome');
    expect([masked === alone, unmasked === alone]).toEqual([true, false]);
    expect(Number((await dataOf(page, '[data-case=unmasked]'))[0].share)).toBeGreaterThan(0.5);
  },
  async heads() {
    const shape = { encoderLayers: 3, decoderLayers: 2, heads: 4, positions: 'rotary' };
    expect((await translatorOf('zh-en-transformer')).network.shape).toMatchObject(shape);
  },
  async lens(page) {
    const [early, all] = (await textsOf(page, '[data-caption=lens]'))[0].match(/\d+/g).map(Number);
    expect(early > 0 && early < all).toBe(true);
  },
  async families(page) {
    const [recurrent, transformer] = await scoresOf(page);
    expect(transformer.map((score, seed) => score > recurrent[seed])).toEqual([true, true, true]);
  },
  async samples(page) {
    const [greedy, ...others] = await numbersOf(page, '[data-score=raw]');
    expect(Math.min(...others)).toBeLessThan(greedy - 5);
  },
  // The rows are in the order of the model's own scores.
  risk: async (page) => expect(argmax(await numbersOf(page, '[data-mean]'))).toBe(0),
  storyEnd: (page) => expect(inView(page, '.stage-output')).toHaveText(Array(6).fill(/\w+ \w+/)),

  wordForWord: usesShippedWords,
  async language(page) {
    const [first, second] = await numbersOf(page, '[data-stat=log-probability]');
    expect(first).toBeGreaterThan(second);
    await usesShippedWords(page);
  },
  channel: (page) => Promise.all([expectRowsToAddUp(page), usesShippedWords(page)]),
  stacks: usesShippedWords,
  async scale(page, told) {
    await expect(page.locator('[data-aligner]:visible')).toContainText('Tatoeba');
    expect([told[0], told.at(-1)]).toEqual(
      ['Before training', 'HMM, iteration'].map((step) => expect.stringContaining(step)),
    );
  },
  hiero: (_, told) => expect(told).toContainEqual(expect.stringMatching(/X₁[^/]*X₂[^/]*\/[^/]*X₂[^/]*X₁/)),
  async rules(page) {
    const scores = await scoresOf(page);
    expect(spread(scores[0])).toBeGreaterThan(spread(scores.map((seeds) => sum(seeds) / seeds.length)));
    await expect(page.getByTestId('tested-on')).toContainText('generated');
  },
};

/** Once the step is drawn and the figure has found its size. */
async function expectFitForHall(page) {
  await expect(page.locator('.solo [aria-busy=true], [aria-busy=true] .solo, [role=alert]')).toHaveCount(0);
  const overlaps = async () =>
    (
      await Promise.all((await inView(page, 'svg[data-figure]:visible').all()).map((svg) => labelFaults(svg)))
    ).flat();
  await expect.poll(async () => [...(await hallFaults(page)), ...(await overlaps())]).toEqual([]);
}

/** Clicks to the view's last step, and gives its text at each. */
async function clickThrough(page, clicks = Infinity) {
  const slider = inView(page, '.player input').first();
  const [start, last] = (await slider.count())
    ? await slider.evaluate(({ value, max }) => [+value, +max])
    : [0, 0];
  const told = [];
  for (let step = start; ; step++) {
    await expectFitForHall(page);
    told.push((await page.locator('.solo').allTextContents()).join());
    if (step === Math.min(last, start + clicks)) return told;
    await page.keyboard.press('PageDown');
    await expect(slider).toHaveValue(String(step + 1));
  }
}

offlineTest(
  'offline, every step of every built-in view is whole, in type of 20 px, and as its note says',
  async ({ page, host }) => {
    await saveAndDisconnect(page, host);
    const nameOf = new Map(Object.entries(messages.lectures.views).map(([name, [, note]]) => [note, name]));
    const walked = new Set();
    for (const { id, views } of builtInIds.map(builtInLecture)) {
      await page.goto(`./${lectureLink.address({ open: id })}`);
      await page.getByTestId('lecture-start').click();
      for (const [index, { title, note, clicks }] of views.entries())
        await test.step(`${id}, view ${index + 1}: ${title}`, async () => {
          const name = nameOf.get(note);
          await arrival(page, index + 1);
          await expect(page.locator('.view-title')).toHaveText(title);
          await expect(page.locator('.solo').first()).toBeVisible();
          // The steps of a view that two lectures share are walked once.
          const isNew = !walked.has(name);
          const told = await clickThrough(page, isNew ? clicks : 0);
          if (isNew) await claims[name]?.(page, told);
          walked.add(name);
          await page.keyboard.press(isNew ? 'PageDown' : 'Shift+PageDown');
        });
    }
    expect([...walked].sort()).toEqual([...nameOf.values()].sort());
    expect([...walked]).toEqual(expect.arrayContaining(Object.keys(claims)));
  },
);

test('the first release’s links to views that trained a system are fit for a hall too', async ({ page }) => {
  const open = async (slide, address) => {
    await page.goto(`#/${address}&present=1&lecture=built-in&slide=${slide}`);
    await arrival(page, slide);
    await expectFitForHall(page);
  };
  await open(4, 'statistical?stage=channel&solo=n-best');
  await expectRowsToAddUp(page);
  await open(5, 'statistical?stage=channel&sentence=衬衫非常漂亮。&stack=3&frame=6&solo=stacks');
  await open(8, 'align?view=scale&sentence=我对你感到满意。&step=0&solo=links');
  await expect(page.locator('[data-aligner]:visible')).toContainText('generated');
  await expect(page.locator('.view-title')).not.toContainText('real');
});
