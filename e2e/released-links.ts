/** What a view shows, as a list of small facts that do not depend on its layout. */
import { readFileSync } from 'node:fs';
import { readArchive } from '../src/storage/archive';

export const FIXTURE = 'e2e/fixtures/released-links.json';

/** Runs in the page. `busy` is there while anything is being computed. */
function readFacts() {
  const short = (text) => text.replace(/\s+/g, ' ').trim().slice(0, 120);
  const facts = [];
  for (const element of document.querySelectorAll('#root *, dialog *')) {
    const { dataset, type, value } = element;
    // A field in a closed menu or fold still has its value.
    if (type === 'checkbox' || type === 'radio') {
      const label = element.closest('label')?.textContent ?? element.ariaLabel ?? '';
      facts.push(`control ${short(label)} is ${element.checked ? 'on' : 'off'}`);
    } else if (element.matches('input:not([type=file]), select, textarea'))
      facts.push(`field ${short(value)}`);
    if (!element.checkVisibility()) continue;
    // A run's own bar stands still while it is paused.
    if (element.matches('[aria-busy=true], main progress:not([aria-hidden], [aria-label^="Step "])'))
      facts.push('busy');
    if (element.matches('[role=alert]')) facts.push('alert');
    if (element.matches('[aria-pressed=true], [aria-selected=true]'))
      facts.push(`control ${short(element.ariaLabel ?? element.textContent)} is on`);
    if (dataset.panelId) facts.push(`panel ${dataset.panelId}${element.matches('.solo') ? ' alone' : ''}`);
    const hooks = Object.entries(dataset).filter(
      ([name]) => !['panelId', 'lessonTarget', 'repeats', 'reason'].includes(name),
    );
    if (hooks.length) facts.push(`hook ${short(hooks.map((hook) => hook.join('=')).join(' '))}`);
    if (element.matches('svg[data-figure]'))
      facts.push(`figure ${dataset.figure} ${element.querySelectorAll('text').length} labels`);
    if (element.children.length === 0 && element.textContent.trim())
      facts.push(`text ${short(element.textContent)}`);
  }
  return [...new Set(facts)];
}

export const factsOf = (page) =>
  page.evaluate(`(() => { const __name = (f) => f; return (${readFacts})(); })()`);

/** Playwright sends a text at once, and an array a number at a time. */
const bytesOf = async (file) => Buffer.from(await file.arrayBuffer()).toString('latin1');
const fixture = (path) => new File([readFileSync(path)], path.split('/').at(-1));

/** Fills a new browser as the first release did: version 1 of the database, and lectures in local storage. */
export async function storeAsReleased(page, address) {
  const items = [
    ...(await readArchive(fixture('src/storage/fixtures/library-v1.zip'))),
    ...(await readArchive(fixture('src/storage/fixtures/library-v2.zip'))),
    { id: 'pets', kind: 'aligner', name: 'Pets', files: [fixture('src/alignment/fixtures/pets-v1.aligner')] },
  ];
  for (const item of items)
    item.files = await Promise.all(item.files.map(async (file) => [await bytesOf(file), file.name]));
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(`${address}blank`);
  await page.evaluate(
    async ([items, shelf]) => {
      localStorage['attention-lab.lectures'] = shelf;
      const request = indexedDB.open('attention-lab', 1);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('items', { keyPath: 'id' });
        for (const item of items) {
          const files = item.files.map(
            ([bytes, name]) => new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], name),
          );
          store.put({ ...item, files, savedAt: 1, revision: item.id });
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    },
    [items, readFileSync('src/pages/lecture/fixtures/shelf-v1.json', 'utf8')],
  );
}
