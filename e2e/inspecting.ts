/** For the tests of Translate, Attention, Search and Align. */
import { saved } from './figures';
import { button } from './support';

export async function enter(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

export const upload = (page, label, name, content) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export const downloaded = (page, name) => saved(page, button(page, name));

/** Has the page itself press a button as soon as `selector` appears, so that no machine is too fast or slow for it. */
export function clickWhen(page, selector, name, within = 'main') {
  return page.evaluate(
    ([selector, name, within]) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        [...document.querySelectorAll(`${within} button`)]
          .find(({ ariaLabel, textContent }) => (ariaLabel ?? textContent) === name)
          .click();
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    },
    [selector, name, within],
  );
}

/** Goes to another page as a user does, by the top menu. */
export async function visit(page, name) {
  if (!['Translate', 'Attention', 'Heads', 'Train', 'Lessons'].includes(name))
    await button(page, 'Explore').click();
  await page
    .locator('nav')
    .getByRole('link', { name: new RegExp(`^${name}`) })
    .click();
}

/** On the Library page. */
export async function deleteOnlyItem(page) {
  await page.locator('.item-actions').getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alert').getByRole('button').first().click();
  await page.locator('[data-item]').waitFor({ state: 'detached' });
}
