import { readFileSync } from 'node:fs';
import { english } from '../src/messages';
import { chinese } from '../src/messages/zh';
import { course, stepText } from '../src/pages/lessons/course';
import { facts } from '../src/pages/lessons/facts';
import { problemOf } from '../src/pages/lessons/problems';
import { algorithmsOf } from '../src/services/lessons/testing/in-node';
import { FIXTURES, StandInHub } from '../src/services/published/testing/stand-in-hub';
import { bleuLink } from '../src/state/links/bleu';
import { ROUTES } from '../src/state/links/lessons';
import { translatorOf } from './in-node';
import { test as withHost } from './offline';
import { expect, pageFaults, test } from './support';

const PHONE = { width: 390, height: 844 };
const algorithms = algorithmsOf(() => translatorOf('zh-en'));

const fixture = JSON.parse(readFileSync('src/pages/lessons/fixtures/work-v1.json', 'utf8'));
const guideOf = (page) => page.locator('.lesson-guide');
const targetOf = (page) => page.locator('[data-lesson-target]');

/** Whether the ringed control is on top at its own place: all of it, or the top of one that cannot fit. */
const isInView = (page) =>
  targetOf(page).evaluate((target) => {
    const { top, bottom, left, right, height } = target.getBoundingClientRect();
    const room = document.querySelector('.lesson-guide').getBoundingClientRect().top;
    const fits = height < room - 30;
    const there = document.elementFromPoint((left + right) / 2, top + Math.min(height / 2, 10));
    const isClipped = target.parentElement.closest('.scroller');
    return !isClipped && top >= 0 && (fits ? bottom <= room : top < 30) && target.contains(there);
  });

/** Whether a step's result is clear of the guide: all of it, or enough of a large one to fill half the room. */
const showsResult = (page, { result, detail }) =>
  page.evaluate(
    ([selector, part]) => {
      if (part && document.querySelector(part).getBoundingClientRect().right > innerWidth - 20) return false;
      const box = document.querySelector(selector)?.getBoundingClientRect();
      const room = document.querySelector('.lesson-guide').getBoundingClientRect().top;
      const seen = box && Math.min(box.bottom, room) - Math.max(box.top, 0);
      return seen > 0 && seen >= Math.min(box.height, room / 2) - 2;
    },
    [result, detail],
  );

async function expectResult(page, step, place) {
  await expect(page.locator('main [aria-busy="true"], main [role="alert"]'), place).toHaveCount(0);
  await expect.poll(() => showsResult(page, step), { message: place, intervals: [50] }).toBe(true);
}

async function expectStep(page, id, number) {
  const { figure } = Object.values(course[id])[number - 1];
  const place = `${id}, step ${number}`;
  await expect(page.locator(`[data-lesson="${id}"][data-lesson-step="${number}"]`)).toBeVisible();
  await expect(page.locator(`[data-panel-id="${figure}"]`).first(), place).toBeVisible();
  await expect(page.locator('main [aria-busy="true"]'), place).toHaveCount(0);
  await expect.poll(() => isInView(page), { message: place, intervals: [50] }).toBe(true);
  await expect(page.locator('main [role="alert"]'), place).toHaveCount(0);
}

async function answer(page, typed) {
  await page.getByTestId('lesson-answer').fill(typed);
  await page.keyboard.press('Enter');
  return page.getByTestId('lesson-reply');
}

async function exportWork(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByTestId('export-work').click(),
  ]);
  const report = await page.context().newPage();
  await report.setContent(readFileSync(await download.path(), 'utf8'));
  return report;
}

/** A decimal comma and a real minus. */
const typed = (value) =>
  typeof value === 'number' ? value.toFixed(3).replace('.', ',').replace('-', '−') : value;

test.describe.configure({ mode: 'parallel' });
// The walks are long, so a missing control must not wait for the whole test's time.
test.use({ actionTimeout: 60_000 });

const written = (word) => `[data-side="target"][data-word="${word}"]`;
/** The tasks that no link expresses, and whose result need not be in view before. */
const byHand = {
  'tour.question': (page) => targetOf(page).locator(written(facts.look.late)).click(),
  'bottleneck.contrast': (page) => targetOf(page).locator(written(1)).click(),
  'kinds.anyTask': (page) => targetOf(page).click(),
  'rules.cut': async (page) => {
    for (const corner of [0, 1]) await targetOf(page).locator(`[data-cell="${corner}-${corner}"]`).click();
  },
  'rules.fusion': (page) => targetOf(page).click(),
};

