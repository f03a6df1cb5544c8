/** From Enter to the drawn figures of the Search page, at beam 5 on SIMD. */
import type { Browser } from '@playwright/test';
import { median } from '../src/base/arrays';
import { messages } from '../src/messages';

const TARGET_MS = 150;

/** Model-written. Each has ten words, not counting its full stop, as the shipped tokeniser cuts it. */
const sentences = [
  '我的朋友昨天在商店买了三个苹果。',
  '她不知道为什么她的老师今天没有来。',
  '我们明天想和你的妹妹一起去公园。',
  '汤姆告诉我他不喜欢在晚上学习法语。',
  '我觉得你们应该在下雨之前回家帮助妈妈。',
  '他的父亲每天早上都在厨房里喝咖啡。',
  '我昨天在学校看到了你的新老师。',
  '她说她想在这个城市找一份工作。',
  '我不知道他们什么时候会到这个城市。',
];

interface Times {
  total: number;
  /** All but the worker's search: what the page does before it asks, and from the answer to the painted frame. */
  drawing: number;
}

/** Notes in `searchMs` how long the last search took, from its message to its answer's. */
const TIME_SEARCHES = `window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener('message', (event) => {
      const heard = performance.now();
      if (this.search && event.data?.id === this.search.id) window.searchMs = heard - this.search.asked;
    });
  }
  postMessage(message, transfer) {
    if (message.path?.[0] === 'reportSearch') this.search = { id: message.id, asked: performance.now() };
    super.postMessage(message, transfer);
  }
}`;

/** Runs in the page. Resolves once the frame that holds the sentence's tree, heatmap and table is painted. */
function timeNextSentence(sentence: string): Promise<number> {
  return new Promise((resolve) => {
    let pressed = NaN;
    addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      const result = document.querySelector(`[data-sentence="${sentence}"][aria-busy="false"]`);
      const parts = ['[data-figure="beam-tree"]', '[data-figure="heatmap"]', '[data-table="finalists"]'];
      if (!parts.every((part) => result?.querySelector(part))) return;
      observer.disconnect();
      // A task queued in a frame's callback runs after that frame's layout and paint.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

/** No sentence is run twice and none is left out, so the first is timed with the page just opened. */
export async function benchLatency(browser: Browser, address: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(TIME_SEARCHES);
  await page.goto(new URL('#/search?backend=simd&k=5', address).href);
  const box = page.getByLabel(messages.ui.sentence.label);
  const times: Times[] = [];
  for (const sentence of sentences) {
    await page.locator('[data-search="exhaustive"]').waitFor();
    await box.fill(sentence);
    const timer = await page.evaluateHandle(`({ time: (${timeNextSentence})(${JSON.stringify(sentence)}) })`);
    await box.press('Enter');
    const total = await timer.evaluate((started) => (started as { time: Promise<number> }).time);
    times.push({ total, drawing: total - (await page.evaluate<number>('searchMs')) });
  }
  await page.close();

  const totals = times.map(({ total }) => total);
  const drawing = median(times.map(({ drawing }) => drawing));
  const share = median(times.map(({ total, drawing }) => drawing / total));
  const [middle, worst] = [median(totals), Math.max(...totals)].map(Math.round);
  console.log(
    `Enter to drawn figures, ${sentences.length} sentences of 10 words, beam 5, SIMD: median ${middle} ms, worst ${worst} ms (target ${TARGET_MS} ms)`,
  );
  console.log(
    `  Drawing takes a median of ${drawing.toFixed(0)} ms, ${(100 * share).toFixed(0)}% of the time`,
  );
}
