/** Finds and starts the system's Firefox. Playwright drives only its own patched build, so this is Puppeteer over WebDriver BiDi. */
import { launch, type Browser } from 'puppeteer-core';
import { findProgram } from './find-program';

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
