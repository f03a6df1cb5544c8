import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

/** Set it to test a server that is already running, such as `npm run dev`. */
const port = Number(process.env.ATTENTION_LAB_PORT ?? 4179);

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  projects: [
    { name: 'timed', grep: /@timed/, workers: 1 },
    // After the tests that measure time, which have the cores to themselves.
    { name: 'others', grepInvert: /@timed/, dependencies: ['timed'], retries: process.env.CI ? 1 : 0 },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1440, height: 900 },
    // So that a test pays for no offline copy, and sees every request. The tests of the worker allow it.
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  webServer: {
    command: `node dist/cli/main.js --port ${port}`,
    port,
    reuseExistingServer: Boolean(process.env.ATTENTION_LAB_PORT),
  },
});
