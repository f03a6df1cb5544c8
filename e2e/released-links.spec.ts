/**
 * The facts in the fixture were recorded from the first release, by scripts/record-links.js. Those that hold a shipped
 * model's numbers are recorded again when it is retrained.
 */
import { readFileSync } from 'node:fs';
import { factsOf, FIXTURE, storeAsReleased } from './released-links';
import { button, expect, test } from './support';

for (const { link, size, press, shows } of JSON.parse(readFileSync(FIXTURE, 'utf8'))) {
  test(`${link.slice(0, 150)} opens the view that it did`, async ({ page, baseURL }) => {
    expect(Object.keys(shows).filter((name) => shows[name].length === 0)).toEqual([]);
    if (size) await page.setViewportSize({ width: size[0], height: size[1] });
    await storeAsReleased(page, baseURL);
    await page.goto(link);
    if (press) await button(page, press).click();
    const unmet = async () => {
      const facts = await factsOf(page).catch(() => []);
      const holds = (fact) =>
        fact.startsWith('not ') ? !facts.includes(fact.slice(4)) : facts.includes(fact);
      const expected = { ...shows, view: ['not busy', 'not alert'] };
      return Object.entries(expected).flatMap(([name, each]) =>
        each.filter((fact) => !holds(fact)).map((fact) => `${name}: ${fact}`),
      );
    };
    await expect.poll(unmet).toEqual([]);
  });
}
