/** For tests of the Compare and BLEU pages. */
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { panel, saved } from './figures';
import { button, expect, figure, labelFaults, pageFaults } from './support';

export const textFile = (name, text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(Array.isArray(text) ? text.join('\r\n') : text),
});
export const box = (page, name) => page.getByRole('textbox', { name, exact: true });
export const stat = (page, id) => page.locator(`[data-stat="${id}"]`);
export const note = (page, text) => page.getByRole('status').filter({ hasText: text });
export const caption = (page) => page.locator('[data-caption="compare"]');
export const scoreRows = (page) => panel(page, 'scores').locator('[data-row]');
export const closeTo = (values) => values.map((value) => expect.closeTo(value, 6));
export const attributes = (locator, name) =>
  locator.evaluateAll((nodes, key) => nodes.map((node) => node.getAttribute(key)), name);
export const drawn = async (marks, name) => (await attributes(marks, name)).map((text) => JSON.parse(text));

export async function expectScore(page, score, digits = 4) {
  const shown = async () => Number((await attributes(figure(page, 'bleu'), 'data-score'))[0] ?? NaN);
  await expect.poll(shown).toBeCloseTo(score, digits);
}

export const expectScores = (page, scores) =>
  expect.poll(() => drawn(scoreRows(page), 'data-value')).toEqual(closeTo(scores));

export async function expectTidy(page) {
  for (const svg of await page.locator('svg[data-figure]').all()) expect(await labelFaults(svg)).toEqual([]);
  expect(await pageFaults(page)).toEqual([]);
}

export function recorded(name, seed) {
  const recording = JSON.parse(readFileSync(`public/recorded/${name}.json`, 'utf8'));
  const systems = recording.trials[seed - 1];
  const outputs = systems.map((system) =>
    system.outputs.map((line, at) => (line === 0 ? recording.references[at] : line)),
  );
  return { ...recording, systems, outputs };
}

export async function fromMenu(page, menu, item) {
  await button(page, menu).click();
  return String(await saved(page, button(page, item)));
}

export const exportedCsv = async (page, table) =>
  Papa.parse(await fromMenu(page, 'Export CSV', table), { header: true, skipEmptyLines: true }).data;

export async function figureFile(page, id, format) {
  await panel(page, id).getByTestId('figure-menu').click();
  const file = await saved(page, page.getByTestId(`figure-${format}`));
  await page.keyboard.press('Escape');
  return String(file);
}

/** A figure's tables, each as a list of rows by column name. */
export async function figureTables(page, id) {
  const { tables } = JSON.parse(await figureFile(page, id, 'json'));
  return tables.map(({ columns, rows }) =>
    rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]]))),
  );
}

/** Drops files, given by name, on an element. */
export const dropOn = (target, files) =>
  target.evaluate((element, dropped) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(dropped)) dataTransfer.items.add(new File([text], name));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, files);

/** Counts the page's calls to its workers, and can hold back those of one name, so that a job stays under way. */
export async function watchWorkers(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.workerCalls = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const name = message.path?.at(-1);
      window.workerCalls.push(name);
      if (!name || name !== window.heldCall) post.call(this, message, ...rest);
    };
  });
  return {
    calls: (name) =>
      page.evaluate((asked) => window.workerCalls.filter((each) => each === asked).length, name),
    hold: (name) => page.evaluate((held) => void (window.heldCall = held), name),
  };
}

/** Goes to another page by the top menu, and then Back. */
export async function leaveAndReturn(page) {
  await page.getByRole('navigation').getByRole('link', { name: 'Lessons' }).click();
  await expect(page).toHaveURL(/#\/lessons/);
  await page.goBack();
}

/** Of each item of a kind that the library's database holds: how many files it has, and its details. */
const storedItems = (page, kind) =>
  page.evaluate(
    (asked) =>
      new Promise((resolve) => {
        indexedDB.open('attention-lab').onsuccess = ({ target: { result: database } }) => {
          database.transaction('items').objectStore('items').getAll().onsuccess = ({ target }) => {
            database.close();
            const items = target.result.filter((item) => item.kind === asked);
            resolve(items.map(({ files, details }) => ({ files: files.length, details })));
          };
        };
      }),
    kind,
  );

/** Waits until the library's database holds this many files in items of a kind, as a reload needs. */
export const expectStored = (page, kind, files) =>
  expect
    .poll(async () => (await storedItems(page, kind)).reduce((all, item) => all + item.files, 0))
    .toBe(files);

/** The same for details, as JSON that must match a pattern. */
export const expectKept = (page, kind, pattern) =>
  expect.poll(async () => JSON.stringify(await storedItems(page, kind))).toMatch(pattern);
