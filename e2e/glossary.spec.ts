import { messages } from '../src/messages';
import { setLanguage } from '../src/messages/language';
import { termFinder, termIds } from '../src/pages/glossary/terms';
import { panel, parameter, saved } from './figures';
import { routes } from './routes';
import { button, expect, pageFaults, test } from './support';

const card = (page) => page.locator('[data-definition]');
const explain = (scope) => scope.getByTestId('explain-terms');
const expectCard = (page, id) => expect(card(page)).toHaveAttribute('data-definition', id);

/** The middle of an underlined term. */
async function placeOf(page, term, inside = 'body') {
  const place = await page.waitForFunction(
    ([term, inside]) => {
      const range = [...(CSS.highlights.get('term') ?? [])].find(
        (each) => String(each) === term && each.startContainer.parentElement?.closest(inside),
      );
      range?.startContainer.parentElement.scrollIntoView({ block: 'nearest' });
      const box = range?.getClientRects()[0];
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    [term, inside],
  );
  return place.jsonValue();
}

/** Whether all of it is on the screen, and nothing covers its corners. */
const isWhole = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return [left + 6, right - 6].every((x) =>
      [top + 6, bottom - 6].every((y) => element.contains(document.elementFromPoint(x, y))),
    );
  });

/** For each part of the page: all its text but users’, charts and formulas, and the terms that its button offers. */
const partsOf = (page) =>
  page.evaluate(async () => {
    const PARTS = '.panel, dialog, aside, main';
    const parts = new Map(
      [...document.querySelectorAll(PARTS)].map((part) => [part, { texts: [], offered: [] }]),
    );
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode());) {
      const holder = text.parentElement;
      if (
        holder.checkVisibility() &&
        !holder.closest('svg, bdi, code, .katex, [dir=auto], .visually-hidden, .no-terms') &&
        !holder.matches('td.target, [data-row=token] > td')
      )
        parts.get(holder.closest(PARTS))?.texts.push(text.data);
    }
    for (const control of document.querySelectorAll('[data-testid=explain-terms]')) {
      if (!control.checkVisibility({ visibilityProperty: true })) continue;
      control.click();
      await new Promise((drawn) => setTimeout(drawn));
      const names = document.querySelectorAll('[data-definition] :is(button, b)');
      parts.get(control.closest(PARTS)).offered.push(...[...names].map((name) => name.textContent));
      control.click();
    }
    return [...parts].map(([part, found]) => ({
      ...found,
      title: part.querySelector('h1, h2')?.textContent,
    }));
  });

const isSettled = async (page) => {
  await expect(page.locator('main h1')).toBeAttached();
  await expect(page.locator('[aria-busy=true], progress:not([value])')).toHaveCount(0);
};

const VIEWS = [
  ...routes.flatMap(({ path }) => (path === '/gallery' ? [] : `${path}?`)),
  '/?card=1',
  '/?lesson=tour&lessonStep=1',
  '/attention?view=forcing',
  '/search?view=sampling',
  '/align?view=scale',
  '/statistical?stage=channel&system=zh-en-words',
  '/bleu?mode=corpus',
  // Last, since a model stays.
  '/attention?model=zh-en-transformer',
];

for (const language of ['en', 'zh'])
  test(`every term that a page shows has its definition within reach, in ${language}`, async ({ page }) => {
    await setLanguage(language);
    const { terms } = messages.glossary;
    const shown = new Set();
    try {
      for (const view of VIEWS) {
        await page.goto(`#${view}&lang=${language}`);
        await expect(page).toHaveTitle(
          new RegExp(
            view.startsWith('/?') ? '^Attention Lab' : `^${messages.pages[view.slice(1).split('?')[0]].name}`,
          ),
        );
        await expect(page.locator('aside, dialog')).toHaveCount(/card=|lesson=/.test(view) ? 1 : 0);
        await isSettled(page);
        const find = termFinder(view.split('?')[0]);
        const unexplained = async () =>
          (await partsOf(page)).flatMap(({ title, texts, offered }) =>
            texts.flatMap((text) =>
              find(text).flatMap(
                ({ id }) => (
                  shown.add(id),
                  offered.includes(terms[id].name) ? [] : `${title}: ${id} in “${text}”`
                ),
              ),
            ),
          );
        await expect.poll(unexplained, { message: view }).toEqual([]);
      }
    } finally {
      await setLanguage('en');
    }
    expect(shown.size).toBeGreaterThan(termIds.length / 3);
  });

test('a user’s words and a model’s are never taken for terms', async ({ page }) => {
  const sentence = 'i recall the grammar';
  const own = new URLSearchParams({ model: 'en-zh', sentence, reference: sentence, for: sentence });
  for (const view of [
    '/?',
    '/attention?',
    '/search?',
    `/bleu?c1=${sentence}&r1=${sentence}`,
    `/data?side=target&text=${sentence}`,
  ]) {
    await page.goto(`#${view}&${own}`);
    await expect(page.locator('main')).toContainText('grammar');
    await isSettled(page);
    const offered = async () => (await partsOf(page)).flatMap((part) => part.offered);
    await expect.poll(async () => (await offered()).length).toBeGreaterThan(5);
    expect(
      (await offered()).filter((name) => ['Recall', 'Grammar'].includes(name)),
      view,
    ).toEqual([]);
  }
});

