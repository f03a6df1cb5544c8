/** The standard steps in Node, with and without the C matmul, beside PyTorch's. */
import { execFileSync } from 'node:child_process';
import { build, mergeConfig } from 'vite';
import { families } from '../../src/neural/settings';
import commandLine from '../../vite.cli.config';
import { mediansOf } from '../measuring';
import { hasPeer, peerStepMs } from '../peer';

const FOLDER = 'dist/native';

const stepMs = (...words: (string | number)[]): number =>
  Number(execFileSync(process.execPath, [`${FOLDER}/step.js`, ...words.map(String)], { encoding: 'utf8' }));

export async function benchNative(): Promise<void> {
  // Helper threads start from the command line's bundle.
  const withStep = { build: { outDir: FOLDER, rolldownOptions: { input: ['bench/native/step.ts'] } } };
  await build({ ...mergeConfig(commandLine, withStep), configFile: false, logLevel: 'warn' });
  for (const family of families) {
    console.log(`The standard ${family} step in Node`);
    for (const threads of [1, 2]) {
      const { wasm, native, peer } = await mediansOf({
        wasm: () => stepMs(threads, family),
        native: () => stepMs(threads, family, 'native'),
        ...(hasPeer && { peer: () => peerStepMs(threads, family === 'recurrent' ? 'gru' : family) }),
      });
      console.log(
        `  ${threads === 1 ? 'One thread: ' : 'Two threads:'} WebAssembly ${wasm.toFixed(1)} ms, native ${native.toFixed(1)} ms` +
          (hasPeer
            ? `, PyTorch ${peer} ms; native takes ${(native / peer).toFixed(2)}× its time (target under 1×)`
            : ''),
      );
    }
  }
  if (!hasPeer) console.log('PyTorch skipped: ATTENTION_LAB_PEER is not set.');
}
