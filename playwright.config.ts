import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';
import { QUICK, testFilesWith } from './scripts/tiers';

/** Set it to test a server that is already running, such as `npm run dev`. */
const port = Number(process.env.ATTENTION_LAB_PORT ?? 4179);

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  projects: [
    { name: 'quick', grep: QUICK, testMatch: testFilesWith('e2e', QUICK), fullyParallel: true },
    { name: 'full', grepInvert: QUICK },
  ],
  // These only end a test that hangs, so they leave room for a slow machine that is also busy.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['./scripts/failure-summary.ts']],
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 180_000,
    navigationTimeout: 120_000,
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
