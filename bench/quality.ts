/** `attention-lab train` on real corpora, beside the peer: the default run's time to quality, and one epoch. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCorpus } from '../src/corpus/load';
import { readRealData, realDataFolder, realDataPath } from '../src/corpus/real-data';
import { readModelFile } from '../src/neural/model-file';
import { inScratch, runCommand } from './measuring';
import { hasPeer, peerEpochSeconds, peerRun } from './peer';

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
async function trainAndScore(language: string, scratch: string): Promise<number> {
  const data = language === 'de' ? await splitGerman(scratch) : realDataPath(`tatoeba-${language}-en`);
  const out = join(scratch, 'model');
  const started = performance.now();
  runCommand(['train', `${data}/train.${language}`, `${data}/train.en`, '--out', out, '--threads', '2']);
  const seconds = (performance.now() - started) / 1000;
  const outputs = runCommand(
    ['translate', '--model', out, '--beam', '5'],
    readFileSync(`${data}/test.${language}`, 'utf8'),
  );
  const { record, settings } = readModelFile(readFileSync(out), out);
  console.log(
    `${language}-en, ${record.corpus.pairs} pairs, ${settings.training.epochs} epochs: ${seconds.toFixed(0)} s on two threads,`,
    runCommand(['bleu', `${data}/test.en`, '--lowercase'], outputs).trim(),
  );
  return seconds;
}

const SKIPPED = 'Time to quality is skipped: ATTENTION_LAB_DATA is not set.';

export async function benchQuality(): Promise<void> {
  if (!realDataFolder) return console.log(SKIPPED);
  const seconds = await inScratch((scratch) => trainAndScore('zh', scratch));
  if (!hasPeer) return;
  const peer = peerRun(realDataPath('tatoeba-zh-en'));
  console.log(
    `  PyTorch's 15 epochs: ${peer.seconds} s in its steps alone, BLEU ${peer.bleu}; we take ${(seconds / peer.seconds).toFixed(2)}× its time`,
  );
}

export async function benchOtherLanguages(): Promise<void> {
  if (!realDataFolder) return console.log(SKIPPED);
  for (const language of ['fr', 'de']) await inScratch((scratch) => trainAndScore(language, scratch));
}

/** Of the classic preset, which is the peer's network, on Tatoeba Chinese-English. */
export async function benchEpoch(): Promise<void> {
  if (!realDataFolder) return console.log('The Tatoeba epoch is skipped: ATTENTION_LAB_DATA is not set.');
  const corpus = realDataPath('tatoeba-zh-en');
  const words = ['train', `${corpus}/train.zh`, `${corpus}/train.en`, '--preset', 'classic', '--epochs', '1'];
  const [one, two] = await inScratch((scratch) =>
    ['1', '2'].map((threads) => {
      const out = join(scratch, 'model');
      runCommand([...words, '--out', out, '--threads', threads]);
      return readModelFile(readFileSync(out), out).record.seconds;
    }),
  );
  console.log(
    `A Tatoeba epoch in Node: ${one.toFixed(1)} s on one thread, ${two.toFixed(1)} s on two (${(one / two).toFixed(2)}× as fast)`,
  );
  if (!hasPeer) return;
  const peer = peerEpochSeconds(corpus);
  console.log(
    `  PyTorch, one thread, on characters: ${peer} s; SIMD takes ${(one / peer).toFixed(2)}× its time`,
  );
}