async function walkLesson(page, id, text, doesTasks) {
  for (const [index, [name, step]] of Object.entries(course[id]).entries()) {
    await expectStep(page, id, index + 1);
    await expect(guideOf(page).locator('.lesson-body')).toContainText(
      stepText(id, index + 1, false, text).says,
    );
    if (doesTasks) {
      await (step.done ? page.getByTestId('lesson-do').click() : byHand[`${id}.${name}`]?.(page));
      await expectResult(page, step, `the result of ${id}.${name}`);
    }
    // Or it would train on beside the next lessons.
    if (name === 'anyTask') await targetOf(page).click();
    if (name === 'question') {
      const problem = await problemOf(id, algorithms);
      await expect(await answer(page, typed(problem.slips[0][0]))).toHaveAttribute('data-outcome', 'wrong');
      const reply = await answer(page, typed(problem.answer));
      await expect(reply).toHaveAttribute('data-outcome', 'right');
      await expect(reply).toBeInViewport({ ratio: 0.9 });
    }
    await page.getByTestId('lesson-next').click();
  }
}

// Between them they do every task on a phone, and show the lessons of both routes on a laptop too.
for (const [route, language, { lessons: text }, isOnLaptop] of [
  ['transformers', 'en', english, () => false],
  ['history', 'zh', chinese, (id) => ROUTES.transformers.includes(id)],
]) {
  test(`the route ${route} can be walked in ${language}, with every result in view, and exported`, async ({
    page,
  }) => {
    test.slow();
    const lessons = ROUTES[route];
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`#/lessons?lang=${language}`);
    await page.getByTestId(`route-${route}`).click();
    await page.getByTestId('lesson-tour').click();
    for (const id of lessons) {
      await page.setViewportSize(isOnLaptop(id) ? { width: 1440, height: 790 } : PHONE);
      await walkLesson(page, id, text, !isOnLaptop(id));
    }

    await expect(guideOf(page)).toHaveCount(0);
    await page.reload();
    await expect(page.locator('.lesson-card[data-state="finished"] h2')).toHaveText(
      lessons.map((id) => text.course[id].title),
    );
    await expect(page.getByTestId('model-offer')).toHaveCount(0);
    expect(await pageFaults(page)).toEqual([]);
    const report = await exportWork(page);
    await expect(report.locator('dl').first()).toContainText(text.routes[route].title);
    await expect(report.locator('section h2')).toHaveText(
      lessons.map((id, number) => `${number ? `${number}. ` : ''}${text.course[id].title}`),
    );
    await expect(report.locator('section .right')).toHaveText(lessons.map(() => text.status.right));
    const widths = () =>
      report.locator('section img').evaluateAll((all) => all.map((each) => each.naturalWidth > 200));
    await expect.poll(widths).toEqual(lessons.map(() => true));
  });
}

test('on a phone, the student’s own tap or drag brings its result into view, but only once it is over', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('#/');
  await page.getByTestId('start-tour').click();
  for (const number of [1, 2]) {
    await expect(guideOf(page)).toHaveAttribute('data-lesson-step', String(number));
    await page.getByTestId('lesson-next').click();
  }
  await expectStep(page, 'tour', 3);
  expect(await showsResult(page, course.tour.mask)).toBe(false);
  // Not the word that the task names.
  await targetOf(page).getByRole('button').first().click();
  await expectResult(page, course.tour.mask, 'a mask');

  await page.goto('#/lessons?lesson=kinds&lessonStep=3');
  await page.getByTestId('lesson-return').click();
  await expectStep(page, 'kinds', 3);
  await targetOf(page)
    .locator('input')
    .hover({ position: { x: 5, y: 5 } });
  await page.mouse.down();
  await expect(page.locator('[data-outcome="after"] [data-figure]')).toBeVisible();
  expect(await isInView(page)).toBe(true);
  await page.mouse.up();
  await expectResult(page, course.kinds.summary, 'a slider');
});

