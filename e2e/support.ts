import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Fails a test whose page logs an error or calls another site. */
export const test = base.extend({
  /** A pattern for the errors that a test causes on purpose. */
  expectedFault: [undefined, { option: true }],
  page: async ({ page, baseURL, expectedFault }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (request.url().startsWith('http') && !request.url().startsWith(baseURL))
        faults.push(`Called ${request.url()}`);
    });
    await use(page);
    expect(faults.filter((fault) => !expectedFault?.test(fault))).toEqual([]);
  },
});

export const figure = (page, name) => page.locator(`svg[data-figure="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function typeSentence(page, sentence) {
  await page.getByLabel('Sentence to translate').fill(sentence);
  await page.keyboard.press('Enter');
}

/** The labels of a figure that overlap another, or stick out of it. */
export function labelFaults(svg, { mayLeaveFigure = false } = {}) {
  return svg.evaluate((root, mayLeave) => {
    const frame = root.getBoundingClientRect();
    const labels = [...root.querySelectorAll('text')]
      .map((text) => {
        const { left, right, top, height, width } = text.getBoundingClientRect();
        // A text's box includes its line spacing.
        return {
          text: text.textContent,
          left: left + 0.5,
          right: right - 0.5,
          top: top + 0.2 * height,
          bottom: top + 0.8 * height,
          width,
        };
      })
      .filter(({ width }) => width > 0);
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const leaves = (a) =>
      a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
    return labels.flatMap((a, index) => [
      ...(!mayLeave && leaves(a) ? [`${a.text} is clipped`] : []),
      ...labels
        .slice(0, index)
        .filter((b) => overlap(a, b))
        .map((b) => `${a.text} overlaps ${b.text}`),
    ]);
  }, mayLeaveFigure);
}

/** Serious accessibility findings, and any sideways scrolling of the whole page. */
export async function pageFaults(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(overflow > 0 ? [`The page is ${overflow} px too wide`] : []),
  ];
}
