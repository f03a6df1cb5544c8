/** Seeded walks through the app. Nothing is lost but what was deleted, nothing deleted returns, and labels are true. */
import fc from 'fast-check';
import { colourPairs } from '../src/neural/testing/tiny-task';
import { libraryLink } from '../src/state/links/library';
import { trainLink } from '../src/state/links/train';
import { button, expect, test } from './support';
import { currentStep, hasStatus, textFile } from './training';

const SEEDS = [1, 2, 3];
const MOVES = 30;
/** A corpus, a model and a paused run on that corpus. */
const EXPORT = 'src/storage/fixtures/library-v1.zip';
/** Each is told by its name, which gives its number of pairs. */
const corpusFile = (pairs) =>
  textFile(
    `${pairs}.tsv`,
    colourPairs(pairs)
      .map(({ source, target }, at) => `${source} ${at}\t${target} ${at}\n`)
      .join(''),
  );

const hashOf = (page) => new URL(page.url()).hash;
const isOn = (page, { path }) => hashOf(page).split('?')[0] === `#${path}`;
const statusOf = (page) => page.locator('[data-status]').getAttribute('data-status');

/** Straight from the database. */
const stored = (page) =>
  page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('attention-lab'));
    const all = await settled(database.transaction('items').objectStore('items').getAll());
    database.close();
    return all.map(({ id, kind, name, needs, details }) => ({
      ...{ id, kind, name, needs },
      step: details?.step ?? 0,
      corpus: needs ?? details?.corpus?.name,
    }));
  });

/** By the top menu. */
async function visit(page, path) {
  if (isOn(page, { path })) return;
  const entry = page.locator(`nav a:is([href="#${path}"], [href^="#${path}?"])`);
  if (!(await entry.count())) await button(page, 'Explore').click();
  await entry.click();
  await expect.poll(() => isOn(page, { path })).toBe(true);
}

async function openTrain(page) {
  await visit(page, trainLink.path);
  await expect(page.locator('[data-status]')).not.toHaveAttribute('data-status', 'preparing');
}

async function whatIsWrongOnTrain(page, items) {
  const link = trainLink.read(hashOf(page));
  const run = items.find(({ id }) => id === link.run);
  const status = await statusOf(page);
  if (status === 'preparing' || status === 'failed') return status;
  const named = link.corpus === 'dates' || items.some(({ id }) => id === link.corpus) ? link.corpus : 'zh-en';
  const [task, step] = [await page.getByLabel('Task').inputValue(), await currentStep(page)];
  if (task !== (run?.corpus ?? named)) return `the task is ${task}, and should be ${run?.corpus ?? named}`;
  if (status !== 'running' && step !== (run?.step ?? 0))
    return `step ${step} is shown, and ${run?.step} stored`;
  if (status === 'running' && !run) return 'a run that is not stored is training';
  const pairs = /^(\d+)\.tsv/.exec(items.find(({ id }) => id === task)?.name)?.[1];
  const sizes = (await page.locator('[data-corpus]').textContent()).match(/\d[\d,]*/g).slice(0, 3);
  const shown = sizes.reduce((total, size) => total + Number(size.replaceAll(',', '')), 0);
  return pairs && shown !== Number(pairs) ? `${pairs}.tsv is said to have ${shown} pairs` : undefined;
}

async function whatIsWrongInLibrary(page, items) {
  const listed = String((await page.locator('[data-item] a').allTextContents()).sort());
  return listed === String(items.map(({ name }) => name).sort()) ? undefined : `the library lists ${listed}`;
}

/** `model.kept` is all that must be there. Only a move that `makes` a kind of item may add one. */
async function holds(model, page, makes = []) {
  let items;
  const faults = async () => {
    items = await stored(page);
    const now = (id) => items.find((item) => item.id === id);
    const isNew = ({ id, kind }) => !makes.includes(kind) && !model.kept.some((kept) => kept.id === id);
    return [
      ...model.kept.filter(({ id, step }) => !(now(id)?.step >= step)).map(({ name }) => `${name} is lost`),
      ...items.filter(isNew).map(({ name }) => `${name} came back`),
      ...items.filter(({ needs }) => needs && !now(needs)).map(({ name }) => `${name} has no corpus`),
      ...(await page.getByRole('alert').allTextContents()),
      isOn(page, trainLink) && (await whatIsWrongOnTrain(page, items)),
      isOn(page, libraryLink) && (await whatIsWrongInLibrary(page, items)),
    ].filter(Boolean);
  };
  await expect.poll(faults).toEqual([]);
  model.kept = items;
}