withHost.describe(() => {
  withHost.use({
    serviceWorkers: 'block',
    expectedFault: /^Called http:\/\/localhost:\d+\/hub\/|status of 40[14]/,
  });

  withHost(
    'the published model comes only when asked for, and each text follows it',
    async ({ page, host }) => {
      const hub = new StandInHub();
      host.intercept = (request, response) =>
        request.url.startsWith('/hub/') && !hub.answer(request, response);
      await page.context().route(/^https:/, (route) => route.abort());
      await page.addInitScript(() =>
        localStorage.setItem('attention-lab.mirror', '{"state":{"mirror":"/hub"},"version":1}'),
      );
      const says = (number, isHere) =>
        expect(guideOf(page)).toContainText(stepText('real-heads', number, isHere).says);
      await page.goto('#/?lesson=real-heads');
      await expectStep(page, 'real-heads', 1);
      await says(1, false);
      expect(hub.requests).toEqual([]);
      await targetOf(page)
        .getByRole('button', { name: `${facts.published.bytes / 1e6} MB` })
        .click();
      await expect(targetOf(page)).toHaveAttribute('data-stage', 'failed');
      await page.getByTestId('lesson-next').click();
      await says(2, false);
      await expect(page.locator('[data-stand-in]')).toBeVisible();

      hub.add(facts.published.name, `${FIXTURES}/t5`);
      await page.getByTestId('job-retry').click();
      await says(2, true);
      await expect(page.locator('[data-stand-in]')).toHaveCount(0);
      await page.getByTestId('lesson-back').click();
      await expectStep(page, 'real-heads', 1);
      await says(1, true);
    },
  );
});

test('the guide works by keyboard, follows Back, and shows an answer after three tries', async ({ page }) => {
  await page.goto('#/?lesson=bleu');
  await expectStep(page, 'bleu', 1);
  await expect(guideOf(page)).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(targetOf(page).locator('input')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(bleuLink.read(course.bleu.precision.done).c[0]);
  const score = page.locator('[data-stat="bleu"]');
  await expect(score).toHaveText('100.00');
  await page.keyboard.press('Alt+G');
  await expect(guideOf(page)).toBeFocused();
  const scrolled = () => page.evaluate(() => scrollY);
  const place = await scrolled();
  for (const key of ['Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  expect(await scrolled()).toBe(place);
  await page.getByTestId('lesson-restore').press('Enter');
  await expect(score).not.toHaveText('100.00');

  await page.getByTestId('lesson-next').press('Enter');
  await expectStep(page, 'bleu', 2);
  await expect(page.getByTestId('lesson-next')).toBeFocused();
  await page.goBack();
  await expectStep(page, 'bleu', 1);
  await page.getByTestId('lesson-fold').click();
  await expect(page.locator('.lesson-body')).toBeHidden();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(targetOf(page)).toHaveCount(0);
  await page.getByTestId('lesson-fold').click();
  await page.getByTestId('lesson-return').click();
  await expectStep(page, 'bleu', 1);

  await page.goto(`#/lessons?lesson=bleu&lessonStep=99`);
  await page.getByTestId('lesson-return').click();
  await expect(await answer(page, 'about half')).toHaveAttribute('data-outcome', 'unreadable');
  for (const guess of ['90', '80']) await answer(page, guess);
  await expect(page.getByTestId('lesson-reveal')).toHaveCount(0);
  await expect(await answer(page, '0')).toContainText(english.lessons.problems.bleu.zero);
  await page.getByTestId('lesson-reveal').click();
  await expect(page.getByTestId('lesson-reply')).toContainText(
    (await problemOf('bleu', algorithms)).working(),
  );
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await pageFaults(page)).toEqual([]);
  await page.getByTestId('lesson-leave').click();
  await expect(page.locator('.lesson-guide, [data-lesson-target]')).toHaveCount(0);
  await page.goto('#/bleu?lesson=__proto__');
  await expect(page.getByTestId('lesson-bleu')).toContainText(english.lessons.status.shown);
});

test('stored work opens beside a damaged entry, exports as text, and can be erased', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.addInitScript((entries) => {
    for (const [key, entry] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(entry));
    localStorage.setItem('attention-lab.lessons.tour.answer', '{"version":1,"val');
  }, fixture);
  await page.goto('#/lessons');
  await expect(page.getByTestId('lessons-finished')).toHaveText('1 of 12 finished');
  await expect(page.getByTestId('lesson-bleu')).toHaveAttribute('href', /lessonStep=3/);
  expect(requested.filter((address) => /\/guide[.-]/.test(address))).toEqual([]);

  const name = '<img src=x> </title> 林 & "Lin"';
  await page.getByTestId('student-name').fill(name);
  const report = await exportWork(page);
  await expect(report.locator('.name')).toHaveText(name);
  await expect(report).toHaveTitle(`${english.lessons.report.title} · ${name}`);
  await expect(report.locator('section')).toContainText(['-0,74']);
  await expect(report.locator('section li')).toContainText(['preset lecture', 'frame 7']);
  await expect(report.locator('img, script, link')).toHaveCount(1);

  await page.getByTestId('erase-work').click();
  await page.getByTestId('erase-confirm').click();
  await expect(page.locator('.lesson-card:not([data-state="new"])')).toHaveCount(0);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('lessons'))),
  ).toEqual([]);
  await page.getByTestId('undo').click();
  await expect(page.getByTestId('student-name')).toHaveValue(name);
  await expect(page.getByTestId('lessons-finished')).toHaveText('1 of 12 finished');
});