test('the home page explains its terms to a pointer and a keyboard @quick', async ({ page }) => {
  await page.goto('#/?word=t3');
  const terms = {
    'IBM links': 'ibm',
    'Brevity penalty': 'brevity',
    'log probabilities': 'logProbability',
    clipped: 'clipping',
  };
  for (const [term, id] of Object.entries(terms)) {
    await page.mouse.move(0, 0);
    await expect(card(page)).toHaveCount(0);
    await page.mouse.move(...(await placeOf(page, term)));
    await expectCard(page, id);
    await expect(card(page)).toContainText(messages.glossary.terms[id].says);
    expect(await isWhole(card(page))).toBe(true);
  }
  await page.keyboard.press('Escape');
  await expect(card(page)).toHaveCount(0);
  await expect(page.locator('[data-side=target][data-lit]').first()).toHaveAttribute('data-word', '3');

  const bleu = panel(page, 'bleu');
  await bleu.getByRole('link').focus();
  await page.keyboard.press('Tab');
  await expectCard(page, 'reference');
  await page.keyboard.press('ArrowRight');
  await expectCard(page, 'clipping');
  await expect(explain(bleu)).toHaveAccessibleDescription(/^Clipping/);
  await page.keyboard.press('Tab');
  await expect(card(page).getByRole('link').first()).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(bleu.getByTestId('figure-menu')).toBeFocused();
  await expect(card(page)).toHaveCount(0);

  await page.keyboard.press('Enter');
  const picture = String(await saved(page, page.getByTestId('figure-svg')));
  expect(picture).toContain('>Brevity penalty<');
  expect(picture).not.toContain('underline');
  await page.keyboard.press('Escape');

  for (const key of ['Shift+Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('[data-lesson]')).toHaveAttribute('data-lesson', 'bleu');
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a finger opens a definition and follows its link, and a phone’s menu shows that it goes on', async ({
    page,
  }) => {
    await page.goto('#/?figure=beam');
    await page.touchscreen.tap(...(await placeOf(page, 'pruned')));
    await expectCard(page, 'prune');
    expect(await isWhole(card(page))).toBe(true);
    expect(await pageFaults(page)).toEqual([]);
    await card(page)
      .getByRole('link', { name: /^Lesson/ })
      .tap();
    await expect(page.locator('[data-lesson]')).toHaveAttribute('data-lesson', 'search');

    await page.setViewportSize({ width: 390, height: 600 });
    await page.locator('nav').getByRole('link', { name: 'Lessons' }).tap();
    await page.evaluate(() => scrollTo(0, 0));
    for (const tab of await page.locator('nav .tab').all()) await expect(tab).toBeInViewport({ ratio: 1 });
    await button(page, 'Explore').tap();
    const list = page.locator('nav .menu-list');
    await expect(list).toHaveClass(/has-more/);
    await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(list).not.toHaveClass(/has-more/);
  });
});

test('a definition is whole in a dialog, a hall and an embed', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('#/?card=1');
  await page.mouse.click(...(await placeOf(page, 'parameters', 'dialog')));
  await expectCard(page, 'parameter');
  expect(await isWhole(card(page))).toBe(true);
  await page.keyboard.press('Escape');
  await expect(card(page)).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeVisible();

  for (const view of ['present=1', 'embed=1']) {
    await page.goto(`#/?solo=beam&${view}`);
    await expect(async () => {
      await page.mouse.move(...(await placeOf(page, 'pruned')), { steps: 2 });
      await expect(card(page)).toBeVisible({ timeout: 2000 });
    }).toPass();
    expect(await isWhole(card(page))).toBe(true);
    await expect(card(page).getByRole('link').first()).toHaveAttribute('target', '_blank');
    await page.keyboard.press('Escape');
    await expect(card(page)).toHaveCount(0);
    expect(parameter(page, 'solo')).toBe('beam');
    await page.mouse.move(0, 0);
  }
});

test('Explore fits a projector, the glossary can be searched, and a model travels through pages that use none', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('#/?model=fr-en');
  await button(page, 'Explore').click();
  const links = page.locator('nav a');
  await expect(links).toHaveCount(routes.length - 1);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });

  await links.filter({ hasText: 'Glossary' }).click();
  const entries = page.locator('[data-entry]');
  await expect(entries).toHaveCount(termIds.length);
  await page.getByLabel('Find a term').fill('clipped');
  await expect(entries.first()).toHaveAttribute('data-entry', 'clipping');
  expect(await pageFaults(page)).toEqual([]);

  const menu = page.locator('.model-button');
  const views = {
    '/data': 0,
    '/search': 1,
    '/search?preset=lecture': 0,
    '/bleu?from=model': 1,
    '/bleu': 0,
    '/': 1,
  };
  for (const [view, menus] of Object.entries(views)) {
    await page.goto(`#${view}`);
    await expect(menu, view).toHaveCount(menus);
  }
  await expect(menu).toContainText('French → English');
});
