/** A Playwright reporter that repeats the start of each failure's message last, since a CI log may keep only its end. */
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';
import { stripVTControlCharacters } from 'node:util';

const LINES = 14;

export default class FailureSummary implements Reporter {
  private readonly failures: string[] = [];

  onTestEnd(test: TestCase, { status, error }: TestResult): void {
    if (status === test.expectedStatus || !error?.message) return;
    const lines = stripVTControlCharacters(error.message)
      .split('\n')
      .filter((line) => line.trim());
    this.failures.push([test.titlePath().slice(2).join(' › '), ...lines.slice(0, LINES)].join('\n  '));
  }

  onEnd(): void {
    for (const failure of this.failures) console.log(`\n${failure}`);
  }
}
