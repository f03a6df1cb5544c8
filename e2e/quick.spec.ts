/** The least that a build must do: open every page, and train on each backend. */
import { english } from '../src/messages';
import { routes } from './routes';
import { button, expect, test } from './support';
import { currentStep, hasStatus, lossCurve, prepareColours, workerOf } from './training';

const WITHOUT_FIGURE = ['/lessons', '/lecture', '/library', '/glossary'];

for (const { path, area } of routes) {
  test(`${path} opens with no error`, { tag: '@quick' }, async ({ page }) => {
    await page.goto(`./#${path}`);
    await expect(page.locator('main h1').first()).toHaveText(english[area].title);
    if (!WITHOUT_FIGURE.includes(path))
      await expect(page.locator('main [data-figure]').first()).toBeVisible();
    await expect(page.getByRole('alert').or(page.getByTestId('language-notice'))).toHaveCount(0);
  });
}

for (const backend of ['simd', 'webgpu']) {
  test(`an epoch on ${backend} lowers the loss`, { tag: '@quick' }, async ({ page }) => {
    await page.goto(`./#/train?backend=${backend}`);
    await prepareColours(page, { Epochs: 1 });
    const worker = workerOf(page, 'training');
    await worker.evaluate(() => {
      const dispatch = GPUComputePassEncoder.prototype.dispatchWorkgroups;
      self.dispatches = 0;
      GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sizes) {
        self.dispatches++;
        dispatch.apply(this, sizes);
      };
    });
    await button(page, 'Train').click();
    await hasStatus(page, 'finished');

    const steps = await currentStep(page);
    expect(steps).toBeGreaterThan(5);
    const { first, last } = await lossCurve(page, 'held-out');
    expect(last).toBeLessThan(first);
    await expect(page.locator('[data-backend]')).toHaveAttribute('data-backend', backend);
    const dispatches = await worker.evaluate(() => self.dispatches);
    if (backend === 'webgpu') expect(dispatches).toBeGreaterThan(10 * steps);
    else expect(dispatches).toBe(0);
  });
}
