/** Time to quality: the default run of `attention-lab train` on real corpora, and the peer's 15 epochs. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCorpus } from '../src/corpus/load';
import { readRealData, realDataFolder, realDataPath } from '../src/corpus/real-data';
import { readModelFile } from '../src/neural/model-file';
import { hasPeer, peerRun } from './peer';

const run = (words: string[], input = ''): string =>
  execFileSync('node', ['dist/cli/main.js', ...words], { input, encoding: 'utf8', stdio: 'pipe' });

/** German has no ready split, so it gets the one that the Data page gives its download. */
async function splitGerman(folder: string): Promise<string> {
  const files = [new File([readRealData('downloads/deu-eng.zip') as BlobPart], 'deu-eng.zip')];
  const { corpus } = await loadCorpus({ kind: 'files', name: 'German', files, swapped: true });
  for (const part of ['train', 'test'] as const)
    for (const [side, language] of [
      ['source', 'de'],
      ['target', 'en'],
    ] as const)
      writeFileSync(`${folder}/${part}.${language}`, corpus[part].map((pair) => `${pair[side]}\n`).join(''));
  return folder;
}

/** Gives the seconds of the whole command, with its reading, tokenisers and checkpoints. */
async function trainAndScore(language: string): Promise<number> {
  const scratch = mkdtempSync(join(tmpdir(), 'attention-lab-'));
  const data = language === 'de' ? await splitGerman(scratch) : realDataPath(`tatoeba-${language}-en`);
  const out = join(scratch, 'model');
  const started = performance.now();
  run(['train', `${data}/train.${language}`, `${data}/train.en`, '--out', out, '--threads', '2']);
  const seconds = (performance.now() - started) / 1000;
  const outputs = run(
    ['translate', '--model', out, '--beam', '5'],
    readFileSync(`${data}/test.${language}`, 'utf8'),
  );
  const { record, settings } = readModelFile(readFileSync(out), out);
  console.log(
    `${language}-en, ${record.corpus.pairs} pairs, ${settings.training.epochs} epochs: ${seconds.toFixed(0)} s on two threads,`,
    run(['bleu', `${data}/test.en`, '--lowercase'], outputs).trim(),
  );
  rmSync(scratch, { recursive: true });
  return seconds;
}

const SKIPPED = 'Time to quality is skipped: ATTENTION_LAB_DATA is not set.';

export async function benchQuality(): Promise<void> {
  if (!realDataFolder) return console.log(SKIPPED);
  const seconds = await trainAndScore('zh');
  if (!hasPeer) return;
  const peer = peerRun(realDataPath('tatoeba-zh-en'));
  console.log(
    `  PyTorch's 15 epochs: ${peer.seconds} s in its steps alone, BLEU ${peer.bleu}; we take ${(seconds / peer.seconds).toFixed(2)}× its time`,
  );
}

export async function benchOtherLanguages(): Promise<void> {
  if (!realDataFolder) return console.log(SKIPPED);
  for (const language of ['fr', 'de']) await trainAndScore(language);
}
