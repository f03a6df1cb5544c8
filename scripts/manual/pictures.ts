/** Takes the README's pictures of a running app: npx tsx scripts/manual/pictures.ts [ADDRESS] */
import { chromium } from '@playwright/test';
import { headsLink } from '../../src/state/links/heads';
import { translateLink } from '../../src/state/links/translate';
import { launchOptions } from '../chromium';

const site = process.argv[2] ?? 'http://localhost:4173/';
const pictures = [
  { name: 'translate', address: translateLink.address(), last: 'beam' },
  { name: 'heads', address: headsLink.address({ model: 'zh-en-transformer' }), last: 'head' },
];

const browser = await chromium.launch(launchOptions());
for (const { name, address, last } of pictures) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 800 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.goto(site + address, { waitUntil: 'networkidle' });
  await page.locator(`[data-panel-id="${last}"] [data-figure]`).first().waitFor();
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"], progress'));
  await page.screenshot({ path: `docs/${name}.png` });
}
await browser.close();
