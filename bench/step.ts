/** One training step on each path. */
import { spawn } from 'node:child_process';
import { range } from '../src/base/arrays';
import { families, type Family } from '../src/neural/settings';
import type { Harness } from '../scripts/harness';
import type { Measurement } from '../src/services/measure';
import type * as inPage from './in-page';
import { mediansOf } from './measuring';
import { hasPeer, peerStepMs } from './peer';

const BUSY_PROCESSES = 2;
const BUSY_STEPS = 30;
/** Spins until it is killed, or its parent has gone. */
const SPIN = 'for (const parent = process.ppid; process.ppid === parent; ) for (let i = 0; i < 1e8; i++);';

async function onSimd(
  harness: Harness<typeof inPage>,
  threads: number,
  { size = 128, family = 'recurrent' as Family, warmUps = 3, repeats = 15 } = {},
): Promise<Measurement> {
  const measured = await harness.call(
    'measure',
    { backend: 'simd', threads, warmUps, repeats },
    size,
    family,
  );
  if (measured.choice.threads !== threads)
    throw new Error(`Asked for ${threads} threads, and ${measured.choice.threads} ran.`);
  return measured;
}

export async function benchStep(harness: Harness<typeof inPage>): Promise<void> {
  for (const size of [128, 256]) {
    const simd = (threads: number) => async () => (await onSimd(harness, threads, { size })).ms;
    const stock = async (): Promise<number> =>
      (await harness.call('measure', { backend: 'reference', warmUps: 1, repeats: 3 }, size)).ms;
    const withPeer = hasPeer && size === 128;
    const ms = await mediansOf({
      one: simd(1),
      ...(withPeer && { peerOne: () => peerStepMs(1), peerTwo: () => peerStepMs(2) }),
      two: simd(2),
      stock,
    });
    const ratio = (a: number, b: number): string => `${(a / b).toFixed(2)}×`;
    console.log(`Size ${size}${size === 128 ? ', the standard step' : ''}`);
    console.log(`  Patched stock TF.js  ${ms.stock.toFixed(0)} ms`);
    console.log(
      `  SIMD, one thread     ${ms.one.toFixed(1)} ms, ${ratio(ms.stock, ms.one)} as fast as stock (target 5×)`,
    );
    console.log(
      `  SIMD, two threads    ${ms.two.toFixed(1)} ms, ${ratio(ms.one, ms.two)} as fast as one (target 1.3×)`,
    );
    if (withPeer) {
      console.log(
        `  PyTorch, one thread  ${ms.peerOne} ms; SIMD takes ${ratio(ms.one, ms.peerOne)} its time (target 1.25×)`,
      );
      console.log(
        `  PyTorch, two threads ${ms.peerTwo} ms; SIMD takes ${ratio(ms.two, ms.peerTwo)} its time`,
      );
    }
  }
  if (!hasPeer) console.log('PyTorch skipped: ATTENTION_LAB_PEER is not set.');
}

export async function benchTransformerStep(harness: Harness<typeof inPage>): Promise<void> {
  const simd = (threads: number) => async () =>
    (await onSimd(harness, threads, { family: 'transformer' })).ms;
  const ms = await mediansOf({
    one: simd(1),
    ...(hasPeer && { peer: () => peerStepMs(1, 'transformer') }),
    two: simd(2),
  });
  console.log(
    `The standard Transformer step: ${ms.one.toFixed(1)} ms on one thread, ${ms.two.toFixed(1)} ms on two`,
  );
  if (hasPeer)
    console.log(
      `  PyTorch, one thread  ${ms.peer} ms; SIMD takes ${(ms.one / ms.peer).toFixed(2)}× its time (target 1.5×)`,
    );
}

/** Many threads against one, while other programs keep two cores busy. */
export async function benchBusy(harness: Harness<typeof inPage>): Promise<void> {
  const settled: number[] = [];
  // The mean, since the steps in which the number of threads is being found must count too.
  const meanMs = (threads: number) => async () => {
    const { meanMs, threadsInUse } = await onSimd(harness, threads, { warmUps: 1, repeats: BUSY_STEPS });
    if (threads > 1) settled.push(threadsInUse!);
    return meanMs;
  };
  const others = range(BUSY_PROCESSES).map(() => spawn(process.execPath, ['-e', SPIN], { stdio: 'ignore' }));
  try {
    const { one, eight } = await mediansOf({ one: meanMs(1), eight: meanMs(8) });
    console.log(`The standard step beside ${BUSY_PROCESSES} busy processes, mean of ${BUSY_STEPS} steps`);
    console.log(`  One thread     ${one.toFixed(0)} ms`);
    console.log(
      `  Eight threads  ${eight.toFixed(0)} ms, ${(eight / one).toFixed(2)}× as long (target 1.3×); its rounds ended on ${settled.join(', ')}`,
    );
  } finally {
    for (const other of others) other.kill();
  }
}

export async function benchWebGpu(harness: Harness<typeof inPage>): Promise<void> {
  for (const family of families) {
    const { choice, dispatches, scriptMs, latePipelines, ms } = await harness.call(
      'measureWebGpu',
      5,
      family,
    );
    console.log(`WebGPU on ${choice.adapter}, the standard ${family} step`);
    console.log(
      `  ${dispatches} dispatches (target 200), ${scriptMs.toFixed(1)} ms of JavaScript (target 20), ${latePipelines} pipelines compiled after warm-up`,
    );
    console.log(`  ${ms.toFixed(0)} ms in all, which on a software adapter says nothing about a GPU`);
  }
}
