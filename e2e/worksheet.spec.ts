/** A lecture with questions, from its author to a student's export. */
import { readFileSync } from 'node:fs';
import { packLecture, readLecture, unpackLecture } from '../src/pages/lecture/lecture-file';
import { lectureLink } from '../src/state/links/lecture';
import { clipboard, exportedWork, parameter, saved } from './figures';
import { expectKept } from './scoring';
import { expect, figure, pageFaults, test } from './support';

const fixture = (version) =>
  readLecture(readFileSync(`src/pages/lecture/fixtures/lecture-v${version}.json`, 'utf8'));
const linkTo = (lecture) => lectureLink.address({ shared: packLecture(lecture) });
const answer = (page, view) => page.getByLabel(`Your answer for view ${view}`);

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a question goes into the file and the link, and its answer into neither', async ({ page }) => {
  const lecture = fixture(1);
  await page.goto(linkTo(lecture));
  await page.getByTestId('lecture-copy').click();
  await page.getByLabel('Question on view 2').fill('Why <b>this</b> one?');
  await answer(page, 2).fill('The author’s own try');
  await page.getByRole('button', { name: 'Move view 2 up' }).click();
  await expect(answer(page, 1)).toHaveValue('The author’s own try');
  const asking = {
    ...lecture,
    views: [{ ...lecture.views[1], question: 'Why <b>this</b> one?' }, lecture.views[0]],
  };
  await page.getByLabel('Put the notes in the file and the link').check();
  const file = JSON.parse(await saved(page, page.getByTestId('lecture-download')));
  expect(file).toEqual({
    format: 'attention-lab-lecture',
    version: 2,
    id: parameter(page, 'open'),
    sharesNotes: true,
    ...asking,
  });
  await page.getByTestId('lecture-link').click();
  await expect.poll(() => clipboard(page)).toContain('shared=');
  expect(unpackLecture((await clipboard(page)).split('shared=')[1])).toEqual(asking);
  expect(await pageFaults(page)).toEqual([]);
});

test('a student answers on a phone, keeps the answers when it is sent again, and exports them', async ({
  page,
}) => {
  const lecture = fixture(2);
  const [first, plain, last] = lecture.views;
  const TYPED = 'r q f <i>';
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(linkTo(lecture));
  await answer(page, 3).fill('At step 4.\nOr 5.');
  await page.getByTestId('lecture-start').click();
  await expect(figure(page, 'heatmap')).toBeInViewport();
  await expect(page.getByTestId('question')).toHaveText(first.question);
  await answer(page, 1).pressSequentially(TYPED);
  await page.keyboard.press('Shift+PageDown');
  await expect(answer(page, 1)).toHaveValue(TYPED);
  await expect(answer(page, 1)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await pageFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(parameter(page, 'word')).toBe('t2');
  await page.keyboard.press('Shift+PageDown');
  await expect(page.locator('[data-slide="2"]')).toBeVisible();
  await expect(page.getByTestId('question')).toHaveCount(0);
  await page.keyboard.press('Shift+PageDown');
  await expectKept(page, 'answers', /<i>/);
  await page.reload();
  await expect(answer(page, 3)).toHaveValue('At step 4.\nOr 5.');
  await expect(answer(page, 3)).toBeInViewport({ ratio: 1 });

  await page.goto(linkTo(lecture));
  await expect(answer(page, 1)).toHaveValue(TYPED);
  const views = [last, { ...plain, question: 'A new one?' }, { ...first, question: 'Which word, and why?' }];
  await page.goto(linkTo({ ...lecture, views }));
  await expect(answer(page, 1)).toHaveValue('At step 4.\nOr 5.');
  await expect(answer(page, 3)).toHaveValue(TYPED);
  await expect(page.getByTestId('earlier-question')).toContainText(first.question);
  await expect(page.getByTestId('answered')).toContainText('2 of 3');
  await answer(page, 2).fill('Yes.');
  const work = await exportedWork(page);
  await expect(work.locator('article')).toContainText([
    /first take the lead.*At step 4/s,
    /A new one.*Yes/s,
    TYPED,
  ]);

  await page.goto('#/lessons');
  await page.getByTestId('erase-work').click();
  await page.getByTestId('erase-confirm').click();
  await expect(page.getByTestId('export-work')).toBeDisabled();
  await page.getByTestId('undo').click();
  await expect(page.getByTestId('work-held')).toContainText('3 answers from lectures');
  await page.goto('#/library');
  await page.locator('[data-item="answers"]').getByRole('link').click();
  await expect(answer(page, 2)).toHaveValue('Yes.');
  await expect(page.getByLabel('Question on view 1')).toHaveCount(0);
});
