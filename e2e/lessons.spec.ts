import { readFileSync } from 'node:fs';
import { english } from '../src/messages';
import { chinese } from '../src/messages/zh';
import { course, lessonIds, stepText } from '../src/pages/lessons/course';
import { problems } from '../src/pages/lessons/problems';
import { algorithmsOf } from '../src/services/lessons/testing/in-node';
import { bleuLink } from '../src/state/links/bleu';
import { translatorOf } from './in-node';
import { expect, pageFaults, test } from './support';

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

async function expectStep(page, id, number) {
  const { figure } = Object.values(course[id])[number - 1];
  const place = `${id}, step ${number}`;
  await expect(page.locator(`[data-lesson="${id}"][data-lesson-step="${number}"]`)).toBeVisible();
  await expect(page.locator(`[data-panel-id="${figure}"]`).first(), place).toBeVisible();
  await expect(page.locator('main [aria-busy="true"]'), place).toHaveCount(0);
  await expect.poll(() => isInView(page), { message: place }).toBe(true);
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

for (const [language, { lessons: text }, viewport] of [
  ['en', english, { width: 1440, height: 790 }],
  ['zh', chinese, { width: 390, height: 844 }],
]) {
  test(`every lesson can be walked in ${language}, ${viewport.width} px wide, and exported`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.goto(`#/?lang=${language}`);
    await page.getByTestId('start-tour').click();
    for (const id of lessonIds) {
      const problem = await problems[id](algorithms);
      for (const [index, [name, { done }]] of Object.entries(course[id]).entries()) {
        await expectStep(page, id, index + 1);
        await expect(guideOf(page).locator('.lesson-body')).toContainText(stepText(id, index + 1, text).says);
        if (done && language === 'en') {
          await page.getByTestId('lesson-do').click();
          await expect(page.locator('main [aria-busy="true"], main [role="alert"]')).toHaveCount(0);
          await expect(targetOf(page)).toBeVisible();
        }
        if (name === 'question') {
          await expect(await answer(page, typed(problem.slips[0][0]))).toHaveAttribute(
            'data-outcome',
            'wrong',
          );
          await expect(await answer(page, typed(problem.answer))).toHaveAttribute('data-outcome', 'right');
          await expect.poll(() => isInView(page), { message: `${id}, answered` }).toBe(true);
        }
        await page.getByTestId('lesson-next').click();
      }
    }

    await expect(guideOf(page)).toHaveCount(0);
    await page.reload();
    await expect(page.locator('.lesson-card[data-state="finished"]')).toHaveCount(lessonIds.length);
    expect(await pageFaults(page)).toEqual([]);
    const report = await exportWork(page);
    await expect(report.locator('section .right')).toHaveText(lessonIds.map(() => text.status.right));
    const widths = () =>
      report.locator('section img').evaluateAll((all) => all.map((each) => each.naturalWidth > 200));
    await expect.poll(widths).toEqual(lessonIds.map(() => true));
  });
}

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
  await expect(page.getByTestId('lesson-reply')).toContainText((await problems.bleu(algorithms)).working());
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

test('Next lesson opens that lesson where it was left', async ({ page }) => {
  await page.goto('#/lessons?lesson=bleu&lessonStep=4');
  await expect(guideOf(page)).toHaveAttribute('data-lesson-step', '4');
  await page.goto('#/lessons?lesson=search&lessonStep=5');
  await page.getByTestId('lesson-next').click();
  await expectStep(page, 'bleu', 4);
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
