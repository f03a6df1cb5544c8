/** Training on many threads against one, while other programs keep two cores busy. */
import { spawn } from 'node:child_process';
import type { Harness } from '../scripts/harness';
import { range } from '../src/base/arrays';
import type * as inPage from './in-page';
import { mediansOf } from './step';

const BUSY_PROCESSES = 2;
const STEPS = 30;

/** Spins until it is killed, or its parent has gone. */
const SPIN = 'for (const parent = process.ppid; process.ppid === parent; ) for (let i = 0; i < 1e8; i++);';

export async function benchBusy(harness: Harness<typeof inPage>): Promise<void> {
  const settled: number[] = [];
  // The mean, since the steps in which the number of threads is being found must count too.
  const meanMs = (threads: number) => async () => {
    const path = { backend: 'simd', threads, warmUps: 1, repeats: STEPS } as const;
    const { meanMs, choice, threadsInUse } = await harness.call('measure', path, 128);
    if (choice.threads !== threads)
      throw new Error(`Asked for ${threads} threads, and ${choice.threads} began.`);
    if (threads > 1) settled.push(threadsInUse!);
    return meanMs;
  };
  const others = range(BUSY_PROCESSES).map(() => spawn(process.execPath, ['-e', SPIN], { stdio: 'ignore' }));
  try {
    const { one, eight } = await mediansOf({ one: meanMs(1), eight: meanMs(8) });
    console.log(`The standard step beside ${BUSY_PROCESSES} busy processes, mean of ${STEPS} steps`);
    console.log(`  One thread     ${one.toFixed(0)} ms`);
    console.log(
      `  Eight threads  ${eight.toFixed(0)} ms, ${(eight / one).toFixed(2)}× as long (target 1.3×); its rounds ended on ${settled.join(', ')}`,
    );
  } finally {
    for (const other of others) other.kill();
  }
}
