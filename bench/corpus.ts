/** Opening the French Tatoeba pairs on the Data page, and ten times as many. */
import type { Browser, Page } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { range, sum } from '../src/base/arrays';
import { readPairs } from '../src/corpus/read-pairs';
import { readRealData, realDataFolder, realDataPath } from '../src/corpus/real-data';
import { messages } from '../src/messages';
import { inScratch, rendererMemory } from './measuring';

const FRENCH = 'downloads/fra-eng.zip';
const TARGET_SECONDS = 3;
const TARGET_RATIO = 12;
const SAMPLE_MS = 100;
const WAIT = { timeout: 300_000 };

interface Cost {
  seconds: number;
  megabytes: number;
}

/** Gives how far the pages' memory has risen at its peak. */
async function watchMemory(browser: Browser): Promise<() => Promise<number>> {
  const memory = await rendererMemory(browser);
  const resident = async (): Promise<number> => sum(await memory());
  const before = await resident();
  let [peak, watching] = [before, true];
  const watch = (async () => {
    for (; watching; await setTimeout(SAMPLE_MS)) peak = Math.max(peak, await resident());
  })();
  return async () => {
    watching = false;
    await watch;
    return peak - before;
  };
}

async function watchLongTasks(page: Page): Promise<() => Promise<number>> {
  const durations = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return seen;
  });
  return async () => Math.max(...(await durations.jsonValue()));
}

/** Looks in every frame. A locator waits up to half a second between looks, which would count as loading. */
async function waitForText(page: Page, selector: string, wanted: string): Promise<string> {
  const look = ([selector, wanted]: string[]): string | false => {
    const text = document.querySelector(selector)?.textContent ?? '';
    return text.includes(wanted) && text;
  };
  return String(await (await page.waitForFunction(look, [selector, wanted], WAIT)).jsonValue());
}

/** From picking the file, through its preview, until it is stored, split and on the screen. */
async function open(browser: Browser, address: string, label: string, path: string): Promise<Cost> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(new URL('#/data?corpus=reversal', address).href);
  await page.locator('[data-merge-caption]').waitFor();
  const [growth, longestTask] = [await watchMemory(browser), await watchLongTasks(page)];

  const start = performance.now();
  await page.locator('input[type="file"][multiple]').setInputFiles(path);
  const found = await waitForText(page, '[data-pair-count]', 'pairs');
  const previewed = (performance.now() - start) / 1000;
  await page.getByRole('button', { name: messages.data.preview.keep }).click();
  await waitForText(page, '[data-stat="test"]', '1,000');
  const cost = { seconds: (performance.now() - start) / 1000, megabytes: await growth() };
  console.log(
    `  ${label}, ${found.split(' ')[0]} pairs: preview at ${previewed.toFixed(2)} s, open at ${cost.seconds.toFixed(2)} s, ${Math.round(cost.megabytes)} MB more at the peak, longest main-thread task ${Math.round(await longestTask())} ms (0 if under 50)`,
  );
  await page.close();
  return cost;
}

export async function benchCorpus(browser: Browser, address: string): Promise<void> {
  if (!realDataFolder)
    return console.log('Opening a corpus: skipped. Set ATTENTION_LAB_DATA to the folder of real corpora.');
  console.log(`Opening the French pairs on the Data page (target ${TARGET_SECONDS} s)`);
  await open(browser, address, 'As downloaded, in a zip', realDataPath(FRENCH));

  const { pairs } = await readPairs([{ name: FRENCH, bytes: readRealData(FRENCH) }]);
  await inScratch(async (folder) => {
    const costs = [];
    for (const copies of [1, 10]) {
      // Each copy's sentences are marked, so that they are new to the split.
      const marked = range(copies).map((copy) =>
        pairs.map(({ source, target }) => `${source} ${copy}\t${target} ${copy}\n`).join(''),
      );
      const path = join(folder, `${copies}.tsv`);
      await writeFile(path, marked);
      costs.push(await open(browser, address, `${copies} × as text`, path));
    }
    const [once, tenfold] = costs;
    const [time, memory] = [tenfold.seconds / once.seconds, tenfold.megabytes / once.megabytes];
    console.log(
      `  Ten times as many take ${time.toFixed(1)} times the time and ${memory.toFixed(1)} times the memory (target ${TARGET_RATIO})`,
    );
  });
}
