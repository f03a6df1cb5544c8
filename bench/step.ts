/** One training step on each path. Paths take turns, so that a noisy machine disturbs them alike. */
import { median, range } from '../src/base/arrays';
import { families } from '../src/neural/settings';
import type { Harness } from '../scripts/harness';
import type * as inPage from './in-page';
import { hasPeer, peerStepMs } from './peer';

const ROUNDS = 3;

export async function mediansOf(
  paths: Record<string, () => Promise<number> | number>,
): Promise<Record<string, number>> {
  const times = new Map(Object.keys(paths).map((name) => [name, [] as number[]]));
  for (const [name, time] of range(ROUNDS).flatMap(() => Object.entries(paths)))
    times.get(name)!.push(await time());
  return Object.fromEntries([...times].map(([name, rounds]) => [name, median(rounds)]));
}

export async function benchStep(harness: Harness<typeof inPage>): Promise<void> {
  for (const size of [128, 256]) {
    const simd = (threads: number) => async () => {
      const { ms, choice } = await harness.call(
        'measure',
        { backend: 'simd', threads, warmUps: 3, repeats: 15 },
        size,
      );
      if (choice.threads !== threads)
        throw new Error(`Asked for ${threads} threads, and ${choice.threads} ran.`);
      return ms;
    };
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
    (await harness.call('measure', { backend: 'simd', threads, warmUps: 3, repeats: 15 }, 128, 'transformer'))
      .ms;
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