test('Next lesson follows the route, or one that has the lesson, and opens where it was left', async ({
  page,
}) => {
  await page.goto('#/lessons?lesson=bleu&lessonStep=4');
  await expect(guideOf(page)).toHaveAttribute('data-lesson-step', '4');
  // As released: with no route, and not on the default one.
  await page.goto('#/lessons?lesson=alignment&lessonStep=5');
  await page.getByTestId('lesson-next').click();
  await expectStep(page, 'bleu', 4);
  await page.getByTestId('lesson-next').click();
  await expect(page.getByTestId('lesson-next')).toContainText(english.lessons.course.decoder.title);
  await page.goto('#/lessons?lesson=bleu&lessonStep=5&route=nowhere');
  await expect(page.getByTestId('lesson-next')).toContainText(english.lessons.course.failures.title);
});

test('new numbers outlast a reload, lose no earlier answer, and are in the export', async ({ page }) => {
  const sets = await Promise.all([0, 1, 2].map((set) => problemOf('alignment', algorithms, set)));
  const prompt = page.getByTestId('lesson-prompt');
  const give = async (set, value, outcome) => {
    await expect(prompt).toContainText(sets[set].prompt());
    await expect(page.getByTestId('lesson-answer')).toHaveValue('');
    await expect(await answer(page, typed(value))).toHaveAttribute('data-outcome', outcome);
  };
  await page.goto('#/lessons?lesson=alignment&lessonStep=5');
  await page.getByTestId('lesson-return').click();
  await give(0, sets[0].answer, 'right');
  await page.getByTestId('lesson-fresh').click();
  await give(1, sets[1].answer, 'right');
  await expect(targetOf(page)).toHaveCount(0);
  await page.getByTestId('lesson-fresh').click();
  await expect(prompt).toContainText(sets[2].prompt());
  await page.reload();
  await give(2, sets[1].answer + 5, 'wrong');
  await page.getByTestId('lesson-first').click();
  await expect(page.getByTestId('lesson-reply')).toContainText(sets[0].working());

  // The default route has no such lesson, and its export still holds the answers.
  await page.goto('#/lessons');
  const report = await exportWork(page);
  await expect(report.locator('section h2')).toHaveText(
    english.lessons.report.otherRoute(english.lessons.course.alignment.title),
  );
  await expect(report.locator('article h3')).toHaveText([0, 1, 2].map(english.lessons.report.set));
  await expect(report.locator('article')).toContainText(sets.map((set) => set.prompt()));
  await expect(report.locator('article .right')).toHaveCount(2);
  await page.getByTestId('route-history').click();
  await expect(page.getByTestId('lesson-alignment')).toContainText(english.lessons.list.solved(2));
});

test('with storage refused, a lesson still works and its work can be exported', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('#/lessons?lesson=search&lessonStep=5');
  await page.getByTestId('lesson-return').click();
  await expectStep(page, 'search', 5);
  await expect(await answer(page, '－０．７４')).toHaveAttribute('data-outcome', 'right');
  await expect(guideOf(page)).toContainText(english.lessons.unsaved);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect((await exportWork(page)).locator('section .right')).toHaveCount(1);
});
