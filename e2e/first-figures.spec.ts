/** Each page's first figure comes from the build, with no worker and no model. */
import { button, expect, figure, test, typeSentence } from './support';
import { currentStep, hasStatus, takeStep } from './training';

const HEAVY = /\.worker-|\/models\/|\/recorded\/|\.wasm$/;
const PAGES = 'train attention heads search outside story align statistical rules bleu compare data'.split(
  ' ',
);
const figures = (page) => page.locator('main [data-figure]');

/** Returns the way to let them through. */
async function holdBack(page) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(HEAVY, (route) => held.then(() => route.continue()));
  return release;
}

async function settled(page) {
  await expect(figures(page).first()).toBeVisible();
  await expect(page.locator('main :is(progress:indeterminate, [aria-busy=true])')).toHaveCount(0);
}

/** The text and the place of each figure. */
const drawn = (page) =>
  figures(page).evaluateAll((all) =>
    all.map((one) => [one.dataset.figure, one.textContent, one.getBoundingClientRect().toJSON()]),
  );

for (const name of PAGES)
  test(`/${name} opens with its workers held back, on what they would have drawn`, async ({ page }) => {
    const release = await holdBack(page);
    await page.goto(`./#/${name}`);
    await settled(page);
    await expect(page.locator('main [data-bleu]', { hasText: '…' })).toHaveCount(0);
    await expect(page.locator('[data-catching-up], [role=alert]')).toHaveCount(0);
    const live = await page.context().newPage();
    release();
    await live.goto(`./#/${name}?backend=simd`);
    await settled(live);
    await expect(async () => expect(await drawn(page)).toEqual(await drawn(live))).toPass({
      timeout: 120_000,
    });
  });

test('a page opens so in Chinese too, straight from its link', async ({ page }) => {
  await holdBack(page);
  for (const name of PAGES) {
    await page.goto(`./#/${name}?lang=zh`);
    await expect(page.locator('main h1')).toContainText(/\p{sc=Han}/u);
    await settled(page);
  }
});

test('a forced backend waits for its worker', async ({ page }) => {
  const release = await holdBack(page);
  await page.goto('./#/search');
  await settled(page);
  await page.goto('./#/attention?backend=simd');
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  await expect(figures(page)).toHaveCount(0);
  release();
  await settled(page);
});

test('a sentence that is typed before the model has come says so, and is then translated', async ({
  page,
}) => {
  const release = await holdBack(page);
  await page.goto('./#/attention');
  await settled(page);
  await typeSentence(page, '我喜欢你的猫。');
  await expect(page.locator('[data-catching-up]')).toBeVisible();
  release();
  await expect(page.locator('[data-translation]')).toContainText('cat');
  await expect(page.locator('[data-catching-up]')).toHaveCount(0);
});

test('Train can be pressed before the worker has come', async ({ page }) => {
  const release = await holdBack(page);
  await page.goto('./#/train');
  await settled(page);
  await button(page, 'Train').click();
  await expect(page.locator('main progress:indeterminate')).toBeVisible();
  release();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(0);
});

test('a stored run, and other settings, never show the build’s step 0', async ({ page }) => {
  await page.goto('./#/train');
  await hasStatus(page, 'ready');
  await takeStep(page);
  await expect(page).toHaveURL(/run=/);
  for (const address of [page.url(), './#/train?attention=dot']) {
    // First, since Playwright's first route waits for every worker, and a kernel thread never answers.
    await page.goto('about:blank');
    const release = await holdBack(page);
    await page.goto(address);
    await expect(page.locator('[data-panel-id=probe] progress')).toBeVisible();
    await expect(figure(page, 'heatmap')).toHaveCount(0);
    release();
    await expect(figure(page, 'heatmap')).toBeVisible();
    expect(await currentStep(page)).toBe(address.includes('run=') ? 1 : 0);
  }
});
