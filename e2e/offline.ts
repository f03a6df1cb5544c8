/** For tests that go offline. Their `baseURL` is a sub-path of a static host of their own, which they switch off. */
import { StaticHost } from './static-host';
import { test as base, expect } from './support';

export const MOUNT = '/course/lab/';

export const test = base.extend({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new StaticHost();
    host.deploy(MOUNT);
    await host.start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.origin + MOUNT),
});

/** Opens the menu that holds the control. */
export async function offlineControl(page) {
  const menu = page.getByTestId('app-menu');
  if ((await menu.getAttribute('aria-expanded')) === 'false') await menu.click();
  return page.locator('[data-offline]');
}

export async function hasOfflineStatus(page, status) {
  await expect(await offlineControl(page)).toHaveAttribute('data-offline', status);
}

/** As a lecturer would the night before: one visit and "Save for offline". Then the host is gone. */
export async function saveAndDisconnect(page, host) {
  await page.goto('./');
  await hasOfflineStatus(page, 'usable');
  await page.locator('[data-offline] > button').click();
  await hasOfflineStatus(page, 'ready');
  host.stop();
  // So that the next `goto` loads the app afresh.
  await page.goto('about:blank');
}
