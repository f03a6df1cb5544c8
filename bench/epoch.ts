/** One epoch of the classic preset, which is the peer's network, on Tatoeba Chinese-English, through the command line. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { readModelFile } from '../src/neural/model-file';
import { hasPeer, peerEpochSeconds } from './peer';

export async function benchEpoch(): Promise<void> {
  if (!realDataFolder) return console.log('The Tatoeba epoch is skipped: ATTENTION_LAB_DATA is not set.');
  const corpus = realDataPath('tatoeba-zh-en');
  const scratch = mkdtempSync(join(tmpdir(), 'attention-lab-'));
  const out = join(scratch, 'model');
  const [one, two] = ['1', '2'].map((threads) => {
    const words = [
      'train',
      `${corpus}/train.zh`,
      `${corpus}/train.en`,
      '--out',
      out,
      '--preset',
      'classic',
      '--epochs',
      '1',
      '--threads',
      threads,
    ];
    execFileSync('node', ['dist/cli/main.js', ...words], { stdio: 'ignore' });
    return readModelFile(readFileSync(out), out).record.seconds;
  });
  rmSync(scratch, { recursive: true });
  console.log(
    `A Tatoeba epoch in Node: ${one.toFixed(1)} s on one thread, ${two.toFixed(1)} s on two (${(one / two).toFixed(2)}× as fast)`,
  );
  if (!hasPeer) return;
  const peer = peerEpochSeconds(corpus);
  console.log(
    `  PyTorch, one thread, on characters: ${peer} s; SIMD takes ${(one / peer).toFixed(2)}× its time`,
  );
}