/** Each takes a number, with which it chooses among what is there. */
const moves = {
  async train(page) {
    await openTrain(page);
    if ((await statusOf(page)) === 'finished') {
      await button(page, 'Reset').click();
      await hasStatus(page, 'ready');
    }
    // A run that is training may end by itself at any moment, so it is looked at and pressed in one go.
    await page.evaluate(() =>
      document.querySelector(':is([data-status=ready], [data-status=paused]) [data-control=train]')?.click(),
    );
    await expect
      .poll(async () => (await stored(page)).some(({ id }) => id === trainLink.read(hashOf(page)).run))
      .toBe(true);
    return ['run'];
  },

  async pause(page) {
    await openTrain(page);
    // The run may end by itself at any moment, so it is looked at and pressed in one go.
    await page.evaluate(() => document.querySelector('[data-status=running] [data-control=train]')?.click());
    await hasStatus(page, /ready|paused|finished/);
  },

  async switchCorpus(page, number, { kept }) {
    await visit(page, '/data');
    const ids = ['dates', ...kept.filter(({ kind }) => kind === 'corpus').map(({ id }) => id)];
    await page.getByLabel('Corpus', { exact: true }).selectOption(ids[number % ids.length]);
    await openTrain(page);
  },

  async addFile(page, number) {
    await openTrain(page);
    const file = corpusFile(number % 2 ? 150 : 220);
    await page.getByLabel('Use your own file').setInputFiles(file);
    await expect(page.getByLabel('Task').locator(':checked')).toHaveText(file.name);
    return ['corpus'];
  },

  async delete(page, number, model) {
    if (model.kept.length === 0) return;
    await visit(page, libraryLink.path);
    // Ids of runs are random, and the choice must not be.
    const doomed = model.kept.toSorted((a, b) => `${a.kind} ${a.name}`.localeCompare(`${b.kind} ${b.name}`))[
      number % model.kept.length
    ];
    const row = page
      .locator(`[data-item=${doomed.kind}]`)
      .filter({ has: page.getByText(doomed.name, { exact: true }) });
    await button(row, 'Delete').click();
    await button(row, 'Yes, delete').click();
    model.kept = model.kept.filter(({ id, needs }) => id !== doomed.id && needs !== doomed.id);
  },

  async import(page) {
    await visit(page, '/');
    await visit(page, libraryLink.path);
    await page.getByLabel('Import').setInputFiles(EXPORT);
    await expect(page.getByText(/^Imported \d/)).toBeVisible();
    return ['corpus', 'model', 'run'];
  },

  changePage: (page, number) => visit(page, ['/', '/train', '/data', '/library'][number % 4]),

  async back(page) {
    if (await page.evaluate(() => navigation.canGoBack)) await page.goBack();
  },

  async reload(page) {
    await page.reload();
    await expect(page.locator('main h1')).toBeAttached();
  },
};

const command = ([name, number]) => ({
  check: () => true,
  run: (model, page) =>
    test.step(`${name} ${number}`, async () => holds(model, page, await moves[name](page, number, model))),
  name,
});
const weights = { train: 3, delete: 2 };
const anyMove = fc.oneof(
  ...Object.keys(moves).map((name) => ({
    weight: weights[name] ?? 1,
    arbitrary: fc.tuple(fc.constant(name), fc.nat(99)),
  })),
);
const walks = fc.array(anyMove.map(command), { minLength: MOVES, maxLength: MOVES });

for (const seed of SEEDS) {
  const [walk] = fc.sample(fc.noBias(walks), { seed, numRuns: 1 });
  test(`walk ${seed} loses nothing, brings nothing back and mislabels nothing`, async ({ page }) => {
    await page.goto(
      trainLink.address({ corpus: 'dates', backend: 'simd', embeddingSize: 12, hiddenSize: 16 }),
    );
    await fc.asyncModelRun(() => ({ model: { kept: [] }, real: page }), walk);
  });
}

test('the walks make every move', () => {
  const made = SEEDS.flatMap((seed) => fc.sample(fc.noBias(walks), { seed, numRuns: 1 })[0]);
  expect(new Set(made.map(({ name }) => name))).toEqual(new Set(Object.keys(moves)));
});
