/**
 * Fills in what each link of the fixture shows, from a running build of the release that wrote such links:
 *   npx tsx scripts/record-links.js http://localhost:4173/
 * A parameter's facts are those that the view gains or loses (`not …`) by having it, or if there are none, the view's first.
 * Parameters that have them are skipped.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { factsOf, FIXTURE, storeAsReleased } from '../e2e/released-links';
import { launchOptions } from './chromium';

const FACTS_EACH = 2;
/** The less a kind of fact depends on wording, the sooner it is taken. */
const KINDS = ['panel', 'field', 'control', 'hook', 'figure', 'text'];
const STEADY_READS = 4;

const site = process.argv[2];
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
await storeAsReleased(page, site);
await page.goto(site);

async function settledFacts(link, press) {
  // By way of an empty page, so that nothing is left over. The app takes an entry of its own as it stands.
  for (const address of ['#/none', link]) {
    await page
      .evaluate((to) => {
        history.pushState('attention-lab', '', to);
        dispatchEvent(new PopStateEvent('popstate'));
      }, address)
      .catch(() => {});
    await page.waitForTimeout(100);
  }
  if (press) await page.getByRole('button', { name: press, exact: true }).click();
  let facts = [];
  for (let steady = 0; steady < STEADY_READS; await page.waitForTimeout(300)) {
    const now = await factsOf(page).catch(() => []);
    // A page with no figure may be about to draw one, so it is watched for longer.
    const trust = now.some((fact) => fact.startsWith('panel')) ? 1 : 0.25;
    steady = !now.includes('busy') && String(now) === String(facts) ? steady + trust : 0;
    facts = now;
  }
  return facts;
}

const byKind = (facts) => KINDS.flatMap((kind) => facts.filter((fact) => fact.startsWith(kind)).slice(0, 1));
const cases = JSON.parse(readFileSync(FIXTURE, 'utf8'));
for (const { link, size = [1440, 900], press, shows } of cases) {
  const open = Object.keys(shows).filter((name) => shows[name].length === 0);
  if (open.length === 0) continue;
  await page.setViewportSize({ width: size[0], height: size[1] });
  await settledFacts(link, press);
  const [path, query] = link.split('?');
  const others = [];
  for (const name of open) {
    const parameters = new URLSearchParams(query);
    parameters.delete(name);
    others.push(await settledFacts(`${path}?${parameters}`, press));
  }
  const whole = await settledFacts(link, press);
  open.forEach((name, at) => {
    const gained = byKind(whole.filter((fact) => !others[at].includes(fact)));
    const lost = byKind(others[at].filter((fact) => !whole.includes(fact))).map((fact) => `not ${fact}`);
    const caused = [...gained, ...lost];
    if (caused.length === 0) console.log(`${name} makes no difference to ${link}`);
    shows[name] = (caused.length ? caused : byKind(whole)).slice(0, FACTS_EACH);
  });
  writeFileSync(FIXTURE, `${JSON.stringify(cases, null, 2)}\n`);
}
await browser.close();
