/** Each figure of Translate, Attention, Search and Align exports all that it holds, however little of it is in view. */
import Papa from 'papaparse';
import { panel, saved } from './figures';
import { clickWhen } from './inspecting';
import { button, expect, test } from './support';

const LONG = 'sentence=如果明天不下雨，我和哥哥想坐火车去看我们的老朋友。';
const REFERENCE = 'reference=If it does not rain tomorrow, my brother and I want to see our old friends.';
const ALIGN = 'align?pairs=100&pair=2';

/** Each view with its figures, and the titles that a figure's tables must have. */
const views = {
  [`?${LONG}&${REFERENCE}&for=${LONG.slice(9)}`]: { attention: [], links: [], bleu: [], beam: [] },
  [`attention?${LONG}&mask=2`]: {
    step: [],
    formulas: [],
    'what-if': ['On its own: Attention weights', 'With your changes: Attention weights'],
  },
  [`attention?${LONG}&${REFERENCE}&view=forcing`]: { forcing: ['Teacher forcing', 'Free running', 'Loss'] },
  [`attention?view=gradient`]: { gradient: [/^First \(.*gradient/, /^Second \(.*gradient/] },
  [`attention?${LONG}&view=pair`]: { pair: [/^First \(.*weights/, /^Second \(.*weights/] },
  [`attention?view=sentences&borrow=1&word=s0`]: { sentences: [/^“我” is in/] },
  [`attention?model=zh-en-transformer&kind=decoder&view=order`]: {
    step: [/^Decoder self-attention/],
    order: [/^With positions, shuffled/, /^Without positions, as typed/],
  },
  [`heads?${LONG}&off=cross-1-1`]: {
    heads: ['Cross-attention, layer 1, head 1', 'Cross-attention, layer 2, head 4'],
    head: [],
    ranking: [],
    lens: [],
  },
  [`attention?contrast=1`]: {
    contrast: [
      'Additive attention: Attention weights',
      'Additive attention: Translation',
      'No attention: Translation',
    ],
  },
  [`search?${LONG}&${REFERENCE}&k=4&budget=50`]: {
    tree: [],
    attention: [],
    finalists: [],
    searches: [],
    reference: [],
  },
  'align?view=hand&step=5': {
    working: [],
    pairs: ['pair 1: Links', 'pair 4: Links'],
    before: [],
    count: [],
    after: [],
  },
  [`${ALIGN}&view=scale`]: { links: [], likelihood: [], 'look-up': [], additions: [] },
  'align?view=kinds': {
    kinds: ['Kind'],
    'one-way': ['Forward: Links', 'Reverse: Links'],
    symmetrization: [],
  },
  [`${ALIGN}&view=story`]: { story: [] },
  [`${ALIGN}&view=attention`]: {
    against: ['IBM links: Links', 'Attention: Links', 'Attention: Score'],
    gold: [],
    scores: [],
  },
};

/** Scrolls everything in a figure to its far end, and reads what the figure holds. */
function heldBy(figure) {
  return figure.evaluate((root) => {
    for (const scroller of root.querySelectorAll('.scroller')) scroller.scrollTo(1e5, 1e5);
    const all = (selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const texts = (selector) =>
      all(selector)
        .map(({ textContent }) => textContent.trim())
        .filter(Boolean);
    const kinds = ['weight', 'value', 'score', 'loss', 'norm', 'probability', 'attention', 'term', 'size'];
    const written = [
      ...kinds.flatMap((kind) => all(`[data-${kind}]`).map(({ dataset }) => dataset[kind])),
      ...texts('td, td [data-score], .node .score, [data-stat]'),
    ];
    return {
      numbers: written.map((text) => text.replace('−', '-')).filter((text) => /^-?\d+(\.\d+)?$/.test(text)),
      links: all('[data-link]').length,
      sentences: [
        ...texts('p.outcome, td bdi, td.source, td.target, .finds bdi'),
        ...all('[data-output]').map(({ dataset }) => dataset.output),
      ],
      labels: all('svg[data-figure] text')
        .filter((text) => getComputedStyle(text).visibility !== 'hidden')
        .map(({ textContent }) => textContent),
    };
  });
}

async function exportsOf(page, id) {
  await panel(page, id).getByTestId('figure-menu').click();
  const files = {};
  for (const format of ['json', 'csv', 'svg'])
    files[format] = String(await saved(page, page.getByTestId(`figure-${format}`)));
  await page.getByTestId('figure-json').press('Escape');
  return { ...files, tables: JSON.parse(files.json).tables };
}

async function expectWhole(page, id, titles) {
  const held = await heldBy(panel(page, id));
  const { tables, csv, svg } = await exportsOf(page, id);
  const rows = tables.flatMap((table) => table.rows);
  const cells = rows.flat().filter((cell) => cell !== null);
  const numbers = cells.filter((cell) => typeof cell === 'number');
  const isExported = (text) => {
    const rounding = 0.51 * 10 ** -Math.min(9, text.split('.')[1]?.length ?? 0);
    return numbers.some((number) => Math.abs(number - Number(text)) <= rounding);
  };
  expect(rows.length, `${id} has rows`).toBeGreaterThanOrEqual(Math.max(1, held.links));
  expect(
    held.numbers.filter((text) => !isExported(text)),
    `numbers that ${id} lost`,
  ).toEqual([]);
  expect(
    held.sentences.filter((text) => text !== '(the empty sentence)' && !cells.includes(text)),
    `sentences that ${id} lost`,
  ).toEqual([]);

  const named = tables.map(({ title = '' }) => title);
  expect(
    named.filter((title) => /\(\d+\)$/.test(title)),
    `tables of ${id} with no name of their own`,
  ).toEqual([]);
  expect(named).toEqual(
    expect.arrayContaining(titles.map((title) => (title.test ? expect.stringMatching(title) : title))),
  );

  // A spreadsheet's guard is a leading apostrophe.
  const plain = (cell) => String(cell ?? '').replace(/^'+/, '');
  const lines = new Set(Papa.parse(csv).data.map((line) => JSON.stringify(line.map(plain))));
  expect(
    rows.filter((row) => !lines.has(JSON.stringify(row.map(plain)))),
    `rows not in ${id}’s CSV`,
  ).toEqual([]);

  const picture = await page.evaluate((svg) => {
    const host = document.body.appendChild(document.createElement('div'));
    const root = host
      .attachShadow({ mode: 'open' })
      .appendChild(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
    const frame = root.getBoundingClientRect();
    const inside = [...root.querySelectorAll('text')].filter((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    });
    host.remove();
    return inside.map(({ textContent }) => textContent);
  }, svg);
  const lost = held.labels.filter(
    (label) => label && !(picture.includes(label) && picture.splice(picture.indexOf(label), 1)),
  );
  expect(lost, `labels not in ${id}’s picture`).toEqual([]);
  return tables;
}

async function open(page, address, ids) {
  // Narrow enough that long figures scroll, and wide enough for the home page to show all four.
  await page.setViewportSize({ width: 1000, height: 720 });
  await page.goto(`#/${address}`);
  for (const id of ids) await panel(page, id).getByTestId('figure-menu').waitFor();
  await expect(page.locator('main :is([aria-busy="true"], progress, [data-ready="false"])')).toHaveCount(0);
}

for (const [address, figures] of Object.entries(views)) {
  const ids = Object.keys(figures);
  test(`${address.split('?')[0] || 'translate'} exports the whole of ${ids.join(', ')}`, async ({ page }) => {
    await open(page, address, ids);
    for (const id of ids) await expectWhole(page, id, figures[id]);
  });
}

test('the training sentences export every pair that has the phrase, not only those listed', async ({
  page,
}) => {
  await open(page, 'attention?view=sentences&borrow=1&word=s0', ['sentences']);
  const total = Number(await page.locator('[data-total]').getAttribute('data-total'));
  expect(total).toBeGreaterThan(200);
  expect((await exportsOf(page, 'sentences')).tables[0].rows).toHaveLength(total);
});

test('the tree exports its folded nodes', async ({ page }) => {
  await open(page, 'search?k=6&budget=1', ['tree']);
  const folded = await page
    .locator('[data-fold]')
    .evaluateAll((folds) => folds.reduce((all, { dataset }) => all + Number(dataset.count), 0));
  expect(folded).toBeGreaterThan(0);
  expect((await exportsOf(page, 'tree')).tables[0].rows).toHaveLength(
    folded + (await page.locator('[data-node]').count()),
  );
});

test('the scan exports its finds and its counts', async ({ page }) => {
  await open(page, 'search?budget=1', ['tree']);
  await clickWhen(page, '[data-finds] button', 'Cancel', '.scan-panel');
  await button(page, 'Scan the corpus').click();
  const [read] = /\d+/.exec(await page.locator('[data-scan="cancelled"]').textContent());
  const tables = await expectWhole(page, 'scan', ['Total']);
  expect(tables.at(-1).rows[0]).toEqual(['Sentences read', Number(read)]);
});
