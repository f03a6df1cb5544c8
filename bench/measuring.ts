/** What the benchmarks share: clocks, memory, the built command line, and a folder to work in. */
import type { Browser } from '@playwright/test';
import { execFile, execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { median, range } from '../src/base/arrays';

const ROUNDS = 3;

/** Paths take turns, so that a noisy machine disturbs them alike. */
export async function mediansOf(
  paths: Record<string, () => Promise<number> | number>,
): Promise<Record<string, number>> {
  const times = new Map(Object.keys(paths).map((name) => [name, [] as number[]]));
  for (const [name, time] of range(ROUNDS).flatMap(() => Object.entries(paths)))
    times.get(name)!.push(await time());
  return Object.fromEntries([...times].map(([name, rounds]) => [name, median(rounds)]));
}

/** Gives the CPU seconds since it last did. */
export function stopwatch(): () => number {
  let last = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(last);
    last = process.cpuUsage();
    return (user + system) / 1e6;
  };
}

/** Gives the resident megabytes of each process that holds pages and their workers. */
export async function rendererMemory(browser: Browser): Promise<() => Promise<number[]>> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return async () => {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join(',')]);
    return stdout
      .trim()
      .split(/\s+/)
      .map((kilobytes) => (Number(kilobytes) * 1024) / 1e6);
  };
}

/** What `attention-lab` prints. */
export const runCommand = (words: string[], input = ''): string =>
  execFileSync('node', ['dist/cli/main.js', ...words], { input, encoding: 'utf8', stdio: 'pipe' });

export async function inScratch<Result>(work: (folder: string) => Result): Promise<Awaited<Result>> {
  const folder = await mkdtemp(join(tmpdir(), 'attention-lab-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
