/** Finds and starts the system's Firefox. Playwright drives only its own patched build, so this is Puppeteer over WebDriver BiDi. */
import { launch, type Browser } from 'puppeteer-core';
import { findProgram } from './programs';
import type { OtherBrowser } from './other-browser';

/** What Firefox itself logs when leaving a page cuts short a download that passes through a service worker. */
const CUT_SHORT =
  /Failed to read data from the ReadableStream|A ServiceWorker intercepted the request and encountered an unexpected error/;

export function findFirefox(): string | undefined {
  return findProgram(
    'ATTENTION_LAB_FIREFOX',
    ['firefox-esr', 'firefox'],
    ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  );
}

export function launchFirefox(): Promise<Browser> {
  const executablePath = findFirefox();
  if (!executablePath)
    throw new Error('Firefox is missing. Install it, or name it in ATTENTION_LAB_FIREFOX.');
  return launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
    timeout: 120_000,
  });
}

export async function driveFirefox(): Promise<OtherBrowser> {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  const errors: string[] = [];
  const note = (error: string): unknown => CUT_SHORT.test(error) || errors.push(error);
  page.on('pageerror', (error) => note(String(error)));
  page.on('console', (message) => message.type() === 'error' && note(message.text()));
  return {
    errors,
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.locator(`::-p-xpath(${xpath})`).click(),
    async pickFile(xpath, path) {
      const input = await page.waitForSelector(`::-p-xpath(${xpath})`);
      await (await input!.toElement('input')).uploadFile(path);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
